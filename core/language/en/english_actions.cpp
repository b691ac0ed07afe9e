#include "core/language/en/english_parser.h"

#include "core/language/en/coordination.h"
#include "core/language/en/english_words.h"

namespace shallot::en {

namespace {

struct Joiner {
    TokenRange range;
    Joint joint = Joint::None;
    bool isBareComma = false;
};

// ", and then", "as well as", ";" and the like.
Joiner joinerAt(const Sentence& sentence, qsizetype at)
{
    static constexpr std::array<std::pair<Joint, WordList>, 3> joints{{{Joint::And, WordList{"joiner-and"}},
                                                                       {Joint::Then, WordList{"joiner-then"}},
                                                                       {Joint::Or, WordList{"joiner-or"}}}};
    static constexpr WordList fixedPhrases{"no-conjunction"};
    Joiner joiner{{at, at}};
    if (sentence[at].depth > 0)
        return joiner;
    if (sentence[at].is(u",") || sentence[at].is(u";"))
        joiner = {{at, at + 1}, Joint::And, true};
    const qsizetype word = joiner.range.end;
    for (const auto& [joint, list] : joints) {
        const qsizetype end = sentence.phraseAt(word, list).end;
        if (end > joiner.range.end && !sentence.isWithin(word, fixedPhrases))
            joiner = {{at, end}, joint, false};
    }
    return joiner;
}

Action actionFrom(const Sentence& sentence, qsizetype start)
{
    static constexpr WordList adjectival{"adjectival-participles"};
    // "shall [SRS-7] close"
    qsizetype at = start;
    while (sentence[at].depth > 0)
        ++at;
    at = skipAdverbs(sentence, at);
    // "shall, within 2 s, close"
    if (sentence[at].is(u",")) {
        qsizetype comma = at + 1;
        while (comma < sentence.size() && !sentence[comma].is(u","))
            ++comma;
        at = comma + 1 < sentence.size() ? skipAdverbs(sentence, comma + 1) : at;
    }
    at = skipAdverbs(sentence, sentence.phraseAt(at, abilities).end);
    Action action{.range = {start, sentence.wordsEnd()}, .verb = std::min(at, sentence.size() - 1)};
    if (sentence[at].is(u"be") || sentence[at].is(u"is") || sentence[at].is(u"are")) {
        qsizetype next = skipAdverbs(sentence, at + 1);
        // "be colour coded", "be time stamped"
        if (sentence[next].is(WordTag::Noun) && sentence[next + 1].is(WordTag::Participle))
            ++next;
        if (sentence[next].is(WordTag::Participle) && !sentence[next].is(adjectival)) {
            action.verb = next;
            action.isPassive = true;
        }
    }
    return action;
}

// A second clause with its own modal: "and the printer shall print", "but when ... the pump shall".
std::optional<Action> clauseAfter(const Sentence& sentence, qsizetype start)
{
    static constexpr WordList comments{"comment-openers"};
    if (sentence[start].is(comments))
        return std::nullopt;
    const bool hasCondition = conditionAt(sentence, start).has_value();
    qsizetype subject = start;
    for (qsizetype at = start; at < sentence.wordsEnd(); ++at) {
        const auto [modality, modal] = modalAt(sentence, at);
        const bool binds =
            modality == Modality::Shall || sentence[at].is(u"must") || sentence[at].is(u"should")
            || (modality != Modality::None
                && (at == start || sentence[at].isAcronym() || sentence[at].is(sentence[sentence.modal.first].folded)));
        if (binds && sentence[at].depth == 0) {
            Action action = actionFrom(sentence, modal.end);
            action.range.first = start;
            action.subject = {subject, at};
            action.modal = modal;
            return action;
        }
        const Joiner joiner = joinerAt(sentence, at);
        if (!hasCondition && (joiner.joint != Joint::None || sentence[at].is(relatives)))
            break;
        if (joiner.joint != Joint::None)
            subject = joiner.range.end;
        else if (hasCondition && at > start + 1 && sentence[at].is(determiners) && !sentence[at - 1].is(prepositions))
            subject = at;
    }
    return std::nullopt;
}

// The verb after a joiner has the form of the one before it.
bool continuesActions(const Sentence& sentence, qsizetype at, const Action& previous, qsizetype joinerStart)
{
    const Token& word = sentence[at];
    if (previous.isPassive && word.is(WordTag::Participle))
        return joinerStart == previous.verb + 1
               || (sentence[at + 1].is(prepositions) && !sentence.has(auxiliaries, {previous.verb, at}));
    if (sentence.modality == Modality::Descriptive)
        return word.is(WordTag::FiniteVerb) && !word.is(auxiliaries);
    return word.is(WordTag::Verb) || word.is(u"have");
}

TokenRange objectOf(const Sentence& sentence, const Action& action)
{
    qsizetype first = action.verb + 1;
    if (sentence[first].is(verbParticles) || sentence[first].is(u"over"))
        ++first;
    const qsizetype end =
        std::max(nounPhraseEnd(sentence, first),
                 first + (sentence[first].is(WordTag::Pronoun) || sentence[first].is(u"that") ? 1 : 0));
    return {first, action.isPassive ? first : std::clamp(action.range.end, first, end)};
}

// Bare commas join verbs only in a list that "and" or "or" closes, and then with that word's meaning.
void settleCommas(QList<Action>& actions, const QList<bool>& afterBareComma)
{
    for (qsizetype i = actions.size() - 1; i > 0; --i) {
        if (!afterBareComma[i] || !actions[i].modal.isEmpty())
            continue;
        if (i + 1 < actions.size()) {
            actions[i].joint = actions[i + 1].joint;
        } else {
            actions[i - 1].range.end = actions[i].range.end;
            actions.removeLast();
        }
    }
}

} // namespace

QList<Action> findActions(const Sentence& sentence, qsizetype start)
{
    if (start >= sentence.wordsEnd())
        return {};
    QList<Action> actions{actionFrom(sentence, start)};
    QList<bool> afterBareComma{false};
    bool inInnerPhrase = false;
    for (qsizetype at = actions.last().verb + 1; at < sentence.wordsEnd(); ++at) {
        // From here on, "and VERB" more likely continues an inner phrase than the main clause.
        inInnerPhrase = inInnerPhrase || (sentence[at].depth == 0 && opensInnerVerb(sentence, at));
        const Joiner joiner = joinerAt(sentence, at);
        if (joiner.joint == Joint::None)
            continue;
        // In "a plan that, at least, shall" the modal is the inner clause's.
        const bool closesAside =
            inInnerPhrase && joiner.isBareComma && modalAt(sentence, joiner.range.end).first != Modality::None;
        std::optional<Action> next = closesAside ? std::nullopt : clauseAfter(sentence, joiner.range.end);
        const qsizetype verb = skipAdverbs(sentence, joiner.range.end);
        // A list of verbs that a comma has opened goes on, and so does one that repeats its verb.
        const bool resumesList = (afterBareComma.last() && sentence[at].is(u","))
                                 || sentence[verb].folded == sentence[actions.last().verb].folded;
        if (!next && (!inInnerPhrase || resumesList) && continuesActions(sentence, verb, actions.last(), at)) {
            next = actionFrom(sentence, joiner.range.end);
            next->isPassive = next->isPassive || (actions.last().isPassive && sentence[verb].is(WordTag::Participle));
        }
        if (!next) {
            at = joiner.range.end - 1;
            continue;
        }
        next->joiner = joiner.range;
        next->joint = joiner.joint;
        actions.last().range.end = at;
        actions.append(*next);
        afterBareComma.append(joiner.isBareComma);
        inInnerPhrase = false;
        at = std::max(at, next->verb);
    }
    settleCommas(actions, afterBareComma);
    for (Action& action : actions) {
        action.object = objectOf(sentence, action);
        if (!action.object.isEmpty() && !sentence[action.object.first].is(relatives))
            action.objects = coordinationIn(sentence, {action.object.first, action.range.end});
    }
    return actions;
}

} // namespace shallot::en
