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
    double shift = 0; // how much further to the right it is printed, on a page that is read in halves
};

// A strip between two drawn lines.
struct PdfBand {
    QRectF box;
    QList<double> dividers;   // where lines cross it from top to bottom
    QList<QRectF> linesAbove; // the pieces of its upper line; a cell that has none is merged with the one above
    bool isFramed = false;    // it has a line at each side
};

struct PdfPage {
    double height = 0;
    QList<PdfWord> words;
    QList<PdfBand> bands; // from the top down
    int number = 0;       // two pages that are printed side by side, or two columns, share one
};

// Those whose middle is in the box.
QList<PdfWord> takeWordsIn(QList<PdfWord>& words, const QRectF& box);

// Four bytes a pixel, as 0xFFRRGGBB.
struct PageImage {
    QSize size;
    QByteArray pixels;
};

// In points, as they are shown.
QList<QSizeF> pageSizesOfPdf(const QByteArray& bytes);
// `page` counts from 1. Empty if it cannot be drawn.
PageImage imageOfPdfPage(const QByteArray& bytes, int page, double pixelsPerPoint);

// None for a report that Shallot has written.
Result<QList<PdfPage>> pagesOfPdf(const QByteArray& bytes);

} // namespace shallot
