#include "core/language/fault_handling.h"

#include "core/language/claims/measure.h"
#include "core/language/meaning.h"
#include "core/language/pattern.h"

#include <cmath>

namespace shallot {

namespace {

constexpr WordList safeStatePhrases{"safe-state-phrases"};
constexpr WordList toleranceTimePhrases{"tolerance-time-phrases"};
constexpr WordList namedReactions{"named-reactions"};
constexpr WordList unnamedReactions{"unnamed-reactions"};

bool isDetectingAction(const Sentence& sentence, const Action& action)
{
    static constexpr WordList detection{"detection-verbs"};
    return sentence[action.verb].is(detection);
}

TokenRange demandedPhrase(const Sentence& sentence, WordList list)
{
    const QList<TokenRange> phrases = sentence.phrasesOf(list);
    const auto found = std::ranges::find_if(phrases, [&](TokenRange phrase) {
        return !sentence.isInCondition(phrase.first) && !sentence.subject.contains(phrase.first);
    });
    return found == phrases.end() ? TokenRange() : *found;
}

bool reactsToFault(const Sentence& sentence)
{
    static constexpr WordList faults{"fault-words"};
    static constexpr WordList detecting{"detecting-phrases"};
    static constexpr WordList reactions{"reaction-words"};
    if (sentence.actions.isEmpty() || sentence.isNegated || sustains(sentence))
        return false;
    const auto acts = [&](WordList verbs) {
        return std::ranges::any_of(sentence.actions,
                                   [&](const Action& action) { return sentence[action.verb].is(verbs); });
    };
    const bool isTriggered = std::ranges::any_of(sentence.conditions, [&](const Condition& condition) {
        return !condition.isInner
               && (sentence.has(faults, condition.range) || sentence.has(detecting, condition.range));
    });
    const bool follows = isTriggered || isDetectingAction(sentence, sentence.actions.first());
    const bool entersSafeState = !demandedPhrase(sentence, safeStatePhrases).isEmpty() && (follows || acts(reactions));
    return entersSafeState
           || (follows && (acts(namedReactions) || !demandedPhrase(sentence, unnamedReactions).isEmpty()))
           || (acts(namedReactions) && sentence.has(detecting) && sentence.has(faults));
}

// "the safe state (torque off)", "safe state SS_2" and "the limp-home safe state" say which one.
bool isSaidWhich(const Sentence& sentence, TokenRange state)
{
    const Token& before = sentence[state.first - 1];
    const Token& after = sentence[state.end];
    const bool isModified =
        !sentence.isKorean() && !before.isAnyOf({u"a", u"the", u"its", u"to", u"into", u"enter", u"defined"});
    return isModified || after.isAnyOf({u"(", u":", u"by", u"where", u"with", u"of", u"—", u"–", u"defined"})
           || after.kind == TokenKind::Name || after.kind == TokenKind::Literal || after.kind == TokenKind::Number
           || after.isAcronym();
}

Span unnamedOutcomeIn(const Sentence& sentence)
{
    if (sentence.leadsList || !demandedPhrase(sentence, namedReactions).isEmpty())
        return {};
    if (const TokenRange state = demandedPhrase(sentence, safeStatePhrases); !state.isEmpty())
        return isSaidWhich(sentence, state) ? Span() : sentence.spanOf(state);
    const TokenRange unnamed = demandedPhrase(sentence, unnamedReactions);
    return unnamed.isEmpty() || sentence.has(u"by", {unnamed.end, sentence.size()}) ? Span() : sentence.spanOf(unnamed);
}

void takeTimesFrom(const Sentence& sentence, bool reacts, FaultHandling& handling)
{
    static constexpr WordList onset{"fault-onset-phrases"};
    constexpr qsizetype reach = 6;
    for (const Measure& measure : measuresOf(sentence, sentence.lexicon())) {
        const double seconds = std::isfinite(measure.values.high) ? measure.values.high : measure.values.low;
        if (measure.dimension != u"s" || !std::isfinite(seconds) || measure.timing == Timing::Period)
            continue;
        const auto isInDetection = [&](const Action& action) {
            return isDetectingAction(sentence, action) && action.range.contains(measure.number);
        };
        const bool isDeadline = measure.timing == Timing::Deadline;
        const bool isTolerance =
            sentence.has(toleranceTimePhrases, {std::max<qsizetype>(0, measure.number - reach), measure.number})
            && sentence[measure.range.first - 1].text != u")";
        if (isTolerance)
            handling.toleranceTime = seconds;
        else if (sentence.isInCondition(measure.number)
                     ? reacts
                     : isDeadline && std::ranges::any_of(sentence.actions, isInDetection))
            handling.detectionTime = std::max(seconds, handling.detectionTime.value_or(0));
        else if (reacts && isDeadline)
            handling.reactionTime = std::max(seconds, handling.reactionTime.value_or(0));
    }
    if (handling.reactionTime && sentence.has(onset))
        handling.detectionTime.reset();
}

} // namespace

std::optional<FaultHandling> faultHandlingOf(const Analysis& analysis)
{
    static constexpr WordList handlingTimes{"handling-time-phrases"};
    FaultHandling handling;
    for (const Sentence* sentence : analysis.obligations()) {
        const bool reacts = reactsToFault(*sentence);
        const bool namesInterval = sentence->has(toleranceTimePhrases) || sentence->has(handlingTimes);
        const auto detects = [&](const Action& action) { return isDetectingAction(*sentence, action); };
        if (!reacts && !namesInterval && std::ranges::none_of(sentence->actions, detects))
            continue;
        if (reacts && !std::exchange(handling.reacts, true))
            handling.unnamedOutcome = unnamedOutcomeIn(*sentence);
        handling.isTimed = handling.isTimed || namesInterval || givesTime(*sentence);
        takeTimesFrom(*sentence, reacts, handling);
    }
    return handling.reacts || handling.detectionTime || handling.toleranceTime ? std::optional(handling) : std::nullopt;
}

} // namespace shallot
