#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

namespace {

// The supplier designs, delivers, consults and complies; the system does the rest.
Party partyFor(const Sentence& sentence, const Action& action)
{
    static const WordList supplierVerbs{"ko-supplier-verbs"};
    static const WordList compliance{"ko-compliance-verbs"};
    static const WordList data{"ko-no-deliverables"};
    static const WordList consulting{"ko-consulting"};
    const Token& verb = sentence[action.verb];
    const bool isProcess = verb.is(compliance) ? ko::followsStandard(sentence, action.verb)
                                               : verb.is(supplierVerbs) && !sentence[action.object.end - 1].is(data);
    return isProcess || sentence.has(consulting) ? Party::Supplier : Party::System;
}

// A subject is added only to a deed that is plainly the system's or the supplier's. Nobody does "be 5 V": what is
// missing there is the thing, which only the author knows.
bool isSomeonesDeed(const Sentence& sentence, const Action& action)
{
    static const WordList qualities{"ko-quality-verbs"};
    static const WordList userVerbs{"ko-user-verbs"};
    static const WordList intransitive{"ko-verbs-without-object"};
    static const WordList consulting{"ko-consulting"};
    static const WordList lookups{"ko-defining-sources"};
    const Token& verb = sentence[action.verb];
    const bool isOwnWord = !verb.isJoined || sentence[action.verb - 1].isAnyOf({u"'", u"’"});
    const bool acts =
        !action.object.isEmpty() || verb.is(intransitive) || sentence.has(consulting) || sentence.has(lookups);
    const bool isAbility = sentence.has(u"수", {sentence.modal.first - 1, sentence.modal.end});
    // In "clone 도 잠금을 공유해야" 도 stands for the subject's particle.
    const bool mayHaveOwn = !action.object.isEmpty() && sentence.has(u"도", {action.range.first, action.object.end});
    return acts && !mayHaveOwn && isOwnWord && !isAbility && !verb.is(qualities) && !verb.is(userVerbs)
           && !ko::argues(sentence);
}

// 공급, 실시 and 작성 are done by a system, a supplier or an end user, so there the subject is a guess.
bool isCertain(const Sentence& sentence, const Action& action, Party party)
{
    static const WordList behaviour{"ko-system-verbs"};
    static const WordList anyones{"ko-anyones-verbs"};
    static const WordList deliverables{"ko-deliverables"};
    const bool isProjectWork = sentence.has(deliverables, action.object);
    // '서서히 점등'한다
    const qsizetype verb = action.verb - (sentence[action.verb].isJoined ? 2 : 0);
    if (party == Party::System)
        return sentence[verb].is(behaviour) && !isProjectWork;
    return !sentence[action.verb].is(anyones) || isProjectWork;
}

// An entry of a list, or a second sentence, goes on with the subject that stands before it.
bool inheritsSubject(const Analysis& analysis, const Sentence& sentence)
{
    const auto hasTopic = [](const Sentence& earlier) {
        return !earlier.subject.isEmpty() || earlier[earlier.wordsEnd() - 1].text.endsWith(u'은')
               || earlier[earlier.wordsEnd() - 1].text.endsWith(u'는');
    };
    return std::any_of(analysis.sentences.constData(), &sentence, hasTopic);
}

// After the conditions, but before any that may belong to an inner verb.
qsizetype placeOfSubject(const Sentence& sentence, const Action& action)
{
    qsizetype at = action.range.first;
    for (qsizetype i = sentence.conditions.size() - 1; i >= 0; --i) {
        if (sentence.conditions[i].isInner && sentence.conditions[i].range.end == at)
            at = sentence.conditions[i].range.first;
    }
    return at;
}

} // namespace

void checkKoreanSubject(const Sentence& sentence, Reporter& reporter)
{
    // R2 reports a passive, and KO-ENDING a fragment with no verb.
    if (!sentence.subject.isEmpty() || !obliges(sentence) || sentence.actions.first().isPassive
        || inheritsSubject(reporter.analysis, sentence))
        return;
    const Action& action = sentence.actions.first();
    Report report{{ko::wordStart(sentence, action.verb), action.verb + 1}};
    const Party party = partyFor(sentence, action);
    const QString name = reporter.context.value(party);
    if (isSomeonesDeed(sentence, action) && name.isEmpty()) {
        report.asksFor = party;
    } else if (isSomeonesDeed(sentence, action)) {
        const qsizetype at = placeOfSubject(sentence, action);
        TextEdits edits{
            TextEdit::insert(sentence[at].span.begin, ko::withParticle(name, u"는", reporter.lexicon) + u' ')};
        if (sentence.isInCondition(at - 1))
            edits.prepend(TextEdit::insert(sentence[at - 1].span.end, u","_s));
        report.fix = Fix{Safety::Review, edits}
                         .changing(Aspect::Actor | Aspect::Names)
                         .trading(name)
                         .asking(isCertain(sentence, action, party) ? MeaningChange::None : MeaningChange::Actor);
    }
    reporter.report(report);
}

} // namespace shallot
