#pragma once

#include "core/exchange/comparison.h"
#include "core/review/step.h"

namespace shallot {

// Records for the new delivery what was decided about the old one: every thread, and the rejections, deferrals,
// answers, scores and comments of requirements whose words are unchanged. It leaves out what the new delivery has
// already.
Step carryOver(const Comparison& comparison, const QString& reviewer);

} // namespace shallot
