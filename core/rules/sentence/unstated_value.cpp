#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

// "a predefined interval", "the required accuracy"; but "the given timeout" is the caller's.
bool isSaidToBeSettled(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList settling{"settling-words"};
    static constexpr WordList arguments{"argument-words"};
    static constexpr WordList values{"value-nouns"};
    static constexpr WordList limits{"limit-words"};
    const Token& head = sentence[phrase.end - 1];
    if (!head.is(values))
        return false;
    for (qsizetype at = phrase.first; at + 1 < phrase.end; ++at) {
        if (sentence[at].is(settling))
            return !sentence[at].is(arguments) || (head.is(limits) && !sentence[phrase.end].is(u"of"))
                   || (sentence[phrase.first - 1].isAnyOf({u"within", u"after"})
                       && !head.isAnyOf({u"timeout", u"delay"}));
    }
    return false;
}

// "across the temperature range", "exceeds the threshold"
bool isBareLimit(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList limits{"limit-words"};
    static constexpr WordList kinds{"limit-kinds"};
    static constexpr WordList physical{"physical-quantities"};
    static constexpr WordList passing{"passing-words"};
    if (!sentence[phrase.end - 1].is(limits) || !sentence[phrase.first - 1].is(passing)
        || sentence[phrase.end].is(u"of"))
        return false;
    for (qsizetype at = phrase.first; at + 1 < phrase.end; ++at) {
        if (!sentence[at].is(WordTag::Determiner) && !sentence[at].is(kinds) && !sentence[at].is(physical))
            return false;
    }
    return true;
}

// A figure for this very value: one that follows it closely, or one in another sentence.
bool isGivenNearby(const Analysis& analysis, const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList pointers{"yardstick-words"};
    static constexpr WordList settings{"set-by-users"};
    const Token& next = sentence[phrase.end];
    if (next.is(WordTag::Participle) || next.isAnyOf({u"that", u"which"}) || spellsOut(sentence, phrase.end)
        || namesSomething(sentence, {phrase.first + 1, std::min(phrase.end + 4, sentence.size())}))
        return true;
    return std::ranges::any_of(analysis.sentences, [&](const Sentence& other) {
        const auto isFigure = [&](const Quantity& q) {
            return !q.isLabel
                   && (&other != &sentence
                       || (q.range.first >= phrase.first
                           && sentence.isInCondition(q.range.first) == sentence.isInCondition(phrase.first)));
        };
        return other.has(pointers) || other.has(settings) || std::ranges::any_of(other.quantities, isFigure);
    });
}

// "when the battery is low", "under heavy load"
TokenRange levelIn(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList levels{"level-words"};
    static constexpr WordList levelled{"levelled-nouns"};
    const qsizetype head = phrase.end - 1 - int{sentence[phrase.end - 1].is(u"level")};
    if (!sentence.isWithin(head, levelled))
        return {};
    const bool isCircumstance =
        sentence.isInCondition(head) || sentence[phrase.first - 1].isAnyOf({u"under", u"during", u"at", u"withstand"});
    if (sentence[head - 1].is(levels) && isCircumstance)
        return {head - 1, phrase.end};
    // A voltage that is low may be a logic level.
    const bool isPredicate = sentence.isInCondition(head) && sentence[phrase.end].is(WordTag::FiniteVerb)
                             && sentence[phrase.end + 1].is(levels) && !sentence[phrase.end + 2].is(WordTag::Noun)
                             && !sentence[head].is(u"voltage");
    return isPredicate ? TokenRange{phrase.end + 1, phrase.end + 2} : TokenRange{};
}

// "real-time updates", "regular backups"; but not "a real-time clock".
TokenRange unratedIn(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList unrated{"unrated-words"};
    static constexpr WordList rated{"rated-nouns"};
    for (qsizetype at = phrase.first; at + 1 < phrase.end && sentence[phrase.end - 1].is(rated); ++at) {
        if (sentence[at].is(unrated) && at > sentence.modal.first)
            return {at, phrase.end};
    }
    return {};
}

