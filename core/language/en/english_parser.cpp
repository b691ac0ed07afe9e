#include "core/language/en/english_parser.h"

#include "core/language/en/coordination.h"
#include "core/language/en/english_words.h"
#include "core/language/en/tagger.h"

namespace shallot::en {

namespace {

bool opensInnerClause(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList subordinators{"subordinators"};
    return sentence[at].is(relatives) || sentence[at].is(subordinators) || conditionAt(sentence, at);
}

// A relative clause is over once it has had its verb, or at the comma before a modal.
bool staysSubordinate(const Sentence& sentence, qsizetype at, bool isSubordinate)
{
    if (!isSubordinate || (sentence[at].is(u",") && modalAt(sentence, at + 1).first != Modality::None))
        return false;
    const bool isVerb = sentence[at].is(WordTag::FiniteVerb) || sentence[at].is(WordTag::Modal);
    return !(isVerb && sentence[at - 1].is(relatives));
}

// A later modal is the main one if it is stronger, or if the first was inside a clause, as in "If the rule says that
// it shall stop, the pump shall ...". After "and" it only starts a second clause.
bool displacesModal(const Sentence& sentence, Modality later, qsizetype at, bool firstIsInner)
{
    const TokenRange between{sentence.modal.end, at};
    if (sentence.has(u"and", between) || sentence.has(u"but", between))
        return later < sentence.modality && !sentence[sentence.modal.first].isAnyOf({u"should", u"must"});
    return later < sentence.modality || (later == sentence.modality && firstIsInner);
}

// Shall, must and a word in capitals count anywhere; the others only outside conditions and relative clauses.
void findModal(Sentence& sentence)
{
    const qsizetype mainClause = leadInEnd(sentence);
    bool isSubordinate = false;
    bool foundIsInner = false;
    qsizetype lastShould = -1;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const auto [modality, range] = modalAt(sentence, at);
        const bool isKeyword = modality == Modality::Shall || sentence[at].is(u"must") || sentence[at].isAcronym();
        const bool counts = modality != Modality::None && sentence[at].depth == 0
                            && (isKeyword || (at >= mainClause && !isSubordinate));
        if (counts
            && (sentence.modality == Modality::None
                || displacesModal(sentence, modality, at, foundIsInner && at > mainClause))) {
            sentence.modality = modality;
            sentence.modal = range;
            foundIsInner = isSubordinate || (at < mainClause && sentence.has(relatives, {0, at}));
        }
        lastShould = sentence[at].is(u"should") && sentence[at].depth == 0 && at > 0 ? at : lastShould;
        isSubordinate =
            staysSubordinate(sentence, at, isSubordinate) || (at > mainClause && opensInnerClause(sentence, at));
    }
    // Where an inner clause ends is easily missed, and a sentence with "should" is hardly a mere description.
    if (sentence.modality == Modality::None && lastShould >= 0)
        std::tie(sentence.modality, sentence.modal) = modalAt(sentence, lastShould);
}

// The verb of the main clause, in a sentence that has no modal.
std::optional<qsizetype> finiteVerb(const Sentence& sentence, qsizetype start)
{
    int openClauses = 0;
    for (qsizetype at = start; at < sentence.wordsEnd(); ++at) {
        const Token& token = sentence[at];
        if (token.depth > 0)
            continue;
        if (at > start && !token.is(relatives) && opensInnerClause(sentence, at))
            break;
        openClauses += int{at > start && token.is(WordTag::Subordinator)};
        if ((token.is(WordTag::FiniteVerb) || token.is(WordTag::Modal)) && at > start && openClauses-- == 0)
            return token.is(WordTag::Modal) || sentence[at - 1].is(WordTag::Conjunction) ? std::nullopt
                                                                                         : std::optional(at);
    }
    return std::nullopt;
}

// With no comma after the condition, the subject is the last noun phrase before the modal.
qsizetype lastNounPhrase(const Sentence& sentence, qsizetype end)
{
    for (qsizetype at = end - 1; at > 1; --at) {
        if (sentence[at].is(pronouns) || (sentence[at].is(determiners) && !sentence[at - 1].is(prepositions)))
            return at;
        if (sentence[at].is(auxiliaries))
            return std::min(at + 2, end - 1);
    }
    return end - 1;
}

qsizetype subjectStart(const Sentence& sentence, qsizetype end)
{
    if (!opensWithLeadIn(sentence)) {
        qsizetype at = end;
        while (at > 0 && !(sentence[at - 1].depth == 0 && (sentence[at - 1].is(u":") || sentence[at - 1].is(u";"))))
            --at;
        return at;
    }
    QList<qsizetype> breaks;
    for (qsizetype at = 0; at < end; ++at) {
        if (isClauseBreak(sentence[at]))
            breaks.append(at);
    }
    if (breaks.isEmpty())
        return lastNounPhrase(sentence, end);
    // "When ..., the pump, if present, shall": an aside stands between subject and modal.
    if (breaks.last() == end - 1 && breaks.size() >= 3 && sentence[end - 1].is(u",")
        && !sentence[breaks[breaks.size() - 2]].is(u"then"))
        return breaks[breaks.size() - 3] + 1;
    return conditionAt(sentence, breaks.last() + 1) ? lastNounPhrase(sentence, end) : breaks.last() + 1;
}

void addConditions(Sentence& sentence, TokenRange range, bool leads)
{
    const qsizetype known = sentence.conditions.size();
    for (qsizetype at = range.first; at < range.end; ++at) {
        const bool isOpen = sentence.conditions.size() > known;
        const auto kind = conditionAt(sentence, at);
        const Token& before = sentence[at - 1];
        const bool isOwnClause = !isOpen || isClauseBreak(before) || before.is(u"and") || sentence[at].is(u"while");
        if (kind && isOwnClause && (leads || !sentence[at].is(u"where")))
            sentence.conditions.append({{at, at + 1}, *kind});
        else if (isOpen && !isClauseBreak(sentence[at]))
            sentence.conditions.last().range.end = at + 1;
    }
}

bool hasHumanObject(const Sentence& sentence, const Action& action)
{
    static constexpr WordList people{"people"};
    return sentence.has(people, action.object);
}

// In "shall offer a way to stop when ..." and "shall indicate when ..." the condition is not the main verb's.
bool mayBeInner(const Sentence& sentence, const Action& action, const Condition& condition)
{
    static constexpr WordList reporting{"reporting-verbs"};
    static constexpr WordList enabling{"enabling-verbs"};
    const Token& verb = sentence[action.verb];
    const bool isItsObject = verb.is(reporting) && (action.object.isEmpty() || hasHumanObject(sentence, action));
    return (isItsObject && !action.isPassive) || verb.is(enabling)
           || sentence.has(abilities, {sentence.modal.first, action.verb})
           || holdsInnerVerb(sentence, {action.verb + 1, condition.range.first});
}

void addTrailingConditions(Sentence& sentence, const Action& action)
{
    const qsizetype known = sentence.conditions.size();
    addConditions(sentence, {action.verb + 1, action.range.end}, false);
    for (qsizetype i = known; i < sentence.conditions.size(); ++i)
        sentence.conditions[i].isInner = mayBeInner(sentence, action, sentence.conditions[i]);
}

} // namespace

