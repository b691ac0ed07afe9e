#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/word_parts.h"

namespace shallot {

namespace {

bool isNamePart(const Token& token)
{
    return token.kind == TokenKind::Word && token.isCapitalised() && !token.isAcronym() && token.text.size() > 1
           && (!token.is(en::functionWords) || token.is(en::verbParticles));
}

// 트렁크연동Tail소등옵션: a name made up for the product.
bool isCoinedAround(const Sentence& sentence, qsizetype at)
{
    const Token& after = sentence[at + 1];
    return sentence[at].kind == TokenKind::Word && sentence[at].isJoined && after.isJoined
           && ko::lastMorpheme(sentence[at - 1]).isNominal() && ko::nounOf(after).size() > 1;
}

} // namespace

void checkUndefinedName(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList references{"numbered-things"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (isCoinedAround(sentence, at))
            check.report({{at - 1, at + 2}});
        const bool opensSentence = at == 0 && !sentence.isKorean();
        qsizetype end = at;
        while (!opensSentence && isNamePart(sentence[end]))
            ++end;
        // "Radio Block Centre (RBC)" introduces itself.
        const bool isIntroduced = sentence[end].is(u"(") || sentence[at].depth > 0 || sentence[at].is(references);
        if (end - at > 1 && !isIntroduced)
            check.report({{at, end}});
        at = std::max(at, end - 1);
    }
}

} // namespace shallot
