#pragma once

#include "core/project/settings.h"
#include "core/rules/finding.h"

namespace shallot {

// A rewrite is offered only if the scenario, checked again, is rid of the fault and has no new Must Fix.
QList<Finding> checkFeature(const Document& document, const Settings& settings);

} // namespace shallot
