#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

// Not a path, a date, a fraction, a unit or a name such as TCP/IP.
bool offersAlternatives(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList units{"units"};
    static constexpr WordList timeUnits{"time-units"};
    bool hasPlainWord = false;
    for (qsizetype at = words.first; at < words.end; at += 2) {
        const Token& word = sentence[at];
        if ((word.kind != TokenKind::Word && word.kind != TokenKind::Hangul)
            || (at > words.first && word.kind == TokenKind::Word && (word.is(units) || word.is(timeUnits))))
            return false;
        hasPlainWord = hasPlainWord || word.kind == TokenKind::Hangul || (!word.isAcronym() && word.text.size() > 1);
    }
    return hasPlainWord;
}

} // namespace

void checkOblique(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList fixedPairs{"slashed-terms"};
    static constexpr WordList andOr{"and-or"};
    for (qsizetype at = 1; at + 1 < sentence.size(); ++at) {
        if (!sentence[at].is(u"/"))
            continue;
        TokenRange words{at - 1, at + 2};
        while (sentence[words.end].is(u"/") && words.end + 1 < sentence.size())
            words.end += 2;
        const auto isUnit = [at](const Quantity& quantity) { return quantity.range.contains(at); };
        // R19 has "and/or".
        if (offersAlternatives(sentence, words) && std::ranges::none_of(sentence.quantities, isUnit)
            && !sentence.isWithin(at, fixedPairs) && !sentence.isWithin(at, andOr))
            check.report({words});
        at = words.end - 1;
    }
}

} // namespace shallot
