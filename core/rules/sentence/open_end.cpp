#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

// 성명, 연락처등: written without its space at the end of a list that is not one of lamps.
bool endsListSolidly(const Sentence& sentence, qsizetype at)
{
    static const WordList lookAlikes{"ko-nouns-in-deung"};
    const Token& word = sentence[at];
    const QStringView noun = word.text.endsWith(u'등') || word.text.isEmpty() ? word.text : word.text.chopped(1);
    return sentence[at - 1].is(u",") && noun.size() > 2 && noun.endsWith(u'등')
           && !Lexicon::builtIn().contains(lookAlikes, noun) && !sentence[at - 2].text.endsWith(u'등')
           && ko::isBareNoun(sentence[at - 2]);
}

// Dots that open the statement, or stand for words left out of a quotation: "(…)".
bool marksOmission(const Sentence& sentence, TokenRange words)
{
    if (sentence.isKorean() || !sentence[words.first].isAnyOf({u"…", u"...", u"."}))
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
    static const WordList selecting{"selecting-words"};
    static const WordList vague{"vague"};
    const TokenRange kind = sentence.nounPhraseAt(such - (sentence[such - 1].is(u",") ? 2 : 1));
    return sentence.has(selecting, kind) || sentence.has(vague, kind);
}

// "Etc." leaves out part of what is demanded. After "such as" the demand may be whole, with examples beside it.
const char* variantOfOpenEnd(const Sentence& sentence, TokenRange words)
{
    const Token& first = sentence[words.first];
    if (sentence.isKorean())
        return "";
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

void checkOpenEnd(const Sentence& sentence, Reporter& reporter)
{
    static const WordList openEnds{"open-ends"};
    static const WordList lookAlikes{"no-open-ends"};
    for (qsizetype at = 2; sentence.isKorean() && at < sentence.size(); ++at) {
        if (endsListSolidly(sentence, at))
            reporter.report({{at, at + 1}});
    }
    for (const TokenRange words : sentence.phrasesOf(openEnds)) {
        // "0 ... 255" and "2, 4, ..., 64" are ranges.
        const bool isRange = sentence[words.first].kind == TokenKind::Sign
                             && sentence[words.end + int{sentence[words.end].is(u",")}].kind == TokenKind::Number;
        // After a particle, 등 is a lamp.
        const bool isLamp =
            sentence[words.first].text.startsWith(u'등')
            && (words.first == 0 || sentence[words.first - 1].is(u",") || !ko::isBareNoun(sentence[words.first - 1]));
        const bool isPath = sentence[words.first - 1].is(u"/") && sentence[words.end].is(u"/");
        // An example in brackets is an aside, which R21 has, and one that opens the sentence leads no list.
        const bool isAside =
            sentence[words.first].isAnyOf({u"for", u"e.g"}) && (sentence[words.first].depth > 0 || words.first == 0);
        // "and more detailed logs"
        const bool compares = sentence[words.end - 1].is(u"more") && en::isNominal(sentence[words.end]);
        if (!isRange && !isPath && !isAside && !isLamp && !compares && !marksOmission(sentence, words)
            && !sentence.isWithin(words.first, lookAlikes))
            reporter.report({words, variantOfOpenEnd(sentence, words)});
    }
}

} // namespace shallot
