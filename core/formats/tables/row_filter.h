#pragma once

#include "core/formats/tables/columns.h"

namespace shallot {

// The value that each row has in a column. A cell that is merged down counts for all its rows.
QStringList valuesIn(const RowTable& table, qsizetype column, const GridScene& scene);

// The numbers of the rows that the mapping's filters leave out. A filter on a column that is not there leaves out none.
QSet<int> rowsFilteredOut(const RowTable& table, const Mapping& mapping, const GridScene& scene);

} // namespace shallot
