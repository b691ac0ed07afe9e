#pragma once

#include "core/language/analysis.h"

// A part of a split is read without the others, so it must take nothing from them.
namespace shallot {

// A pronoun, "that file", "the same".
bool refersBack(const Sentence& sentence, TokenRange range);

// Of an English sentence: each action is surely one, and is no step that another leads up to.
bool actionsStandAlone(const Sentence& sentence);

// Each sentence that binds can be understood without those before it.
bool sentencesStandAlone(const Analysis& analysis);

} // namespace shallot
