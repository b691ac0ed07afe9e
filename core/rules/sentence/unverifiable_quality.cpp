#include "core/rules/sentence/substance_rules.h"

#include "core/language/en/stance.h"
#include "core/rules/sentence/vague_term.h"

namespace shallot {

namespace {

bool praises(const Token& word)
{
    static constexpr WordList compounds{"praising-compounds"};
    return word.canBe(Opinion) || word.is(compounds);
}

bool judges(const Token& word)
{
    return praises(word) || word.canBe(Quality);
}

bool describes(const Token& word)
{
    return word.is(WordTag::Adjective) || ((word.is(WordTag::Participle) || word.is(WordTag::Gerund)) && judges(word));
}

// "clean, tidy and very robust" is one wish.
TokenRange adjectivesAround(const Sentence& sentence, qsizetype at)
{
    const auto links = [](const Token& t) { return t.is(u",") || t.is(u"and") || t.is(WordTag::Adverb); };
    const auto belongs = [](const Token& t) {
        static constexpr WordList vague{"vague"};
        return describes(t) && (judges(t) || t.is(vague));
    };
    TokenRange run{at, at + 1};
    for (qsizetype i = at - 1; links(sentence[i]) || belongs(sentence[i]); --i)
        run.first = belongs(sentence[i]) ? i : run.first;
    for (qsizetype i = at + 1; links(sentence[i]) || belongs(sentence[i]); ++i)
        run.end = belongs(sentence[i]) ? i + 1 : run.end;
    return run;
}

// It is what the subject must be.
bool isDemanded(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList copulas{"copulas"};
    qsizetype verb = words.first - 1;
    while (sentence[verb].is(WordTag::Adverb) || sentence[verb].is(u"and") || sentence[verb].is(u",")
           || describes(sentence[verb]))
        --verb;
    // "shall keep the data safe"
    const auto keepsSo = [&](const Action& action) {
        return sentence[action.verb].isAnyOf({u"keep", u"make"}) && action.verb + 1 < words.first
               && action.object.end >= words.first && action.range.end == words.end;
    };
    if (std::ranges::any_of(sentence.actions, keepsSo))
        return true;
    return sentence[verb].is(copulas) && !sentence[words.end].is(WordTag::Noun) && !sentence.isInCondition(verb)
           && verb >= sentence.modal.first;
}

// "consistent with the ledger" and "stable until the next edge" can be checked.
bool hasComplement(const Sentence& sentence, TokenRange words)
{
    const Token& next = sentence[words.end];
    return (next.is(WordTag::Preposition) || next.is(WordTag::Subordinator))
           && !next.isAnyOf({u"for", u"against", u"under", u"across"});
}

std::optional<VagueWords> adjectiveAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList general{"general-nouns"};
    const TokenRange words = adjectivesAround(sentence, at);
    const bool isOpinion = praises(sentence[at]);
    if (isDemanded(sentence, words)) {
        if (!isOpinion && hasComplement(sentence, words))
            return std::nullopt;
        return VagueWords{words, en::isFirmDemand(sentence) && sentence[words.first - 1].is(u"be")
                                     ? Vagueness::Quality
                                     : Vagueness::Blurred};
    }
    const TokenRange phrase = sentence.nounPhraseAt(words.end - 1);
    if (phrase.end <= words.end || sentence[at].opensTerm || sentence.isInCondition(at))
        return std::nullopt;
    static constexpr WordList physical{"physical-quantities"};
    const Token& noun = sentence[phrase.end - 1];
    // "a safe distance"
    const bool isWish = (noun.is(general) || (noun.is(physical) && sentence[at].is(u"safe")))
                        && !namesSomething(sentence, {at, sentence.size()});
    return isOpinion || isWish ? std::optional(VagueWords{words, Vagueness::Blurred}) : std::nullopt;
}

// "shall ensure data integrity", "shall be designed for scalability"
std::optional<VagueWords> propertyAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList qualities{"quality-nouns"};
    static constexpr WordList exact{"exact-qualities"};
    static constexpr WordList assuring{"assuring-verbs"};
    const Token& noun = sentence[at];
    const TokenRange words = noun.is(qualities) ? sentence.phraseAt(at, qualities) : TokenRange{at, at + 1};
    const TokenRange phrase = sentence.nounPhraseAt(words.end - 1);
    if (!(noun.is(qualities) || (noun.isSurely(WordTag::Noun) && judges(noun))) || phrase.end > words.end
        || phrase.isEmpty() || sentence.isWithin(at, exact) || sentence[words.end].is(u"with"))
        return std::nullopt;
    const auto assuresIt = [&](const Action& action) {
        if (action.isPassive && sentence.subject.first == phrase.first)
            return sentence[action.verb].isAnyOf({u"ensured", u"maintained", u"guaranteed", u"preserved", u"assured"});
        if (action.isPassive)
            return sentence[action.verb + 1].is(u"for") && action.verb + 2 == std::min(phrase.first, at);
        const TokenRange verb = sentence.phraseAt(action.verb, assuring);
        return !verb.isEmpty() && verb.end == std::min(phrase.first, at);
    };
    // "the measured accuracy" is a value to give, and no goal.
    if (sentence[phrase.first].is(u"the") && sentence[words.first - 1].folded.endsWith(u"ed"))
        return std::nullopt;
    const TokenRange rest{words.end, sentence.size()};
    const bool saysHow = sentence.has(u"by", rest) || sentence.has(u"using", rest) || sentence.has(u"through", rest)
                         || sentence.has(u"via", rest);
    return std::ranges::any_of(sentence.actions, assuresIt) && !saysHow ? std::optional(VagueWords{
               {phrase.first + int{sentence[phrase.first].is(WordTag::Determiner)}, words.end}, Vagueness::Property})
                                                                        : std::nullopt;
}

