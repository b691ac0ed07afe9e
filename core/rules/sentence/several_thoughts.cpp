#include "core/rules/sentence/korean_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/ko/korean_words.h"
#include "core/language/pattern.h"
#include "core/rewrite/split.h"

namespace shallot {

namespace {

bool shareAWord(const Sentence& one, const Sentence& other)
{
    constexpr qsizetype stemLength = 5;
    return std::ranges::any_of(one.tokens.sliced(one.modal.end), [&other](const Token& word) {
        const auto isAlike = [&word](const Token& token) {
            return token.folded.startsWith(word.folded.left(stemLength));
        };
        return word.kind == TokenKind::Word && !word.is(en::functionWords)
               && std::ranges::any_of(other.tokens, isAlike);
    });
}

// "… shall not cache keys. Keys shall stay only in the vault." says one thing from both sides.
bool restates(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList openers{"restating-openers"};
    const QList<const Sentence*> obligations = analysis.obligations();
    if (sentence.isKorean() || obligations.size() != 2)
        return false;
    const Sentence& first = *obligations.first();
    const Sentence& positive = first.isNegated ? sentence : first;
    const bool excludes = positive.has(u"only", positive.all()) || positive.has(u"instead", positive.all());
    return sentence[0].is(openers)
           || (first.isNegated != sentence.isNegated && excludes && shareAWord(first, sentence));
}

// A later sentence takes up nothing of what the first one demands, and is no case of it.
bool changesSubject(const Analysis& analysis)
{
    const QList<const Sentence*> obligations = analysis.obligations();
    return std::ranges::any_of(obligations.sliced(1), [&](const Sentence* later) {
        return !shareAWord(*obligations.first(), *later) && later->conditions.isEmpty();
    });
}

// "… shall print a slip. The slip shall be signed." goes on about one thing.
bool elaborates(const Analysis& analysis, const Sentence& sentence)
{
    const QList<const Sentence*> obligations = analysis.obligations();
    const bool pointsBack = sentence[0].isAnyOf({u"this", u"these", u"therefore", u"otherwise"})
                            || sentence.has(u"other", sentence.subject);
    // A paragraph that explains as it goes is no list of requirements.
    const bool isAside = (obligations.size() == 2 && pointsBack)
                         || (en::isProse(analysis) && obligations.size() < analysis.sentences.size());
    // A prohibition beside a duty is a demand of its own.
    const bool forbids = sentence.isNegated && !obligations.first()->isNegated;
    return !sentence.isKorean()
           && (obligations.first()->leadsList || isAside || !(forbids || changesSubject(analysis)));
}

const char* variantOfSentences(const Analysis& analysis, const Sentence& second)
{
    if (restates(analysis, second))
        return "restated";
    return elaborates(analysis, second) ? "elaborated" : "sentences";
}

// Two verbs that one test covers: "encode and decode each frame", "read the key and store it", "refuse the order and
// report the refusal".
bool isOneDeed(const Sentence& sentence)
{
    static constexpr WordList refusing{"refusing-verbs"};
    static constexpr WordList telling{"telling-verbs"};
    if (sentence.actions.size() != 2 || !sentence.actions.last().subject.isEmpty())
        return false;
    const Action& first = sentence.actions.first();
    const Action& second = sentence.actions.last();
    const Token& object = sentence[second.verb + 1];
    const bool hasSameObject = !first.object.isEmpty() && !second.object.isEmpty()
                               && sentence[first.object.end - 1].text == sentence[second.object.end - 1].text;
    return hasSameObject || first.range.end == first.verb + 1 || object.is(WordTag::Pronoun)
           || object.isAnyOf({u"this", u"these"})
           || (sentence[first.verb].is(refusing) && sentence[second.verb].is(telling))
           || (sentence[first.verb].is(telling) && sentence[second.verb].is(refusing));
}

const char* variantOfActions(const Sentence& sentence, const Action& second)
{
    if (hasOwnCondition(sentence, second))
        return "clauses";
    const bool isSlight = isOneDeed(sentence) || !sentence[second.verb].isTagSure || !en::isFirmDemand(sentence);
    if (isSlight)
        return "one-deed";
    // Two deeds in one sentence are mostly the steps of one reaction. Three with an object each are a list.
    const auto hasObject = [](const Action& action) { return !action.object.isEmpty(); };
    return std::ranges::count_if(sentence.actions, hasObject) > 2 ? "actions" : "pair";
}

// "“stop”, “log”"
QString verbsOf(const Sentence& sentence)
{
    QStringList verbs;
    for (const Action& action : sentence.actions)
        verbs << u'“' + sentence[action.verb].text.toString() + u'”';
    return verbs.join(u", ");
}

} // namespace

bool hasOwnCondition(const Sentence& sentence, const Action& action)
{
    return sentence.conditions.size() > 1 && std::ranges::any_of(sentence.conditions, [&](const Condition& condition) {
               return !condition.isInner && action.range.contains(condition.range.end - 1);
           });
}

void checkSeveralThoughts(const Sentence& sentence, SentenceCheck& check)
{
    // Several sentences are reported once, at the second. What is wrong inside them shows once they stand alone.
    const Analysis& analysis = check.analysis;
    const qsizetype before = analysis.obligationsBeside(sentence, -1, 2);
    if (before + analysis.obligationsBeside(sentence, 1, 1) > 0) {
        if (before == 1) {
            const qsizetype end = sentence.isKorean()
                                      ? sentence.modal.end
                                      : std::max(sentence.modal.end, sentence.actions.value(0).verb + 1);
            check.report({{sentence.modal.first, end},
                          variantOfSentences(analysis, sentence),
                          {QString::number(2 + analysis.obligationsBeside(sentence, 1, analysis.sentences.size()))},
                          splitSentences(check.analysis)});
        }
        return;
    }
    const auto isAdded = [](const Action& action) { return action.joint == Joint::And || action.joint == Joint::Then; };
    const auto second = std::ranges::find_if(sentence.actions, isAdded);
    if (second == sentence.actions.end() || isSanctionedPair(sentence)
        || (sentence.isKorean() && sentence.actions.size() == 2 && ko::isBackground(sentence, 0)))
        return;
    const char* variant = sentence.isKorean() ? ko::variantOfChain(sentence) : variantOfActions(sentence, *second);
    if (!variant)
        return;
    const Action& named = sentence[second->joiner.first].is(u",") && second->joiner.end == second->joiner.first + 1
                              ? sentence.actions.last()
                              : *second;
    const qsizetype first = named.joiner.first + (sentence[named.joiner.first].kind == TokenKind::Sign ? 1 : 0);
    check.report({.words = {first, sentence.isKorean() ? first + 1 : named.verb + 1},
                  .variant = variant,
                  .arguments = {QString::number(sentence.actions.size()), verbsOf(sentence)},
                  .fix = splitActions(check.analysis, sentence, check.lexicon)});
}

} // namespace shallot
