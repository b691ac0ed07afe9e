#include "core/language/obligation.h"

#include "core/language/lexicon.h"

#include <string_view>

namespace shallot {

ObligationSign obligationSignOf(const Passage& passage)
{
    static constexpr WordList clear{"obligation-clear"};
    static constexpr WordList faint{"obligation-faint"};
    static constexpr WordList capitals{"obligation-in-capitals"};
    // The usual case needs no tokens: the word between spaces, with no quote or code that could hold it.
    static const QString usualWord = u' ' + Lexicon::builtIn().entriesOf(clear).first() + u' ';
    const std::u16string_view text(QStringView(passage.text).utf16(), passage.text.size());
    if (const std::size_t at = text.find(QStringView(usualWord).utf16());
        at != std::u16string_view::npos && passage.literals.isEmpty()
        && text.substr(0, at).find_first_of(u"\"“「'‘") == std::u16string_view::npos)
        return ObligationSign::Clear;
    const QString folded = fold(passage.text);
    QList<Token> tokens = tokenize(passage, folded);
    Lexicon::builtIn().scan(tokens);
    ObligationSign sign = ObligationSign::None;
    for (const Token& token : std::as_const(tokens)) {
        if (token.is(clear) || (token.is(capitals) && token.isAcronym()))
            return ObligationSign::Clear;
        if (token.is(faint))
            sign = ObligationSign::Faint;
    }
    return sign;
}

} // namespace shallot
