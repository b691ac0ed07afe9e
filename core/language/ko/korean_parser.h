#pragma once

#include "core/language/sentence.h"

namespace shallot::ko {

// Fills in the sentence's parts from the morphemes of its words.
void parse(Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
