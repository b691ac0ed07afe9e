#include "core/rules/sentence/korean_rules.h"

#include "core/language/en/stance.h"
#include "core/rewrite/active_voice.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

namespace {

bool namesActor(const Sentence& sentence, const Action& action)
{
    for (qsizetype at = action.range.first; at < action.range.end; ++at) {
        const Token& next = sentence[at + 1];
        const bool isMeans = next.is(WordTag::Gerund) || next.is(u"default") || next.kind == TokenKind::Number;
        if ((sentence[at].is(u"by") && !isMeans) || sentence[at].isAnyOf({u"의해", u"의하여", u"의해서"}))
            return true;
    }
    return false;
}

// Who does such things by the nature of the verb. Nobody, if the subject is itself a thing that acts.
std::optional<Party> likelyActor(const Sentence& sentence, const Action& action)
{
    static constexpr WordList behaviour{"system-participles"};
    static constexpr WordList process{"supplier-participles"};
    static constexpr WordList actors{"actor-nouns"};
    if (sentence[action.verb].is(process))
        return Party::Supplier;
    const bool acts = subjectHead(sentence).is(actors) || subjectHead(sentence).isAcronym();
    return sentence[action.verb].is(behaviour) && !acts ? std::optional(Party::System) : std::nullopt;
}

// "shall be approved" is a task that could fall to several parties. "Shall be written in C" only says how a thing is.
bool isSomeonesTask(const Sentence& sentence, const Action& action)
{
    static constexpr WordList tasks{"task-participles"};
    static constexpr WordList consents{"consent-participles"};
    const Token& verb = sentence[action.verb];
    return (verb.is(tasks) || verb.is(consents)) && en::isFirmDemand(sentence);
}

} // namespace

void checkPassiveVoice(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList consents{"consent-participles"};
    const auto action = std::ranges::find_if(sentence.actions, &Action::isPassive);
    if (action == sentence.actions.end() || hasEmptySubject(sentence))
        return;
    const bool hasActor = namesActor(sentence, *action);
    Report report{{action->verb, action->verb + 1}, "no-actor"};
    if (sentence.isKorean() && !hasActor)
        report.variant = ko::variantOfPassive(sentence, *action);
    else if (hasActor || !isSomeonesTask(sentence, *action))
        report.variant = hasActor ? "" : "actor-implied";
    else if (!sentence[action->verb].is(consents))
        report.variant = "routine";
    if (!sentence.isKorean()) {
        while (report.words.first > action->range.first
               && !sentence[report.words.first].isAnyOf({u"be", u"is", u"are"}))
            --report.words.first;
        const auto party = hasActor ? std::nullopt : likelyActor(sentence, *action);
        report.fix = en::toActiveVoice(sentence, check.lexicon, party ? check.context.value(*party) : QString());
    } else if (const TextEdits edits = ko::toActiveVoice(sentence, check.lexicon); !edits.isEmpty()) {
        report.fix = Fix{Safety::Review, edits}.changing(Aspect::Actor);
    }
    check.report(report);
}

} // namespace shallot
