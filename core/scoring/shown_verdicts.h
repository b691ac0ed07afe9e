#pragma once

#include "core/scoring/scorecard.h"

namespace shallot {

// For a review that follows the house style. An axis stays low only where a finding that is shown accounts for it, and
// wording and traceability are graded by such findings.
void groundInFindings(const Evidence& evidence, Scorecard& card);

} // namespace shallot
