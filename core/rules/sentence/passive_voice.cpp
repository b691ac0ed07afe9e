#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkPassiveVoice(const Sentence& sentence, Reporter& reporter)
{
    const auto action = std::ranges::find_if(sentence.actions, &Action::isPassive);
    if (action == sentence.actions.end() || hasEmptySubject(sentence))
        return;
    bool namesActor = false;
    for (qsizetype at = action->range.first; at < action->range.end; ++at) {
        const bool isMeans = sentence[at + 1].canBe(Gerund) || sentence[at + 1].is(u"default")
                             || sentence[at + 1].kind == TokenKind::Number;
        namesActor = namesActor || (sentence[at].is(u"by") && !isMeans) || sentence[at].is(u"의해")
                     || sentence[at].is(u"의하여");
    }
    qsizetype first = action->verb;
    while (!sentence.isKorean() && first > action->range.first && !sentence[first].is(u"be")
           && !sentence[first].is(u"is") && !sentence[first].is(u"are"))
        --first;
    reporter.report({{first, action->verb + 1}, namesActor ? "" : "no-actor"});
}

} // namespace shallot
