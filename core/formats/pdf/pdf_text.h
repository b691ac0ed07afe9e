#pragma once

#include "core/formats/packaged/content.h"
#include "core/formats/pdf/pdf_page.h"

namespace shallot {

struct PdfLine {
    QString text;
    QRectF box;
    double size = 0;
    qsizetype boldEnd = 0;
    int page = 0;
};

// From the top down, each from left to right.
QList<PdfLine> linesOf(QList<PdfWord> words, int page);

// Joins wrapped lines. One that is larger than `bodySize` is a heading.
QList<Paragraph> paragraphsOf(const QList<PdfLine>& lines, double bodySize);

} // namespace shallot
