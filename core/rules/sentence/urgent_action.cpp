#include "core/rules/sentence/substance_rules.h"

namespace shallot {

bool isUrgent(const Sentence& sentence, const Action& action)
{
    static constexpr WordList alarming{"alerting-verbs"};
    static constexpr WordList alarms{"alerting-nouns"};
    static constexpr WordList raising{"raising-verbs"};
    static constexpr WordList protecting{"protecting-verbs"};
    static constexpr WordList hazards{"hazard-words"};
    const auto isHazard = [](const Token& word) {
        return word.is(hazards) && word.depth == 0 && !word.is(WordTag::Verb);
    };
    const auto namesHazard = [&](const Condition& c) {
        return !c.isInner && std::ranges::any_of(sentence.tokens.sliced(c.range.first, c.range.length()), isHazard);
    };
    if (std::ranges::any_of(sentence.conditions, namesHazard) && !sustains(sentence))
        return true;
    const Token& verb = sentence[action.verb];
    if (action.isPassive)
        return subjectHead(sentence).is(alarms) && sentence.has(u"be", {sentence.modal.end, action.verb});
    return verb.is(alarming) || verb.is(protecting) || (verb.is(raising) && sentence.has(alarms, action.object));
}

} // namespace shallot