void parse(Sentence& sentence)
{
    tagWords(sentence);
    sentence.nounPhrases = nounPhrasesOf(sentence);
    findModal(sentence);
    if (sentence.modality == Modality::None) {
        const qsizetype start = leadInEnd(sentence);
        const auto verb = sentence[start].is(WordTag::Verb) && !sentence[start].is(functionWords)
                              ? start
                              : finiteVerb(sentence, start);
        if (!verb) {
            addConditions(sentence, {0, conditionAt(sentence, 0) ? sentence.wordsEnd() : 0}, true);
            return;
        }
        sentence.modality = *verb == start ? Modality::Imperative : Modality::Descriptive;
        sentence.modal = {*verb, *verb};
    }
    const qsizetype first =
        sentence.modality == Modality::Imperative ? sentence.modal.first : subjectStart(sentence, sentence.modal.first);
    sentence.subject = {first, sentence.modal.first};
    while (!sentence.subject.isEmpty()
           && (sentence[sentence.subject.end - 1].is(u",") || isPlainAdverb(sentence[sentence.subject.end - 1])))
        --sentence.subject.end;
    const Token& afterModal = sentence[sentence.modal.end];
    sentence.isNegated = afterModal.is(u"not") || afterModal.is(u"never") || afterModal.is(u"neither")
                         || sentence[sentence.modal.first].folded.endsWith(u"n't")
                         || sentence[sentence.modal.first].is(u"cannot");
    sentence.clause = {sentence.modal.first, sentence.wordsEnd()};
    sentence.actions = findActions(sentence, sentence.modal.end);

    addConditions(sentence, {0, first}, true);
    // "The pump shall, when the tank is full, stop."
    if (!sentence.actions.isEmpty())
        addConditions(sentence, {sentence.modal.end, sentence.actions.first().verb}, false);
    for (const Action& action : std::as_const(sentence.actions)) {
        if (!action.subject.isEmpty())
            addConditions(sentence, {action.range.first, action.subject.first}, true);
        addTrailingConditions(sentence, action);
    }
}

} // namespace shallot::en
