#include "core/formats/odf/odf_table.h"

namespace shallot {

namespace {

// Beyond what any spreadsheet has, and far from overflowing.
constexpr int lastOdfPlace = 100'000'000;

void append(QList<OdfSeries>& series, XmlNode node, int start, std::string_view repeats, bool isInHiddenGroup)
{
    const int first = series.isEmpty() ? start : series.last().first + series.last().count;
    const QString visibility = attributeOf(node, "visibility");
    series.append({node, first, std::clamp(attributeOf(node, repeats).toInt(), 1, std::max(1, lastOdfPlace - first)),
                   isInHiddenGroup || visibility == u"collapse" || visibility == u"filter"});
}

void collectLines(XmlNode parent, bool areRows, bool isHidden, QList<OdfSeries>& series)
{
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, areRows ? "table-row" : "table-column"))
            append(series, node, int{areRows}, areRows ? "number-rows-repeated" : "number-columns-repeated", isHidden);
        else if (isNamed(node, {"table-header-rows", "table-rows", "table-row-group", "table-header-columns",
                                "table-columns", "table-column-group"}))
            collectLines(node, areRows, isHidden || attributeOf(node, "display") == u"false", series);
    }
}

} // namespace

QList<OdfSeries> odfRowsOf(XmlNode table)
{
    QList<OdfSeries> rows;
    collectLines(table, true, false, rows);
    return rows;
}

QList<OdfSeries> odfColumnsOf(XmlNode table)
{
    QList<OdfSeries> columns;
    collectLines(table, false, false, columns);
    return columns;
}

QList<OdfSeries> odfCellsOf(XmlNode row)
{
    QList<OdfSeries> cells;
    for (const XmlNode node : row.children()) {
        if (isNamed(node, {"table-cell", "covered-table-cell"}))
            append(cells, node, 0, "number-columns-repeated", false);
    }
    return cells;
}

QSize odfSpanOf(XmlNode cell)
{
    constexpr int largest = 10000;
    return {std::clamp(attributeOf(cell, "number-columns-spanned").toInt(), 1, largest),
            std::clamp(attributeOf(cell, "number-rows-spanned").toInt(), 1, largest)};
}

QList<int> odfColumnWidthsOf(XmlNode table, const OdfStyles& styles, int mostColumns)
{
    constexpr int usualWidth = 64;
    QList<int> widths;
    for (const OdfSeries& column : odfColumnsOf(table)) {
        const auto length = styles.property("table-column", attributeOf(column.node, "style-name"),
                                            "table-column-properties", "column-width");
        const int width = length ? std::max(1, pointsOfLength(*length)) : usualWidth;
        widths.insert(widths.size(), std::clamp(mostColumns - column.first, 0, column.count),
                      column.isHidden ? 0 : width);
    }
    return widths;
}

Colour odfFillOf(const QString& cellStyle, const OdfStyles& styles)
{
    const QString colour =
        styles.property("table-cell", cellStyle, "table-cell-properties", "background-color").value_or(QString());
    return colour.startsWith(u'#') ? colourOf(colour) : 0;
}

bool isOdfFrame(XmlNode table)
{
    const QList<OdfSeries> rows = odfRowsOf(table);
    return rows.size() == 1 && childrenOf(rows.first().node, "table-cell").size() == 1;
}

} // namespace shallot
