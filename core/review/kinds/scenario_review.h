#pragma once

#include "core/review/checked_document.h"

namespace shallot {

class Suite;

// What the feature files among them say together.
std::shared_ptr<const Suite> suiteOf(const QList<CheckedPtr>& checked);

} // namespace shallot
