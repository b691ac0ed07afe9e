#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

namespace {

// The note follows on the same line, since a new paragraph would not fit into every table and list.
TextEdits movedToNote(const Sentence& sentence, TokenRange brackets, TokenRange examples, const Lexicon& lexicon)
{
    const qsizetype before = brackets.first - 1;
    const QString note =
        (sentence.tokens.last().is(u".") ? u" 예시: "_s : u". 예시: "_s) + sentence.textOf(examples).toString() + u'.';
    const Span removed{sentence[before].span.end, sentence[brackets.end - 1].span.end};
    if (brackets.end == sentence.size())
        return {{removed, sentence[before].is(u".") ? note.sliced(1) : note}};
    return TextEdits{TextEdit::remove(removed), TextEdit::insert(sentence.tokens.last().span.end, note)}
           + ko::refittingParticle(sentence, brackets.end,
                                   sentence.textOf({ko::wordStart(sentence, before), before + 1}), lexicon);
}

} // namespace

void checkInlineExample(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList openers{"ko-example-openers"};
    for (qsizetype open = 1; open < sentence.size(); ++open) {
        if (!sentence[open].isAnyOf({u"(", u"（"}) || sentence[open].depth != 1 || !sentence[open + 1].is(openers))
            continue;
        // "(예) PDF" and "(ex) PDF)" close the bracket early.
        qsizetype close = open + 1;
        while (close < sentence.size() && !(sentence[close].isAnyOf({u")", u"）"}) && sentence[close].depth == 1))
            ++close;
        qsizetype first = sentence.phraseAt(open + 1, openers).end;
        while (first < close && sentence[first].isAnyOf({u":", u"：", u".", u","}))
            ++first;
        if (sentence[first].is(u"/"))
            continue;
        Report report{{open, std::min(close + 1, sentence.size())}};
        // Two notes would not say which word each is an example of.
        if (first < close && close < sentence.size() && !sentence.leadsList && sentence.phrasesOf(openers).size() == 1)
            report.fix = Fix{Safety::Review, movedToNote(sentence, report.words, {first, close}, check.lexicon)}
                             .trading(sentence.textOf({open, first}))
                             .trading(u"예시");
        check.report(report);
        open = close;
    }
}

} // namespace shallot
