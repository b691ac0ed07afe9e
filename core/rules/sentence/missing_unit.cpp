#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/quantities.h"
#include "core/rewrite/slots.h"

namespace shallot {

namespace {

// Nothing follows that the number could count.
bool isBare(const Sentence& sentence, const Quantity& quantity)
{
    const Token& next = sentence[quantity.range.end];
    if (!quantity.unit().isEmpty() || quantity.isLabel || quantity.value == 0 || next.depth > 0)
        return false;
    // "(n / 2) - 1" is a formula.
    if (sentence[quantity.range.first - 1].kind == TokenKind::Sign && sentence[quantity.range.first - 2].is(u")"))
        return false;
    if (sentence.isKorean())
        return quantity.bound != Bound::None && next.kind == TokenKind::Hangul;
    return quantity.range.end >= sentence.wordsEnd() || next.is(u",")
           || (next.is(en::functionWords) && !next.isAnyOf({u"of", u"or", u"and", u"to", u"per"}));
}

// The nearest noun that says what the number is.
bool isPhysical(const Sentence& sentence, const Quantity& quantity)
{
    static constexpr WordList physical{"physical-quantities"};
    static constexpr WordList pure{"pure-numbers"};
    static constexpr WordList ordinals{"ordinal-nouns"};
    constexpr qsizetype farthestNoun = 12;
    const qsizetype number = quantity.range.first;
    const bool isDuration = quantity.bound != Bound::None && sentence.has(u"for", {number - 3, number - 1});
    if (isDuration || sentence[number - 1].isAnyOf({u"within", u"every"})
        || sentence[number + 1].text.startsWith(u"이내"))
        return true;
    for (qsizetype at = number - 1; at >= number - farthestNoun && !sentence[at].is(u","); --at) {
        if (sentence[at].is(pure) || sentence[at].kind == TokenKind::Name || sentence[at].kind == TokenKind::Literal)
            return false;
        // "an integer in the range 0 to 3"
        if (sentence[at].is(u"range") && sentence.has(ordinals, {0, at}))
            return false;
        if (sentence[at].is(physical))
            return sentence.isKorean() || !en::isNominal(sentence[at + 1]) || en::isVerbal(sentence[at])
                   || at + 1 == number;
    }
    return false;
}

} // namespace

void checkMissingUnit(const Sentence& sentence, SentenceCheck& check)
{
    const QList<Quantity>& all = sentence.quantities;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const Quantity& quantity = all[i];
        // The two ends of a range, or a value and its tolerance, share one unit.
        const bool leadsOn = i + 1 < all.size() && (quantity.hasTolerance || formRange(sentence, quantity, all[i + 1]));
        const bool continues = i > 0 && (all[i - 1].hasTolerance || formRange(sentence, all[i - 1], quantity));
        const Quantity& first = continues ? all[i - 1] : quantity;
        if (leadsOn || !isBare(sentence, quantity) || !first.unit().isEmpty() || first.isLabel
            || !isPhysical(sentence, first))
            continue;
        check.report({.words = {first.range.first, quantity.range.end},
                      .slot = slotAfter(sentence, quantity.range, "slot.unit")});
    }
}

} // namespace shallot
