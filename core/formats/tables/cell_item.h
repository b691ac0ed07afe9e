#pragma once

#include "core/formats/markdown/ids.h"
#include "core/formats/tables/grid.h"
#include "core/language/lexicon.h"
#include "core/project/item.h"

namespace shallot {

// What the finders of rows and cards work from.
struct GridScene {
    const Grid& grid;
    const GridTexts& texts;
    const Lexicon& lexicon;

    QString textOf(const GridCell* cell) const { return cell ? shallot::textOf(*cell, texts) : QString(); }
    Span sourceOf(const GridCell& cell) const
    {
        return {texts[cell.texts.begin].source.begin, texts[cell.texts.end - 1].source.end};
    }
    Span sourceOf(const GridRow& row) const
    {
        return {sourceOf(row.cells.first()).begin, sourceOf(row.cells.last()).end};
    }
    qsizetype lengthOf(const GridCell& cell) const { return sourceOf(cell).length(); }
    qsizetype lengthOf(const GridRow& row) const
    {
        qsizetype length = 0;
        for (const GridCell& cell : row.cells)
            length += lengthOf(cell);
        return length;
    }
    Field fieldOf(const QString& name, const GridCell& cell) const
    {
        return {name.simplified(), textOf(&cell), sourceOf(cell), sourceOf(cell)};
    }

    // The id that the cell's text starts with, or that its automatic number is.
    std::optional<Lead> leadOf(const GridCell& cell) const;

    // Joins the cells' paragraphs into the item's statement, from that offset of the first. A rationale is kept apart.
    void setStatement(Item& item, const QList<const GridCell*>& cells, qsizetype from = 0) const;
};

} // namespace shallot
