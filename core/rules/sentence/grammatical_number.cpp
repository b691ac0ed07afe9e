#include "core/rules/sentence/substance_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

bool isSurelySingular(const Token& noun)
{
    static constexpr WordList collective{"plural-without-s"};
    static constexpr WordList mass{"mass-nouns"};
    return noun.is(WordTag::Noun) && noun.canBe(Countable) && !noun.canBe(PluralNoun | Gerund)
           && (!noun.canBe(Adjective) || noun.canBe(Person)) && !noun.isCapitalised() && !noun.is(collective)
           && !noun.is(mass);
}

bool isSurelyPlural(const Token& noun)
{
    static constexpr WordList uncountable{"singular-in-s"};
    return noun.isSurely(WordTag::Noun) && noun.canBe(PluralNoun) && !noun.canBe(Noun) && noun.folded.endsWith(u's')
           && !noun.isCapitalised() && !noun.is(uncountable);
}

// The noun may yet be shared with a later one, as in "all input and output files", or be one of a name.
bool endsWithItsNoun(const Sentence& sentence, TokenRange phrase)
{
    const Token& next = sentence[phrase.end];
    return phrase.end >= sentence.wordsEnd() || next.is(WordTag::Modal) || next.isSurely(WordTag::Subordinator)
           || (next.isSurely(WordTag::Preposition) && !next.isJoined);
}

// In "a map showing stops" the last noun is not the first word's, and an unknown word may be anything.
bool isOnePlainPhrase(const Sentence& sentence, TokenRange phrase)
{
    for (qsizetype at = phrase.first + 1; at + 1 < phrase.end; ++at) {
        const Token& word = sentence[at];
        const bool mayGovern = sentence[at - 1].is(WordTag::Noun) && word.canBe(Gerund);
        if (mayGovern || (word.kind == TokenKind::Word && word.classes == 0) || en::isPluralNoun(word))
            return false;
    }
    return true;
}

// "all job", "the two sensor", "these value"
bool lacksPlural(const Sentence& sentence, TokenRange phrase, qsizetype at)
{
    static constexpr WordList counts{"plural-counts"};
    static constexpr WordList measures{"time-units"};
    static constexpr WordList units{"units"};
    static constexpr WordList counting{"counting-units"};
    static constexpr WordList labelled{"numbered-things"};
    const Token& word = sentence[at];
    // "a two stage filter", "the five second delay", "level two alarm"
    const bool isCompound = sentence[at + 1].is(measures) || sentence[at + 1].is(units) || sentence[at + 1].is(counting)
                            || sentence[at + 1].is(labelled) || sentence[at - 1].is(labelled)
                            || (at > phrase.first && !sentence[at - 1].isAnyOf({u"the", u"all"}))
                            || sentence[at - 1].isAnyOf({u"a", u"an", u"each", u"-"});
    const auto countsThem = [&](const Quantity& q) {
        return q.range.first == at && q.range.length() == 1 && !q.isLabel && q.value >= 2 && at + 2 == phrase.end
               && !sentence[at + 1].isJoined;
    };
    const bool isSeveral =
        word.is(counts) || word.isAnyOf({u"all", u"both"}) || std::ranges::any_of(sentence.quantities, countsThem);
    return isSeveral && !isCompound && isSurelySingular(sentence[phrase.end - 1]) && !sentence[at - 1].is(u"at");
}

// "a new records", "each users"
bool hasStrayPlural(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList counts{"plural-counts"};
    static constexpr WordList amounts{"amount-words"};
    const Token& first = sentence[phrase.first];
    const bool isOne = first.isAnyOf({u"an", u"each", u"this", u"another"}) || first.text == u"a"
                       || (phrase.first == 0 && first.is(u"a"));
    // In "if a task attempts to" the plural is a verb.
    const bool mayBeVerb = !sentence[phrase.end].is(WordTag::Modal) && !en::isVerbal(sentence[phrase.first - 1])
                           && !sentence[phrase.first - 1].is(WordTag::Preposition);
    const bool isInClause = sentence[phrase.end - 1].canBe(MostlyVerb) && sentence.isInCondition(phrase.first);
    return isOne && isPlainWord(sentence, phrase.first) && !mayBeVerb && !isInClause
           && isSurelyPlural(sentence[phrase.end - 1]) && !namesSomething(sentence, phrase)
           && !sentence.has(counts, phrase) && !sentence.has(amounts, phrase);
}

