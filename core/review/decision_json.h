#pragma once

#include "core/base/json.h"
#include "core/review/decision.h"

namespace shallot {

// A decision's fields in version 2 of the review log.
Json decisionToJson(const Decision& decision);
// Nothing if it has a kind or a value that this Shallot does not know. A damaged record throws Json::exception.
std::optional<Decision> decisionFromJson(const Json& record);

} // namespace shallot
