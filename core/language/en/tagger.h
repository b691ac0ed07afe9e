#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// Gives each word its tag. The closed classes cut the sentence into clauses, each clause gets its finite verb, and
// every other word is then read from what WordNet says it can be and from the words before it.
void tagWords(Sentence& sentence);

// The middle step, which needs the closed classes tagged.
void tagClauseVerbs(Sentence& sentence);

} // namespace shallot::en
