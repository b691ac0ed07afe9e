#pragma once

#include "core/rules/scenario/claims.h"

// The guard of core/rewrite, for scenarios. What they demand is each outcome after the steps that lead to it.
namespace shallot {

class ScenarioGuard {
public:
    explicit ScenarioGuard(const QList<ScenarioReading>& file);

    // The parts ask for no outcome that the scenario did not, and what they leave out a sibling asks for.
    bool keepsOutcomes(const ScenarioReading& scenario, const QList<ScenarioReading>& parts) const;

private:
    QHash<StepKey, int> m_askers; // how many scenarios of a Rule make each demand
};

} // namespace shallot
