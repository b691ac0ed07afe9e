#include "core/rules/sentence/sentence_rules.h"

#include "core/language/pattern.h"

namespace shallot {

void checkUnmeasuredGoal(const Sentence& sentence, Reporter& reporter)
{
    static const WordList goals{"goal-verbs"};
    static const WordList degrees{"unmeasured-degrees"};
    static const WordList termsOfArt{"terms-of-art"};
    const auto isFigure = [&](const Quantity& q) { return !q.isLabel && !sentence.isInCondition(q.range.first); };
    if (!obliges(sentence) || !(sentence.has(goals) || sentence.has(degrees))
        || std::ranges::any_of(sentence.quantities, isFigure))
        return;
    const QList<TokenRange> purposes = purposePhrasesOf(sentence);
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const bool isGoal =
            word.is(goals) && isMainVerb(sentence, at) && !sentence.has(u"window", sentence.actions.first().object);
        const bool isDegree =
            word.is(degrees) && !word.isCapitalised() && !sentence.has(u"than", {at, sentence.size()})
            && !sentence.isWithin(at, termsOfArt) && !sentence.isInCondition(at) && !sentence[at - 1].is(u"or")
            && (!word.folded.endsWith(u"er") || sentence[at - 1].is(u"be"))
            && std::ranges::none_of(purposes, [at](TokenRange purpose) { return purpose.contains(at); });
        if (isGoal || isDegree)
            reporter.report({{at, at + 1}, needsNoResponseTime(sentence) ? "" : "performance"});
    }
}

} // namespace shallot
