#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// Gives each word its tag. The closed classes cut the sentence into clauses, each clause gets its finite verb, and
// every other word is then read from what WordNet says it can be and from the words before it.
void tagWords(Sentence& sentence);

// Those stages, in their order.
void tagClosedClasses(Sentence& sentence);
void tagVerbsOfInnerClauses(Sentence& sentence);
void tagVerbOfMainClause(Sentence& sentence);
void tagOpenWords(Sentence& sentence);

// In place of the third stage, for a scenario's step: that is one short clause, so less evidence is enough.
void tagVerbOfStep(Sentence& sentence, qsizetype start);

} // namespace shallot::en
