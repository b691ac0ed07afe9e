#include "core/rules/sentence/korean_stance.h"

#include "core/language/ko/word_parts.h"

namespace shallot::ko {

bool endsInVerb(const Sentence& sentence)
{
    return bindsFirmly(sentence) || (obliges(sentence) && lastMorpheme(sentence[sentence.modal.end - 1]).isEnding());
}

bool offersAbility(const Sentence& sentence)
{
    constexpr qsizetype longestEnding = 4;
    const qsizetype end = sentence.modal.isEmpty() ? sentence.wordsEnd() : sentence.modal.end;
    for (qsizetype at = end - longestEnding; at < end; ++at) {
        const auto isWay = [](const Morpheme& part) { return part.is(Tag::BoundNoun, u"수"); };
        if (std::ranges::any_of(sentence[at].morphemes, isWay) || nounOf(sentence[at]).endsWith(u"가능"))
            return true;
    }
    return false;
}

bool hasMeasure(const Sentence& sentence, TokenRange range)
{
    return std::ranges::any_of(sentence.quantities, [range](const Quantity& quantity) {
        return !quantity.isLabel && !quantity.unit().isEmpty() && range.contains(quantity.range.first);
    });
}

bool hasProperName(const Sentence& sentence, TokenRange range)
{
    for (qsizetype at = range.first; at < range.end; ++at) {
        const TokenKind kind = sentence[at].kind;
        if (kind == TokenKind::Word || kind == TokenKind::Name || kind == TokenKind::Literal)
            return true;
    }
    return false;
}

bool statementHas(const Analysis& analysis, const Sentence& sentence, WordList list)
{
    // A statement is a few sentences long, and a card may have thousands.
    constexpr qsizetype reach = 8;
    const qsizetype index = &sentence - analysis.sentences.constData();
    for (qsizetype at = std::max<qsizetype>(index - reach, 0); at <= index + reach && at < analysis.sentences.size();
         ++at) {
        if (analysis.sentences[at].statement == sentence.statement && analysis.sentences[at].has(list))
            return true;
    }
    return false;
}

bool standsBeside(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList closers{"ko-aim-words"};
    constexpr qsizetype longestLabel = 5;
    constexpr qsizetype longestAim = 8;
    const TokenRange head{0, std::min(longestLabel, sentence.size() - 2)};
    if (const qsizetype colon = sentence.find(u":", head); at < colon && colon < head.end)
        return true;
    for (qsizetype next = at + 1; next < std::min(at + longestAim, sentence.size()); ++next) {
        if (sentence[next].is(closers))
            return true;
        if (sentence[next].is(u",") || isMainVerb(sentence, next))
            break;
    }
    return false;
}

bool isInModifier(const Sentence& sentence, qsizetype at)
{
    constexpr qsizetype farthestVerb = 4;
    for (qsizetype next = at + 1; next <= at + farthestVerb; ++next) {
        if (predicateOf(sentence[next]).isPredicate())
            return endsIn(sentence[next], Tag::AdnominalEnding)
                   && !firstMorpheme(sentence[next + 1]).is(Tag::BoundNoun);
    }
    return false;
}

TokenRange nounsFrom(const Sentence& sentence, qsizetype first)
{
    constexpr qsizetype mostNouns = 3;
    qsizetype end = first;
    while (end - first < mostNouns) {
        const Token& word = sentence[end];
        const bool isName = word.kind == TokenKind::Word || word.kind == TokenKind::Name;
        if (!isName && (nounOf(word).isEmpty() || (end > first && predicateOf(word).isPredicate())))
            break;
        ++end;
        if (isName ? sentence[end].isJoined : !lastMorpheme(word).isNominal())
            break;
    }
    return {first, end};
}

qsizetype deedWordOf(const Sentence& sentence, const Action& action)
{
    static constexpr WordList frames{"ko-deed-frames"};
    qsizetype at = action.verb;
    while (sentence[at].is(frames) && sentence[at - 1].kind == TokenKind::Hangul
           && (lastMorpheme(sentence[at - 1]).isNominal() || endsIn(sentence[at - 1], Tag::AdnominalEnding)
               || sentence[at - 1].is(frames)))
        --at;
    return at;
}

} // namespace shallot::ko
