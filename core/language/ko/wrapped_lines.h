#pragma once

#include "core/language/sentence.h"

// Text from a PDF or a narrow cell breaks its lines in the middle of a sentence, and even of a word.
namespace shallot::ko {

// It ends in a particle, or in an adnominal or connective ending.
bool needsSequel(const Token& word);

// Both have their morphemes.
bool goesOn(const Sentence& line, const Sentence& next, const Lexicon& lexicon);
// Adds the tokens alone, within any bracket that is still open.
void appendLine(Sentence& sentence, const Sentence& next);

} // namespace shallot::ko
