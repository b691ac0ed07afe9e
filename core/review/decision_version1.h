#pragma once

#include "core/base/json.h"
#include "core/review/decision.h"

namespace shallot {

// Version 1 of the review log gave every kind of decision the fields of a finding. Such logs are read for ever.
// Nothing for a verdict that it never had. A damaged record throws Json::exception.
std::optional<Decision> decisionFromVersion1(const Json& record);

} // namespace shallot
