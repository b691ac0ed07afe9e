#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

// Not a name, a value, a reference, what an acronym stands for, or the grouping of a condition.
bool holdsAside(const Sentence& sentence, TokenRange inside)
{
    static constexpr WordList references{"reference-words"};
    static constexpr WordList numbered{"numbered-things"};
    static constexpr WordList examples{"ko-example-openers"};
    static constexpr WordList conjunctions{"logical-and"};
    static constexpr WordList disjunctions{"logical-or"};
    static constexpr WordList units{"units"};
    static constexpr WordList timeUnits{"time-units"};
    const Token& before = sentence[inside.first - 2];
    const bool isCall = sentence[inside.first - 1].isJoined && !sentence.isKorean();
    const bool groups = sentence.isInCondition(inside.first)
                        && (sentence.has(conjunctions, inside) || sentence.has(disjunctions, inside));
    const bool refers =
        sentence.has(references, inside) || (sentence[inside.first].is(numbered) && inside.length() > 1);
    const bool spellsOut = before.isAcronym() && before.text.front().toLower() == sentence[inside.first].folded.left(1);
    const auto isQuantity = [&](qsizetype at) {
        return std::ranges::any_of(sentence.quantities, [at](const Quantity& q) { return q.range.contains(at); });
    };
    bool hasWords = false;
    for (qsizetype at = inside.first; at < inside.end; ++at) {
        const Token& word = sentence[at];
        const bool isPlain =
            word.kind == TokenKind::Hangul
            || (word.kind == TokenKind::Word && !word.isCapitalised() && word.text.size() > 3 && !sentence.isKorean());
        hasWords = hasWords || (isPlain && !isQuantity(at) && !word.is(units) && !word.is(timeUnits));
    }
    // KO-EXAMPLE has (예: ...).
    return hasWords && !isCall && !groups && !refers && !spellsOut
           && !(sentence.isKorean() && sentence[inside.first].is(examples));
}

} // namespace

void checkParenthesis(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype open = 0; open < sentence.size(); ++open) {
        if (!sentence[open].isAnyOf({u"(", u"（"}) || sentence[open].depth > 1)
            continue;
        qsizetype close = open + 1;
        while (close < sentence.size() && !(sentence[close].isAnyOf({u")", u"）"}) && sentence[close].depth == 1))
            ++close;
        if (close < sentence.size() && holdsAside(sentence, {open + 1, close}))
            check.report({{open, close + 1}});
        open = close;
    }
}

} // namespace shallot
