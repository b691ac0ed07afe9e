#include "core/language/certainty.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

bool opensClause(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList escapes{"escapes"};
    const Token& word = sentence[at];
    return word.is(WordTag::Subordinator) && !word.is(escapes);
}

// Outside a clause that lacks its verb, a word that only may be one is reason enough for doubt.
bool isFiniteVerb(const Sentence& sentence, qsizetype at, bool isAwaited)
{
    const Token& word = sentence[at];
    return word.is(WordTag::FiniteVerb) || (word.is(WordTag::Modal) && !sentence[at - 1].is(WordTag::Modal))
           || (!isAwaited && !word.isTagSure && word.canBe(ThirdPerson) && !word.isCapitalised());
}

// In "the steps an operator" a clause begins that no word announces.
bool startsAnotherPhrase(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    const Token& before = sentence[at - 1];
    const bool governs = before.kind == TokenKind::Sign || before.is(en::functionWords) || before.is(en::prepositions)
                         || before.is(WordTag::Gerund);
    return at > sentence.subject.first && (word.is(en::determiners) || word.is(en::pronouns)) && !word.isCapitalised()
           && !governs;
}

// Every clause that opens before the modal has closed, and no verb stands outside them.
bool isModalMain(const Sentence& sentence)
{
    const bool followsBreak = sentence[sentence.subject.first - 1].isAnyOf({u",", u"then", u":", u";"});
    // In "… ensure that, when A, B must …" the clause has opened before the break.
    for (qsizetype at = 0; at < sentence.subject.first; ++at) {
        if (sentence[at].is(en::relatives) && sentence[at + 1].is(u","))
            return false;
    }
    int open = 0;
    bool followsVerb = false;
    for (qsizetype at = followsBreak ? sentence.subject.first : 0; at < sentence.modal.first; ++at) {
        if (sentence[at].depth > 0)
            continue;
        const bool opens = opensClause(sentence, at);
        const bool closes = !opens && isFiniteVerb(sentence, at, open > 0);
        if (open == 0 && !opens && (closes || (!followsVerb && startsAnotherPhrase(sentence, at))))
            return false;
        open += int{opens} - int{closes};
        followsVerb = closes;
    }
    return open == 0;
}

// With no modal, the verb of "If the pump, the fan or the valve fails" passes for the main one.
bool hasWholeConditions(const Sentence& sentence)
{
    return std::ranges::all_of(sentence.conditions, [&sentence](const Condition& condition) {
        if (condition.range.first >= sentence.subject.first || !opensClause(sentence, condition.range.first))
            return true;
        for (qsizetype at = condition.range.first + 1; at < condition.range.end; ++at) {
            if (isFiniteVerb(sentence, at, true))
                return sentence[sentence.subject.first - 1].isAnyOf({u",", u"then"});
        }
        return false;
    });
}

// "Must have" and "Priority: should" rank a requirement, and state none.
bool hasMainVerb(const Sentence& sentence)
{
    if (sentence.actions.isEmpty())
        return false;
    const Action& action = sentence.actions.first();
    const Token& verb = sentence[action.verb];
    const bool endsThere = action.verb + 1 >= sentence.wordsEnd() || sentence[action.verb + 1].kind == TokenKind::Sign;
    if (verb.isAnyOf({u"have", u"be"}))
        return !endsThere || sentence[action.verb + 1].isAnyOf({u"<", u">", u"≤", u"≥", u"±", u"-", u"[", u"="})
               || (sentence.leadsList && !sentence.subject.isEmpty());
    return verb.kind == TokenKind::Word
           && (action.isPassive || sentence.modal.isEmpty() || verb.isSurely(WordTag::Verb)
               || (verb.is(WordTag::Gerund) && sentence[action.verb - 1].is(u"of")));
}

bool isEnglishSure(const Sentence& sentence)
{
    return hasMainVerb(sentence) && isModalMain(sentence)
           && (!sentence.modal.isEmpty() || hasWholeConditions(sentence));
}

bool hasCondition(const Sentence& sentence, TokenRange range)
{
    return std::ranges::any_of(sentence.conditions,
                               [range](const Condition& c) { return range.contains(c.range.first); });
}

// "… and close the valve within 2 s" may set the time for every action, unless the others have their own.
bool mayShareItsEnd(const Sentence& sentence)
{
    const Action& last = sentence.actions.last();
    const auto goesOn = [&sentence](const Action& action) {
        return (action.object.isEmpty()
                    ? action.verb + 1
                    : std::max(action.object.end, en::fullNounPhraseEnd(sentence, action.object.first)))
               < action.range.end;
    };
    const auto measures = [&sentence](const Action& action) {
        return std::ranges::any_of(sentence.quantities, [&action](const Quantity& quantity) {
            return action.range.contains(quantity.range.first) && !action.object.contains(quantity.range.first);
        });
    };
    const auto isAsFull = [&](const Action& action) {
        return (goesOn(action) || !goesOn(last)) && (measures(action) || !measures(last))
               && hasCondition(sentence, {action.verb, action.range.end})
                      == hasCondition(sentence, {last.verb, last.range.end});
    };
    return last.modal.isEmpty() && !std::ranges::all_of(sentence.actions, isAsFull);
}

bool isEnglishReachKnown(const Sentence& sentence)
{
    const Action& first = sentence.actions.first();
    // "shall automatically dim the lamp and stop the fan"
    const bool hasAdverb = en::isPlainAdverb(sentence[sentence.modal.end]) && !sentence.isNegated;
    // "When A, the pump shall stop, and if B, the fan shall stop": B may hold only within A.
    const auto mayNest = [&](const Action& action) {
        return &action != &first && hasCondition(sentence, {action.range.first, action.verb})
               && hasCondition(sentence, {0, first.verb}) && sentence[action.range.first].folded != sentence[0].folded;
    };
    return !(hasAdverb && sentence.actions.last().modal.isEmpty()) && !mayShareItsEnd(sentence)
           && std::ranges::none_of(sentence.actions, mayNest);
}

} // namespace

bool isSure(const Sentence& sentence)
{
    const Token& last = sentence.tokens.last();
    const bool staysOpen = last.depth > (last.isAnyOf({u")", u"]", u"）"}) ? 1 : 0);
    return !last.is(u"?") && !staysOpen
           && (sentence.isKorean() ? !ko::givesReasonOrContrast(sentence) : isEnglishSure(sentence));
}

bool isReachKnown(const Analysis& analysis)
{
    const QList<const Sentence*> obligations = analysis.obligations();
    if (obligations.size() == 1) {
        const Sentence& only = *obligations.first();
        return only.isKorean() || only.actions.size() < 2 || isEnglishReachKnown(only);
    }
    // A sentence with no condition of its own may go on under an earlier one's.
    bool isUnderCondition = false;
    for (const Sentence& sentence : analysis.sentences) {
        const bool opensWithCondition =
            sentence.isInCondition(0) || (sentence.isKorean() && !sentence.conditions.isEmpty());
        if (isUnderCondition && sentence.role == SentenceRole::Obligation && !opensWithCondition)
            return false;
        isUnderCondition = isUnderCondition || !sentence.conditions.isEmpty()
                           || (!sentence.isKorean() && sentence.subject.first > 0 && sentence[0].is(en::prepositions));
    }
    return true;
}

} // namespace shallot
