#include "core/language/pattern.h"

namespace shallot {

namespace {

bool detectsFault(const Sentence& sentence)
{
    static const WordList detection{"detection-verbs"};
    static const WordList faults{"fault-words"};
    return !sentence.actions.isEmpty() && sentence[sentence.actions.first().verb].is(detection)
           && sentence.has(faults, sentence.actions.first().range);
}

} // namespace

Pattern patternOf(const Analysis& analysis)
{
    const auto obligations = analysis.obligations();
    if (obligations.isEmpty() || obligations.first()->modality == Modality::None)
        return Pattern::None;
    static constexpr std::array patterns{Pattern::Event, Pattern::State, Pattern::Optional, Pattern::Unwanted};
    Pattern pattern = Pattern::Ubiquitous;
    for (const Condition& condition : obligations.first()->conditions) {
        if (condition.kind == ConditionKind::Qualification)
            continue;
        const Pattern own = patterns.at(static_cast<std::size_t>(condition.kind));
        pattern = pattern == Pattern::Ubiquitous || pattern == own ? own : Pattern::Complex;
    }
    return pattern;
}

SafetyPattern safetyPatternOf(const Analysis& analysis)
{
    static const WordList faults{"fault-words"};
    static const WordList reactions{"reaction-words"};
    static const WordList periods{"period-words"};
    static const WordList standing{"standing-verbs"};
    const auto obligations = analysis.obligations();
    if (obligations.isEmpty() || obligations.first()->actions.isEmpty())
        return SafetyPattern::None;
    const Sentence& sentence = *obligations.first();
    const Action& last = sentence.actions.last();
    const bool reacts = sentence.has(reactions, last.range);
    if (detectsFault(sentence))
        return sentence.actions.size() > 1 && reacts ? SafetyPattern::FaultDetectionReaction
                                                     : SafetyPattern::FaultDetection;
    if (reacts
        && std::ranges::any_of(sentence.conditions, [&](const Condition& c) { return sentence.has(faults, c.range); }))
        return SafetyPattern::FaultReaction;
    if (sentence.conditions.isEmpty() && sentence[last.verb].is(standing) && sentence.has(periods, sentence.all()))
        return SafetyPattern::SafetyProperty;
    return SafetyPattern::None;
}

bool isSanctionedPair(const Sentence& sentence)
{
    static const WordList consultation{"ko-consultation-form"};
    if (sentence.actions.size() != 2 || sentence.actions.last().joint == Joint::Or)
        return false;
    const Action& second = sentence.actions.last();
    if (sentence.isKorean() && sentence.has(consultation, sentence.all()))
        return true;
    return detectsFault(sentence) && second.subject.isEmpty() && (sentence.isKorean() || second.modal.isEmpty());
}

} // namespace shallot
