#pragma once

#include "core/rules/scenario/scenario_reading.h"

namespace shallot {

// Scenarios with one action and opposite outcomes, where the Givens of one include all of the other's, so that both
// apply at once. Each comes with the first earlier one that it contradicts, by their indexes.
QList<std::pair<qsizetype, qsizetype>> overlappingConflictsOf(const QList<ScenarioReading>& scenarios,
                                                              const Lexicon& lexicon);

} // namespace shallot