std::optional<Report> unstatedIn(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList idle{"idle-words"};
    static constexpr WordList numbers{"number-words"};
    if (isSaidToBeSettled(sentence, phrase) || isBareLimit(sentence, phrase))
        return Report{phrase};
    if (const TokenRange level = levelIn(sentence, phrase); !level.isEmpty())
        return Report{level, "level"};
    static constexpr WordList worsening{"worsening-words"};
    if (sentence[phrase.end - 1].is(worsening) && sentence[phrase.first - 1].is(u"without")
        && sentence.quantities.isEmpty())
        return Report{phrase, "level"};
    const bool isIdle = sentence[phrase.end - 1].is(idle);
    const TokenRange untimed = isIdle ? TokenRange{phrase.end - 1, phrase.end} : unratedIn(sentence, phrase);
    if (untimed.isEmpty() || givesTime(sentence) || sentence.has(numbers))
        return std::nullopt;
    return Report{untimed, isIdle ? "how-long" : "how-often"};
}

// To back up, to retain and to retry are nothing without a figure.
std::optional<Report> unquantifiedDeed(const Sentence& sentence, const Action& action)
{
    static constexpr WordList recurring{"recurring-deeds"};
    static constexpr WordList keeping{"keeping-verbs"};
    static constexpr WordList records{"record-nouns"};
    static constexpr WordList times{"indefinite-times"};
    static constexpr WordList periods{"calendar-words"};
    if (sentence.isNegated || givesTime(sentence) || sentence.has(times) || sentence.has(periods))
        return std::nullopt;
    const TokenRange verb{action.verb, action.verb + 1};
    if (sentence[action.verb].isAnyOf({u"retry", u"retried"}))
        return Report{verb, "how-many"};
    if (!sentence.conditions.isEmpty())
        return std::nullopt;
    if (sentence[action.verb].is(recurring))
        return Report{sentence.phraseAt(action.verb, recurring), "how-often"};
    const Token& thing = action.isPassive ? subjectHead(sentence) : sentence[action.object.end - 1];
    return sentence[action.verb].is(keeping) && thing.is(records) ? std::optional(Report{verb, "kept"}) : std::nullopt;
}

// "99.9 % uptime" allows 9 hours at a stretch in a year, and 86 seconds in a day.
TokenRange percentageWithoutPeriod(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList uptime{"uptime-words"};
    static constexpr WordList periods{"calendar-words"};
    if (!sentence.has(uptime)
        || std::ranges::any_of(analysis.sentences, [](const Sentence& s) { return s.has(periods); }))
        return {};
    constexpr double leastUptime = 90;
    const auto percentage = std::ranges::find_if(sentence.quantities, [&](const Quantity& q) {
        return sentence[q.range.end - 1].isAnyOf({u"%", u"percent"}) && q.value >= leastUptime && q.value < 100;
    });
    return percentage == sentence.quantities.end() ? TokenRange{} : percentage->range;
}

} // namespace

void checkUnstatedValue(const Sentence& sentence, SentenceCheck& check)
{
    if (const TokenRange percentage = percentageWithoutPeriod(check.analysis, sentence); !percentage.isEmpty())
        check.report({percentage, "period"});
    for (const Action& action : sentence.actions) {
        const auto report = unquantifiedDeed(sentence, action);
        if (report && !givesYardstick(check.analysis, sentence) && !spellsOut(sentence, action.verb))
            check.report(*report);
    }
    for (const TokenRange phrase : sentence.nounPhrases) {
        const auto report = unstatedIn(sentence, phrase);
        if (report && sentence[phrase.first].depth == 0 && !isGivenNearby(check.analysis, sentence, phrase)) {
            check.report(*report);
            // "after a defined period of inactivity" lacks one value.
            return;
        }
    }
}

} // namespace shallot
