#pragma once

#include "core/base/result.h"

#include <QList>
#include <QRectF>

namespace shallot {

struct PdfWord {
    QString text;
    QRectF box; // in points, from the top left
    double size = 0;
    bool isBold = false;
    bool hasSpaceAfter = true;
};

// A strip between two drawn lines.
struct PdfBand {
    QRectF box;
    QList<double> dividers; // where lines cross it from top to bottom
};

struct PdfPage {
    double height = 0;
    QList<PdfWord> words;
    QList<PdfBand> bands; // from the top down
};

// None for a report that Shallot has written.
Result<QList<PdfPage>> pagesOfPdf(const QByteArray& bytes);

} // namespace shallot
