#include "core/rules/sentence/sentence_rules.h"

#include "core/language/claims/measure.h"

namespace shallot {

namespace {

bool isEmptyRange(const Sentence& sentence, const Quantity& minimum, const Quantity& maximum, const Lexicon& lexicon)
{
    constexpr qsizetype widestGap = 3;
    const TokenRange between{minimum.range.end, maximum.range.first};
    // "from 12 V to 5 V" is a change, and "above 16 V or below 9 V" two ranges.
    const bool isOneRange = between.length() <= widestGap && !sentence.has(u"or", between)
                            && !sentence.has(u"또는", between) && !sentence.has(u"to", between)
                            && !sentence.has(u"에서", between) && !sentence.has(u"within", between);
    if (!isOneRange || minimum.bound != Bound::Lower || minimum.isLabel || maximum.isLabel)
        return false;
    const auto low = figureAt(sentence, minimum.range.first, lexicon);
    const auto high = figureAt(sentence, maximum.range.first, lexicon);
    if (!low || !high || high->dimension.isEmpty())
        return false;
    return low->dimension.isEmpty() ? minimum.value > maximum.value
                                    : low->dimension == high->dimension && low->values.low > high->values.high
                                          && low->values.excludes(high->values);
}

// "150 % of the rated load" is a multiple, and no part of a whole.
bool isPartOfWhole(const Sentence& sentence, const Quantity& quantity)
{
    return sentence[quantity.range.first + 1].isAnyOf({u"%", u"percent"}) && !sentence[quantity.range.end].is(u"of")
           && !sentence[quantity.range.first - 1].is(u"by") && !sentence[quantity.range.first - 1].text.endsWith(u'의');
}

} // namespace

void checkImpossibleValue(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList proportions{"shares"};
    for (qsizetype i = 0; i < sentence.quantities.size(); ++i) {
        const Quantity& quantity = sentence.quantities[i];
        if (sentence.isInCondition(quantity.range.first))
            continue;
        const Quantity* minimum = i > 0 && !sentence.isInCondition(sentence.quantities[i - 1].range.first)
                                      ? &sentence.quantities[i - 1]
                                      : nullptr;
        const bool isUpper = quantity.bound == Bound::Upper;
        if (isUpper && minimum && !sentence.isNegated && isEmptyRange(sentence, *minimum, quantity, check.lexicon))
            check.report({{minimum->range.first, quantity.range.end}});
        else if (isUpper && quantity.isTime && quantity.value == 0 && (!minimum || minimum->bound != Bound::Lower))
            check.report({quantity.range, "no-time"});
        else if (quantity.value > 100 && !sentence.isNegated && isPartOfWhole(sentence, quantity)
                 && sentence.has(proportions))
            check.report({quantity.range, "over-all"});
    }
}

} // namespace shallot
