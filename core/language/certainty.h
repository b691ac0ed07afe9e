#pragma once

#include "core/language/analysis.h"

// The parsers give every sentence a frame. These say when it can be built on.
namespace shallot {

// The modal or the ending is that of a whole main clause, and the subject is its subject.
bool isSure(const Sentence& sentence);

// Of every condition, limit and adverb it is known which of the statement's actions it holds for.
bool isReachKnown(const Analysis& analysis);

} // namespace shallot
