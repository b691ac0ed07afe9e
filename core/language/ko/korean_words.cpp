#include "core/language/ko/korean_words.h"
#include "core/text/char_set.h"

namespace shallot::ko {

bool isBareNoun(const Token& token)
{
    static const WordList inflected{"ko-no-bare-noun"};
    static const WordList lookAlikes{"ko-bare-nouns"};
    return !token.is(inflected) || token.is(lookAlikes);
}

bool canTakeParticle(const Token& token)
{
    static const WordList modifiers{"ko-modifier-nouns"};
    static const WordList lookAlikes{"ko-no-modifier-nouns"};
    const bool isWord = token.kind != TokenKind::Sign || token.isAnyOf({u")", u"%", u"℃"});
    return isWord && isBareNoun(token) && (!token.is(modifiers) || token.is(lookAlikes));
}

bool isLoneParticle(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    const bool followsName = before.kind == TokenKind::Name || before.kind == TokenKind::Literal || before.is(u")")
                             || (before.kind == TokenKind::Word && !before.isAcronym());
    return sentence[at].isJoined || followsName;
}

qsizetype wordStart(const Sentence& sentence, qsizetype at)
{
    while (at > 0
           && (sentence[at].isJoined || sentence[at].depth > sentence[at + 1].depth
               || (sentence[at].depth > 0 && sentence[at - 1].depth > 0)))
        --at;
    return at;
}

bool hasObjectParticle(const Token& token)
{
    return token.kind == TokenKind::Hangul && (token.text.back() == u'을' || token.text.back() == u'를');
}

TokenRange phraseEndingAt(const Sentence& sentence, qsizetype last, qsizetype limit)
{
    qsizetype first = wordStart(sentence, last);
    while (first > limit && !sentence[first - 1].is(u",")
           && (isBareNoun(sentence[first - 1]) || sentence[first - 1].text.endsWith(u'의')))
        first = wordStart(sentence, first - 1);
    return {std::max(first, limit), last + 1};
}

QStringView bareMarkerOf(QStringView word)
{
    for (const QStringView marker : {u"시", u"시에", u"시에는", u"시에도", u"시에만"}) {
        if (word.endsWith(marker))
            return word.last(marker.size());
    }
    return {};
}

QStringView particleOf(const Token& token)
{
    if (token.kind != TokenKind::Hangul)
        return {};
    if (token.text.endsWith(u"으로"))
        return token.text.last(2);
    return CharSet(u"은는이가을를과와로").contains(token.text.back()) ? token.text.last(1) : QStringView();
}

bool followsStandard(const Sentence& sentence, qsizetype verb)
{
    static const WordList standards{"ko-standards"};
    static const WordList codes{"ko-standard-codes"};
    constexpr qsizetype longestName = 8;
    const Token& object = sentence[verb - 1];
    if (object.is(standards))
        return true;
    if (object.kind == TokenKind::Hangul && object.text.size() > 1)
        return false;
    for (qsizetype at = verb - 2; at >= std::max<qsizetype>(0, verb - longestName); --at) {
        if (sentence[at].is(standards) || (sentence[at].is(codes) && sentence[at].isCapitalised()))
            return true;
        if (sentence[at].kind == TokenKind::Hangul && sentence[at].depth == 0)
            break;
    }
    return false;
}

bool argues(const Sentence& sentence)
{
    static const WordList connectives{"ko-arguing-endings"};
    // An English "shall" in the middle has a subject of its own before it.
    const qsizetype shall = sentence.find(u"shall", sentence.all());
    for (qsizetype at = 0; at + 1 < sentence.modal.first; ++at) {
        // After a finished clause, a colon or a dash leads into its explanation.
        if (sentence[at].isAnyOf({u":", u"—"}) && sentence[at].depth == 0
            && sentence[wordStart(sentence, at - (sentence[at].isJoined ? 0 : 1))].text.endsWith(u'다'))
            return true;
        // "서명해야 위조를 막을 수 있다": only if.

        if (sentence[at].text.endsWith(u"해야") && sentence[at + 1].kind != TokenKind::Sign
            && !CharSet(u"하한할함합했되된될").contains(sentence[at + 1].text.front()))
            return true;
    }
    return sentence.has(connectives) || (shall < sentence.size() && sentence[shall].depth == 0);
}

bool isBackground(const Sentence& sentence, qsizetype action)
{
    static const WordList judgements{"ko-judging-verbs"};
    static const WordList upper{"trailing-upper-bounds"};
    static const WordList lower{"trailing-lower-bounds"};
    const Action& own = sentence.actions[action];
    const Action& next = sentence.actions[action + 1];
    const Token& connective = sentence[next.joiner.first];
    const bool statesFact =
        connective.text.endsWith(u'며') && (!next.subject.isEmpty() || connective.text.endsWith(u"이며"));
    // A deed, or a limit such as 200 µA 이하이며, is a demand of its own.
    const bool demands = !own.modal.isEmpty() || !own.object.isEmpty() || connective.is(upper) || connective.is(lower);
    return !demands && (statesFact || connective.is(judgements));
}

bool namesActor(const Sentence& sentence, TokenRange phrase)
{
    static const WordList actors{"actor-nouns"};
    static const WordList organisations{"ko-organisations"};
    static const WordList people{"people"};
    const qsizetype last = phrase.end - 1;
    const qsizetype head =
        sentence[last].text.size() == 1 && sentence[last].kind == TokenKind::Hangul ? last - 1 : last;
    const bool isBareName = sentence[head].isAcronym() && head == phrase.first;
    return !phrase.isEmpty()
           && (isBareName || sentence[head].is(actors) || sentence[head].is(organisations)
               || sentence[head].is(people));
}

} // namespace shallot::ko
