#include "core/language/pattern.h"
#include "core/rewrite/slots.h"
#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// The root is used as an adjective or an adverb, and does not start a longer noun such as 유연근무 or 간편 결제.
bool gradesByRoot(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList nouns{"ko-grading-nouns"};
    const Token& word = sentence[at];
    const QStringView noun = ko::nounOf(word);
    if (noun.isEmpty() || noun.endsWith(u'적') || word.is(nouns))
        return true;
    const qsizetype rootLength = noun.front() == u'부' || noun.front() == u'불' ? 3 : 2;
    return noun.size() <= rootLength
           && (ko::predicateOf(word).isPredicate()
               || (sentence[at + 1].kind != TokenKind::Hangul && noun == word.text));
}

// 가장 빠른 and 기준보다 빠른 compare, which is a test.
bool isCompared(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    return before.isAnyOf({u"가장", u"제일"}) || (before.text.size() > 2 && ko::particlesOf(before) == u"보다")
           || sentence[at + 1].text.startsWith(u"순")
           || (isMainVerb(sentence, at) && sentence.has(u"순으로", sentence.all()));
}

// 높다 and 작다 are vague only as all that is asked: 소음은 작아야 한다.
bool isNativeGrade(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList stems{"ko-vague-stems"};
    static constexpr WordList levels{"ko-level-stems"};
    const ko::Morpheme& first = ko::firstMorpheme(sentence[at]);
    // ~했으면 좋겠다 is a wish, and grades nothing.
    if (!first.isPredicate() || ko::endsIn(sentence[at - 1], ko::Tag::Ending, {u"면", u"으면", u"어도", u"아도"}))
        return false;
    const bool isAllThatIsAsked = isMainVerb(sentence, at) && ko::bindsFirmly(sentence) && sentence.quantities.isEmpty()
                                  && !sentence.textOf(sentence.all()).contains(u"보다");
    return (first.is(ko::Tag::Adjective) && lexicon.contains(stems, first.form))
           || (isAllThatIsAsked && first.form != u"적" && lexicon.contains(levels, first.form));
}

// 정상 동작 and 정상적으로, but not the state in 정상 모드 or 정상 동작 중.
TokenRange normalWorkingAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList working{"ko-normal-working"};
    static constexpr WordList states{"ko-state-nouns"};
    const TokenRange words = sentence.phraseAt(at, working);
    if (words.isEmpty() || sentence.isInCondition(at)
        || (ko::lastMorpheme(sentence[words.end - 1]).isNominal() && sentence[words.end].is(states)))
        return {};
    return words;
}

// 확장성을 확보해야 한다, 보안성이 높아야 한다
bool asksForProperty(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList properties{"ko-properties"};
    static constexpr WordList securing{"ko-securing-verbs"};
    constexpr qsizetype farthestVerb = 6;
    // 양산성, and not the deed 작성.
    const bool isProperty = sentence[at].is(properties)
                            || (ko::nounOf(sentence[at]).size() > 2 && ko::nounOf(sentence[at]).endsWith(u'성')
                                && sentence[at + 1].text.startsWith(u"고려"));
    return isProperty && !sentence[at + 1].is(u":") && sentence.has(securing, {at + 1, at + farthestVerb})
           && !ko::hasMeasure(sentence, sentence.all()) && !ko::standsBeside(sentence, at) && sentence[at].depth == 0;
}

TokenRange koreanVagueWordsAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList vague{"vague"};
    static constexpr WordList mild{"ko-vague-mild"};
    static constexpr WordList roughly{"ko-approximating"};
    static constexpr WordList approximations{"approximations"};
    const Token& word = sentence[at];
    if (word.kind != TokenKind::Hangul || isCompared(sentence, at))
        return {};
    if (word.is(approximations) && sentence[at + 1].kind == TokenKind::Number)
        return {at, at + 1};
    // 10초 정도
    if (word.is(roughly))
        return ko::hasMeasure(sentence, {at - 2, at}) && !sentence[at - 3].is(approximations) ? TokenRange{at, at + 1}
                                                                                              : TokenRange{};
    for (const WordList list : {vague, mild}) {
        const TokenRange words = sentence.phraseAt(at, list);
        if (words.length() > 1 || (!words.isEmpty() && gradesByRoot(sentence, at)))
            return words;
    }
    return isNativeGrade(sentence, at, lexicon) ? TokenRange{at, at + 1} : TokenRange{};
}

// 즉시 adds nothing to an action that has a trigger: it only hides that the time is missing. Emphasis in quotes, as
// in '즉시 점등'한다, goes with it.
std::optional<Fix> withoutHasteWord(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList droppable{"ko-haste"};
    static constexpr WordList driving{"ko-driving-verbs"};
    // 수신 즉시 and 받는 즉시 are the trigger itself.
    const auto setsOff = [](const Condition& c) { return c.kind == ConditionKind::Event && !c.isInner; };
    const bool isEvent = std::ranges::any_of(sentence.conditions, setsOff);
    const Token& before = sentence[at - 1];
    const bool isTrigger = before.kind == TokenKind::Hangul && !sentence.isInCondition(at - 1)
                           && at != sentence.subject.end && (ko::isBareNoun(before) || before.text.endsWith(u'는'));
    // It goes only from a controller's reaction, where one time, put right before the verb, can take its place.
    const bool isAtVerb =
        sentence.actions.size() == 1
        && std::none_of(sentence.tokens.begin() + std::min(sentence.clause.first, at), sentence.tokens.begin() + at,
                        [](const Token& word) { return ko::endsIn(word, ko::Tag::Ending); })
        && sentence.actions.first().verb - at <= 3;
    if (!sentence[at].is(droppable) || !isAtVerb || !sentence.has(driving) || !isEvent || isTrigger
        || at + 1 >= sentence.wordsEnd())
        return std::nullopt;
    const bool isQuoted = before.isAnyOf({u"'", u"‘"});
    if (isQuoted && !sentence[at + 2].is(u"'"))
        return std::nullopt;
    Fix fix{Safety::Review,
            {TextEdit::remove({sentence[at - (isQuoted ? 1 : 0)].span.begin, sentence[at + 1].span.begin})}};
    if (isQuoted)
        fix.edits.append(TextEdit::remove(sentence[at + 2].span));
    // Without the quotes, 점등 and its ending are one word, and the verb.
    return fix.trading(sentence[at].text).changing(isQuoted ? Aspect::Action : Aspects());
}

