#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/stance.h"
#include "core/language/pattern.h"

namespace shallot {

namespace {

// "Blocks 100 % of" is a promise; a duty cycle of 100 % or a range up to it is a value.
bool isAbsolutePercentage(const Sentence& sentence, const Quantity& quantity)
{
    static constexpr WordList settings{"measured-in-percent"};
    const qsizetype at = quantity.range.first;
    const auto isOtherPercentage = [&](const Quantity& other) {
        return &other != &quantity && sentence[other.range.end - 1].is(u"%");
    };
    const bool isTarget = sentence[at - 1].is(u"to") || sentence[at - 1].is(u"at") || sentence[at - 1].is(u"-")
                          || sentence[at - 1].is(u"~") || sentence[at + 2].is(u"로");
    const bool isLimit = !sentence.isKorean() && sentence[at - 1].is(u"than");
    return quantity.value == 100 && !isLimit && sentence[at + 1].is(u"%") && !isTarget
           && !sentence.has(settings, {at - 5, at + 5}) && std::ranges::none_of(sentence.quantities, isOtherPercentage);
}

bool isProhibition(const Sentence& sentence, TokenRange words)
{
    return sentence[words.first].is(u"never") && words.first == sentence.modal.end
           && patternOf(sentence) != Pattern::Unwanted;
}

// "shall always log" only stresses what "shall" says already. "Shall always be available" is a promise.
const char* variantOfAbsolute(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList stressing{"stressing-absolutes"};
    static constexpr WordList promised{"availability-words"};
    if (isProhibition(sentence, words))
        return "negative";
    if (sentence.isKorean())
        return "";
    // "24/7, with an uptime of 99 %" has its measure.
    const auto isOtherFigure = [&](const Quantity& q) {
        return !q.isLabel && !words.contains(q.range.first) && q.range.length() > 1;
    };
    // "shall 100 % match"
    const bool isAdverb = sentence[words.first].kind == TokenKind::Number && words.first == sentence.modal.end;
    const bool onlyStresses = !sentence.has(promised) && (sentence.isWithin(words.end - 1, stressing) || isAdverb);
    return onlyStresses || std::ranges::any_of(sentence.quantities, isOtherFigure)
                   || en::isInReason(sentence, words.first)
               ? "stress"
               : "";
}

} // namespace

void checkAbsolute(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList absolutes{"absolutes"};
    static constexpr WordList lookAlikes{"no-absolutes"};
    QList<TokenRange> found = sentence.phrasesOf(absolutes);
    for (const Quantity& quantity : sentence.quantities) {
        if (isAbsolutePercentage(sentence, quantity))
            found.append(quantity.range);
    }
    for (const TokenRange words : std::as_const(found)) {
        // In a condition, "completely closed" describes a state.
        if (!sentence.isInCondition(words.first) && !sentence.isWithin(words.first, lookAlikes))
            check.report({words, variantOfAbsolute(sentence, words)});
    }
}

} // namespace shallot
