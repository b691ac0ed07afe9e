#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

constexpr qsizetype fewestListed = 3;

bool partsMembers(const Token& token)
{
    return token.is(u"및") || (token.kind == TokenKind::Sign && CharSet(u",/·‧․・･ㆍ").contains(token.text));
}

bool mayBeInMember(const Token& token)
{
    return token.kind == TokenKind::Hangul ? ko::lastMorpheme(token).isNominal()
                                           : token.kind == TokenKind::Word || token.kind == TokenKind::Name;
}

// Short phrases of nouns that lead up to the word, with a comma, a dot, a slash, 및 or 와 between them.
Coordination listEndingAt(const Sentence& sentence, qsizetype last, qsizetype limit)
{
    constexpr qsizetype longestMember = 3;
    Coordination list;
    for (qsizetype end = last + 1;;) {
        qsizetype first = end - 1;
        while (first > limit && end - first < longestMember && mayBeInMember(sentence[first - 1])
               && !sentence.isInCondition(first - 1))
            --first;
        list.members.prepend({first, end});
        const Token& before = sentence[first - 1];
        const bool hasParticle = ko::endsIn(before, ko::Tag::JoiningParticle, {u"와", u"과"});
        end = hasParticle ? first : first - 1;
        if (end <= limit || sentence.isInCondition(end - 1)
            || !(hasParticle || (partsMembers(before) && mayBeInMember(sentence[end - 1]))))
            return list;
    }
}

// 등록, 수정, 삭제: each is a function with a test of its own.
bool listsFunctions(const Sentence& sentence, const Coordination& list, const Lexicon& lexicon)
{
    const auto isDeed = [&](TokenRange member) {
        for (qsizetype at = member.first; at < member.end; ++at) {
            if ((at + 1 == member.end || member.end == list.range().end)
                && ko::isActionNoun(ko::nounOf(sentence[at]), lexicon))
                return true;
        }
        return false;
    };
    return std::ranges::count_if(list.members, isDeed) >= fewestListed;
}

} // namespace

// 경음기와 비상등을 켜야 한다
void checkKoreanPair(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList driving{"ko-driving-verbs"};
    if (sentence.isNegated || sentence.actions.size() != 1)
        return;
    const Action& action = sentence.actions.first();
    if (action.object.isEmpty() || !sentence[action.verb].is(driving))
        return;
    const qsizetype limit = sentence.subject.end < action.object.end ? sentence.subject.end : 0;
    const Coordination list = listEndingAt(sentence, action.object.end - 1, limit);
    if (list.members.size() == 2 && sentence[list.members.last().first - 1].kind == TokenKind::Hangul)
        check.report({list.range()});
}

void checkKoreanEnumeration(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList openEnds{"open-ends"};
    static constexpr WordList driving{"ko-driving-verbs"};
    // R9 has a list that is not even closed, and a prohibition covers its whole list at once.
    if (sentence.isNegated || sentence.has(openEnds) || describesDocument(sentence))
        return;
    for (const Action& action : sentence.actions) {
        const qsizetype verb = ko::deedWordOf(sentence, action);
        const qsizetype limit = sentence.subject.end <= verb ? sentence.subject.end : 0;
        Coordination list = listEndingAt(sentence, verb, limit);
        const bool endsInDeed = list.members.size() >= fewestListed;
        if (!endsInDeed && !action.object.isEmpty())
            list = listEndingAt(sentence, action.object.end - 1, limit);
        if (list.members.size() < fewestListed)
            continue;
        const bool isSeparate = listsFunctions(sentence, list, check.lexicon)
                                || (!endsInDeed && sentence[verb].is(driving) && ko::endsInVerb(sentence));
        if (isSeparate || obliges(sentence))
            check.report({list.range(), isSeparate ? "functions" : "", {QString::number(list.members.size())}});
    }
}

} // namespace shallot
