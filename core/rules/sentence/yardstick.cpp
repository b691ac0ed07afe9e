#include "core/rules/sentence/substance_rules.h"

namespace shallot {

bool givesYardstick(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList pointers{"yardstick-words"};
    static constexpr WordList references{"reference-words"};
    static constexpr WordList numbers{"number-words"};
    static constexpr WordList times{"time-units"};
    const auto givesOne = [](const Sentence& candidate) {
        const auto measures = [&](const Quantity& q) {
            return q.isLabel ? candidate[q.range.first - 1].is(references)
                             : q.range.length() > 1 || candidate[q.range.first].depth == 0;
        };
        return candidate.has(pointers) || (candidate.has(numbers) && candidate.has(times))
               || std::ranges::any_of(candidate.quantities, measures);
    };
    return givesOne(sentence) || (&sentence != &analysis.sentences.last() && givesOne(*(&sentence + 1)));
}

bool spellsOut(const Sentence& sentence, qsizetype from)
{
    static constexpr WordList listing{"listing-words"};
    const TokenRange rest{from, sentence.size()};
    return sentence.leadsList || sentence.has(listing, rest) || sentence.has(u":", rest) || sentence.has(u"(", rest)
           || sentence.has(u"—", rest) || sentence.has(u"–", rest);
}

bool namesSomething(const Sentence& sentence, TokenRange range)
{
    for (qsizetype at = std::max<qsizetype>(range.first, 1); at < std::min(range.end, sentence.size()); ++at) {
        const Token& token = sentence[at];
        if (token.kind == TokenKind::Word ? token.isCapitalised() : token.kind != TokenKind::Sign)
            return true;
    }
    return false;
}

bool isPlainWord(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList termsOfArt{"terms-of-art"};
    const Token& word = sentence[at];
    return word.kind == TokenKind::Word && (at == 0 ? !word.isAcronym() : !word.isCapitalised())
           && !sentence.isWithin(at, termsOfArt);
}

} // namespace shallot
