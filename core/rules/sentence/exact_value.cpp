#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/slots.h"

namespace shallot {

namespace {

// A value to be achieved, and not the setting of a test or a period.
bool isTarget(const Sentence& sentence, const Quantity& quantity)
{
    static constexpr WordList physical{"physical-quantities"};
    static constexpr WordList setting{"setting-verbs"};
    const Action& action = sentence.actions.first();
    if (sentence.isKorean()) {
        // 전압은 12 V이다, 전압은 5 V로 한다
        const qsizetype after = quantity.range.end;
        if (!quantity.isTime && sentence.has(physical, {0, quantity.range.first})
            && (sentence[after].isAnyOf({u"이다", u"다", u"임"})
                || (sentence[after].isAnyOf({u"로", u"으로"}) && sentence[after + 1].isAnyOf({u"한다", u"함"}))))
            return true;
        const bool isPredicate = action.verb <= quantity.range.end && sentence[action.verb].text.endsWith(u"야");
        return action.verb <= quantity.range.end
                   ? isPredicate
                   : sentence[action.verb].is(setting) && !quantity.isTime && action.verb == quantity.range.end + 1;
    }
    const qsizetype before = quantity.range.first - (quantity.value < 0 ? 2 : 1);
    if (sentence[before].isAnyOf({u"exactly", u"be"}))
        return before >= action.verb;
    if (before == action.verb && sentence[before].is(u"last"))
        return true;
    if (before == action.verb + 1 && sentence[before].is(u"at")
        && sentence[action.verb].isAnyOf({u"run", u"rotate", u"turn", u"flash", u"oscillate", u"spin"}))
        return true;
    if (sentence[before].is(u"of"))
        return before == action.object.end && (sentence[before - 1].is(physical) || !quantity.isTime)
               && !sentence[action.verb].isAnyOf({u"withstand", u"survive", u"tolerate", u"support"});
    return sentence[action.verb].is(setting) && !quantity.isTime
           && (before == action.verb || (before == action.object.end && sentence[before].isAnyOf({u"at", u"to"})));
}

} // namespace

void checkExactValue(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList counts{"counting-units"};
    static constexpr WordList limits{"limit-nouns"};
    constexpr qsizetype farthestLimit = 8;
    for (const Quantity& quantity : sentence.quantities) {
        const qsizetype at = quantity.range.first;
        const bool isFree = quantity.bound != Bound::None || quantity.hasTolerance || quantity.value == 0
                            || sentence[at].depth > 0 || sentence[quantity.range.end].is(u"(");
        if (isFree || quantity.unit().isEmpty() || sentence[at + 1].is(counts) || sentence.isInCondition(at)
            || sentence.isNegated || !obliges(sentence))
            continue;
        if (isTarget(sentence, quantity) && !sentence.has(limits, {at - farthestLimit, quantity.range.end + 1})
            && !sentence.has(limits, sentence.subject))
            check.report(
                {.words = quantity.range,
                 .variant = !sentence.isKorean() && sentence[at + 1].isAnyOf({u"%", u"percent"}) ? "share" : "",
                 .slot = sentence.isKorean() ? TextEdits() : slotAfter(sentence, quantity.range, "slot.tolerance")});
    }
}

} // namespace shallot
