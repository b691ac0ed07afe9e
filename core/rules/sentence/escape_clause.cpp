#include "core/rules/sentence/korean_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/rewrite/slots.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

const char* variantOfEscape(const Sentence& sentence, TokenRange words, bool standsForCondition)
{
    if (sentence.isKorean())
        return ko::variantOfEscape(sentence, words);
    if (!standsForCondition)
        return en::isBindingDemand(sentence) && sentence[words.first].depth == 0 ? "" : "softening";
    // "as needed to cool the pack" and "if desired by the owner" go on to name it, and what does not apply is moot.
    const bool isSettled = sentence[words.end].isAnyOf({u"to", u"for", u"by"}) || sentence.has(u"applicable", words);
    return isSettled || sentence[words.first].depth > 0 ? "in-passing" : "unnamed-condition";
}

} // namespace

void checkEscapeClause(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList escapes{"escapes"};
    static constexpr WordList lookAlikes{"no-escapes"};
    static constexpr WordList needs{"unnamed-conditions"};
    for (const TokenRange words : sentence.phrasesOf(escapes)) {
        const Token& next = sentence[words.end];
        // "if required fields are missing"; "대여가 가능한 경우"
        const bool isRealCondition =
            sentence.isKorean()
                ? sentence[words.first - 1].text.endsWith(u'가') || sentence[words.first - 1].text.endsWith(u'이')
                : words.end - words.first > 1 && en::isNominal(next) && !sentence.subject.contains(words.end)
                      && words.end < sentence.wordsEnd() && sentence.actions.value(0).verb != words.end;
        if (isRealCondition || sentence.isWithin(words.first, lookAlikes))
            continue;
        // "as needed to cool the pack" would leave its tail behind.
        const bool hasTail = !sentence.isKorean()
                             && (next.is(u"to") || next.is(u"for") || next.is(u"and") || next.is(u"or"))
                             && sentence.actions.size() < 2;
        // "for as long as needed" and "WHERE 가능하면" would leave their heads.
        const bool hasHead = (sentence[words.first].is(u"as") && sentence.has(u"as", {words.first - 4, words.first}))
                             || sentence[words.first - 1].isAnyOf({u"when", u"if", u"while", u"where"});
        const bool isAll = words.first == 0 && words.end >= sentence.wordsEnd();
        Report report{words, variantOfEscape(sentence, words, sentence.has(needs, words))};
        if (!report.variant)
            continue;
        const bool standsFree = !hasTail && !hasHead && !isAll;
        // "If necessary" stands for a condition that the author must name. Without it the deed would always be due.
        if (standsFree && sentence.has(needs, words))
            report.slot = slotInPlaceOf(sentence, words,
                                        words.first == 0 ? MessageId("slot.openingCondition") : "slot.condition");
        else if (standsFree)
            report.fix = Fix{Safety::Review, withoutWords(sentence, words)}
                             .trading(sentence.textOf(words))
                             .asking(MeaningChange::Escape);
        check.report(report);
    }
}

} // namespace shallot
