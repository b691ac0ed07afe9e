#include "core/rules/sentence/korean_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/pattern.h"
#include "core/rewrite/slots.h"

namespace shallot {

namespace {

TextEdits slotFor(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList recurring{"recurring-times"};
    static constexpr WordList lasting{"lasting-times"};
    if (sentence.actions.size() != 1 || sentence.isInCondition(words.first) || sentence[words.first].is(u"timely"))
        return {};
    // A time cannot stand where the adverb does in "be periodically unavailable".
    if (en::isCopula(sentence[words.first - 1]) && words.end < sentence.wordsEnd()
        && words.first > sentence.actions.first().verb)
        return {};
    MessageId phrase = sentence[words.first].is(recurring) ? MessageId("slot.every") : "slot.within";
    if (sentence[words.first].is(lasting))
        phrase = "slot.for";
    if (sentence.isKorean() || words.first > sentence.actions.first().verb)
        return slotInPlaceOf(sentence, words, phrase);
    // "shall immediately stop the pump": the time goes after the action.
    if (words.first < sentence.modal.end || sentence.conditions.size() > 1)
        return {};
    return TextEdits{TextEdit::remove({sentence[words.first].span.begin, sentence[words.end].span.begin})}
           + deadlineSlot(sentence, phrase);
}

// "frequently used stops" names a kind, and ", immediately ending the trip" a consequence.
bool timesNoAction(const Sentence& sentence, TokenRange words)
{
    const Token& next = sentence[words.end];
    const bool isAttribute =
        (next.is(WordTag::Adjective) || next.is(WordTag::Participle)) && sentence[words.end + 1].is(WordTag::Noun)
        && !sentence[words.first - 1].isAnyOf({u"be", u"is", u"are"}) && words.first != sentence.modal.end;
    return isAttribute || (sentence[words.first - 1].is(u",") && next.is(WordTag::Gerund))
           || (sentence[words.first].is(u"temporarily") && !en::isFirmDemand(sentence));
}

// What people watch, or what follows each change, is live in the everyday sense.
const char* variantOfLive(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList people{"people"};
    return sentence.has(people) || sentence[words.end].isAnyOf({u"as", u"when", u"whenever"}) ? "live-view" : "live";
}

const char* variantOfTime(const Analysis& analysis, const Sentence& sentence, TokenRange words)
{
    static constexpr WordList incidental{"incidental-times"};
    const qsizetype at = words.first;
    static constexpr WordList settable{"settable-words"};
    if (sentence[at].is(incidental) || sentence.has(settable) || sentence[at].depth > 0 || en::isInReason(sentence, at)
        || timesNoAction(sentence, words))
        return "in-passing";
    if (!en::isFirmDemand(sentence) || sentence.isInCondition(at) || en::isProse(analysis)
        || std::ranges::any_of(analysis.sentences, givesTime))
        return "blurred";
    const bool isLive = sentence.textOf(words).contains(u"real");
    if (obliges(sentence) && !needsNoResponseTime(sentence) && !sentence.isInCondition(at))
        return isLive ? variantOfLive(sentence, words) : "performance";
    return isLive ? "blurred" : "";
}

} // namespace

void checkIndefiniteTime(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList times{"indefinite-times"};
    static constexpr WordList lookAlikes{"definite-times"};
    // "periodically, every 10 ms" says when.
    const auto timesAction = [&](const Quantity& quantity) {
        return quantity.isTime && !sentence.isInCondition(quantity.range.first);
    };
    static constexpr WordList units{"time-units"};
    const auto givesRate = [&sentence](TokenRange unit) {
        return sentence[unit.first - 1].isAnyOf({u"per", u"every"});
    };
    if (!sentence.has(times) || std::ranges::any_of(sentence.phrasesOf(units), givesRate)
        || std::ranges::any_of(sentence.quantities, timesAction))
        return;
    for (const TokenRange words : sentence.phrasesOf(times)) {
        if ((words.length() == 1 && sentence.isWithin(words.first, lookAlikes))
            || (words.first > 0 && sentence[words.first].isCapitalised()))
            continue;
        if (const char* variant = sentence.isKorean() ? ko::variantOfTimeWord(sentence, words)
                                                      : variantOfTime(check.analysis, sentence, words))
            check.report({.words = words, .variant = variant, .slot = slotFor(sentence, words)});
    }
}

} // namespace shallot