// "shall take precautions", "shall use protective mechanisms"
std::optional<VagueWords> unnamedMeansAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList means{"means-nouns"};
    static constexpr WordList kinds{"means-kinds"};
    static constexpr WordList adopting{"adopting-verbs"};
    const TokenRange phrase = sentence.nounPhraseAt(at);
    if (!sentence[at].is(means) || phrase.end != at + 1 || sentence[phrase.first].is(u"the")
        || namesSomething(sentence, {phrase.first, sentence.size()}))
        return std::nullopt;
    const bool isKind = sentence[at - 1].is(kinds);
    const bool isBare = phrase.length() == 1
                        && !sentence[at].isAnyOf({u"controls", u"features", u"mechanism", u"mechanisms"})
                        && sentence[at + 1].isAnyOf({u"to", u"against", u"for", u"shall", u"should", u"must"});
    const auto adoptsIt = [&](const Action& action) {
        return action.isPassive ? sentence.subject.contains(at)
                                : sentence[action.verb].is(adopting) && action.object.contains(at);
    };
    if (!(isKind || isBare) || std::ranges::none_of(sentence.actions, adoptsIt))
        return std::nullopt;
    return VagueWords{{isKind ? at - 1 : at, at + 1}, Vagueness::Means};
}

std::optional<VagueWords> qualityAt(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    if (word.is(u"well") && sentence[at - 1].is(u"be") && sentence[at + 1].is(WordTag::Participle))
        return VagueWords{{at, at + 2}, Vagueness::Quality};
    if (describes(word))
        return judges(word) ? adjectiveAt(sentence, at) : std::nullopt;
    if (word.is(WordTag::Adverb) && judges(word) && word.folded.endsWith(u"ly"))
        return namesSomething(sentence, {at, sentence.size()}) && !praises(word)
                   ? std::nullopt
                   : std::optional(VagueWords{{at, at + 1}, Vagueness::Blurred});
    if (!word.is(WordTag::Noun))
        return std::nullopt;
    const auto property = propertyAt(sentence, at);
    return property ? property : unnamedMeansAt(sentence, at);
}

} // namespace

void checkUnverifiableQuality(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const auto vague = qualityAt(sentence, at);
        if (!vague || !isPlainWord(sentence, at) || sentence[at].depth > 0)
            continue;

        if (!givesYardstick(check.analysis, sentence) && !spellsOut(sentence, at) && !en::isInReason(sentence, at))
            check.report(reportOfVague(check.analysis, sentence, *vague));
        at = vague->words.end - 1;
    }
}

} // namespace shallot
