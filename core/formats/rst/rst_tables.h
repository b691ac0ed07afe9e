#pragma once

#include "core/formats/common/lines.h"
#include "core/formats/tables/grid.h"
#include "core/project/layout.h"

namespace shallot {

// How many of the lines a grid table or a simple table takes that starts at the first; 0 if none starts there.
std::size_t drawnTableLength(QStringView source, Lines lines);

// The tables of reStructuredText as grids.
class RstTables {
public:
    void addListed(QStringView source, const Line& directive, Lines body, const QString& heading);
    void addDrawn(QStringView source, Lines lines, const QString& heading);

    const QList<Grid>& grids() const { return m_grids; }
    const GridTexts& texts() const { return m_texts; }
    // Of an item that starts there; nothing outside the tables.
    std::optional<Layout> layoutAt(qsizetype offset) const;

private:
    using Row = QList<QList<Line>>;
    void add(QStringView source, const QList<Row>& rows, Grid grid, Span extent, bool isEditable);

    QList<Grid> m_grids;
    GridTexts m_texts;
    QList<std::pair<Span, Layout>> m_layouts;
};

} // namespace shallot
