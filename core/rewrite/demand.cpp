#include "core/rewrite/demand.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/ending.h"
#include "core/rewrite/active_voice.h"

namespace shallot {

namespace {

Force forceOf(Modality modality, const Token& modal)
{
    static constexpr WordList should{"modal-should"};
    switch (modality) {
    case Modality::Shall:
    case Modality::Binding:
        return Force::Obligation;
    case Modality::Weak:
        return modal.is(should) ? Force::Recommendation : Force::Permission;
    case Modality::Future:
        return Force::Intention;
    case Modality::Imperative:
        return Force::Command;
    default:
        return Force::Description;
    }
}

TokenRange subjectOf(const Sentence& sentence, const Action& action)
{
    for (const Action* earlier = &action; earlier > sentence.actions.constData(); --earlier) {
        if (!earlier->subject.isEmpty())
            return earlier->subject;
    }
    return sentence.subject;
}

Demand englishDemand(const Sentence& sentence, const Action& action)
{
    const TokenRange modal = action.modal.isEmpty() ? sentence.modal : action.modal;
    const bool isAuxiliary = sentence[action.verb].isAnyOf({u"do", u"does"}) && sentence[action.verb + 1].is(u"not");
    const qsizetype verb = action.verb + (isAuxiliary ? 2 : 0);
    const auto negates = [&](TokenRange words) {
        for (qsizetype at = words.first; at < words.end; ++at) {
            if (sentence[at].isAnyOf({u"not", u"never", u"neither", u"cannot"}) || sentence[at].folded.endsWith(u"n't"))
                return true;
        }
        return false;
    };
    return {.force = modal.isEmpty() ? forceOf(sentence.modality, {}) : forceOfModal(sentence, modal.first),
            .isNegated = negates({modal.first, modal.end + (modal.isEmpty() ? 2 : 1)})
                         || negates({std::max(action.range.first, modal.end), verb}),
            .isAbility = sentence.has(en::abilities, {modal.end, verb}),
            .actor = contentWordsOf(sentence,
                                    action.isPassive ? en::actorOf(sentence, action) : subjectOf(sentence, action)),
            .verb = contentWordsOf(sentence, {verb, verb + 1})};
}

Demand koreanDemand(const Sentence& sentence, const Action& action)
{
    const bool isLast = &action == &sentence.actions.last();
    const TokenRange predicate{action.verb, action.range.end};
    const auto denies = [](const Token& word) { return word.text.startsWith(u'않') || word.text.startsWith(u'없'); };
    const bool isAbility =
        isLast ? ko::endingOf(sentence, sentence.lexicon()).isAbility : sentence.has(u"수", predicate);
    return {.force = action.modal.isEmpty() ? forceOf(sentence.modality, {}) : Force::Obligation,
            .isNegated = isLast
                             ? sentence.isNegated || denies(sentence[action.verb])
                                   || sentence[action.verb].text.startsWith(u"금지")
                             : std::ranges::any_of(sentence.tokens.sliced(predicate.first, predicate.length()), denies),
            .isAbility = isAbility,
            .actor = contentWordsOf(sentence, subjectOf(sentence, action)),
            .verb = contentWordsOf(sentence, {action.verb, action.verb + 1})};
}

// A condition before the first verb holds until an action brings one before its own. One after a verb is that verb's.
QList<Demand::Circumstance> conditionsOn(const Sentence& sentence, const Action& action)
{
    QList<Demand::Circumstance> reaching;
    qsizetype start = 0;
    for (const Action* passed = sentence.actions.constData(); passed <= &action; start = passed->range.end, ++passed) {
        QList<Demand::Circumstance> ofAction;
        for (const Condition& condition : sentence.conditions) {
            if (TokenRange{start, passed->verb}.contains(condition.range.end - 1))
                ofAction.append({contentWordsOf(sentence, condition.range), condition.isInner});
        }
        if (!ofAction.isEmpty())
            reaching = ofAction;
    }
    for (const Condition& condition : sentence.conditions) {
        if (TokenRange{action.verb, action.range.end}.contains(condition.range.first))
            reaching.append({contentWordsOf(sentence, condition.range), condition.isInner});
    }
    return reaching;
}

} // namespace

Force forceOfModal(const Sentence& sentence, qsizetype at)
{
    return forceOf(sentence.isKorean() ? sentence.modality : en::modalAt(sentence, at).first, sentence[at]);
}

QList<Demand> demandsOf(const Sentence& sentence)
{
    QList<Demand> demands;
    for (const Action& action : sentence.actions) {
        demands.append(sentence.isKorean() ? koreanDemand(sentence, action) : englishDemand(sentence, action));
        demands.last().conditions = conditionsOn(sentence, action);
    }
    return demands;
}

} // namespace shallot
