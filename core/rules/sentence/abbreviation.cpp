#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/rewrite/words.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// "the len field", "pos + len": the short word is what something is called.
bool mayBeName(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList named{"named-things"};
    const auto isCode = [](const Token& token) {
        return token.kind == TokenKind::Literal || (token.kind == TokenKind::Name && !token.isCapitalised())
               || CharSet(u"+=*<>[]{}|/").contains(token.text);
    };
    const bool isListed =
        sentence[at - 1].isAnyOf({u",", u"(", u":"}) && sentence[at + 1].isAnyOf({u",", u")", u"and", u"or"});
    return sentence[at + 1].is(named) || sentence[at - 1].is(named) || isListed
           || std::ranges::any_of(sentence.tokens, isCode);
}

} // namespace

void checkAbbreviation(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList shortForms{"short-forms"};
    static constexpr WordList doubtful{"short-forms-in-code"};
    static constexpr WordList everyday{"everyday-short-forms"};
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
        const QString full = check.lexicon.counterpart(shortForms, word.folded);
        // Spelling a word out does not make a requirement of a label.
        if (!full.isEmpty() && !word.is(everyday) && !sentence.isKorean() && obliges(sentence)
            && !mayBeName(sentence, words.first) && (!next.is(u".") || words.end == sentence.wordsEnd()))
            report.fix = Fix{Safety::Review, {replacing(word, full)}}.trading(word.text).trading(full).asking(
                word.is(doubtful) || (en::isNominal(next) && !word.isAnyOf({u"max", u"min", u"avg", u"approx"}))
                    ? MeaningChange::Word
                    : MeaningChange::None);
        check.report(report);
    }
}

} // namespace shallot
