#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

void checkIndefiniteArticle(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList measures{"measure-nouns"};
    static constexpr WordList idioms{"article-idioms"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        // A condition brings in things that the sentence has not met yet.
        if (!sentence[at].isAnyOf({u"a", u"an"}) || (at > 0 && sentence[at].isCapitalised())
            || sentence.isInCondition(at))
            continue;
        const TokenRange words{at, en::nounPhraseEnd(sentence, at)};
        const bool isValue = sentence[words.end].is(u"of") || sentence.has(measures, words)
                             || sentence[at - 1].kind == TokenKind::Number;
        if (words.length() > 1 && !isValue && !sentence.isWithin(at, idioms)
            && !sentence[at - 1].isAnyOf({u"be", u"as"})) {
            check.report({words});
            return;
        }
    }
}

} // namespace shallot
