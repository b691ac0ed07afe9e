#pragma once

#include "core/formats/outliner.h"

namespace shallot {

// It moves no section, and makes no edit in a file that takes no new paragraph.
const Outliner* packagedOutliner();

} // namespace shallot
