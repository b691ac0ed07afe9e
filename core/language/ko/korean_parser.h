#pragma once

#include "core/language/sentence.h"

namespace shallot::ko {

// Fills in the sentence's parts from its particles and endings, with no dictionary but the word lists.
void parse(Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
