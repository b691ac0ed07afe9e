#pragma once

#include "core/report/trace_matrix.h"

namespace shallot {

// The matrix as a list: each row's id, its text, the ids that it is linked to, and its holes.
QStringList traceHeaderOf(const TraceMatrix& matrix, Language language);
// The ids of each column between the text and the holes. One that is not in the project has "(?)" after it.
QList<QStringList> linkedIdsOf(const Review& review, const TraceMatrix& matrix, const TraceRow& row,
                               const ShortIds& ids = {});
// For a direct link, for one through a level between, and for none.
QString linkSignOf(const TraceRow& row, qsizetype column);

// A workbook has the list and, between two sides, the grid. A name that ends in .csv gets the list.
[[nodiscard]] Result<void> writeTraceSheet(const Review& review, const TraceMatrix& matrix, const QString& path,
                                           Language language);

} // namespace shallot
