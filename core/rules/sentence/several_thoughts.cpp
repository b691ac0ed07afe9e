#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"
#include "core/language/pattern.h"
#include "core/rewrite/split.h"

namespace shallot {

namespace {

bool hasOwnCondition(const Sentence& sentence, const Action& action)
{
    return sentence.conditions.size() > 1 && std::ranges::any_of(sentence.conditions, [&](const Condition& condition) {
               return !condition.isInner && action.range.contains(condition.range.end - 1);
           });
}

} // namespace

void checkSeveralThoughts(const Sentence& sentence, Reporter& reporter)
{
    // Several sentences are reported once, at the second. What is wrong inside them shows once they stand alone.
    const Analysis& analysis = reporter.analysis;
    const qsizetype before = analysis.obligationsBeside(sentence, -1, 2);
    if (before + analysis.obligationsBeside(sentence, 1, 1) > 0) {
        if (before == 1) {
            const qsizetype end = sentence.isKorean()
                                      ? sentence.modal.end
                                      : std::max(sentence.modal.end, sentence.actions.value(0).verb + 1);
            reporter.report({{sentence.modal.first, end},
                             "sentences",
                             {QString::number(2 + analysis.obligationsBeside(sentence, 1, analysis.sentences.size()))},
                             splitSentences(reporter.analysis)});
        }
        return;
    }
    const auto isAdded = [](const Action& action) { return action.joint == Joint::And || action.joint == Joint::Then; };
    const auto second = std::ranges::find_if(sentence.actions, isAdded);
    if (second == sentence.actions.end() || isSanctionedPair(sentence)
        || (sentence.isKorean() && sentence.actions.size() == 2 && ko::isBackground(sentence, 0)))
        return;
    const Action& named = sentence[second->joiner.first].is(u",") && second->joiner.end == second->joiner.first + 1
                              ? sentence.actions.last()
                              : *second;
    const qsizetype first = named.joiner.first + (sentence[named.joiner.first].kind == TokenKind::Sign ? 1 : 0);
    reporter.report({.words = {first, sentence.isKorean() ? first + 1 : named.verb + 1},
                     .variant = hasOwnCondition(sentence, *second) ? "clauses" : "actions",
                     .arguments = {QString::number(sentence.actions.size())},
                     .fix = splitActions(reporter.analysis, sentence, reporter.lexicon)});
}

} // namespace shallot
