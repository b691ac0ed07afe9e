#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

void checkUniversalQuantifier(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList quantifiers{"universal-quantifiers"};
    static constexpr WordList idioms{"no-quantifiers"};
    static constexpr WordList absolutes{"absolutes"};
    for (const TokenRange words : sentence.phrasesOf(quantifiers)) {
        const qsizetype at = words.first;
        const Token& next = sentence[words.end];
        const bool quantifies = sentence.isKorean() || en::isNominal(next) || next.isAnyOf({u"of", u"the"});
        // In a condition "any" and "all" are its logic, and "both A and B" names its members.
        const bool names = sentence[at].is(u"both") && sentence.has(u"and", {at, sentence.size()});
        // Under a negation "any" is the one right word.
        const bool isDenied = sentence[at].is(u"any")
                              && (sentence.has(u"not", {0, at}) || sentence.has(u"never", {0, at})
                                  || sentence.has(u"without", {0, at}) || sentence[sentence.subject.first].is(u"no"));
        if (!quantifies || names || isDenied || (at > 0 && sentence[at].isCapitalised()) || sentence.isInCondition(at)
            || sentence.isWithin(at, idioms) || sentence.isWithin(at, absolutes))
            continue;
        const qsizetype noun = words.end + (next.is(u"of") ? 1 : 0);
        check.report({{at, sentence.isKorean() ? words.end : std::max(words.end, en::nounPhraseEnd(sentence, noun))}});
    }
}

} // namespace shallot
