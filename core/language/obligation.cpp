#include "core/language/obligation.h"

#include "core/language/lexicon.h"

namespace shallot {

ObligationSign obligationSignOf(const Passage& passage)
{
    static const WordList clear{"obligation-clear"};
    static const WordList faint{"obligation-faint"};
    static const WordList capitals{"obligation-in-capitals"};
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