// A reviewer sends a requirement back where the vague word is all that a test could go by.
bool carriesDemand(const Sentence& sentence, qsizetype at)
{
    constexpr qsizetype longestPlainStatement = 14;
    if (sentence[at].depth > 0 || sentence.isInCondition(at) || sentence.role != SentenceRole::Obligation
        || ko::hasMeasure(sentence, sentence.all()) || sentence[at + 2].is(u"(") || sentence[at + 3].is(u"("))
        return false;
    if (ko::bindsFirmly(sentence))
        return !ko::isInModifier(sentence, at) || ko::endsIn(sentence[at], ko::Tag::AdnominalEnding);
    return (ko::endsInVerb(sentence) || at + 1 == sentence.wordsEnd()) && sentence.size() <= longestPlainStatement
           && !ko::isInModifier(sentence, at) && !ko::offersAbility(sentence);
}

bool isWordForSpeed(const Token& word)
{
    static constexpr WordList speeds{"speed-words"};
    return word.is(speeds) || ko::firstMorpheme(word).is(ko::Tag::Adjective, u"빠르");
}

Report reportOnSpeed(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList haste{"ko-haste"};
    static constexpr WordList driving{"ko-driving-verbs"};
    const Token& word = sentence[words.first];
    const bool isAdverb = !isMainVerb(sentence, words.first) && !ko::endsIn(word, ko::Tag::AdnominalEnding);
    // In a list of a program's features, 즉시 mostly says that no further step comes between.
    const bool isLoose = !carriesDemand(sentence, words.first) || hasHumanSubject(sentence)
                         || (word.is(haste) && !ko::bindsFirmly(sentence) && !sentence.has(driving));
    return {.words = words,
            .variant = isLoose ? "loose-speed" : "speed",
            .fix = withoutHasteWord(sentence, words.first),
            .slot = isAdverb ? slotInPlaceOf(sentence, words, "slot.within") : TextEdits()};
}

// The next sentence gives the figure: 즉시 반영해야 한다. (1초 이내)
bool isMeasuredAfterwards(const Analysis& analysis, const Sentence& sentence)
{
    if (&sentence == &analysis.sentences.last())
        return false;
    const Sentence& next = *(&sentence + 1);
    return next.statement == sentence.statement && ko::hasMeasure(next, next.all());
}

Report reportOnGrade(const Analysis& analysis, const Sentence& sentence, TokenRange words)
{
    static constexpr WordList mild{"ko-vague-mild"};
    static constexpr WordList performance{"performance-nouns"};
    const qsizetype at = words.first;
    if (ko::standsBeside(sentence, at))
        return {words, "in-passing"};
    if (isWordForSpeed(sentence[words.end - 1]) && givesTime(sentence))
        return {words, "in-passing"};
    if (isMeasuredAfterwards(analysis, sentence))
        return {words, "blurred"};
    if (isWordForSpeed(sentence[words.end - 1]) && !needsNoResponseTime(sentence) && !sentence.isInCondition(at))
        return reportOnSpeed(sentence, words);
    if (!carriesDemand(sentence, at) || (sentence[at].is(mild) && !isMainVerb(sentence, at)))
        return {words, "blurred"};
    return {words, sentence[words.end].is(performance) ? "performance" : ""};
}

} // namespace

void checkKoreanVagueTerm(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr std::array others{WordList{"terms-of-art"}, WordList{"escapes"}, WordList{"indefinite-times"}};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        Report report{normalWorkingAt(sentence, at)};
        if (!report.words.isEmpty()) {
            const bool isAll = ko::bindsFirmly(sentence) && report.words.end >= sentence.modal.first
                               && !ko::hasMeasure(sentence, {at, sentence.size()});
            report.variant = isAll ? "normal" : "loosely-normal";
        } else if (asksForProperty(sentence, at)) {
            report = {{at, at + 1}, "property"};
        } else if (const TokenRange words = koreanVagueWordsAt(sentence, at, check.lexicon); !words.isEmpty()) {
            report = reportOnGrade(check.analysis, sentence, words);
        } else {
            continue;
        }
        // 충분한 밝기(400 cd 이상) brings its measure.
        const qsizetype after = ko::nounsFrom(sentence, report.words.end).end;
        const bool isMeasured = sentence[after].is(u"(") && ko::hasMeasure(sentence, {after, after + 4});
        if (!isMeasured && std::ranges::none_of(others, [&](WordList list) { return sentence.isWithin(at, list); }))
            check.report(report);
        at = report.words.end - 1;
    }
}

} // namespace shallot
