#pragma once

#include "core/formats/tables/cell_item.h"
#include "core/formats/tables/labels.h"
#include "core/project/mapping.h"

#include <span>

namespace shallot {

// One column of a table of rows, and what is in it.
struct GridColumn {
    int first = 0;
    int last = 0; // its header may be merged over several
    QString header;
    LabelRole role = LabelRole::None;

    QString sample;
    qsizetype filled = 0;
    qsizetype ids = 0;
    qsizetype letteredIds = 0;
    qsizetype distinct = 0;
    qsizetype leads = 0; // texts that start with an id
    qsizetype obligations = 0;
    qsizetype sentences = 0;
    qsizetype stories = 0;
    qsizetype words = 0;
    qsizetype letters = 0;

    bool binds() const { return obligations > 0 && obligations * 3 >= filled; }
    bool isLettered() const { return letteredIds * 2 > filled; }
};

// The rows under one header. A sheet may hold several such tables.
struct RowTable {
    static constexpr qsizetype mostColumns = 256;

    int headerRow = 0;
    QString caption; // a row of its own above the header
    std::span<const GridRow> rows;
    QList<GridColumn> columns;
    GridColumns chosen; // indexes of `columns`

    // The longest of the row's cells under the column; null if there is none.
    const GridCell* cellOf(const GridRow& row, qsizetype column, const GridScene& scene) const;
    const GridCell* firstFilled(const GridRow& row, const QList<int>& among, const GridScene& scene) const;
    // A blank one if the part has no column.
    const GridColumn& columnOf(MappedPart part) const;
    QString nameOf(qsizetype column, const Grid& grid) const;
    // By its header or its letter; -1 if there is none.
    int columnCalled(const QString& name) const;
};

// Finds the headers and judges each column by its header and its content, unless the mapping says what it is. A
// table without a header takes that of the columns `before`, if its cells fit them.
QList<RowTable> rowTablesIn(const GridScene& scene, const Mapping& mapping, const QList<GridColumn>& before);

} // namespace shallot
