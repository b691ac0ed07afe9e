#pragma once

#include "core/language/sentence.h"

namespace shallot {

// A word, number, name or sign that carries meaning. It points into its sentence's text.
struct ContentWord {
    QStringView text;
    TokenKind kind = TokenKind::Word;
    QStringView stem; // of a native Korean verb, whose forms may share no syllable: 끈다, 꺼야
};
using ContentWords = QList<ContentWord>;

// Without articles, modals, particles, endings and punctuation, whose meaning a Demand holds.
ContentWords contentWordsOf(const Sentence& sentence, TokenRange range);

// In a split a word is repeated, so there it only has to occur.
enum class Repeats : quint8 { Count, AreFree };

// The words of `some` that `others` has in no inflection.
ContentWords unmatchedIn(const ContentWords& some, ContentWords others, Repeats repeats, const Lexicon& lexicon);

} // namespace shallot
