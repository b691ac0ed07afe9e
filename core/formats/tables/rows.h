#pragma once

#include "core/formats/tables/columns.h"

namespace shallot {

// One for each row that states something. Section rows, legends and blank forms are passed over.
QList<Item> itemsInRows(const RowTable& table, const GridScene& scene);

} // namespace shallot
