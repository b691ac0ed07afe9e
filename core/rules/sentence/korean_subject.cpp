#include "core/rules/sentence/sentence_rules.h"

#include "core/base/message.h"
#include "core/language/ko/conditions.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/korean_edits.h"
#include "core/rewrite/korean_obligation.h"
#include "core/rewrite/korean_outline.h"

namespace shallot {

namespace {

// A second sentence of one statement, or an entry of a list, goes on with the subject that stands before it.
bool inheritsSubject(const Analysis& analysis, const Sentence& sentence)
{
    const auto lendsSubject = [&sentence](const Sentence& earlier) {
        const bool hasSubject =
            !earlier.subject.isEmpty() || ko::endsIn(earlier[earlier.wordsEnd() - 1], ko::Tag::FocusParticle);
        return hasSubject && (earlier.statement == sentence.statement || earlier.leadsList);
    };
    return std::any_of(analysis.sentences.constData(), &sentence, lendsSubject);
}

// Nobody does "be 5 V": what is missing there is the thing, which only the author knows.
bool isSomeonesDeed(const Sentence& sentence, const Action& action)
{
    static constexpr WordList qualities{"ko-quality-verbs"};
    const Token& verb = sentence[action.verb];
    const bool isOwnWord =
        !verb.isJoined || !ko::nounOf(verb).isEmpty() || sentence[action.verb - 1].isAnyOf({u"'", u"’"});
    const bool describes =
        ko::hasMorpheme(verb, ko::Tag::Copula) || ko::hasMorpheme(verb, ko::Tag::Adjective)
        || (verb.is(qualities) && !verb.isJoined && ko::deedIn(ko::nounOf(verb), sentence.lexicon()).isEmpty());
    // In "clone도 잠금을 공유해야" 도 may stand for the subject's particle, and so may an 이 that no inner verb takes.
    for (qsizetype at = sentence.clause.first; at < action.verb; ++at) {
        const bool isNominative = ko::endsIn(sentence[at], ko::Tag::SubjectParticle) && sentence[at].depth == 0;
        if (sentence[at].is(u"도") || (isNominative && sentence[action.verb].text.endsWith(u"도록")))
            return false;
    }
    return isOwnWord && !describes && !ko::givesReasonOrContrast(sentence);
}

// The longer a sentence and its card, the more parties act in them, so a name is put in only where no other is near.
bool leavesRoomForSubject(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList selves{"ko-selves"};
    constexpr qsizetype mostWords = 16;
    constexpr qsizetype mostWordsWithTopic = 9;
    const auto namesOwn = [&sentence](const Sentence& other) {
        return &other != &sentence && other.role == SentenceRole::Obligation && ko::speaksOfProject(other)
               && ko::namesActor(other, other.subject);
    };
    const auto mayHoldDuty = [&sentence](const Condition& condition) { return ko::mayHoldDuty(sentence, condition); };
    const auto isTopic = [](const Token& word) {
        return ko::endsIn(word, ko::Tag::FocusParticle, {u"은", u"는"})
               && !ko::hasMorpheme(word, ko::Tag::AdverbialParticle);
    };
    const bool isEmbedding =
        sentence.has(u"기능을", sentence.all()) || sentence[sentence.predicate.first - 1].text.endsWith(u"도록");
    qsizetype words = 0;
    for (qsizetype at = 0; at < sentence.predicate.first; ++at) {
        const Token& word = sentence[at];
        if (word.depth > 0 || sentence.isInCondition(at))
            continue;
        const bool isSomebody = ko::endsIn(word, ko::Tag::SubjectParticle) && ko::namesActor(sentence, {at, at + 1})
                                && !ko::endsIn(sentence[at + 1], ko::Tag::AdnominalEnding);
        if (word.is(u":") || word.is(selves) || (isSomebody && !isEmbedding))
            return false;
        // In "A는 1시간, B는 14일로" only the first topic would become an object.
        if (!sentence.topic.isEmpty() && at >= sentence.topic.end && isTopic(word))
            return false;
        words += int{!word.isJoined};
    }
    // A verb that is all that follows the conditions has its object in them.
    const bool leansOnCondition = words == 0 && sentence.conditions.size() > 1;
    return !leansOnCondition && words <= (sentence.topic.isEmpty() ? mostWords : mostWordsWithTopic)
           && sentence.actions.size() <= 2 && std::ranges::none_of(sentence.conditions, mayHoldDuty)
           && std::ranges::none_of(analysis.sentences, namesOwn);
}

// After the conditions, but before any that may belong to an inner verb, and before a topic with all that modifies it.
qsizetype placeOfSubject(const Sentence& sentence)
{
    static constexpr WordList connectors{"ko-connectors"};
    qsizetype at = sentence.actions.first().range.first;
    if (!sentence.topic.isEmpty()) {
        at = sentence.topic.first;
        while (at > 0 && !sentence.isInCondition(at - 1) && !sentence[at - 1].is(u":")
               && !sentence.isWithin(at - 1, connectors)
               && !(sentence[at - 1].is(u",")
                    && (sentence.isInCondition(at - 2) || sentence.isWithin(at - 2, connectors))))
            --at;
    }
    for (qsizetype i = sentence.conditions.size() - 1; i >= 0; --i) {
        const Condition& condition = sentence.conditions[i];
        // 주행 중에는 has the subject's own particle, and reads badly before it.
        const bool isMarked = ko::endsIn(sentence[condition.range.end - 1], ko::Tag::FocusParticle, {u"는"})
                              && condition.kind == ConditionKind::State;
        if ((condition.isInner || isMarked)
            && condition.range.end + (sentence[condition.range.end].is(u",") ? 1 : 0) == at)
            at = condition.range.first;
    }
    return at;
}

// `subject` has its particle.
TextEdits withSubject(const Sentence& sentence, const QString& subject, const Lexicon& lexicon)
{
    const qsizetype at = placeOfSubject(sentence);
    TextEdits edits{TextEdit::insert(sentence[at].span.begin, subject + u' ')};
    if (sentence.isInCondition(at - 1))
        edits.prepend(TextEdit::insert(sentence[at - 1].span.end, u","_s));
    if (const TokenRange topic = sentence.topic; !topic.isEmpty()) {
        const qsizetype end = sentence.spanOf(topic).end;
        edits.append({{end - 1, end}, ko::particleAfter(sentence.textOf(topic).chopped(1).trimmed(), u"를", lexicon)});
    }
    return edits;
}

TextEdits slotOfChoices(const Sentence& sentence, const SentenceCheck& check)
{
    const auto nameOr = [&](Party party, MessageId word) {
        const QString name = check.context.value(party);
        return name.isEmpty() ? say(word, Language::Korean) : name;
    };
    const QStringList choices{nameOr(Party::System, "slot.system"), nameOr(Party::Supplier, "slot.supplier")};
    return withSubject(sentence, say("slot.actor", Language::Korean, choices), check.lexicon);
}

// What can be done with the product is a function that the system provides, whoever uses it.
std::optional<Fix> asProvidedFunction(const Sentence& sentence, ko::Doer doer, const SentenceCheck& check)
{
    static constexpr WordList bearing{"ko-own-abilities"};
    const ko::Ending ending = ko::endingOf(sentence, check.lexicon);
    const bool isSystemsOwn = doer == ko::Doer::System && sentence[ending.verb].is(bearing);
    // In "평가 작성할 수 있다" the object lacks its particle.
    const bool isClipped = ending.form <= ko::EndingForm::Verb
                           && ko::Outline(sentence, {sentence.clause.first, ending.verb}, check.lexicon).noun() >= 0;
    if (isClipped || ko::hasTrigger(sentence) || ending.isNegated || !sentence.topic.isEmpty() || isSystemsOwn
        || !(doer == ko::Doer::User || (ending.isAbility && doer == ko::Doer::System)))
        return std::nullopt;
    return ko::toObligation(sentence, doer, ko::UsersDeed::AsFunction, check.lexicon);
}

// Of an ability, it is not the system that is able, unless it is to notice something or to bear a load.
bool fitsAsSubject(ko::Doer doer, const Sentence& sentence, const Lexicon& lexicon)
{
    static constexpr WordList bearing{"ko-own-abilities"};
    if (!ko::endingOf(sentence, lexicon).isAbility)
        return doer == ko::Doer::System || doer == ko::Doer::Supplier;
    const bool enables = sentence.conditions.isEmpty() && sentence.has(u"있도록", sentence.predicate);
    return doer == ko::Doer::System && (sentence[sentence.actions.last().verb].is(bearing) || enables);
}

} // namespace

void checkKoreanSubject(const Sentence& sentence, SentenceCheck& check)
{
    // R2 reports a passive, and KO-ENDING a fragment with no verb.
    if (!sentence.subject.isEmpty() || !obliges(sentence) || sentence.actions.first().isPassive
        || ko::hasActorAsPlace(sentence) || inheritsSubject(check.analysis, sentence))
        return;
    const Action& action = sentence.actions.first();
    Report report{{ko::wordStart(sentence, action.verb), action.verb + 1}};
    if (!sentence.topic.isEmpty()) {
        report.variant = "topic";
        report.arguments = {sentence.textOf(sentence.topic).toString()};
    }
    if (!isSomeonesDeed(sentence, action)) {
        check.report(report);
        return;
    }
    const ko::Doer doer = ko::doerOf(check.analysis, sentence, check.itemKey, check.lexicon);
    const std::optional<Fix> function = asProvidedFunction(sentence, doer, check);
    const bool hasOneSubject = std::ranges::all_of(
        sentence.actions, [](const Action& candidate) { return candidate.subject.isEmpty() && !candidate.isPassive; });
    const bool isKnown = hasOneSubject && leavesRoomForSubject(check.analysis, sentence)
                         && (function || fitsAsSubject(doer, sentence, check.lexicon));
    const Party party = doer == ko::Doer::Supplier ? Party::Supplier : Party::System;
    const QString name = check.context.value(party);
    if (!isKnown) {
        report.slot = slotOfChoices(sentence, check);
    } else if (name.isEmpty()) {
        report.asksFor = party;
    } else {
        Fix fix = function.value_or(Fix());
        QString subject = ko::withParticle(name, u"는", check.lexicon);
        const auto isClause = [](const TextEdit& edit) { return edit.replacement.contains(u" 수 있는 "); };
        if (std::ranges::any_of(fix.edits, isClause) && ko::isConsumersDeed(check.analysis, sentence))
            subject += u" 사용자가"_s;
        fix.safety = Safety::Review;
        fix.edits = withSubject(sentence, subject, check.lexicon) + fix.edits;
        report.fix = fix.changing(Aspect::Actor | Aspect::Names).trading(subject);
    }
    check.report(report);
}

} // namespace shallot
