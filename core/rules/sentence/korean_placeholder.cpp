#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot {

namespace {

// XX ms, ○○초, N회: letters or rings where a figure belongs.
TokenRange blankFigureAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList blanks{"ko-blank-figures"};
    static constexpr std::array units{WordList{"units"}, WordList{"time-units"}, WordList{"counting-units"}};
    const auto isRing = [](const Token& token) { return token.isAnyOf({u"○", u"◯", u"□", u"?", u"_"}); };
    qsizetype end = at;
    while (isRing(sentence[end]) && !isRing(sentence[at - 1]))
        ++end;
    if (end - at < 2)
        end = sentence[at].is(blanks) && !sentence[at].isJoined ? at + 1 : at;
    const auto follows = [&](WordList list) { return sentence[end].is(list); };
    // N개 and N분 전 stand for any number.
    const bool isAnyNumber =
        sentence[at].is(u"n") && (!sentence[end].is(units[1]) || sentence[end + 1].text.startsWith(u'전'));
    return end > at && std::ranges::any_of(units, follows) && !isAnyNumber ? TokenRange{at, end + 1} : TokenRange{};
}

} // namespace

void checkKoreanPlaceholder(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList deferrals{"ko-deferrals"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (const TokenRange blank = blankFigureAt(sentence, at); !blank.isEmpty())
            check.report({blank, sentence[at].text.size() == 1 && sentence[at].kind == TokenKind::Word ? "doubt" : ""});
        else if (const TokenRange words = sentence.phraseAt(at, deferrals); !words.isEmpty())
            check.report({words, "doubt"});
        // The author's question to themselves: 엑셀 형식 지원?
        else if (sentence[at].is(u"?") && ko::lastMorpheme(sentence[at - 1]).isNominal())
            check.report({{at - 1, at + 1}, "doubt"});
    }
}

} // namespace shallot
