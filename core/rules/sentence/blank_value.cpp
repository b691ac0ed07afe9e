#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

bool isUnit(const Token& word)
{
    static constexpr WordList times{"time-units"};
    static constexpr WordList units{"units"};
    static constexpr WordList counting{"counting-units"};
    // "a" and "us" are units too.
    return (word.is(times) || word.is(units) || word.is(counting)) && !word.is(WordTag::Determiner)
           && !word.is(WordTag::Pronoun);
}

// "<value> ms", "[insert name]"; but "<MAX_DELAY> ms" names a parameter.
TokenRange bracketedBlankAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList prompts{"blank-prompts"};
    static constexpr WordList blanks{"blank-values"};
    constexpr qsizetype longest = 7;
    if (!sentence[at].isAnyOf({u"<", u"[", u"⟨"}))
        return {};
    qsizetype close = at + 1;
    while (close < at + longest && sentence[close].kind == TokenKind::Word)
        ++close;
    const Token& first = sentence[at + 1];
    if (close == at + 1 || !sentence[close].isAnyOf({u">", u"]", u"⟩"}) || (at > 0 && sentence[at].isJoined))
        return {};
    const bool isBlank = (first.is(prompts) && close > at + 2) || first.is(blanks)
                         || (isUnit(sentence[close + 1]) && (!first.isAcronym()));
    return isBlank ? TokenRange{at, close + 1} : TokenRange{};
}

// "[2 weeks?]", "(or only on request?)": the author's own question.
TokenRange queryAt(const Sentence& sentence, qsizetype at)
{
    if (!sentence[at].isAnyOf({u"[", u"("}) || (at > 0 && sentence[at].isJoined))
        return {};
    const qsizetype close = sentence.find(sentence[at].is(u"[") ? u"]" : u")", {at, sentence.size()});
    return close < sentence.size() && close > at + 2 && sentence[close - 1].is(u"?") ? TokenRange{at, close + 1}
                                                                                     : TokenRange{};
}

// "??", "___"
TokenRange signsAt(const Sentence& sentence, qsizetype at)
{
    qsizetype end = at;
    while (sentence[end].is(u"?"))
        ++end;
    const QStringView text = sentence[at].text;
    if (text.size() > 1 && text.count(u'_') == text.size())
        return {at, at + 1};
    return end - at > 1 || (end > at && !sentence[at].isJoined && isUnit(sentence[end])) ? TokenRange{at, end}
                                                                                         : TokenRange{};
}

// "within X seconds", unless the requirement says what X is.
bool isUnknownFigure(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    const Token& letter = sentence[at];
    if (!letter.isAnyOf({u"x", u"y", u"n"}) || !isUnit(sentence[at + 1]) || sentence[at - 1].kind == TokenKind::Number)
        return false;
    qsizetype uses = 0;
    for (const Sentence& other : analysis.sentences)
        uses += std::ranges::count(other.tokens, letter.folded, &Token::folded);
    return uses == 1;
}

TokenRange blankAt(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    static constexpr WordList blanks{"blank-values"};
    if (sentence[at].is(blanks)) {
        const TokenRange words = sentence.phraseAt(at, blanks);
        // "allows a row to be added" leaves nothing open, and "5xx" is a pattern.
        const bool standsForValue = sentence[at].is(u"to") ? sentence[at - 1].isAnyOf({u"is", u"are", u"(", u":"})
                                                                 && sentence[words.end].kind != TokenKind::Word
                                                           : !sentence[at].isJoined;
        return standsForValue ? words : TokenRange{};
    }
    if (sentence[at].kind == TokenKind::Word && sentence[at].text.size() > 1)
        return {};
    if (isUnknownFigure(analysis, sentence, at))
        return {at, at + 1};
    const TokenRange bracket = bracketedBlankAt(sentence, at);
    return bracket.isEmpty() ? signsAt(sentence, at) : bracket;
}

} // namespace

void checkBlankValue(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (const TokenRange words = blankAt(check.analysis, sentence, at); !words.isEmpty()) {
            check.report({words});
            at = words.end - 1;
        } else if (const TokenRange query = queryAt(sentence, at); !query.isEmpty()) {
            check.report({query, "query"});
            at = query.end - 1;
        }
    }
}

} // namespace shallot
