#pragma once

#include "core/language/sentence.h"

// Where sentences start and end. They come without their bullets, and hold nothing but their tokens.
namespace shallot {

// Longer runs of words are cut, which bounds the work that any one sentence can cause.
inline constexpr qsizetype mostTokensInSentence = 400;

bool startsLine(const Token& token, const Token& previous, QStringView text);

QList<Sentence> cutSentences(const QList<Token>& tokens, QStringView text, const Lexicon& lexicon);
// It knows more marks, in the middle of a line too, and cuts at every line break.
QList<Sentence> cutKoreanSentences(QList<Token> tokens, QStringView text, const Lexicon& lexicon);

} // namespace shallot
