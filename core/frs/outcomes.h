#pragma once

#include "core/frs/frs_run.h"
#include "core/review/review.h"

namespace shallot {

// As the review has it now.
FindingOutcome outcomeOf(const Finding& finding, const Review& review);

} // namespace shallot
