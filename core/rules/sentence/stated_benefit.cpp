#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

// "… to ensure a fair result" after a whole deed, and "…, ensuring …". In "take steps to ensure" it is the demand.
bool opensBenefit(const Sentence& sentence, const Action& action, qsizetype at)
{
    static constexpr WordList verbs{"reason-verbs"};
    static constexpr WordList gerunds{"reason-gerunds"};
    static constexpr WordList means{"means-nouns"};
    static constexpr WordList ways{"way-nouns"};
    static constexpr WordList letting{"letting-verbs"};
    static constexpr WordList people{"people"};
    const Token& before = sentence[at - 1];
    if (sentence[at].is(gerunds))
        return before.is(u",") && !sentence[at + 1].is(u",");
    if (!sentence[at].is(u"to") || !sentence[at + 1].is(verbs))
        return false;
    const bool takesIt = before.is(means) || before.is(ways) || before.is(people) || before.is(WordTag::Adjective)
                         || before.isAnyOf({u"enough", u"order", u"as", u"how"});
    return !takesIt && at > action.verb + 1 && !sentence[action.verb].is(letting);
}

} // namespace

void checkStatedBenefit(const Sentence& sentence, SentenceCheck& check)
{
    if (!obliges(sentence))
        return;
    const Action& action = sentence.actions.last();
    for (qsizetype at = action.verb + 1; at < action.range.end; ++at) {
        if (sentence[at].depth == 0 && opensBenefit(sentence, action, at)) {
            check.report({{at, action.range.end}, "reason"});
            return;
        }
    }
}

} // namespace shallot
