#pragma once

#include "core/language/ko/word_parts.h"
#include "core/language/sentence.h"

namespace shallot::ko {

// The last token that is neither a sign nor in brackets; -1 if there is none.
qsizetype lastWordOf(const Sentence& sentence);

// With no particle or ending, and part of a noun phrase, as 시, 후 and 자동 are not.
bool isBareNoun(const Token& token);

// A bare noun that could take a case particle, unlike 수평적 or 기반.
bool canTakeParticle(const Token& token, const Lexicon& lexicon);

// A particle that is a token of its own, after Latin text or code. Many authors put a space before it.
bool isLoneParticle(const Sentence& sentence, qsizetype at);

// The first token of the space-separated word that holds the token.
qsizetype wordStart(const Sentence& sentence, qsizetype at);

// The noun phrase whose last word is at `last`: back over bare nouns and 의, but not before `limit`.
TokenRange phraseEndingAt(const Sentence& sentence, qsizetype last, qsizetype limit);

// The case particle that ends the token, if it is one of those whose form depends on the sound before it.
QStringView particleOf(const Token& token);
// 시 with its particles, where it means "upon": all of 시에는, and the end of 연동시. Empty in 표시 and 변경일시.
QStringView bareMarkerOf(const Token& word, const Lexicon& lexicon);
bool hasObjectParticle(const Token& token);
// ~고, ~며 or ~거나, which ties the verb to the next.
bool isConnective(const Token& word);
// 대한, 위해 and 따른 are verbs only in form.
bool isPostposition(const Token& word);

// ~해야 한다, ~해야 함, ~할 것
bool bindsFirmly(const Sentence& sentence);
// The words before the verb name a standard, by their last noun (규격을) or by a code (ISO 26262를).
bool followsStandard(const Sentence& sentence, qsizetype verb);
// It gives reasons or contrasts (~므로, ~지만) as prose does, or chains notes with arrows.
// Nothing can be moved or added without a guess.
bool givesReasonOrContrast(const Sentence& sentence);
// The action, which is not the last, states a fact on the way: 총량은 197 KB이며 …
bool isBackground(const Sentence& sentence, qsizetype action);
// The word's noun is a person.
bool namesPerson(const Token& word, const Lexicon& lexicon);
// The phrase names an organisation or a thing that acts, and not something that is acted on.
bool namesActor(const Sentence& sentence, TokenRange phrase);

} // namespace shallot::ko
