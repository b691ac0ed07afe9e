#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

// Three digits after the comma are thousands.
bool hasDecimalComma(QStringView number)
{
    constexpr qsizetype thousands = 3;
    return number.count(u',') == 1 && !number.contains(u'.')
           && (number.size() - number.indexOf(u',') - 1 != thousands || number.startsWith(u"0,"));
}

// The unit touches this number, and stands apart from another.
bool isSpacedOtherwise(const Sentence& sentence, const Quantity& quantity)
{
    const Token& unit = sentence[quantity.range.first + 1];
    return !quantity.unit().isEmpty() && unit.isJoined && unit.kind == TokenKind::Word
           && std::ranges::any_of(sentence.quantities, [&](const Quantity& other) {
                  const Token& otherUnit = sentence[other.range.first + 1];
                  return otherUnit.text == unit.text && !otherUnit.isJoined;
              });
}

} // namespace

void checkDecimalFormat(const Sentence& sentence, SentenceCheck& check)
{
    for (const Quantity& quantity : sentence.quantities) {
        const qsizetype at = quantity.range.first;
        const Token& before = sentence[at - 1];
        const bool isMeasure = !quantity.unit().isEmpty() || quantity.bound != Bound::None;
        if (isMeasure && hasDecimalComma(sentence[at].text)) {
            check.report({quantity.range, "comma"});
        } else if (before.is(u".") && sentence[at].isJoined && !before.isJoined) {
            check.report({{at - 1, quantity.range.end}, "no-zero"});
        } else if (isSpacedOtherwise(sentence, quantity)) {
            check.report(
                {.words = quantity.range, .fix = Fix{Safety::Safe, {TextEdit::insert(sentence[at].span.end, u" "_s)}}});
        }
    }
}

} // namespace shallot
