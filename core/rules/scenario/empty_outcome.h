#pragma once

#include "core/rules/scenario/scenario_reading.h"

namespace shallot {

// Why an outcome proves too little. The certain ones come first.
enum class Weakness : quint8 {
    NoClaim,   // "everything works"
    Existence, // "a response is returned"
    Echo,      // it reads back what a Given stored
    Already,   // a Given says the same
    Unstated,  // "the correct total is shown"
    Unvalued,  // "the receipt has a total"
    Implied,   // it follows from a Given
};

// By its own words: it names no value and no effect.
std::optional<Weakness> emptinessOf(const ScenarioReading& scenario, const ReadStep& then);
// By the Givens: it only gives back what they put in.
std::optional<Weakness> restatementIn(const ScenarioReading& scenario, const ReadStep& then, const Lexicon& lexicon);

} // namespace shallot
