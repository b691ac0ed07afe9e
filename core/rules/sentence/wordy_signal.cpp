#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

namespace {

bool isSignalName(const Token& token)
{
    const auto isCapital = [](QChar c) { return c.isUpper(); };
    const bool isIdentifier =
        token.kind == TokenKind::Name || (token.kind == TokenKind::Literal && token.text.front().isLetter());
    return isIdentifier && (token.text.contains(u'_') || std::ranges::count_if(token.text, isCapital) > 1)
           && !token.text.contains(u' ');
}

qsizetype descriptionStart(const Sentence& sentence, qsizetype signal)
{
    qsizetype first = signal;
    while (first > 0 && sentence[first - 1].kind != TokenKind::Sign && ko::isBareNoun(sentence[first - 1])
           && sentence.isInCondition(first - 1) == sentence.isInCondition(signal)
           && !sentence[first - 1].isAnyOf({u"when", u"if", u"then"}))
        --first;
    return first;
}

} // namespace

void checkWordySignal(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList signalWords{"ko-signal"};
    for (const TokenRange word : sentence.phrasesOf(signalWords)) {
        const qsizetype at = word.first;
        if (sentence[at].is(u"신호") && sentence[at + 1].is(u"(") && isSignalName(sentence[at + 2])
            && sentence[at + 3].is(u")")) {
            // 출력 명령 신호(I_Cmd)가
            const TokenRange words{descriptionStart(sentence, at), at + 4};
            const QStringView name = sentence[at + 2].text;
            check.report({words,
                          "",
                          {name.toString()},
                          Fix{Safety::Review, TextEdits{{sentence.spanOf(words), name.toString()}}
                                                  + ko::refittingParticle(sentence, words.end, name, check.lexicon)}
                              .trading(sentence.textOf({words.first, at + 1}))});
        } else if (const QStringView particle = sentence[at].text.sliced(2);
                   isSignalName(sentence[at - 1]) && !particle.isEmpty()) {
            // I_Cmd 신호가
            const QStringView name = sentence[at - 1].text;
            const Span span{sentence[at - 1].span.end, sentence[at].span.end};
            check.report({{at - 1, at + 1},
                          "",
                          {name.toString()},
                          Fix{Safety::Review, {{span, ko::particleAfter(name, particle, check.lexicon)}}}.trading(
                              sentence[at].text)});
        }
    }
}

} // namespace shallot
