#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkEmptyVerb(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList emptyVerbs{"empty-verbs"};
    static constexpr WordList emptyWhenAlone{"empty-when-alone"};
    static constexpr WordList people{"people"};
    // "shall handle 200 requests a second" is a capacity.
    const auto isAmount = [](const Quantity& quantity) { return !quantity.isLabel; };
    if (!obliges(sentence) || sentence.isNegated || std::ranges::any_of(sentence.quantities, isAmount))
        return;
    for (const Action& action : sentence.actions) {
        const bool isAlone = sentence[action.verb].is(emptyWhenAlone) && action.verb + 1 == sentence.wordsEnd()
                             && sentence.conditions.isEmpty();
        const bool helpsSomeone = sentence[action.verb].isAnyOf({u"support", u"assist", u"help"})
                                  && action.object.end == sentence.wordsEnd()
                                  && sentence[action.object.end - 1].is(people);
        const TokenRange words = isAlone || helpsSomeone ? TokenRange{action.verb, action.verb + 1}
                                                         : sentence.phraseAt(action.verb, emptyVerbs);
        const bool saysHow =
            sentence.has(u"by", action.range) || sentence.has(u"according", action.range) || sentence.leadsList;
        // "shall consider the link as lost" says what the state is.
        const bool classifies = sentence[action.verb].is(u"consider") && sentence.has(u"as", action.range);
        if (!words.isEmpty() && !saysHow && !classifies)
            check.report({words, sentence.isKorean() || isAlone || helpsSomeone ? "" : "broad"});
    }
}

} // namespace shallot
