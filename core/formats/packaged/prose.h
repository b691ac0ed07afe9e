#pragma once

#include "core/formats/outliner.h"
#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// The requirements outside the tables, found as in plain text.
QList<Item> requirementsInProse(Document& document, const Rendered& rendered, const Settings& settings);

// It reads the structure, and makes no edit that needs a new paragraph.
const Outliner* packagedOutliner();

} // namespace shallot
