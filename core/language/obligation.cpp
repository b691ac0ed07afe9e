#include "core/language/obligation.h"

#include <string_view>

namespace shallot {

namespace {

// The usual case needs no tokens: the word between spaces, with no quote or code that could hold it.
bool plainlyHas(const Passage& passage, QStringView word)
{
    constexpr auto nowhere = std::u16string_view::npos;
    const std::u16string_view text(QStringView(passage.text).utf16(), passage.text.size());
    const std::size_t at = text.find(word.utf16(), 1, word.size());
    return at != nowhere && text[at - 1] == u' ' && text.substr(at + word.size()).starts_with(u' ')
           && passage.literals.isEmpty() && text.substr(0, at).find_first_of(u"\"“「'‘") == nowhere;
}

} // namespace

ObligationSign obligationSignOf(const Passage& passage, const Lexicon& lexicon)
{
    static constexpr WordList clear{"obligation-clear"};
    static constexpr WordList faint{"obligation-faint"};
    static constexpr WordList capitals{"obligation-in-capitals"};
    if (const QStringList& words = lexicon.entriesOf(clear); !words.isEmpty() && plainlyHas(passage, words.first()))
        return ObligationSign::Clear;
    const QString folded = fold(passage.text);
    QList<Token> tokens = tokenize(passage, folded);
    lexicon.scan(tokens);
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
