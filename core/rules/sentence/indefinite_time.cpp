#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkIndefiniteTime(const Sentence& sentence, Reporter& reporter)
{
    static const WordList times{"indefinite-times"};
    static const WordList lookAlikes{"definite-times"};
    // "periodically, every 10 ms" says when.
    const auto givesTime = [&](const Quantity& quantity) {
        return quantity.isTime && !sentence.isInCondition(quantity.range.first);
    };
    if (std::ranges::any_of(sentence.quantities, givesTime))
        return;
    for (const TokenRange words : sentence.phrasesOf(times)) {
        if (words.end - words.first > 1 || !sentence.isWithin(words.first, lookAlikes))
            reporter.report({words});
    }
}

} // namespace shallot
