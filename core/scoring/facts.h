#pragma once

#include "core/language/pattern.h"

namespace shallot {

// The little that scoring needs of an analysis, so that the analysis itself need not be kept.
// Spans are in the statement, and empty where there is nothing to show.
struct ItemFacts {
    Language language = Language::English;
    Pattern pattern = Pattern::None;
    SafetyPattern safetyPattern = SafetyPattern::None;
    int shallCount = 0;
    int longestSentence = 0; // in words
    bool hasVerb = false;
    bool conjunctionJoinsActions = false;
    bool isSanctionedPair = false;
    Span conjunction;
    Span contradiction;
};

// With `literalAtomicity`, every "and" and "or" counts, those in ranges, comparisons and quotes too.
ItemFacts factsOf(const Analysis& analysis, bool literalAtomicity);

} // namespace shallot
