#pragma once

#include "core/formats/packaged/content.h"
#include "core/formats/pdf/word_breaks.h"

namespace shallot {

struct PdfLine {
    QString text;
    QRectF box;
    double size = 0;
    qsizetype boldEnd = 0;
    int page = 0;
    QList<PdfWord> words;
};

// What is known of the document's text as a whole.
struct PdfBody {
    double size = 0;
    WordBreaks breaks;
};

// From the top down, each from left to right.
QList<PdfLine> linesOf(QList<PdfWord> words, int page);

// Joins wrapped lines. One that is larger than the body's text is a heading. A cell gives its width.
QList<Paragraph> paragraphsOf(const QList<PdfLine>& lines, const PdfBody& body, double cellWidth = 0);

} // namespace shallot
