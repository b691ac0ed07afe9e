#include "core/formats/tables/findings_sheet.h"

#include "core/base/message.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// How many of the sheet's columns the cells name. None, unless the findings' ids are among them.
qsizetype findingsColumnsAmong(const QStringList& cells)
{
    static const std::array headers{say("assess.csvHeader", Language::English).split(u','),
                                    say("assess.csvHeader", Language::Korean).split(u',')};
    const auto isNamed = [&](const QString& name) { return cells.contains(name, Qt::CaseInsensitive); };
    for (const QStringList& header : headers) {
        if (isNamed(header.first()))
            return std::ranges::count_if(header, isNamed);
    }
    return 0;
}

QStringList cellTextsOf(const GridRow& row, const GridTexts& texts)
{
    QStringList cells;
    for (const GridCell& cell : row.cells)
        cells << textOf(cell, texts).trimmed();
    return cells;
}

} // namespace

bool isFindingsSheetHeader(const QStringList& cells)
{
    constexpr qsizetype beyondDoubt = 10;
    return findingsColumnsAmong(cells) >= beyondDoubt;
}

bool isFindingsSheet(const Grid& grid, const GridTexts& texts)
{
    constexpr qsizetype lastHeaderRow = 10;
    constexpr qsizetype enoughAboveIds = 3;
    static const QRegularExpression findingId(u"^'?[0-9a-f]{12}$"_s);
    for (qsizetype row = 0; row < std::min(grid.rows.size(), lastHeaderRow); ++row) {
        const QStringList cells = cellTextsOf(grid.rows[row], texts);
        if (isFindingsSheetHeader(cells)
            || (findingsColumnsAmong(cells) >= enoughAboveIds
                && cellTextsOf(grid.rows.value(row + 1), texts).indexOf(findingId) >= 0))
            return true;
    }
    return false;
}

} // namespace shallot
