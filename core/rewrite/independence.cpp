#include "core/rewrite/independence.h"

#include "core/language/en/english_words.h"
#include "core/language/meaning.h"
#include "core/rewrite/demand.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr WordList findingOut{"finding-out-verbs"};

bool isSameNoun(const Token& one, const Token& other)
{
    const auto singular = [](const Token& noun) { return noun.folded.chopped(noun.folded.endsWith(u's') ? 1 : 0); };
    return !one.folded.isEmpty() && singular(one) == singular(other);
}

// Whether the test holds for one of the range's noun phrases that start with "the".
bool hasDefinitePhrase(const Sentence& sentence, TokenRange range, const std::function<bool(TokenRange)>& test)
{
    for (qsizetype at = range.first; at < range.end; ++at) {
        const qsizetype end = sentence[at].is(u"the") ? std::min(range.end, en::nounPhraseEnd(sentence, at)) : at;
        if (end > at + 1 && test({at, end}))
            return true;
    }
    return false;
}

bool mentions(const Sentence& sentence, TokenRange range, const Token& noun)
{
    return std::any_of(sentence.tokens.begin() + range.first,
                       sentence.tokens.begin() + std::max(range.first, range.end),
                       [&noun](const Token& word) { return isSameNoun(word, noun); });
}

// "create a user and give the user a role", "… and store the data"
bool takesUpAThing(const Sentence& sentence, const Action& action)
{
    static constexpr WordList general{"data-nouns"};
    const qsizetype firstVerb = sentence.actions.first().verb;
    return hasDefinitePhrase(sentence, action.range, [&](TokenRange phrase) {
        const Token& head = sentence[phrase.end - 1];
        const bool isBare = phrase.length() == 2 && head.is(general) && !sentence[phrase.end].is(u"of");
        return (isBare || mentions(sentence, {firstVerb + 1, action.range.first}, head))
               && !mentions(sentence, {0, firstVerb}, head);
    });
}

// "… and an alarm shall be raised" tells what follows from the clause before it, unless a condition sets off both.
bool isClauseOfItsOwn(const Sentence& sentence, const Action& action)
{
    const Token& opener = sentence[action.subject.first];
    const bool hasOwnCondition = action.subject.first > action.range.first;
    const bool isSetOff = sentence.isInCondition(0) || hasOwnCondition || sentence[action.joiner.first].is(u";");
    const bool isBareComma = action.joiner.length() == 1 && sentence[action.joiner.first].is(u",");
    const auto isOpenClause = [&action](const Condition& c) { return c.isInner && c.range.end == action.joiner.first; };
    return isSetOff && !isBareComma && std::ranges::none_of(sentence.conditions, isOpenClause)
           && (opener.is(en::determiners) || opener.kind == TokenKind::Name || opener.isAcronym()
               || sentence[action.joiner.first].is(u";"));
}

// "dim the lamp". In "skip invalid entries" and "be able to add a user" the words hide an occasion.
bool isPlainDeed(const Sentence& sentence, const Action& action)
{
    static constexpr WordList faults{"fault-words"};
    // What is done to one named thing can be listed in any order.
    if (action.isPassive)
        return sentence[sentence.subject.first].is(u"the") && !sentence.has(faults) && sentence.conditions.isEmpty()
               && &action != &sentence.actions.last() && (&action + 1)->isPassive && (&action + 1)->subject.isEmpty();
    const TokenRange object = action.object;
    const qsizetype end = object.isEmpty() ? action.verb + 1 : object.end;
    const bool onlyMeasures =
        end >= action.range.end || std::ranges::any_of(sentence.quantities, [&](const Quantity& q) {
            return q.range.end == action.range.end && q.range.first <= end + 2;
        });
    return (object.isEmpty() || sentence[object.first].is(u"the")) && onlyMeasures
           && !sentence.has(faults, action.range) && !sentence.has(en::abilities, {sentence.modal.end, action.verb});
}

// A property holds all the time, so it has no occasion to lose.
bool isProperty(const Sentence& sentence, const Action& action)
{
    static constexpr WordList properties{"property-verbs"};
    return !action.isPassive && sentence[action.verb].is(properties);
}

// "skip unknown entries and log a warning": alone, the second action would be due at no time in particular.
bool keepsItsOccasion(const Sentence& sentence, const Action& action)
{
    const bool hasTrigger = sentence.isInCondition(action.range.first)
                            || std::ranges::any_of(sentence.conditions, [&sentence](const Condition& c) {
                                   return c.range.end <= sentence.subject.first;
                               });
    return hasTrigger || (isProperty(sentence, action) && action.subject.isEmpty())
           || std::all_of(sentence.actions.constData(), &action,
                          [&sentence](const Action& earlier) { return isPlainDeed(sentence, earlier); });
}

bool keepsItsOccasion(const Sentence& sentence, const Sentence& earlier)
{
    const bool hasSameSubject = isSameNoun(subjectHead(sentence), subjectHead(earlier));
    const auto isOwnProperty = [&sentence](const Action& action) { return isProperty(sentence, action); };
    // "shall verify the image. If that fails, …"
    const auto findsOut = [&earlier](const Action& action) { return earlier[action.verb].is(findingOut); };
    if (std::ranges::any_of(earlier.actions, findsOut))
        return false;
    return sentence.isInCondition(0) || (hasSameSubject && std::ranges::all_of(sentence.actions, isOwnProperty))
           || std::ranges::all_of(earlier.actions,
                                  [&earlier](const Action& action) { return isPlainDeed(earlier, action); });
}

