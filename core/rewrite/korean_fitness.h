#pragma once

#include "core/language/ko/ending.h"

// Which Korean sentences may be made obligations at all.
namespace shallot::ko {

// Not a slip, a fragment or a jotted note.
bool isFitForEnding(const Sentence& sentence, const Ending& ending);

// Of a sentence that ends in a verb: not a warning, a definition, a judgement or a fact about the world.
bool statesDemand(const Sentence& sentence, const Ending& ending, const Lexicon& lexicon);

} // namespace shallot::ko
