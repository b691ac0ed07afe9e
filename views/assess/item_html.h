#pragma once

#include "core/assess/baseline.h"

namespace shallot {

// What stands below a requirement's statement: its change, fields, parents, tests, scores and comments.
QString contextHtml(const Review& review, ItemRef item, const std::optional<Changes>& changes);

} // namespace shallot
