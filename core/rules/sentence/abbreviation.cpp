#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/words.h"

namespace shallot {

void checkAbbreviation(const Sentence& sentence, Reporter& reporter)
{
    static const WordList shortForms{"short-forms"};
    for (const TokenRange words : sentence.phrasesOf(shortForms)) {
        const Token& word = sentence[words.first];
        const Token& next = sentence[words.end];
        const bool isCode = (word.isJoined && !sentence[words.first - 1].is(u"("))
                            || (next.isJoined && next.isAnyOf({u"(", u"/", u"=", u":"}));
        // In Korean text an English word is a name.
        if ((sentence.isKorean() && word.kind != TokenKind::Hangul) || word.kind == TokenKind::Name
            || sentence[words.first - 1].kind == TokenKind::Number || word.isAcronym()
            || (words.first > 0 && word.isCapitalised()) || isCode)
            continue;
        Report report{words};
        // A full stop after it may be its own or the sentence's.
        const QString full = reporter.lexicon.counterpart(shortForms, word.folded);
        if (!full.isEmpty() && !sentence.isKorean() && (!next.is(u".") || words.end == sentence.wordsEnd()))
            report.fix = Fix{Safety::Review, {replacing(word, full)}};
        reporter.report(report);
    }
}

} // namespace shallot
