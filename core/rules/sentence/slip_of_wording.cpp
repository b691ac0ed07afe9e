#include "core/rules/sentence/substance_rules.h"

#include "core/language/en/english_words.h"
#include "core/rewrite/words.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

Report correction(const Sentence& sentence, TokenRange words, const QString& right)
{
    const Fix fix{Safety::Review, {{sentence.spanOf(words), replacing(sentence[words.first], right).replacement}}};
    const bool onlyLacksSpace = QString(right).remove(u' ') == sentence[words.first].folded;
    return {
        words, onlyLacksSpace ? "solid-verb" : "wording", {right}, fix.trading(sentence.textOf(words)).trading(right)};
}

std::optional<Report> listedSlipAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList phrases{"slipped-phrases"};
    static constexpr WordList neverPlural{"never-plural"};
    static constexpr WordList verbs{"slipped-verbs"};
    if (!sentence[at].is(phrases) && !sentence[at].is(neverPlural) && !sentence[at].is(verbs))
        return std::nullopt;
    const bool standsForVerb = at == en::skipAdverbs(sentence, sentence.modal.end)
                               || (sentence[at - 1].is(u"to") && sentence[at - 2].is(u"able"));
    for (const WordList list : {phrases, neverPlural, verbs}) {
        if (!sentence[at].is(list) || (list == verbs && (!standsForVerb || !obliges(sentence))))
            continue;
        const TokenRange words = sentence.phraseAt(at, list);
        const QString right = lexicon.counterpart(list, fold(sentence.textOf(words).toString()));
        if (!right.isEmpty())
            return correction(sentence, words, right);
    }
    return std::nullopt;
}

bool isOnlyBaseVerb(const Token& word)
{
    static constexpr WordList bare{"bare-participles"};
    return word.canBe(Verb) && !word.canBe(Adjective | Adverb | Participle) && !word.is(bare) && !word.isCapitalised()
           && !word.is(en::functionWords);
}

// "shall be send to", "shall be able delete", "able to stores", "capable to run"
TokenRange wrongVerbFormAt(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    const Token& after = sentence[at + 2];
    if (word.is(u"be") && at == en::skipAdverbs(sentence, sentence.modal.end) && isOnlyBaseVerb(next)
        && (!next.canBe(Noun) || (next.canBe(MostlyVerb) && !after.is(u"of")))
        && (after.is(WordTag::Determiner) || after.is(WordTag::Preposition) || at + 2 == sentence.wordsEnd()))
        return {at, at + 2};
    if (word.is(u"be") && at == sentence.modal.end && next.isAnyOf({u"have", u"has", u"is", u"are"}))
        return {at, at + 2};
    // "shall store the order and sends a receipt"
    if (word.is(u"and") && obliges(sentence) && at > sentence.actions.first().verb && next.canBe(ThirdPerson)
        && next.canBe(MostlyVerb) && after.isAnyOf({u"a", u"an", u"the", u"it"}) && !sentence.isInCondition(at)
        && !en::holdsInnerVerb(sentence, {sentence.actions.first().verb + 1, at}))
        return {at, at + 2};
    // "to demonstrated the …"
    if (word.is(u"to") && next.canBe(Participle) && next.folded.endsWith(u"ed") && !next.canBe(Verb)
        && after.isAnyOf({u"the", u"an", u"its"}) && !next.isCapitalised())
        return {at, at + 2};
    if (!word.isAnyOf({u"able", u"unable"}))
        return {};
    if (isOnlyBaseVerb(next))
        return {at, at + 2};
    const bool isInflected = after.canBe(ThirdPerson | Gerund | Participle) && !after.canBe(Verb | Adverb);
    return next.is(u"to") && isInflected ? TokenRange{at, at + 3} : TokenRange{};
}

// "a Enable command", "an user", "a hour". Empty if the word is no article or the right one.
QString articleBySound(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList consonantal{"spoken-with-consonant"};
    static constexpr WordList vocalic{"spoken-with-vowel"};
    const Token& next = sentence[at + 1];
    if (!sentence[at].isAnyOf({u"a", u"an"}) || !sentence[at].is(WordTag::Determiner) || next.classes == 0
        || next.isAcronym() || next.text.size() < 4 || !en::isNominal(next))
        return {};
    const bool startsWithVowel =
        next.is(vocalic) || (CharSet(u"aeiou").contains(next.folded.front()) && !next.is(consonantal));
    const QString right = startsWithVowel ? u"an"_s : u"a"_s;
    return sentence[at].folded == right || next.folded[1] == u'-' ? QString() : right;
}

} // namespace

void checkSlipOfWording(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList letting{"letting-verbs"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const Token& next = sentence[at + 1];
        if (word.kind != TokenKind::Word || (at > 0 && word.isCapitalised()))
            continue;
        if (const auto listed = listedSlipAt(sentence, at, check.lexicon))
            check.report(*listed);
        else if (const TokenRange verb = wrongVerbFormAt(sentence, at); !verb.isEmpty())
            check.report({verb});
        else if (word.is(letting) && !word.is(WordTag::Noun) && next.is(u"to") && sentence[at + 2].is(WordTag::Verb))
            check.report({{at, at + 3}, "nobody"});
        else if (word.isAnyOf({u"a", u"an", u"the"}) && word.folded != next.folded
                 && (next.text == u"the" || next.text == u"an" || next.text == u"each"
                     || (next.text == u"a" && en::isNominal(sentence[at + 2]))))
            check.report({{at, at + 2}, "two-articles"});
        else if (const QString article = articleBySound(sentence, at); !article.isEmpty())
            check.report(
                {.words = {at, at + 2}, .variant = "article", .fix = Fix{Safety::Review, {replacing(word, article)}}});
        else if (word.is(WordTag::Verb) && word.text == next.text && !next.isSurely(WordTag::Noun))
            check.report({{at, at + 2}, "doubled"});
    }
}

} // namespace shallot