// With no modal of its own, the verb may belong to an infinitive: "allow the user to sort and print".
bool isSurelyMainVerb(const Sentence& sentence, const Action& action, const Action& previous)
{
    return sentence[action.verb].isTagSure && !en::holdsInnerVerb(sentence, {previous.verb + 1, previous.range.end})
           && !sentence.has(en::abilities, {sentence.modal.end, sentence.actions.first().verb});
}

bool followsFreely(const Sentence& sentence, const Action& action, const Action& previous)
{
    static constexpr WordList sequels{"sequel-words"};
    // "check the frame and forward the payload"; "check it and, on an error, stop"
    const bool leadsOn = sentence[previous.verb].is(findingOut) || sentence.has(en::relatives, previous.range);
    for (qsizetype at = previous.verb; at < previous.range.end; ++at) {
        if (sentence[at].is(u"and") && sentence[at + 1].is(u","))
            return false;
    }
    // "A, B, and C" with only A and C found: B would stay behind with A.
    const bool skipsMember =
        sentence[action.joiner.first].is(u",") && sentence.has(u",", {previous.verb, previous.range.end});
    if (leadsOn || skipsMember || sentence.has(sequels, {action.range.first, action.verb})
        || takesUpAThing(sentence, action) || !keepsItsOccasion(sentence, action))
        return false;
    if (!action.subject.isEmpty())
        return isClauseOfItsOwn(sentence, action);
    return !action.modal.isEmpty() || isSurelyMainVerb(sentence, action, previous);
}

// ", continuing with the rest" may go with any of the actions.
bool endsInAside(const Sentence& sentence)
{
    for (qsizetype at = sentence.actions.last().verb; at < sentence.wordsEnd(); ++at) {
        if (sentence[at].depth == 0 && sentence[at].isAnyOf({u",", u"-", u"–", u"—"}) && !sentence[at + 1].isJoined)
            return true;
    }
    return false;
}

// Text pasted from a table or a PDF runs its sentences together, and nobody can say where they end.
bool runsTogether(const Sentence& sentence)
{
    static const QRegularExpression glued(uR"([\w)]\.(\[|[A-Z][a-z]))"_s);
    return glued.match(sentence.textOf(sentence.all()).toString()).hasMatch();
}

// "shall create a report. The report shall …"
bool takesUpAThing(const Sentence& sentence, const Sentence& earlier)
{
    static constexpr WordList general{"data-nouns"};
    return hasDefinitePhrase(sentence, sentence.all(), [&](TokenRange phrase) {
        const Token& head = sentence[phrase.end - 1];
        for (qsizetype at = 0; at < earlier.size(); ++at) {
            if (earlier[at].isAnyOf({u"a", u"an", u"each", u"every", u"any"})
                && isSameNoun(earlier[en::nounPhraseEnd(earlier, at) - 1], head))
                return true;
        }
        // "The value shall …" of what?
        return phrase.first == sentence.subject.first && phrase.length() == 2 && head.is(general)
               && !sentence[phrase.end].is(u"of");
    });
}

} // namespace

bool refersBack(const Sentence& sentence, TokenRange range)
{
    static constexpr WordList demonstratives{"demonstratives"};
    static constexpr WordList backReferences{"back-references"};
    for (qsizetype at = range.first; at < range.end; ++at) {
        const bool isParticle = sentence.isKorean() && sentence[at].isJoined;
        const bool isSuch = sentence[at].is(u"such") && !sentence[at + 1].isAnyOf({u"as", u"that"});
        if (isSuch || sentence[at].is(en::pronouns) || sentence[at].is(backReferences)
            || (sentence[at].is(demonstratives) && !isParticle && !sentence[at].is(WordTag::Subordinator)))
            return true;
    }
    return false;
}

bool actionsStandAlone(const Sentence& sentence)
{
    static constexpr WordList provisos{"provisos"};
    const Action& last = sentence.actions.last();
    const auto standsAlone = [&sentence](const Action& action) {
        const TokenRange modal = action.modal.isEmpty() ? sentence.modal : action.modal;
        const qsizetype start = action.modal.isEmpty() ? action.range.first : action.modal.end;
        return !modal.isEmpty() && forceOfModal(sentence, modal.first) >= Force::Recommendation
               && !sentence.has(u",", {start, action.verb})
               && (&action == &sentence.actions.first() || followsFreely(sentence, action, *(&action - 1)));
    };
    // Of a label or a proviso nobody could say how far it reaches.
    return std::ranges::all_of(sentence.actions, standsAlone) && !sentence.has(u":", sentence.all())
           && !sentence.has(provisos, {last.verb, sentence.size()}) && !endsInAside(sentence)
           && !runsTogether(sentence);
}

bool sentencesStandAlone(const Analysis& analysis)
{
    static constexpr WordList dependent{"dependent-openers"};
    static constexpr WordList sequels{"sequel-words"};
    const Sentence* first = analysis.obligations().first();
    const auto standsAlone = [&](const Sentence& sentence) {
        // A label before them, or a tag after them, may be for all.
        if (sentence.has(u":", {0, sentence.subject.first}) || sentence[0].depth > 0 || runsTogether(sentence))
            return false;
        if (&sentence <= first || sentence.role != SentenceRole::Obligation)
            return true;
        const auto isLeantOn = [&sentence](const Sentence& earlier) {
            return !sentence.isKorean() && (takesUpAThing(sentence, earlier) || !keepsItsOccasion(sentence, earlier));
        };
        return !sentence[0].is(dependent) && !sentence[0].is(u"-") && !refersBack(sentence, sentence.all())
               && !sentence.has(sequels, {sentence.modal.end, sentence.actions.value(0).verb})
               && std::none_of(analysis.sentences.constData(), &sentence, isLeantOn);
    };
    return std::ranges::all_of(analysis.sentences, standsAlone);
}

} // namespace shallot
