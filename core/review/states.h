#pragma once

#include "core/review/decision.h"

namespace shallot {

// Gives each finding its state from the markers and the log, and adds the accepted ones, whose faults are gone.
void applyDecisions(QList<Finding>& findings, const Project& project, History::Latest decisions);

} // namespace shallot
