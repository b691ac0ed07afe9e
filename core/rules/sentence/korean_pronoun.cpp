#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// 해당 램프, but not the verb of 조건에 해당하는.
TokenRange pointingPhraseAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList demonstratives{"demonstratives"};
    static constexpr WordList selfReferences{"self-references"};
    static constexpr WordList positions{"positional-references"};
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    const bool points = word.is(u"해당")
                            ? ko::particlesOf(sentence[at - 1]) != u"에" && !next.text.startsWith(u'없')
                            : word.is(demonstratives) && word.kind == TokenKind::Hangul
                                  && !ko::isLoneParticle(sentence, at) && !sentence.isWithin(at, positions);
    if (!points || next.isJoined || next.is(selfReferences) || ko::nounsFrom(sentence, at + 1).isEmpty())
        return {};
    return {at, word.is(u"해당") ? at + 2 : at + 1};
}

bool isNamedBefore(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at + 1];
    const QStringView noun = word.kind == TokenKind::Hangul ? ko::nounOf(word) : word.text;
    return QStringView(analysis.text()).first(sentence[at].span.begin).contains(noun.right(2));
}

// After 탭을 클릭하면, 해당 화면 is the one that belongs to the choice. An earlier clause may name it in other words,
// and in a list of features the row's heading does.
bool mayFollowFromContext(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    static constexpr WordList choosing{"ko-choosing-words"};
    return !ko::bindsFirmly(sentence) || sentence.has(choosing, {0, at}) || &sentence != analysis.sentences.constData()
           || (!sentence.actions.isEmpty() && sentence.actions.first().verb < at);
}

// Nothing comes before it but the subject.
bool opensStatement(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    return &sentence == analysis.sentences.constData()
           && (at == 0 || (sentence.subject.first == 0 && at == sentence.subject.end));
}

} // namespace

void checkKoreanPronoun(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList pronouns{"pronouns"};
    const Analysis& analysis = check.analysis;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const bool isPronoun = word.kind == TokenKind::Hangul && word.is(pronouns) && !word.isJoined;
        const TokenRange words = isPronoun ? TokenRange{at, at + 1} : pointingPhraseAt(sentence, at);
        if (words.isEmpty())
            continue;
        if (isPronoun && at == sentence.subject.first && sentence.subject.length() == 1)
            check.report({words, &sentence == analysis.sentences.constData() ? "subject" : "subject-nearby"});
        else if (!word.is(u"해당"))
            check.report({words, opensStatement(analysis, sentence, at) ? "dangling" : ""});
        else if (!isNamedBefore(analysis, sentence, at))
            check.report({words, mayFollowFromContext(analysis, sentence, at) ? "" : "dangling"});
    }
}

} // namespace shallot
