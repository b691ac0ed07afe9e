#pragma once

#include "core/formats/tables/grid.h"

// Shallot's findings sheet quotes requirements, but holds none. It comes back with columns moved, added and deleted.
namespace shallot {

bool isFindingsSheetHeader(const QStringList& cells);
bool isFindingsSheet(const Grid& grid, const GridTexts& texts);

} // namespace shallot
