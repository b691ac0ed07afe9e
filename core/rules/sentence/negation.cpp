#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkNegation(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList limits{"negated-limits"};
    static constexpr WordList absolutes{"absolutes"};
    const auto isUnwanted = [](const Condition& condition) { return condition.kind == ConditionKind::Unwanted; };
    if (!obliges(sentence) || std::ranges::any_of(sentence.conditions, isUnwanted))
        return;
    if (sentence[sentence.subject.first].is(u"no") && !sentence[sentence.subject.first + 1].is(limits))
        check.report({sentence.subject});
    if (!(sentence.isNegated || sentence.has(u"않으면", sentence.predicate)))
        return;
    const qsizetype verb = sentence.actions.first().verb;
    // "shall not exceed 5 V" is a bound, and R26 has "never".
    const bool isBound =
        sentence.has(limits, {verb, verb + 3}) && (!sentence.quantities.isEmpty() || sentence[verb].is(u"exceed"));
    if (isBound || (!sentence.isKorean() && sentence[sentence.modal.end].is(absolutes)))
        return;
    if (sentence.isKorean())
        check.report({{std::min(verb, sentence.modal.first), sentence.modal.end}});
    else
        check.report({{sentence.modal.first, verb + 1}});
}

} // namespace shallot
