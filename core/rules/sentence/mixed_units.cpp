#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkMixedUnits(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList imperial{"imperial-units"};
    static constexpr WordList metric{"metric-units"};
    const auto firstIn = [&](WordList system) {
        // A value in brackets is a conversion of the one before.
        return std::ranges::find_if(sentence.quantities, [&](const Quantity& quantity) {
            return !quantity.unit().isEmpty() && sentence[quantity.unit().first].is(system)
                   && sentence[quantity.range.first].depth == 0;
        });
    };
    const auto one = firstIn(imperial);
    const auto other = firstIn(metric);
    if (one != sentence.quantities.end() && other != sentence.quantities.end())
        check.report({one->range, "", {sentence.textOf(other->range).toString()}});
}

} // namespace shallot
