#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"

namespace shallot {

namespace {

// Dots that open the statement, or stand for words left out of a quotation: "(…)".
bool marksOmission(const Sentence& sentence, TokenRange words)
{
    if (!sentence[words.first].isAnyOf({u"…", u"...", u"."}))
        return false;
    return words.first == 0 || sentence[words.first - 1].isAnyOf({u"(", u"[", u"\"", u"“"});
}

// "Because of fines, fees, etc., the kiosk shall …"
bool isInOpeningReason(const Sentence& sentence, qsizetype at)
{
    return sentence[0].isAnyOf({u"because", u"since", u"due", u"owing"}) && at < sentence.modal.first;
}

// "required fields such as …": the examples are all that says which are meant.
bool exemplifiesOpenClass(const Sentence& sentence, qsizetype such)
{
    static constexpr WordList selecting{"selecting-words"};
    static constexpr WordList vague{"vague"};
    const TokenRange kind = sentence.nounPhraseAt(such - (sentence[such - 1].is(u",") ? 2 : 1));
    return sentence.has(selecting, kind) || sentence.has(vague, kind);
}

// "Etc." leaves out part of what is demanded. After "such as" the demand may be whole, with examples beside it.
const char* variantOfOpenEnd(const Sentence& sentence, TokenRange words)
{
    const Token& first = sentence[words.first];
    if (first.isAnyOf({u"for", u"e.g"}) || en::isInReason(sentence, words.first)
        || isInOpeningReason(sentence, words.first))
        return "illustration";
    // "a bolt or other lock" names the kind, and leaves the choice free on purpose.
    if (first.is(u"or") && sentence[words.end - 1].is(u"other") && sentence[words.end].kind == TokenKind::Word)
        return "illustration";
    if (first.is(u"such"))
        return en::isFirmDemand(sentence) && first.depth == 0 && exemplifiesOpenClass(sentence, words.first)
                   ? "examples"
                   : "illustration";
    return sentence.has(u"e.g", {0, words.first}) ? "illustration" : "and-others";
}

} // namespace

void checkOpenEnd(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList openEnds{"open-ends"};
    static constexpr WordList lookAlikes{"no-open-ends"};
    for (const TokenRange words : sentence.phrasesOf(openEnds)) {
        // "0 ... 255" and "2, 4, ..., 64" are ranges.
        const bool isRange = sentence[words.first].kind == TokenKind::Sign
                             && sentence[words.end + int{sentence[words.end].is(u",")}].kind == TokenKind::Number;
        const bool isPath = sentence[words.first - 1].is(u"/") && sentence[words.end].is(u"/");
        // An example in brackets is an aside, which R21 has, and one that opens the sentence leads no list.
        const bool isAside =
            sentence[words.first].isAnyOf({u"for", u"e.g"}) && (sentence[words.first].depth > 0 || words.first == 0);
        // "and more detailed logs"
        const bool compares = sentence[words.end - 1].is(u"more") && en::isNominal(sentence[words.end]);
        if (!isRange && !isPath && !isAside && !compares && !marksOmission(sentence, words)
            && !sentence.isWithin(words.first, lookAlikes))
            check.report({words, variantOfOpenEnd(sentence, words)});
    }
}

} // namespace shallot
