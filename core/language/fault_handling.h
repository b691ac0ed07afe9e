#pragma once

#include "core/language/analysis.h"

namespace shallot {

// What a requirement says about detecting a fault and reacting to it. Times are in seconds.
struct FaultHandling {
    bool reacts = false;
    bool isTimed = false; // by a figure, or by naming an interval such as the FTTI
    Span unnamedOutcome;  // "a safe state" or "react", where nothing says what becomes of the system
    std::optional<double> detectionTime;
    std::optional<double> reactionTime;
    std::optional<double> toleranceTime;
};

// Nothing if it says none of that.
std::optional<FaultHandling> faultHandlingOf(const Analysis& analysis);

} // namespace shallot
