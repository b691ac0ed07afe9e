#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkEmptyVerb(const Sentence& sentence, Reporter& reporter)
{
    static const WordList emptyVerbs{"empty-verbs"};
    // "shall handle 200 requests a second" is a capacity.
    const auto isAmount = [](const Quantity& quantity) { return !quantity.isLabel; };
    if (!obliges(sentence) || sentence.isNegated || std::ranges::any_of(sentence.quantities, isAmount))
        return;
    for (const Action& action : sentence.actions) {
        const TokenRange words = sentence.phraseAt(action.verb, emptyVerbs);
        const bool saysHow =
            sentence.has(u"by", action.range) || sentence.has(u"according", action.range) || sentence.leadsList;
        if (!words.isEmpty() && !saysHow)
            reporter.report({words});
    }
}

} // namespace shallot
