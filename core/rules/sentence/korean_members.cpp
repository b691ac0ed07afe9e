#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// 취업 관련 정보 and 가입에 필요한 정보 say which.
bool isNarrowedBefore(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    const QStringView particle = ko::particlesOf(before);
    if (sentence[at].text.startsWith(u"관"))
        return particle == u"와" || particle == u"과" || ko::lastMorpheme(before).isNominal()
               || (before.kind != TokenKind::Hangul && before.kind != TokenKind::None && !before.is(u","));
    return sentence[at].text.startsWith(u"필요") && (particle == u"이" || particle == u"가");
}

// A bracket, a colon or a list names the members, or R9 has the list that ends in 등.
bool namesItsMembers(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList openEnds{"open-ends"};
    static constexpr WordList listing{"ko-listing-words"};
    return sentence[phrase.end].is(u"(") || sentence.has(u":", {phrase.end, sentence.size()}) || sentence.leadsList
           || sentence[phrase.first - 1].is(openEnds) || sentence.has(listing, {0, phrase.first});
}

const char* variantOfAmount(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList choosing{"ko-choosing-words"};
    static constexpr WordList capacities{"ko-capacity-words"};
    static constexpr WordList occasions{"ko-occasion-nouns"};
    const Token& word = sentence[phrase.first];
    // 특정 상품을 선택하면: whichever the user likes.
    if (word.text.startsWith(u"특정"))
        return (sentence.has(choosing) || ko::offersAbility(sentence)) && !sentence[phrase.first + 1].is(occasions)
                   ? "in-passing"
                   : "amount";
    // 한 캘린더에는 여러 일정이 속할 수 있다 tells how data is related.
    const bool onlyCounts = word.isAnyOf({u"여러", u"다수의", u"많은"}) && !sentence.has(capacities)
                            && (!ko::bindsFirmly(sentence) || ko::offersAbility(sentence));
    return onlyCounts ? "in-passing" : "amount";
}

std::optional<Report> unnamedValueAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList unsaid{"ko-unsaid-values"};
    static constexpr WordList settling{"ko-settling-words"};
    static constexpr WordList measures{"ko-measure-nouns"};
    TokenRange words = sentence.phraseAt(at, unsaid);
    // 가장 높은 값 is known, and 일정 시간은 is the time of an appointment.
    const bool isKnown =
        sentence[at - 1].isAnyOf({u"가장", u"제일", u"더"}) || ko::particlesOf(sentence[at - 1]) == u"보다"
        || (ko::endsIn(sentence[at - 1], ko::Tag::SubjectParticle) && ko::hasMorpheme(sentence[at], ko::Tag::Adjective))
        || ko::endsIn(sentence[at + 1], ko::Tag::FocusParticle, {u"은", u"는"});
    if (sentence[at].is(settling) && sentence[at + 1].is(measures) && !isKnown)
        words = {at, at + 2};
    if (words.isEmpty() || ko::hasMeasure(sentence, {at - 8, at})
        || (sentence[words.end].is(u"(") && ko::hasMeasure(sentence, {words.end, words.end + 4})))
        return std::nullopt;
    const bool isFirm = ko::endsInVerb(sentence) && sentence[at].depth == 0 && sentence[at].text.startsWith(u"일정");
    return Report{words, isFirm ? "value" : "loose-value"};
}

std::optional<Report> unnamedSetAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList amounts{"ko-vague-amounts"};
    static constexpr WordList selecting{"ko-selecting-words"};
    static constexpr WordList sets{"ko-set-nouns"};
    static constexpr WordList ofNorms{"selecting-norms"};
    static constexpr WordList norms{"ko-norm-nouns"};
    const Token& word = sentence[at];
    if (!word.is(amounts) && !word.is(selecting) && !(word.is(ofNorms) && sentence[at + 1].is(norms)))
        return std::nullopt;
    const TokenRange nouns = ko::nounsFrom(sentence, at + 1);
    const TokenRange phrase{at, nouns.end};
    if (nouns.isEmpty() || namesItsMembers(sentence, phrase) || ko::hasMeasure(sentence, {at - 3, sentence.size()})
        || sentence[at - 1].isAnyOf({u"가장", u"제일"}))
        return std::nullopt;
    const TokenRange words{at, at + 2};
    if (word.is(selecting) && isNarrowedBefore(sentence, at))
        return std::nullopt;
    if (sentence[at + 1].is(norms))
        return ko::hasProperName(sentence, {at + 1, phrase.end + 1}) ? std::nullopt
                                                                     : std::optional(Report{words, "source"});
    if (ko::standsBeside(sentence, at) || word.depth > 0)
        return word.is(amounts) ? std::optional(Report{words, "in-passing"}) : std::nullopt;
    // 조회수가 많은 글 sorts, and counts nothing.
    if (word.is(amounts) && !(word.is(u"많은") && ko::endsIn(sentence[at - 1], ko::Tag::SubjectParticle)))
        return Report{words, variantOfAmount(sentence, phrase)};
    return word.is(selecting) && sentence[at + 1].is(sets) ? std::optional(Report{words, "amount"}) : std::nullopt;
}

