#pragma once

#include "core/language/sentence.h"

namespace shallot::ko {

// Gives each Hangul token the morphemes that fit the whole sentence best. Nothing else decides what a word is.
void findMorphemes(Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
