#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

// After a complete action, "to prevent ..." says why. After "a means" or "be designed" it says what.
bool isInfinitiveOfPurpose(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList aims{"purpose-verbs"};
    static constexpr WordList likelyAims{"likely-purpose-verbs"};
    static constexpr WordList people{"people"};
    static constexpr WordList takers{"infinitive-takers"};
    if (!sentence[at].is(u"to") || !(sentence[at + 1].is(WordTag::Verb) || !sentence[at + 1].isTagSure))
        return false;
    // "To do so" and "To achieve this" only tie the sentence to the one before.
    const bool isLink = sentence[2].isAnyOf({u"so", u"this", u"that"}) && sentence[3].is(u",");
    if (at == 0)
        return !isLink && sentence.subject.first > 0 && sentence[sentence.subject.first - 1].is(u",");
    const Action& action = sentence.actions.last();
    const bool isComplete =
        action.isPassive
            ? at > action.verb + 1
            : at > action.verb
                  && (!action.object.isEmpty()
                      || sentence[action.verb].isAnyOf({u"flash", u"sound", u"vibrate", u"close", u"open", u"dim"}));
    const bool isAim = sentence[at + 1].is(aims) || (sentence[at + 1].is(likelyAims) && !sentence[at - 1].is(people));
    return isAim && isComplete && !sentence.has(takers, {action.range.first, at})
           && !en::holdsInnerVerb(sentence, {action.verb + 1, at}) && !sentence.isInCondition(at);
}

TokenRange englishPurposeAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList openers{"purpose-openers"};
    static constexpr WordList manner{"manner-verbs"};
    // "for audit purposes", "for safety reasons"
    if (sentence[at].is(u"for") && sentence[at].depth == 0 && !sentence.isInCondition(at)
        && sentence[at + 2].isAnyOf({u"purposes", u"reasons"}) && en::isNominal(sentence[at + 1]))
        return {at, at + 3};
    if (sentence[at].depth > 0
        || (sentence[at].is(u"because") && (sentence[at + 1].is(u"of") || sentence.isInCondition(at)))
        || !(sentence[at].is(openers) || isInfinitiveOfPurpose(sentence, at)))
        return {};
    // "shall be mounted so that ..." is the requirement itself.
    const Action& action = sentence.actions.last();
    const bool saysHow = sentence[at].is(u"so") && (sentence[action.verb].is(manner) || at == action.verb + 1);
    if (saysHow)
        return {};
    if (at < sentence.subject.first)
        return {at, std::min(sentence.find(u",", {at, sentence.size()}), sentence.subject.first)};
    const auto holder = std::ranges::find_if(sentence.actions, [at](const Action& a) { return a.range.contains(at); });
    return holder == sentence.actions.end() ? TokenRange{} : TokenRange{at, holder->range.end};
}

// 방전을 방지하기 위해, 보안 강화를 위하여: back to the subject, a comma or the start.
TokenRange koreanPurposeEndingAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList closers{"ko-purpose-closers"};
    const QStringView before = sentence[at - 1].text;
    const bool hasAim = !sentence[at].text.startsWith(u'위') || before.endsWith(u'기') || before.endsWith(u'을')
                        || before.endsWith(u'를');
    // In "등록하고자 하는 상품" it is a wish, and no purpose of the sentence.
    const bool isWish =
        ko::firstMorpheme(sentence[at + 1]).isPredicate() && ko::firstMorpheme(sentence[at + 1]).form == u"하";
    if (!sentence[at].is(closers) || isWish || !hasAim || sentence[at].depth > 0 || at == 0)
        return {};
    qsizetype first = at;
    // After a bare noun a comma only divides a list: 생성, 수정 및 삭제하기 위해.
    const auto endsClause = [&](qsizetype i) {
        return sentence[i].is(u":")
               || (sentence[i].is(u",") && sentence[i].depth == 0 && !ko::isBareNoun(sentence[i - 1]));
    };
    while (first > 0 && !endsClause(first - 1) && !sentence.subject.contains(first - 1)
           && !(sentence.isInCondition(first - 1) && !sentence.isInCondition(first))
           && std::ranges::none_of(sentence.actions, [first](const Action& a) { return a.joiner.contains(first - 1); }))
        --first;
    return {first, at + 1};
}

// "in order to steer the dish" says what the action is for, where "in order to save power" names a benefit.
bool saysWhatFor(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList aims{"purpose-verbs"};
    static constexpr WordList benefits{"benefit-verbs"};
    const TokenRange opener{words.first, std::min(words.first + 3, words.end)};
    const qsizetype to = sentence.find(u"to", opener);
    const Token& verb = sentence[en::skipAdverbs(sentence, to + 1)];
    return to < opener.end && !verb.is(aims) && !verb.is(benefits);
}

