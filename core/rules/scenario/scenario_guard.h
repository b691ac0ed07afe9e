#pragma once

#include "core/rules/scenario/scenario_reading.h"

// The guard of core/rewrite, for scenarios. What they demand is each outcome after the steps that lead to it.
namespace shallot {

// The same values, polarity and words, but for the tense of its verbs.
bool saysTheSame(const StepWords& before, const StepWords& after, const Lexicon& lexicon);

// The parts ask for no outcome that the scenario did not, and what they leave out a sibling asks for.
bool keepsOutcomes(const ScenarioReading& scenario, const QList<ScenarioReading>& parts,
                   const QList<ScenarioReading>& siblings, const Lexicon& lexicon);

} // namespace shallot
