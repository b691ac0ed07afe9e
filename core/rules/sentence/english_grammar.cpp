#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/rewrite/words.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

void checkInflectedVerb(const Sentence& sentence, TokenRange words, SentenceCheck& check)
{
    const Token& word = sentence[words.end - 1];
    if (const QString base = en::baseOfThirdPerson(word.folded); !base.isEmpty()) {
        check.report({.words = words, .fix = Fix{Safety::Review, {{word.span, base}}}});
    } else if (word.canBe(Participle) && word.folded.endsWith(u"ed") && sentence[words.end].is(en::functionWords)) {
        // "shall stored the" lost an ending, and "shall stored in" a "be": only the author knows which.
        check.report({words});
    }
}

// "shall closes", "shall to close", "shall be close the valve"
void checkVerbAfterModal(const Sentence& sentence, SentenceCheck& check)
{
    if (sentence.modal.isEmpty())
        return;
    const qsizetype at = en::skipAdverbs(sentence, sentence.modal.end);
    const Token& word = sentence[at];
    const TokenRange words{sentence.modal.first, at + 1};
    if (word.is(u"to") && sentence[at + 1].canBe(Verb)) {
        check.report(
            {.words = words,
             .fix = Fix{Safety::Review, {TextEdit::remove({word.span.begin, sentence[at + 1].span.begin})}}.trading(
                 sentence[at + 1].text)});
    } else if (word.isAnyOf({u"able", u"capable", u"possible"})) {
        check.report({.words = words, .fix = Fix{Safety::Review, {TextEdit::insert(word.span.begin, u"be "_s)}}});
    } else if (word.isAnyOf({u"shall", u"must", u"should"})
               || (word.canBe(Gerund) && !word.canBe(Verb) && sentence[at + 1].is(u"the") && !word.is(en::functionWords)
                   && !word.is(u"following"))) {
        check.report({words});
    } else if (!word.canBe(Verb) && !word.isCapitalised()) {
        checkInflectedVerb(sentence, words, check);
    }
}

bool isOnlyPlural(const Token& word)
{
    static constexpr WordList uncountable{"singular-in-s"};
    return word.canBe(PluralNoun) && !word.canBe(Noun | MostlyVerb) && word.folded.endsWith(u's')
           && !word.isCapitalised() && !word.is(uncountable);
}

// "when the sensors detects smoke"
void checkAgreement(const Sentence& sentence, TokenRange condition, SentenceCheck& check)
{
    static constexpr WordList uncountable{"singular-in-s"};
    static constexpr WordList collective{"plural-without-s"};
    static constexpr WordList bare{"bare-participles"};
    if (!sentence[condition.first].isAnyOf({u"when", u"if", u"while"}) || !sentence[condition.first + 1].is(u"the"))
        return;
    for (qsizetype at = condition.first + 2; at + 1 < condition.end && en::isNominal(sentence[at]); ++at) {
        const Token& noun = sentence[at];
        const Token& verb = sentence[at + 1];
        const bool isPlural = noun.canBe(PluralNoun) && !noun.canBe(Noun)
                              && (!noun.canBe(MostlyVerb) || verb.is(en::auxiliaries)) && !noun.isCapitalised()
                              && noun.folded.endsWith(u's') && !noun.is(uncountable);
        const bool isSingularVerb = verb.isAnyOf({u"is", u"has", u"does", u"was"})
                                    || (verb.canBe(ThirdPerson) && !verb.canBe(PluralNoun | Noun));
        // "when the driver press the pedal"
        const bool lacksEnding = noun.canBe(Noun) && !noun.canBe(PluralNoun | ThirdPerson) && !noun.is(collective)
                                 && verb.canBe(Verb) && !verb.isCapitalised() && !verb.canBe(Participle | ThirdPerson)
                                 && !verb.is(bare) && !verb.is(en::functionWords) && sentence[at + 2].is(u"the")
                                 && at + 3 < condition.end && sentence[condition.end].is(u",");
        if ((isPlural && isSingularVerb) || lacksEnding
            || (noun.canBe(Noun) && !noun.canBe(PluralNoun) && !noun.is(collective) && verb.is(u"are")
                && at == condition.first + 2))
            check.report({{at, at + 2}, "agreement"});
    }
}

// Empty if the word is no article or the right one. Spelling does not tell how u, eu, one and h are spoken.
QString rightArticle(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    const bool isArticle = word.text == u"a" || word.text == u"an" || (at == 0 && word.isAnyOf({u"a", u"an"}));
    if (!isArticle || next.kind != TokenKind::Word || next.isCapitalised() || next.classes == 0 || next.text.size() < 3
        || next.is(en::functionWords) || sentence[at - 1].kind == TokenKind::Number)
        return {};
    if (CharSet(u"uhx").contains(next.folded.front()) || next.folded.startsWith(u"eu") || next.folded.startsWith(u"on")
        || next.folded[1] == u'-')
        return {};
    const QString right = CharSet(u"aeio").contains(next.folded.front()) ? u"an"_s : u"a"_s;
    return word.folded == right ? QString() : right;
}

} // namespace

void checkEnglishGrammar(const Sentence& sentence, SentenceCheck& check)
{
    checkVerbAfterModal(sentence, check);
    for (const Condition& condition : sentence.conditions)
        checkAgreement(sentence, condition.range, check);
    for (qsizetype at = 0; at + 1 < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const Token& next = sentence[at + 1];
        if (word.is(en::functionWords) && word.folded == next.folded
            && !word.isAnyOf({u"that", u"had", u"in", u"on", u"a"}) && !next.isCapitalised())
            check.report({.words = {at, at + 2},
                          .variant = "doubled",
                          .fix = Fix{Safety::Safe, {TextEdit::remove({word.span.end, next.span.end})}}});
        else if (word.isAnyOf({u"each", u"every"}) && isOnlyPlural(next) && !en::isNominal(sentence[at + 2]))
            check.report({{at, at + 2}, "agreement"});
        else if (const QString article = rightArticle(sentence, at); !article.isEmpty())
            check.report(
                {.words = {at, at + 2}, .variant = "article", .fix = Fix{Safety::Review, {replacing(word, article)}}});
    }
    const qsizetype last = sentence.wordsEnd() - 1;
    const bool goesOn =
        sentence.leadsList || &sentence != &check.analysis.sentences.last() || sentence[last + 1].is(u":");
    if (last > 0 && !goesOn && !sentence[last].isCapitalised()
        && sentence[last].isAnyOf(
            {u"when", u"if", u"while", u"and", u"or", u"the", u"an", u"unless", u"until", u"shall"}))
        check.report({{last, last + 1}, "unfinished"});
}

} // namespace shallot
