#include "core/language/ko/doer.h"
#include "core/language/pattern.h"
#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// 예외 처리 and 통계 지원 name a topic. 완료 처리 and 비공개로 처리 name the outcome.
bool leavesOutcomeOpen(const Sentence& sentence, qsizetype verb)
{
    static constexpr WordList handling{"ko-handling-verbs"};
    static constexpr WordList supporting{"ko-supporting-verbs"};
    static constexpr WordList troubles{"ko-handled-nouns"};
    static constexpr WordList services{"ko-supported-nouns"};
    const TokenRange before{verb - 2, verb + 1};
    const QStringView particle = ko::particlesOf(sentence[verb - 1]);
    if (particle.endsWith(u'로') || ko::endsIn(sentence[verb - 1], ko::Tag::Ending, {u"도록", u"게"}))
        return false;
    if (sentence[verb].text.startsWith(u"존재"))
        return ko::nounOf(sentence[verb - 1]).endsWith(u"기능");
    if (sentence[verb].is(handling))
        return sentence.has(troubles, before);
    return !sentence[verb].is(supporting) || sentence.has(services, before);
}

// 이름, 주소, 연락처를 관리한다 lists what is kept.
bool listsWhatIsKept(const Sentence& sentence)
{
    return std::ranges::count_if(sentence.tokens, [](const Token& token) { return token.is(u","); }) > 1
           || sentence.has(u"(", sentence.all()) || sentence.has(u":", sentence.all()) || sentence.leadsList;
}

// 회원 탈퇴, and nothing else.
bool isOnlyName(const Analysis& analysis, const Sentence& sentence)
{
    constexpr qsizetype longestName = 4;
    const auto isNoun = [](const Token& word) { return ko::lastMorpheme(word).isNominal(); };
    const qsizetype end = sentence.wordsEnd();
    return analysis.sentences.size() == 1 && end > 0 && end <= longestName
           && std::ranges::all_of(sentence.tokens.first(end), isNoun);
}

bool isGoalAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList goals{"goal-verbs"};
    static constexpr WordList changes{"ko-changing-verbs"};
    static constexpr WordList qualities{"ko-improved-nouns"};
    static constexpr WordList properties{"ko-properties"};
    const Token& word = sentence[at];
    const auto isQuality = [&](const Token& token) { return token.is(qualities) || token.is(properties); };
    if (!word.is(goals) && !(word.is(changes) && isQuality(sentence[at - 1]) && sentence.conditions.empty()))
        return false;
    const auto isItsDeed = [&](const Action& action) { return ko::deedWordOf(sentence, action) == at; };
    const bool isDemanded = std::ranges::any_of(sentence.actions, isItsDeed) || at + 1 == sentence.wordsEnd()
                            || ko::endsIn(word, ko::Tag::Ending, {u"도록"}) || sentence[at + 1].is(u"수");
    return isDemanded && word.depth == 0 && !sentence.isInCondition(at) && !ko::standsBeside(sentence, at);
}

} // namespace

void checkKoreanWeakVerb(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList weak{"ko-weak-verbs"};
    static constexpr WordList operations{"ko-operations"};
    static constexpr WordList how{"ko-how-words"};
    static constexpr WordList meeting{"ko-meeting-verbs"};
    static constexpr WordList delivering{"ko-delivering-verbs"};
    if (isOnlyName(check.analysis, sentence)) {
        // 시험 계획서 제출 is a whole duty, and no function.
        const bool isDuty = !sentence.actions.isEmpty() && sentence[sentence.wordsEnd() - 1].is(delivering)
                            && ko::doerOf(check.analysis, sentence, check.itemKey, check.lexicon) == ko::Doer::Supplier;
        if (!isDuty)
            check.report({{0, sentence.wordsEnd()}, "name"});
        return;
    }
    if (sentence.isNegated || sentence.actions.size() != 1 || sentence.has(how) || listsWhatIsKept(sentence)
        || ko::hasMeasure(sentence, sentence.all()))
        return;
    const qsizetype verb = ko::deedWordOf(sentence, sentence.actions.first());
    // The lines below a card's heading say what it means.
    const bool isLast = &sentence == &check.analysis.sentences.last();
    if (!sentence[verb].is(weak) || (!isLast && !ko::endsInVerb(sentence))
        || ko::hasProperName(sentence, {std::max(sentence.subject.end, verb - 4), verb}))
        return;
    if (sentence[verb].is(meeting))
        check.report({{verb, verb + 1}, "interface"});
    else if (leavesOutcomeOpen(sentence, verb) && !ko::statementHas(check.analysis, sentence, operations))
        check.report({{verb, verb + 1}, "support"});
}

void checkKoreanGoal(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList termsOfArt{"terms-of-art"};
    static constexpr WordList how{"ko-how-words"};
    static constexpr WordList properties{"ko-properties"};
    constexpr qsizetype shortLead = 6;
    const auto isFigure = [&](const Quantity& q) { return !q.isLabel && !sentence.isInCondition(q.range.first); };
    if (std::ranges::any_of(sentence.quantities, isFigure) || describesDocument(sentence))
        return;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (!isGoalAt(sentence, at) || sentence.isWithin(at, termsOfArt))
            continue;
        // Where the means is named, or much else is said, the goal is only its reason.
        const bool isWish = !ko::bindsFirmly(sentence) || sentence.has(how, {0, at}) || at > shortLead
                            || sentence.textOf({0, at}).contains(u"수록");
        if (!isWish && sentence[at - 1].is(properties))
            check.report({{at, at + 1}, "aim"});
        else if (needsNoResponseTime(sentence))
            check.report({{at, at + 1}, isWish ? "wish" : ""});
        else
            check.report({{at, at + 1}, isWish ? "performance-wish" : "performance"});
    }
}

} // namespace shallot
