#pragma once

#include "core/language/en/word_class_table.h"
#include "core/language/ko/morpheme.h"
#include "core/language/word_list.h"
#include "core/text/mapped_text.h"

#include <algorithm>
#include <span>

namespace shallot {

// Inline, since nearly all comparisons end at the length or the first letter.
inline bool isSameWord(QStringView a, QStringView b)
{
    return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin());
}

enum class TokenKind : quint8 {
    None,
    Word,
    Hangul,
    Number,
    Name,    // an identifier, path or address
    Literal, // code or quoted text, whole
    Sign,
};

// What a word of an English sentence is in its place. The tagger decides it, and nothing else does.
enum class WordTag : quint8 {
    None, // a sign, or a token of a Korean sentence
    Noun, // names, code and quoted text too
    Number,
    Adjective, // a participle before its noun too
    Adverb,
    Verb, // the base form: after a modal or "to", or as an order
    FiniteVerb,
    Participle,
    Gerund,
    Modal,
    Determiner,
    Pronoun,
    Preposition,
    Conjunction,
    Subordinator, // it opens a clause: when, because, which
};

struct Token {
    Span span;
    QStringView text;
    QStringView folded; // lower case; empty for a literal, so that it matches nothing
    TokenKind kind = TokenKind::None;
    bool isJoined = false; // no space before it
    quint8 depth = 0;      // of brackets; a bracket is inside itself
    WordTag tag = WordTag::None;
    bool isTagSure = true;                   // false if another reading is nearly as likely
    bool opensTerm = false;                  // the document uses it and the next word as the name of a thing
    WordClasses classes = 0;                 // all that the word can be
    std::span<const ko::Morpheme> morphemes; // of Hangul; the sentence owns them
    WordListSet lists;

    // True if an entry of the list starts here.
    bool is(WordList list) const { return lists[list.index()]; }
    bool is(QStringView word) const { return isSameWord(folded, word); }
    bool is(WordTag wanted) const { return tag == wanted; }
    bool isSurely(WordTag wanted) const { return tag == wanted && isTagSure; }
    bool isAnyOf(std::initializer_list<QStringView> words) const
    {
        return std::ranges::any_of(words, [this](QStringView word) { return is(word); });
    }
    bool canBe(unsigned wordClasses) const { return (classes & wordClasses) != 0; }
    bool isCapitalised() const { return !text.isEmpty() && text.front().isUpper(); }
    bool isAcronym() const { return text.size() > 1 && text.front().isUpper() && text.back().isUpper(); }
};

// A half-open range of token positions within a sentence.
struct TokenRange {
    qsizetype first = 0;
    qsizetype end = 0;

    bool isEmpty() const { return end <= first; }
    qsizetype length() const { return end - first; }
    bool contains(qsizetype at) const { return first <= at && at < end; }
};

// The full stop of "... the pump.The valve ...", which text pasted from a table or a PDF often has.
bool endsSentenceWithoutSpace(QStringView text, qsizetype at);

// Lower case and plain apostrophes, with every offset unchanged.
QString fold(const QString& text);

// Tokens end wherever the script changes, so "ECU는" is two. They point into both strings.
QList<Token> tokenize(const Passage& passage, QStringView folded);

} // namespace shallot