// "if the values exceeds", "when the door open", "there is errors"
TokenRange disagreementAfter(const Sentence& sentence, TokenRange phrase)
{
    const Token& noun = sentence[phrase.end - 1];
    const Token& verb = sentence[phrase.end];
    if (sentence[phrase.first - 2].is(u"there") && sentence[phrase.first - 1].is(u"is") && isSurelyPlural(noun)
        && endsWithItsNoun(sentence, phrase) && !sentence[phrase.first].isAnyOf({u"a", u"an"}))
        return {phrase.first - 1, phrase.end};
    const bool isSubject = phrase.first == sentence.subject.first && phrase.end == sentence.modal.first;
    if (isSubject && isSurelyPlural(noun) && verb.isAnyOf({u"needs", u"has", u"is", u"does"}))
        return {phrase.end - 1, phrase.end + 1};
    const Token& opener = sentence[phrase.first - 1];
    if (!opener.isAnyOf({u"if", u"when", u"while", u"unless", u"until", u"once", u"whenever"})
        || !verb.isSurely(WordTag::FiniteVerb) || namesSomething(sentence, phrase))
        return {};
    const bool isSingularVerb = verb.isAnyOf({u"is", u"has", u"does", u"was"}) || verb.canBe(ThirdPerson);
    const bool isPluralVerb = verb.isAnyOf({u"are", u"have", u"do"})
                              || (verb.canBe(MostlyVerb) && verb.canBe(Verb) && !verb.canBe(Participle | ThirdPerson));
    static constexpr WordList bare{"bare-participles"};
    const bool disagrees = isSurelyPlural(noun) ? isSingularVerb && !isPluralVerb
                                                : isSurelySingular(noun) && isPluralVerb && !verb.is(bare)
                                                      && sentence[phrase.first].is(WordTag::Determiner);
    return disagrees ? TokenRange{phrase.end - 1, phrase.end + 1} : TokenRange{};
}

// "shall display error message.": one countable thing, with no article.
bool lacksArticle(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList articled{"verbs-of-one-thing"};
    const auto governsIt = [&](const Action& action) {
        return action.verb + 1 == phrase.first && sentence[action.verb].is(articled);
    };
    for (qsizetype at = phrase.first; at < phrase.end; ++at) {
        if (!(sentence[at].is(WordTag::Noun) || sentence[at].is(WordTag::Adjective)) || !isPlainWord(sentence, at))
            return false;
    }
    static constexpr WordList things{"nouns-with-article"};
    static constexpr WordList quantities{"vague-quantities"};
    return !sentence[phrase.first].is(quantities) && std::ranges::any_of(sentence.actions, governsIt)
           && sentence[phrase.end - 1].is(things);
}

// In "when the user click on the link" the verb lacks its ending, and so was read as the last noun of the subject.
bool endsInBareVerb(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList people{"people"};
    static constexpr WordList systems{"controller-nouns"};
    static constexpr WordList bare{"bare-participles"};
    const Token& actor = sentence[phrase.end - 2];
    const Token& verb = sentence[phrase.end - 1];
    const Token& next = sentence[phrase.end];
    if (phrase.length() != 3 || !sentence[phrase.first].is(u"the") || !(actor.is(people) || actor.is(systems))
        || !isSurelySingular(actor) || !verb.canBe(Verb) || verb.canBe(Participle | PluralNoun) || verb.is(bare))
        return false;
    const auto isFinite = [](const Token& word) { return word.is(WordTag::FiniteVerb) || word.is(WordTag::Modal); };
    const auto lacksVerb = [&](const Condition& c) {
        const auto words = std::span(sentence.tokens).subspan(c.range.first, c.range.length());
        return c.range.first + 1 == phrase.first && sentence[c.range.first].isAnyOf({u"if", u"when"})
               && std::ranges::none_of(words, isFinite);
    };
    return (phrase.first == 0 && next.isAnyOf({u"a", u"an", u"the"}))
           || std::ranges::any_of(sentence.conditions, lacksVerb);
}

std::optional<Report> slipOfNumberIn(const Sentence& sentence, TokenRange phrase)
{
    if (endsInBareVerb(sentence, phrase))
        return Report{{phrase.end - 2, phrase.end}, "agreement"};
    if (const TokenRange words = disagreementAfter(sentence, phrase); !words.isEmpty())
        return Report{words, "agreement"};
    if (!endsWithItsNoun(sentence, phrase) || !isOnePlainPhrase(sentence, phrase))
        return std::nullopt;
    for (qsizetype at = phrase.first; at + 1 < phrase.end; ++at) {
        if (lacksPlural(sentence, phrase, at))
            return Report{{at, phrase.end}, "agreement"};
    }
    if (hasStrayPlural(sentence, phrase))
        return Report{phrase, "agreement"};
    return lacksArticle(sentence, phrase) ? std::optional(Report{phrase, "no-article"}) : std::nullopt;
}

} // namespace

void checkGrammaticalNumber(const Sentence& sentence, SentenceCheck& check)
{
    for (const TokenRange phrase : sentence.nounPhrases) {
        if (const auto report = slipOfNumberIn(sentence, phrase))
            check.report(*report);
    }
}

} // namespace shallot
