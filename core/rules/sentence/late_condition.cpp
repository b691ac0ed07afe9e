#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/pattern.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

bool mayJoinAction(const Sentence& sentence, qsizetype at)
{
    const Token& next = sentence[at + 1];
    return sentence[at].is(WordTag::Conjunction) && (next.is(WordTag::Verb) || !next.isTagSure);
}

// Not "shall query if …", "the date when …", or a condition after what may be a second action.
bool surelyHoldsForAll(const Sentence& sentence, TokenRange condition)
{
    static constexpr WordList findingOut{"finding-out-verbs"};
    const Action& action = sentence.actions.first();
    for (qsizetype at = action.verb + 1; at < condition.first; ++at) {
        if (mayJoinAction(sentence, at))
            return false;
    }
    // In "be saved and visible upon login" it may belong to the second alone.
    const bool followsPair = sentence[action.verb + 1].isAnyOf({u"and", u"or"});
    const bool isWhether =
        sentence[action.verb].is(findingOut) && (action.object.isEmpty() || sentence[condition.first].is(u"if"));
    const bool namesTime = sentence[condition.first - 1].isAnyOf(
        {u"date", u"day", u"moment", u"period", u"periods", u"times", u"timestamp", u"case", u"cases"});
    return !followsPair && !isWhether && !namesTime && !sentence.tokens.last().is(u":");
}

// "shall have a spare in case of damage" holds before the case arises.
bool isPrecaution(const Sentence& sentence, TokenRange condition)
{
    static constexpr WordList providing{"precaution-verbs"};
    const qsizetype verb = sentence.actions.first().verb;
    return sentence[condition.first].is(u"in")
           && (sentence[verb].is(providing) || sentence.has(u"with", {verb, condition.first})
               || sentence.has(u"for", {verb, condition.first}));
}

// Moved to the front it says the same: it is the main verb's, ends the sentence and leans on nothing before it.
bool canLead(const Sentence& sentence, const Condition& condition)
{
    static constexpr WordList movable{"movable-conditions"};
    static constexpr WordList backReferences{"back-references"};
    static constexpr WordList demonstratives{"demonstratives"};
    static constexpr WordList escapes{"escapes"};
    const TokenRange words = condition.range;
    const Token& before = sentence[words.first - 1];
    const TokenRange action{sentence.modal.first, words.first - 1};
    const bool isBound = before.is(en::functionWords)
                         || before.isAnyOf({u"even", u"except", u"especially", u"-", u"/", u"time"})
                         || en::isPlainAdverb(before) || sentence.has(u"only", action);
    const auto breaksUp = [](const Token& token) { return token.isAnyOf({u",", u";", u":", u"(", u"-", u"–"}); };
    const auto isFinite = [](const Token& token) { return token.is(WordTag::FiniteVerb); };
    const bool hasOwnSubject = sentence[words.first].isAnyOf({u"upon", u"in"})
                               || (en::nounPhraseEnd(sentence, words.first + 1) > words.first + 1
                                   && std::ranges::any_of(sentence.tokens.sliced(words.first), isFinite));
    // "... when the pool is empty and report the fault": the rest may be another action, or another condition.
    for (qsizetype at = words.first + 1; at < words.end; ++at) {
        if (mayJoinAction(sentence, at) || en::conditionAt(sentence, at))
            return false;
    }
    return !condition.isInner && surelyHoldsForAll(sentence, words) && words.first > sentence.actions.first().verb
           && words.end == sentence.wordsEnd() && sentence[words.first].is(movable) && !isBound && hasOwnSubject
           && !hasEmptySubject(sentence)
           && std::none_of(sentence.tokens.begin() + words.first, sentence.tokens.begin() + words.end, breaksUp)
           && std::none_of(sentence.tokens.begin(), sentence.tokens.begin() + action.end, breaksUp)
           && !sentence.has(en::pronouns, words) && !sentence.has(backReferences, words)
           && !sentence.has(demonstratives, words) && !sentence.has(escapes, words)
           && purposePhrasesOf(sentence).isEmpty() && sentence[0].kind != TokenKind::Number
           && sentence[0].kind != TokenKind::Sign && !sentence[0].is(en::pronouns);
}

} // namespace

void checkLateCondition(const Sentence& sentence, SentenceCheck& check)
{
    constexpr qsizetype longestShortPhrase = 4;
    // The safety patterns put the fault last themselves.
    if (sentence.conditions.size() != 1 || sentence.actions.size() != 1 || sentence.modal.isEmpty()
        || sentence.subject.first > 0 || sentence.subject.isEmpty() || sentence.leadsList
        || safetyPatternOf(sentence) != SafetyPattern::None)
        return;
    const Condition& condition = sentence.conditions.first();
    if (!canLead(sentence, condition) || isPrecaution(sentence, condition.range))
        return;
    const TokenRange words = condition.range;
    // A short phrase reads as well at the end, and a subject with no article badly after a comma.
    const bool isBareNoun = sentence.subject.length() == 1 && !sentence[0].isAcronym()
                            && asInner(sentence, {0, 2}).front().isLower() && !sentence[0].folded.endsWith(u's');
    if (isBareNoun || (sentence[words.first].is(u"upon") && words.length() <= longestShortPhrase)) {
        check.report({words});
        return;
    }
    const qsizetype last = words.first - (sentence[words.first - 1].is(u",") ? 2 : 1);
    const QString opening =
        asOpening(sentence, words) + u", "_s + asInner(sentence, {0, 2}).left(sentence[0].text.size());
    check.report({.words = words,
                  .fix = Fix{Safety::Review,
                             {{sentence[0].span, opening},
                              TextEdit::remove({sentence[last].span.end, sentence[words.end - 1].span.end})}}});
}

} // namespace shallot
