#pragma once

#include "core/formats/odf/odf_styles.h"
#include "core/formats/packaged/row_moves.h"

namespace shallot {

// A row, a column or a cell, which may stand for several that are alike.
struct OdfSeries {
    XmlNode node;
    int first = 0; // rows count from 1, columns from 0
    int count = 1;
    bool isHidden = false;
};

QList<OdfSeries> odfRowsOf(XmlNode table);
QList<OdfSeries> odfColumnsOf(XmlNode table);
// Covered ones too.
QList<OdfSeries> odfCellsOf(XmlNode row);

// How many columns and rows the cell is merged over.
QSize odfSpanOf(XmlNode cell);
// In points.
QList<int> odfColumnWidthsOf(XmlNode table, const OdfStyles& styles, int mostColumns);
Colour odfFillOf(const QString& cellStyle, const OdfStyles& styles);
// A table of one cell only draws a line round its text.
bool isOdfFrame(XmlNode table);

} // namespace shallot
