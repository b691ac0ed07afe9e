#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/spelling.h"
#include "core/language/en/word_classes.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

// A short word is one letter from some other by chance, and a list or a bracket often holds names: cmake is no cake.
bool mayBeJargon(const Sentence& sentence, qsizetype at, const QString& correction)
{
    constexpr qsizetype distinctiveLength = 7;
    return sentence[at].text.size() < distinctiveLength || sentence[at].depth > 0
           || sentence.role != SentenceRole::Obligation || sentence.actions.isEmpty()
           || (en::listedClassesOf(correction) & Common) == 0;
}

// Typists seldom add a letter in front, and engineers often do: rdata, nreset. Short words are near others by chance.
bool looksLikeName(const Token& word, const QStringList& corrections)
{
    constexpr qsizetype longestChanceWord = 5;
    return corrections.contains(word.folded.sliced(1))
           || (word.text.size() <= longestChanceWord && word.isCapitalised())
           || (word.text.size() <= longestChanceWord && corrections.size() > 1)
           || (word.text.size() <= longestChanceWord && word.depth > 0);
}

// "termi- nology": a line ended there when the text was set.
bool isHalfOfWord(const Sentence& sentence, qsizetype at)
{
    const auto breaksAt = [&](qsizetype hyphen) {
        return sentence[hyphen].is(u"-") && sentence[hyphen].isJoined && !sentence[hyphen + 1].isJoined;
    };
    return breaksAt(at + 1) || breaksAt(at - 1);
}

} // namespace

void checkMisspelling(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList jargon{"jargon"};
    static constexpr WordList abbreviations{"short-forms"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        const Token& next = sentence[at + 1];
        const bool isName = word.isAcronym() || (at > 0 && word.isCapitalised());
        const bool isCode =
            (word.isJoined && !sentence[at - 1].is(u"(")) || (next.isJoined && next.isAnyOf({u"(", u"<", u"="}));
        if (word.kind != TokenKind::Word || isName || isCode || word.is(en::functionWords) || word.is(jargon)
            || word.is(abbreviations) || isHalfOfWord(sentence, at))
            continue;
        const QStringList corrections = en::correctionsOf(word.folded, check.lexicon);
        if (corrections.isEmpty())
            continue;
        Report report{
            {at, at + 1}, looksLikeName(word, corrections) ? "maybe-name" : "", {corrections.mid(0, 3).join(u"”, “")}};
        report.detail = Misspelling{.correction = report.arguments.first()};
        if (corrections.size() == 1 && !word.isCapitalised())
            report.fix =
                Fix{Safety::Review, {replacing(word, corrections.first())}}
                    .trading(word.text)
                    .trading(corrections.first())
                    .asking(mayBeJargon(sentence, at, corrections.first()) ? MeaningChange::Word : MeaningChange::None);
        check.report(report);
    }
}

} // namespace shallot
