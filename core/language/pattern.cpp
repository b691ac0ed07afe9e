#include "core/language/pattern.h"

#include "core/language/meaning.h"

namespace shallot {

namespace {

bool detectsFault(const Sentence& sentence)
{
    static constexpr WordList detection{"detection-verbs"};
    static constexpr WordList faults{"fault-words"};
    return !sentence.actions.isEmpty() && sentence[sentence.actions.first().verb].is(detection)
           && sentence.has(faults, sentence.actions.first().range);
}

} // namespace

Pattern patternOf(const Sentence& sentence)
{
    const bool hasTrigger = !sentence.conditions.isEmpty() && sentence.modality != Modality::None;
    if (!obliges(sentence) && !hasTrigger)
        return Pattern::None;
    static constexpr std::array patterns{Pattern::Event, Pattern::State, Pattern::Optional, Pattern::Unwanted};
    Pattern pattern = Pattern::Ubiquitous;
    for (const Condition& condition : sentence.conditions) {
        if (condition.kind == ConditionKind::Qualification || (condition.isInner && pattern != Pattern::Ubiquitous))
            continue;
        const Pattern ofCondition = patterns.at(static_cast<std::size_t>(condition.kind));
        pattern = pattern == Pattern::Ubiquitous || pattern == ofCondition ? ofCondition : Pattern::Complex;
    }
    return pattern;
}

SafetyPattern safetyPatternOf(const Sentence& sentence)
{
    static constexpr WordList faults{"fault-words"};
    static constexpr WordList reactions{"reaction-words"};
    static constexpr WordList periods{"period-words"};
    static constexpr WordList standing{"standing-verbs"};
    static constexpr WordList safety{"safety-words"};
    if (sentence.actions.isEmpty())
        return SafetyPattern::None;
    const Action& last = sentence.actions.last();
    const bool reacts = sentence.has(reactions, last.range) && !sentence.isNegated;
    if (detectsFault(sentence))
        return sentence.actions.size() > 1 && reacts ? SafetyPattern::FaultDetectionReaction
                                                     : SafetyPattern::FaultDetection;
    const auto namesFault = [&](const Condition& c) { return !c.isInner && sentence.has(faults, c.range); };
    if ((reacts || givesTime(sentence)) && !sentence.isNegated && !sustains(sentence)
        && std::ranges::any_of(sentence.conditions, namesFault))
        return SafetyPattern::FaultReaction;
    const bool recurs = sentence[last.verb].is(standing) && sentence.has(periods);
    if (sentence.conditions.isEmpty() && (recurs || (sustains(sentence) && sentence.has(safety))))
        return SafetyPattern::SafetyProperty;
    return SafetyPattern::None;
}

Pattern patternOf(const Analysis& analysis)
{
    const auto obligations = analysis.obligations();
    return obligations.isEmpty() ? Pattern::None : patternOf(*obligations.first());
}

SafetyPattern safetyPatternOf(const Analysis& analysis)
{
    const auto obligations = analysis.obligations();
    return obligations.isEmpty() ? SafetyPattern::None : safetyPatternOf(*obligations.first());
}

bool needsNoResponseTime(const Sentence& sentence)
{
    const Pattern pattern = patternOf(sentence);
    if (pattern == Pattern::State || pattern == Pattern::Optional)
        return true;
    if (pattern == Pattern::Complex)
        return sustains(sentence);
    static constexpr WordList unbroken{"unbroken-words"};
    return safetyPatternOf(sentence) == SafetyPattern::SafetyProperty
           && (sentence.has(unbroken) || (sustains(sentence) && !givesTime(sentence)));
}

bool isSanctionedPair(const Sentence& sentence)
{
    static constexpr WordList consultation{"ko-consulting"};
    if (sentence.actions.size() != 2 || sentence.actions.last().joint == Joint::Or)
        return false;
    const Action& second = sentence.actions.last();
    if (sentence.has(consultation, {0, second.range.first}) && sentence[second.verb].text.startsWith(u"반영"))
        return true;
    return detectsFault(sentence) && second.subject.isEmpty() && (sentence.isKorean() || second.modal.isEmpty());
}

} // namespace shallot
