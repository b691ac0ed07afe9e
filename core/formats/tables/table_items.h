#pragma once

#include "core/formats/tables/grid.h"
#include "core/project/document.h"

namespace shallot {

struct Settings;

// Adds the requirements of the tables that hold any, and says in the document how each table was understood. The items
// that the document has already are those of its prose; the ones that only accompany the tables are dropped.
void addTableItems(Document& document, const QList<Grid>& grids, const GridTexts& texts, const Settings& settings);

} // namespace shallot
