#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

bool isEmptyRange(const Sentence& sentence, const Quantity& minimum, const Quantity& maximum)
{
    constexpr qsizetype widestGap = 3;
    const TokenRange between{minimum.range.end, maximum.range.first};
    // "from 12 V to 5 V" is a change, and "above 16 V or below 9 V" two ranges.
    const bool isOneRange = between.length() <= widestGap && !sentence.has(u"or", between)
                            && !sentence.has(u"또는", between) && !sentence.has(u"to", between)
                            && !sentence.has(u"에서", between) && !sentence.has(u"within", between);
    return isOneRange && minimum.bound == Bound::Lower && minimum.value > maximum.value && !minimum.isLabel
           && !maximum.isLabel && !maximum.unit().isEmpty()
           && sentence.textOf(minimum.unit()) == sentence.textOf(maximum.unit());
}

} // namespace

void checkImpossibleValue(const Sentence& sentence, Reporter& reporter)
{
    for (qsizetype i = 0; i < sentence.quantities.size(); ++i) {
        const Quantity& quantity = sentence.quantities[i];
        if (quantity.bound != Bound::Upper || sentence.isInCondition(quantity.range.first))
            continue;
        const Quantity* minimum = i > 0 ? &sentence.quantities[i - 1] : nullptr;
        if (minimum && !sentence.isNegated && isEmptyRange(sentence, *minimum, quantity))
            reporter.report({{minimum->range.first, quantity.range.end}});
        else if (quantity.isTime && quantity.value == 0 && (!minimum || minimum->bound != Bound::Lower))
            reporter.report({quantity.range, "no-time"});
    }
}

} // namespace shallot
