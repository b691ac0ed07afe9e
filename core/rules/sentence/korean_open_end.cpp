#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// 성명, 연락처등: written without its space at the end of a list that is not one of lamps.
bool closesListSolidly(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList lamps{"ko-nouns-in-deung"};
    const QStringView noun = ko::nounOf(sentence[at]);
    return sentence[at - 1].is(u",") && noun.size() > 2 && noun.endsWith(u'등') && !lexicon.contains(lamps, noun)
           && !sentence[at - 2].text.endsWith(u'등') && ko::isBareNoun(sentence[at - 2]);
}

// After a particle 등 is a lamp, 기타 by itself names a category, and 그 외의 경우 is the other branch.
bool leavesNothingOpen(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList categories{"ko-category-nouns"};
    static constexpr WordList lookAlikes{"no-open-ends"};
    const Token& word = sentence[words.first];
    const Token& before = sentence[words.first - 1];
    const Token& next = sentence[words.end];
    if (word.kind == TokenKind::Sign)
        return next.kind == TokenKind::Number || words.first == 0 || before.is(u"/");
    if (word.is(u"기타"))
        return next.kind != TokenKind::Hangul || next.is(categories);
    if (word.is(u"그"))
        return next.is(categories) || next.text.startsWith(u"경우") || sentence[words.end - 1].text.endsWith(u'는');
    if (word.text.startsWith(u'등'))
        return words.first == 0 || before.is(u",") || ko::lastMorpheme(before).isParticle()
               || before.kind == TokenKind::Number;
    return sentence.isWithin(words.first, lookAlikes) || word.isAnyOf({u"for", u"e.g"});
}

// 등을 and 등의 정보를 leave out part of what is demanded. In 화재 등 재해에 대비하여 the kind is what counts.
const char* variantOfOpenList(const Sentence& sentence, TokenRange words)
{
    constexpr qsizetype longestMember = 4;
    const Token& word = sentence[words.first];
    if (ko::standsBeside(sentence, words.first))
        return "beside";
    const qsizetype head = ko::hasObjectParticle(word) || ko::endsIn(word, ko::Tag::SubjectParticle)
                               ? words.first
                               : ko::nounsFrom(sentence, words.end).end - 1;
    const bool isActedOn =
        (ko::hasObjectParticle(sentence[head]) || ko::endsIn(sentence[head], ko::Tag::SubjectParticle))
        && head <= words.end && !ko::isInModifier(sentence, head);
    const bool isList = sentence.has(u",", {words.first - longestMember, words.first});
    const bool isDemanded =
        ko::endsInVerb(sentence) && word.depth == 0 && !sentence.isInCondition(words.first) && !sentence.isNegated;
    return isActedOn && isList && isDemanded ? "demanded" : "loose";
}

} // namespace

void checkKoreanOpenEnd(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList openEnds{"open-ends"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const bool isSolid = closesListSolidly(sentence, at, check.lexicon);
        const TokenRange words = isSolid ? TokenRange{at, at + 1} : sentence.phraseAt(at, openEnds);
        if (words.isEmpty() || (!isSolid && leavesNothingOpen(sentence, words)))
            continue;
        const bool isEtCetera = isSolid || sentence[at].text.startsWith(u'등');
        check.report(
            {words, variantOfOpenList(sentence, words), {isEtCetera ? u"등"_s : sentence.textOf(words).toString()}});
        at = words.end - 1;
    }
}

} // namespace shallot
