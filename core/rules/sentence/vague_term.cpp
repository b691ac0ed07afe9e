#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

// "faster than 2 m/s", "sufficient for 10 h": the value says how much.
bool isMeasured(const Sentence& sentence, qsizetype after)
{
    const bool isLinked = sentence[after].is(u"than") || sentence[after].is(u"to") || sentence[after].is(u"for")
                          || sentence[after].is(u"(");
    return isLinked && (sentence[after + 1].kind == TokenKind::Number || sentence[after + 2].kind == TokenKind::Number);
}

bool isPartOfName(const Sentence& sentence, qsizetype at)
{
    static const WordList termsOfArt{"terms-of-art"};
    return sentence.isWithin(at, termsOfArt) || (at > 0 && sentence[at].isCapitalised()) || sentence[at].isAcronym();
}

// "shall be fast" and "large files", but not "fast charging mode", "high beam" or a pin that is high.
bool isQuality(const Sentence& sentence, qsizetype at)
{
    static const WordList gradedNouns{"graded-nouns"};
    const Token& next = sentence[at + 1];
    if (sentence[at - 1].is(u"as") || sentence[at - 2].kind == TokenKind::Number)
        return false;
    if (en::isNominal(next))
        return next.is(gradedNouns) && !en::isNominal(sentence[at + 2]);
    // As an adverb: "shall load fast", but not the term "fail fast".
    if (sentence[at].is(u"fast") && at + 1 == sentence.wordsEnd())
        return !sentence[at - 1].is(u"fail") && !sentence[at - 1].is(en::prepositions);
    const bool isLevel = sentence[at].is(u"high") || sentence[at].is(u"low");
    return !isLevel && !next.is(u"or") && !next.is(u"and") && !sentence.isInCondition(at) && sentence[at - 1].is(u"be");
}

bool isApproximation(const Sentence& sentence, TokenRange words)
{
    if (sentence[words.end].kind == TokenKind::Number)
        return true;
    const bool isVerb = std::ranges::any_of(sentence.actions, [&](const Action& a) { return a.verb == words.first; });
    return sentence[words.first].is(u"close") && !isVerb;
}

// The vague words that start at the token; empty if none do.
TokenRange vagueWordsAt(const Sentence& sentence, qsizetype at)
{
    static const WordList vague{"vague"};
    static const WordList unlessNamed{"vague-unless-named"};
    static const WordList quantities{"vague-quantities"};
    static const WordList approximations{"approximations"};
    const Token& token = sentence[at];
    if (token.is(vague)) {
        const bool isDegree =
            (token.is(u"too") || token.is(u"very") || token.is(u"highly") || token.is(u"sufficiently"))
            && sentence[at + 1].canBe(Adjective | Adverb);
        return isDegree ? TokenRange{at, at + 2} : sentence.phraseAt(at, vague);
    }
    if (token.is(approximations) && isApproximation(sentence, sentence.phraseAt(at, approximations)))
        return sentence.phraseAt(at, approximations);
    const bool isQuantity = token.is(quantities) && !sentence[at - 1].is(u"the")
                            && (en::isNominal(sentence[at + 1]) || sentence[at + 1].is(u"of"));
    return {at, isQuantity || (token.is(unlessNamed) && isQuality(sentence, at)) ? at + 1 : at};
}

} // namespace

void checkVagueTerm(const Sentence& sentence, Reporter& reporter)
{
    static const WordList escapes{"escapes"};
    static const WordList times{"indefinite-times"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const TokenRange words = vagueWordsAt(sentence, at);
        if (words.isEmpty() || isPartOfName(sentence, at) || isMeasured(sentence, words.end))
            continue;
        // R8 and R35 have these.
        if (!sentence.isWithin(at, escapes) && !sentence.isWithin(at, times))
            reporter.report({words});
        at = words.end - 1;
    }
}

} // namespace shallot
