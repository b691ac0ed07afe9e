#include "core/rules/sentence/substance_rules.h"

#include "core/language/pattern.h"
#include "core/rewrite/slots.h"
#include "core/rules/sentence/korean_rules.h"

namespace shallot {

namespace {

// "shall warn the user that the form is incomplete" is a notice, and no alarm: nothing is at stake while it waits.
bool isMereNotice(const Sentence& sentence, const Action& action)
{
    static constexpr WordList alerting{"alerting-verbs"};
    static constexpr WordList hazards{"hazard-words"};
    static constexpr WordList faults{"fault-words"};
    static constexpr WordList limits{"passing-words"};
    return !sentence.isKorean() && sentence[action.verb].is(alerting) && !sentence.has(hazards) && !sentence.has(faults)
           && !sentence.has(limits);
}

const char* variantOfReaction(const Sentence& sentence, bool needsFtti)
{
    if (needsFtti)
        return "ftti";
    return sentence.isKorean() ? ko::variantOfUntimed(sentence) : "occasion";
}

} // namespace

void checkMissingTime(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList times{"indefinite-times"};
    static constexpr WordList speeds{"speed-words"};
    // "only after" orders two things, and asks for no reaction.
    const auto onlyPermits = [&](const Condition& c) {
        return sentence.has(u"only", {sentence.modal.end, c.range.first}) || sentence[c.range.first - 1].is(u"only");
    };
    if (std::ranges::any_of(sentence.conditions, onlyPermits))
        return;
    // R35 and R7 report a word that stands where the time should.
    if (!obliges(sentence) || givesTime(sentence) || sentence.has(times) || sentence.has(speeds) || sentence.isNegated
        || needsNoResponseTime(sentence) || hasEmptySubject(sentence))
        return;
    // A limit that holds during an event has no moment at which it is due.
    if (sentence.isKorean() && !ko::variantOfUntimed(sentence))
        return;
    const SafetyPattern safety = safetyPatternOf(sentence);
    const bool needsFtti = safety != SafetyPattern::None && safety != SafetyPattern::SafetyProperty;
    const auto isOccasion = [](const Condition& c) {
        return c.kind == ConditionKind::Event || c.kind == ConditionKind::Unwanted;
    };
    static constexpr WordList faults{"fault-words"};
    // "on loss of pressure"
    const bool hasOccasion = std::ranges::any_of(sentence.conditions, isOccasion)
                             || (sentence.has(u"on", sentence.clause) && sentence.has(faults));
    const auto urgent = std::ranges::find_if(sentence.actions, [&](const Action& a) { return isUrgent(sentence, a); });
    if (!needsFtti && urgent != sentence.actions.end() && hasOccasion) {
        check.report({.words = {urgent->verb, urgent->verb + 1},
                      .variant = isMereNotice(sentence, *urgent) ? "notice" : "urgent",
                      .slot = deadlineSlot(sentence)});
        return;
    }
    const auto isTrigger = [&](const Condition& c) {
        return (sentence.isKorean() ? isOccasion(c) : c.kind == ConditionKind::Event) && !c.isInner;
    };
    if (!needsFtti && std::ranges::none_of(sentence.conditions, isTrigger))
        return;
    const qsizetype verb = sentence.actions.first().verb;
    check.report(
        {.words = {verb, verb + 1}, .variant = variantOfReaction(sentence, needsFtti), .slot = deadlineSlot(sentence)});
}

} // namespace shallot
