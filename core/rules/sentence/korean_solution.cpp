#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// TC275, S32K144 and W25Q16JV, but not a signal, a standard or P1.
bool isPartNumber(const Token& word)
{
    static const QRegularExpression shape(uR"(^[A-Z][A-Za-z]{0,5}-?\d{2,}[A-Za-z0-9-]*$)"_s);
    static constexpr WordList standards{"ko-standard-codes"};
    return (word.kind == TokenKind::Name || word.kind == TokenKind::Word) && word.isCapitalised() && !word.is(standards)
           && shape.match(word.text.toString()).hasMatch();
}

// GPIO 3번 핀, 7번 핀, PA5 포트
TokenRange pinAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList pins{"ko-pin-nouns"};
    static constexpr WordList ports{"ko-port-names"};
    const Token& word = sentence[at];
    qsizetype end = at + (word.is(ports) ? 1 : 0);
    const bool isNumbered = sentence[end].kind == TokenKind::Number;
    if (isNumbered)
        end += sentence[end + 1].text.startsWith(u'번') ? 2 : 1;
    else if (!word.is(ports) && word.kind == TokenKind::Name && word.text.back().isDigit())
        ++end;
    // 16핀 커넥터 counts them.
    const bool onlyCounts = end == at + 1 && isNumbered;
    if (end > at && sentence[end].is(pins) && !onlyCounts)
        return {at, end + 1};
    return word.is(ports) && (isNumbered || word.text.back().isDigit()) ? TokenRange{at, end} : TokenRange{};
}

// 칼만 필터를 사용하여, PWM으로, Redis 기반
bool isTheMeans(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList means{"ko-means-words"};
    constexpr qsizetype farthestMeans = 3;
    const qsizetype last = sentence[words.end].isJoined ? words.end : words.end - 1;
    return sentence.has(means, {words.end, words.end + farthestMeans})
           || ko::particlesOf(sentence[last]).endsWith(u'로');
}

TokenRange partAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList parts{"ko-part-nouns"};
    if (!isPartNumber(sentence[at]))
        return {};
    const TokenRange nouns = ko::nounsFrom(sentence, at + 1);
    for (qsizetype noun = nouns.first; noun < nouns.end; ++noun) {
        if (sentence[noun].is(parts))
            return {at, noun + 1};
    }
    return sentence.has(parts, {at - 2, at}) && isTheMeans(sentence, {at, at + 1}) ? TokenRange{at, at + 1}
                                                                                   : TokenRange{};
}

// "…를 사용해야 한다" sets a constraint on purpose. In "…를 사용하여 …해야 한다" it has crept into a function.
const char* variantOfMeans(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList building{"ko-building-verbs"};
    if (sentence[words.first].depth > 0 || !obliges(sentence))
        return "mentioned";
    // A product, unlike PWM or a Kalman filter, is nearly always the platform that the document means to set.
    const bool isProduct = sentence[words.first].kind != TokenKind::Hangul && !sentence[words.first].isAcronym();
    return isProduct || sentence[ko::deedWordOf(sentence, sentence.actions.last())].is(building) ? "constraint" : "";
}

} // namespace

void checkKoreanSolution(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList solutions{"solutions"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        // As the subject it is what the requirement is about, and not how it is to be met.
        if (sentence.subject.contains(at))
            continue;
        Report report{pinAt(sentence, at)};
        if (report.words.isEmpty())
            report.words = partAt(sentence, at);
        if (const TokenRange words = sentence.phraseAt(at, solutions);
            report.words.isEmpty() && !words.isEmpty() && isTheMeans(sentence, words) && !sentence.isInCondition(at))
            report = {words, variantOfMeans(sentence, words)};
        if (!report.words.isEmpty()) {
            check.report(report);
            at = report.words.end - 1;
        }
    }
}

} // namespace shallot
