#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// "BRK-01" and "3.2.1" name their paragraph; "1." and "a)" only count.
bool namesParagraph(const QString& label);

// The requirements outside the tables, found as in plain text.
QList<Item> requirementsInProse(Document& document, const Rendered& rendered, const Settings& settings);

} // namespace shallot
