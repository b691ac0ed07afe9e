#include "core/language/ko/morphology.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_readings.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

// MeCab itself ignores spaces, so it would let a word start with a particle or an ending.
constexpr int costOfSpaceBeforeBound = 7000;
constexpr int costOfWordJoinedToName = 2000;
constexpr int costOfClosingVerb = -6000;

bool closesName(const Token& token)
{
    return token.kind == TokenKind::Sign && CharSet(u")]）」』>\"”'’%℃°/").contains(token.text);
}

// A name, a number or a sign stands in the sentence as the dictionary would read a sample of its kind.
WordReading standInFor(const Token& token)
{
    static const Contexts name = contextsOf(u"A");
    static const Contexts number = contextsOf(u"1");
    static const Contexts stop = contextsOf(u".");
    static const Contexts comma = contextsOf(u",");
    static const Contexts opening = contextsOf(u"(");
    if (token.kind == TokenKind::Number)
        return {number};
    if (token.kind != TokenKind::Sign)
        return {name};
    if (closesName(token))
        return {{comma.left, name.right}};
    if (CharSet(u"([（「『<\"“").contains(token.text))
        return {opening};
    return {CharSet(u".!?。").contains(token.text) ? stop : comma};
}

int costOfPlace(const WordReading& reading, const Token& token, const Token& before)
{
    if (reading.morphemes.isEmpty())
        return 0;
    const Morpheme& first = reading.morphemes.first();
    const bool isBound = first.isParticle() || first.isEnding() || first.is(Tag::Copula) || first.is(Tag::NounSuffix)
                         || first.is(Tag::VerbSuffix) || first.is(Tag::AdjectiveSuffix);
    const bool followsName = before.kind == TokenKind::Sign
                                 ? closesName(before)
                                 : before.kind != TokenKind::Hangul && before.kind != TokenKind::None;
    if (!followsName)
        return isBound ? costOfSpaceBeforeBound : 0;
    // Many authors put a space between a Latin name and its particle, so that costs nothing.
    return !token.isJoined || isBound || first.is(Tag::BoundNoun) ? 0 : costOfWordJoinedToName;
}

// After a particle or an adverb, a sentence's last word is a verb if it can be: 고장을 알림, 문서를 보관함.
int costOfClosing(const WordReading& before, const WordReading& last)
{
    const Morpheme link = before.morphemes.isEmpty() ? Morpheme() : before.morphemes.last();
    const bool followsParticle = link.isParticle() && !link.is(Tag::GenitiveParticle) && !link.is(Tag::JoiningParticle);
    const bool isVerb = !last.morphemes.isEmpty() && last.morphemes.last().is(Tag::NominalEnding)
                        && last.morphemes.last().form != u"기" && !last.morphemes.first().isGuessed
                        && !last.morphemes[std::max<qsizetype>(0, last.morphemes.size() - 2)].is(Tag::Copula);
    return (followsParticle || link.is(Tag::Adverb) || link.is(Tag::Ending)) && isVerb ? costOfClosingVerb : 0;
}

struct Choice {
    int cost = 0;
    qsizetype before = -1;
};

} // namespace

void findMorphemes(Sentence& sentence, const Lexicon& lexicon)
{
    // The dictionary knows sentences by their full stop, which outlines leave out.
    static const QList<WordReading> boundary{standInFor({.text = u".", .kind = TokenKind::Sign})};
    const qsizetype count = sentence.size();
    // 포함 is a deed as it stands.
    const qsizetype last = isActionNoun(sentence[lastWordOf(sentence)].text, lexicon) ? -1 : lastWordOf(sentence);
    std::vector<QList<WordReading>> readings(count + 1, boundary);
    std::vector<QVarLengthArray<Choice, 16>> choices(count + 1);
    for (qsizetype at = 0; at <= count; ++at) {
        const Token& token = sentence[at];
        if (at < count)
            readings[at] = token.kind == TokenKind::Hangul ? readingsOf(token.text, lexicon) : QList{standInFor(token)};
        for (const WordReading& reading : std::as_const(readings[at])) {
            Choice best{at == 0 ? connectionCost(0, reading.contexts.left) : std::numeric_limits<int>::max()};
            for (qsizetype i = 0; at > 0 && i < choices[at - 1].size(); ++i) {
                const WordReading& before = readings[at - 1].at(i);
                const int cost = choices[at - 1][i].cost + connectionCost(before.contexts.right, reading.contexts.left)
                                 + (at == last ? costOfClosing(before, reading) : 0);
                if (cost < best.cost)
                    best = {cost, i};
            }
            best.cost += reading.cost + costOfPlace(reading, token, sentence[at - 1]);
            choices[at].append(best);
        }
    }
    sentence.morphemes.resize(count);
    for (qsizetype at = count - 1, chosen = choices[count][0].before; at >= 0; chosen = choices[at--][chosen].before) {
        sentence.morphemes[at] = readings[at].at(chosen).morphemes;
        sentence.tokens[at].morphemes = std::as_const(sentence.morphemes[at]);
    }
}

} // namespace shallot::ko
