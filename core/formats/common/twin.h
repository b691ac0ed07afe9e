#pragma once

#include "core/formats/format.h"

namespace shallot {

// The source of a split's new item, laid out like the old one: same links, a fresh id, and no approval or test claim.
QString twinSource(const SourceText& source, const Item& item, const Twin& twin);

// The item's status, if it says that somebody has approved it.
const Field* approvedStatus(const Item& item);

} // namespace shallot