// 전압이 낮으면, 온도 상승 시
bool isUnmeasuredDegree(const Sentence& sentence, qsizetype at, TokenRange condition, const Lexicon& lexicon)
{
    static constexpr WordList stems{"ko-level-stems"};
    static constexpr WordList changes{"ko-level-changes"};
    static constexpr WordList physical{"physical-quantities"};
    const ko::Morpheme& first = ko::firstMorpheme(sentence[at]);
    const Token& before = sentence[at - 1];
    const bool isAdjective =
        first.isPredicate() && lexicon.contains(stems, first.form) && ko::endsIn(before, ko::Tag::SubjectParticle);
    return at + 2 >= condition.end && (isAdjective || (sentence[at].is(changes) && before.is(physical)))
           && !sentence.textOf(condition).contains(u"보다");
}

TokenRange availabilityWithoutPeriod(const Sentence& sentence)
{
    static constexpr WordList availability{"ko-availability-nouns"};
    static constexpr WordList periods{"ko-calendar-words"};
    const auto isPercentage = [&](const Quantity& quantity) { return sentence[quantity.range.end - 1].is(u"%"); };
    const auto percentage = std::ranges::find_if(sentence.quantities, isPercentage);
    return sentence.has(availability) && !sentence.has(periods) && percentage != sentence.quantities.end()
               ? percentage->range
               : TokenRange{};
}

} // namespace

void checkKoreanMembers(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList termsOfArt{"terms-of-art"};
    static constexpr WordList escapes{"escapes"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        auto report = unnamedValueAt(sentence, at);
        if (!report)
            report = unnamedSetAt(sentence, at);
        if (report && !sentence.isWithin(at, termsOfArt) && !sentence.isWithin(at, escapes)) {
            check.report(*report);
            at = report->words.end - 1;
        }
    }
}

// 저전압 시, 온도가 높으면, 임계값을 넘을 때: from what value on?
void checkKoreanThreshold(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList levels{"ko-level-words"};
    static constexpr WordList thresholds{"ko-threshold-nouns"};
    static constexpr WordList detecting{"detection-verbs"};
    static constexpr WordList pointers{"yardstick-words"};
    static constexpr WordList references{"reference-words"};
    const auto isSettled = [&](TokenRange range) {
        const auto isName = [](const Token& token) { return token.kind == TokenKind::Name; };
        return ko::hasMeasure(sentence, range) || sentence.has(u"(", range) || sentence.has(references)
               || sentence.has(pointers) || std::ranges::any_of(sentence.tokens, isName);
    };
    if (const TokenRange percentage = availabilityWithoutPeriod(sentence); !percentage.isEmpty())
        check.report({percentage, "period"});
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const auto holdsIt = [at](const Condition& condition) { return condition.range.contains(at); };
        const auto condition = std::ranges::find_if(sentence.conditions, holdsIt);
        const bool isInCondition = condition != sentence.conditions.end();
        const bool isDegree = isInCondition && isUnmeasuredDegree(sentence, at, condition->range, check.lexicon);
        const bool isLevel =
            (word.is(levels) || word.is(thresholds))
            && (isInCondition || sentence[at + 1].is(detecting) || ko::particlesOf(word).startsWith(u'에'));
        if ((isDegree || isLevel) && word.depth == 0
            && !isSettled(isInCondition ? condition->range : TokenRange{at - 3, at + 3})) {
            if (word.is(thresholds))
                check.report({sentence.phraseAt(at, thresholds)});
            else
                check.report({{isDegree ? at - 1 : at, at + 1}, "level"});
            return;
        }
    }
}

} // namespace shallot
