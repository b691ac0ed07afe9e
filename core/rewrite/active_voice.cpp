#include "core/rewrite/active_voice.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/meaning.h"
#include "core/rewrite/words.h"

namespace shallot::en {

namespace {

// The subject moves behind the verb, so it must be short enough to leave what follows clear.
bool canBecomeObject(const Sentence& sentence)
{
    constexpr qsizetype longestMovedSubject = 12;
    const TokenRange subject = sentence.subject;
    const Token& first = sentence[subject.first];
    const bool changesScope = first.isAnyOf({u"no", u"only", u"neither", u"none"})
                              || (sentence.isNegated && first.isAnyOf({u"all", u"each", u"every", u"both", u"some"}));
    return !subject.isEmpty() && subject.length() <= longestMovedSubject && subject.end == sentence.modal.first
           && (first.is(determiners) || (isNominal(first) && first.kind != TokenKind::Number)) && !changesScope
           && !sentence.has(pronouns, sentence.all()) && !sentence.has(u",", subject)
           && !(subject.length() == 1 && first.is(determiners)) && !holdsInnerVerb(sentence, subject);
}

// "when available" and ", falling back on …" are said of the subject, whichever that is.
bool leansOnSubject(const Sentence& sentence)
{
    const auto isElliptic = [&sentence](const Condition& condition) {
        const Token& next = sentence[condition.range.first + 1];
        return sentence[condition.range.first].isAnyOf(
                   {u"when", u"whenever", u"if", u"while", u"once", u"unless", u"after"})
               && !next.is(WordTag::Determiner) && !next.is(WordTag::Noun) && !next.isCapitalised();
    };
    return std::ranges::any_of(sentence.conditions, isElliptic)
           || sentence.has(u",", {sentence.modal.end, sentence.wordsEnd()});
}

// "by the checksum" and "by observation type" say how, and only somebody or something that acts can be the subject.
bool isSureActor(const Sentence& sentence, const Action& action, TokenRange actor)
{
    static constexpr WordList deeds{"system-participles"};
    static constexpr WordList actors{"actor-nouns"};
    static constexpr WordList people{"people"};
    static constexpr WordList consents{"consent-participles"};
    const Token& head = sentence[nounPhraseEnd(sentence, actor.first) - 1];
    const bool acts = head.is(actors) || head.is(people) || head.isAcronym()
                      || (sentence[action.verb].is(deeds) && sentence[actor.first].is(u"the"));
    const bool isWhole = sentence[actor.first].is(determiners) || actor.length() == 1;
    // "shall not be changed by the user" binds the system, and its active form would bind the user.
    return acts && isWhole && !sentence[action.verb].is(consents) && !(sentence.isNegated && head.is(people))
           && !sentence.has(u"by", {sentence.modal.end, actor.first - 1});
}

} // namespace

TokenRange actorOf(const Sentence& sentence, const Action& action)
{
    static constexpr WordList actors{"actor-nouns"};
    static constexpr WordList people{"people"};
    static constexpr WordList means{"no-actors"};
    for (qsizetype at = action.verb + 1; at < action.range.end && !sentence.isInCondition(at); ++at) {
        if (!sentence[at].is(u"by") || sentence[at].depth > 0)
            continue;
        const Token& head = sentence[nounPhraseEnd(sentence, at + 1) - 1];
        const bool isNamed = head.isCapitalised() && !sentence[at + 1].isAnyOf({u"a", u"an"}) && !head.is(means);
        const bool isThing = sentence[at + 1].is(u"the") && head.isSurely(WordTag::Noun) && !head.is(means)
                             && !head.folded.endsWith(u"ing");
        if (!holdsInnerVerb(sentence, {action.verb + 1, at + 2})
            && (head.is(actors) || head.is(people) || isNamed || isThing))
            return {at + 1, fullNounPhraseEnd(sentence, at + 1)};
    }
    return {};
}

std::optional<Fix> toActiveVoice(const Sentence& sentence, const Lexicon& lexicon, const QString& name)
{
    static constexpr WordList stative{"no-active-form"};
    const Action& action = sentence.actions.first();
    const Token& participle = sentence[action.verb];
    const QString verb = baseOfParticiple(participle.folded, lexicon);
    const qsizetype be = skipAdverbs(sentence, sentence.modal.end);
    const TokenRange actor = actorOf(sentence, action);
    if (sentence.actions.size() != 1 || sentence.modal.isEmpty() || !sentence[be].is(u"be") || verb.isEmpty()
        || participle.is(stative) || !canBecomeObject(sentence) || leansOnSubject(sentence)
        || (actor.isEmpty() && name.isEmpty()))
        return std::nullopt;
    // "by the ECU or the gateway", "by the unit that ...", "by the ECU in the cab": the actor goes on.
    const Token& afterActor = sentence[actor.end];
    const bool actorEnds =
        actor.end == sentence.wordsEnd() || sentence.isInCondition(actor.end)
        || afterActor.isAnyOf({u"within", u"before", u"at", u"as", u"every", u"via", u"using", u"according"});
    const bool hasParticle = sentence[action.verb + 1].isAnyOf({u"off", u"up", u"down", u"out"})
                             || (sentence[action.verb + 1].is(u"on") && !isNominal(sentence[action.verb + 2])
                                 && !sentence[action.verb + 2].is(determiners));
    const qsizetype verbEnd = action.verb + (hasParticle ? 2 : 1);
    const bool strandsWord =
        sentence[verbEnd].is(prepositions) && (verbEnd + 1 == sentence.wordsEnd() || sentence[verbEnd + 1].is(u"by"));
    // "except by", "only by", "and by"
    const bool isBound = sentence[actor.first - 2].is(functionWords) && actor.first - 2 >= verbEnd;
    if ((!actor.isEmpty() && (!actorEnds || isBound || !isSureActor(sentence, action, actor))) || strandsWord
        || sentence[verbEnd].is(determiners))
        return std::nullopt;

    const bool opens = sentence.subject.first == 0;
    QString newSubject = withArticle(name, opens);
    if (!actor.isEmpty())
        newSubject = opens ? asOpening(sentence, actor) : sentence.textOf(actor).toString();
    Fix fix{Safety::Review,
            {{sentence.spanOf(sentence.subject), newSubject},
             TextEdit::remove({sentence[be].span.begin, sentence[be + 1].span.begin}),
             {sentence.spanOf({action.verb, verbEnd}),
              verb + (hasParticle ? u' ' + sentence[action.verb + 1].text.toString() : QString()) + u' '
                  + asInner(sentence, sentence.subject)}}};
    if (actor.isEmpty())
        return fix.changing(Aspect::Actor | Aspect::Names).trading(name).asking(MeaningChange::Actor);
    fix.edits.append(TextEdit::remove({sentence[actor.first - 2].span.end, sentence[actor.end - 1].span.end}));
    return fix;
}

} // namespace shallot::en
