#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/pattern.h"

namespace shallot {

namespace {

// "the headlamp and the tail lamp" as what the verb acts on.
TokenRange joinedObjects(const Sentence& sentence)
{
    static const WordList fixedPhrases{"no-conjunction"};
    const TokenRange object = sentence.actions.first().object;
    const qsizetype at = object.end;
    const bool isJoiner = sentence[at].is(u"and") || sentence[at].is(u"or");
    const bool isName =
        sentence[at - 1].isCapitalised() && sentence[at + 1].isCapitalised() && !sentence[at - 1].isAcronym();
    if (object.isEmpty() || !isJoiner || isName || sentence[object.first].is(u"that")
        || sentence[sentence.actions.first().verb].is(u"be") || sentence.isWithin(at, fixedPhrases)
        || sentence[at - 1].kind == TokenKind::Number)
        return {};
    qsizetype end = at + (sentence[at + 1].is(en::determiners) ? 2 : 1);
    const qsizetype secondStart = end;
    while (en::isNominal(sentence[end]))
        ++end;
    // "serialization and deserialization of X" and "read and write access" name one thing.
    const bool isPair = sentence[at - 1].folded.endsWith(u"tion") && sentence[at + 1].folded.endsWith(u"tion");
    const bool sharesHead =
        isPair || sentence[end].is(u"of")
        || (end - secondStart > 1 && secondStart == at + 1 && sentence[at - 1].canBe(Adjective | Verb));
    return end > secondStart && !sharesHead ? TokenRange{at - 1, end} : TokenRange{};
}

// 설계 및 검증해야 한다
TokenRange joinedActionNouns(const Sentence& sentence, const Lexicon& lexicon)
{
    static const WordList actionNouns{"ko-action-nouns"};
    const qsizetype verb = sentence.actions.last().verb;
    const bool isJoined = sentence[verb - 1].is(u"및") || sentence[verb - 1].is(u"또는");
    return isJoined && lexicon.contains(actionNouns, sentence[verb - 2].text) ? TokenRange{verb - 2, verb + 1}
                                                                              : TokenRange{};
}

} // namespace

void checkCombinator(const Sentence& sentence, Reporter& reporter)
{
    static const WordList andOr{"and-or"};
    for (const TokenRange words : sentence.phrasesOf(andOr))
        reporter.report({words, "and-or"});
    if (!reporter.reports.isEmpty() || sentence.actions.isEmpty() || isSanctionedPair(sentence))
        return;
    if (sentence.actions.size() == 1) {
        const TokenRange words =
            sentence.isKorean() ? joinedActionNouns(sentence, reporter.lexicon) : joinedObjects(sentence);
        // "shall not use A or B" is one prohibition.
        if (!words.isEmpty() && !sentence.isNegated)
            reporter.report({words});
    } else if (std::all_of(sentence.actions.begin() + 1, sentence.actions.end(),
                           [](const Action& a) { return a.joint == Joint::Or; })
               && !sentence.isNegated) {
        const Action& last = sentence.actions.last();
        reporter.report({{last.joiner.first, sentence.isKorean() ? last.joiner.first + 1 : last.verb + 1}, "choice"});
    }
}

} // namespace shallot
