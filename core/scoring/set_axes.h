#pragma once

#include "core/project/trace_graph.h"
#include "core/scoring/scorecard.h"

namespace shallot {

struct SetEvidence {
    const Project& project;
    const TraceGraph& graph;
    ItemRef item;
    QList<const Finding*> findings; // its own, and those elsewhere that involve it
};

// Fills in completeness, external consistency and duplication.
void scoreInProject(const SetEvidence& evidence, Scorecard& card);

AxisScore maintainabilityScore(int roundsToSettle);

} // namespace shallot
