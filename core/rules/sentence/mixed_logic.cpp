#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

Joint operatorAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList conjunctions{"logical-and"};
    static constexpr WordList disjunctions{"logical-or"};
    static constexpr WordList fixedPhrases{"no-conjunction"};
    static constexpr WordList andOr{"and-or"};
    constexpr qsizetype longestRangeStart = 6;
    const Token& word = sentence[at];
    if (word.depth > 0 || !(word.is(conjunctions) || word.is(disjunctions)) || sentence.isWithin(at, fixedPhrases)
        || sentence.isWithin(at, andOr))
        return Joint::None;
    // "between" and "both" bring their own "and", and "either" brackets its "or".
    const TokenRange before{at - longestRangeStart, at};
    if (word.is(conjunctions))
        return sentence.has(u"between", before) || sentence.has(u"both", before) ? Joint::None : Joint::And;
    return sentence.has(u"either", {0, at}) ? Joint::None : Joint::Or;
}

} // namespace

void checkMixedLogic(const Sentence& sentence, SentenceCheck& check)
{
    for (const Condition& condition : sentence.conditions) {
        qsizetype firstAnd = -1;
        qsizetype firstOr = -1;
        for (qsizetype at = condition.range.end - 1; at >= condition.range.first; --at) {
            const Joint joint = operatorAt(sentence, at);
            firstAnd = joint == Joint::And ? at : firstAnd;
            firstOr = joint == Joint::Or ? at : firstOr;
        }
        if (firstAnd >= 0 && firstOr >= 0 && !condition.isInner)
            check.report({{std::min(firstAnd, firstOr), std::max(firstAnd, firstOr) + 1}});
    }
}

} // namespace shallot