// Nothing but the reason would go with it: no value, no condition, no further duty, nothing that others refer to.
bool canGo(const Sentence& sentence, TokenRange words)
{
    const auto isInside = [words](const auto& part) { return words.contains(part.range.first); };
    if (std::ranges::any_of(sentence.quantities, isInside) || std::ranges::any_of(sentence.conditions, isInside)
        || sentence.leadsList)
        return false;
    static constexpr WordList usingVerbs{"ko-using-verbs"};
    static constexpr WordList wider{"ko-not-of-a-purpose"};
    static constexpr WordList preconditions{"ko-precondition-words"};
    if (sentence.isKorean())
        return !sentence.isInCondition(words.first) && !ko::givesReasonOrContrast(sentence)
               && !sentence.has(u",", words) && !sentence.has(u"및", words)
               && !sentence.has(wider, {words.first, words.end - 1})
               && !sentence.has(preconditions, {words.end, sentence.size()})
               && (sentence[words.end - 2].text.endsWith(u'기')
                   || !sentence.has(usingVerbs, {words.end, sentence.size()}))
               && (words.end <= sentence.subject.first || sentence.actions.last().object.first >= words.end);
    static constexpr WordList demonstratives{"demonstratives"};
    const TokenRange rest{words.end, sentence.size()};
    if (words.first < sentence.subject.first)
        return sentence[words.end].is(u",") && words.end + 1 == sentence.subject.first
               && !sentence.has(en::pronouns, rest) && !sentence.has(demonstratives, rest);
    static constexpr WordList takers{"infinitive-takers"};
    static constexpr WordList likelyAims{"likely-purpose-verbs"};
    const Action& action = sentence.actions.last();
    // "shall provide a display for the purpose of steering": there the purpose says what kind.
    if ((!action.isPassive && sentence.has(takers, {action.verb, words.first}))
        || sentence[words.first + 1].is(likelyAims) || sentence[words.first].isAnyOf({u"for", u"because"}))
        return false;
    const bool leavesAction = words.first > action.verb + 1 && !sentence[words.first - 1].is(en::functionWords)
                              && !en::holdsInnerVerb(sentence, {action.verb + 1, words.first})
                              && !sentence.isInCondition(words.first);
    return leavesAction && !sentence.isNegated && words.end == sentence.wordsEnd() && !sentence.has(u"shall", words)
           && !sentence.has(u"not", words) && !sentence.has(u",", words)
           && !sentence.has(u":", {words.first, sentence.size()}) && !sentence.has(u"(", words);
}

// A reason in a few everyday words, for a deed that is whole without it. Other purposes may carry part of the demand.
bool isPlainPurpose(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList means{"verbs-of-means"};
    static constexpr WordList duties{"purposes-that-demand"};
    constexpr qsizetype longestPlain = 7;
    static constexpr WordList benefits{"ko-benefits"};
    constexpr qsizetype longestInKorean = 5;
    if (sentence.isKorean())
        return words.length() <= longestInKorean && sentence[words.end - 2].is(benefits);
    const bool isAnnounced = words.first == 0 || sentence[words.first].is(u"in") || sentence[words.first + 1].is(u"as");
    const auto isMeans = [&](const Action& action) { return sentence[action.verb].is(means) || action.isPassive; };
    return isAnnounced && words.length() <= longestPlain && !sentence.has(duties, words)
           && std::ranges::none_of(sentence.actions, isMeans);
}

} // namespace

QList<TokenRange> purposePhrasesOf(const Sentence& sentence)
{
    QList<TokenRange> phrases;
    for (qsizetype at = 0; at < sentence.wordsEnd() && !sentence.actions.isEmpty(); ++at) {
        const TokenRange phrase =
            sentence.isKorean() ? koreanPurposeEndingAt(sentence, at) : englishPurposeAt(sentence, at);
        if (!phrase.isEmpty()) {
            phrases.append(phrase);
            at = std::max(at, phrase.end - 1);
        }
    }
    return phrases;
}

void checkPurposePhrase(const Sentence& sentence, SentenceCheck& check)
{
    for (const TokenRange words : purposePhrasesOf(sentence)) {
        // "so that the draw is below 1 W" is as often the result that is demanded.
        const bool mayBeResult = sentence[words.first].is(u"so") && sentence[words.first + 1].is(u"that");
        const bool isSlight = !sentence.isKorean() && (mayBeResult || words.first == 0 || !en::isFirmDemand(sentence));
        const char* plain = sentence.isKorean() ? "" : "reason";
        Report report{words, isSlight ? "context" : plain};
        if (canGo(sentence, words) && !saysWhatFor(sentence, words))
            report.fix = Fix{Safety::Review, withoutWords(sentence, words)}
                             .trading(sentence.textOf(words))
                             .asking(isPlainPurpose(sentence, words) ? MeaningChange::None : MeaningChange::Purpose);
        check.report(report);
    }
}

} // namespace shallot
