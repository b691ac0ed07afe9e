#pragma once

#include "core/formats/pdf/pdf_text.h"

namespace shallot {

struct PdfCell {
    double left = 0;
    double right = 0;
    QList<PdfLine> lines;
    int rowSpan = 1; // 0 for one that a cell from above covers
};

struct PdfRow {
    QList<PdfCell> cells;
    bool isAfterGap = false; // it opens another table right under the last
};

// A table, or the lines between two tables. Either may run over several pages.
struct PdfBlock {
    QList<PdfRow> rows;
    QList<PdfLine> lines;
};

QList<PdfBlock> blocksOf(const QList<PdfPage>& pages);

} // namespace shallot
