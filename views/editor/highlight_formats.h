#pragma once

#include "models/highlights.h"

#include <QTextCharFormat>

class QPainter;

// How highlights look, in the text editor and in the document view alike.
namespace shallot {

struct HighlightedStretch {
    Span span;
    QTextCharFormat format;
};

// Overlapping formats would paint over each other, so each stretch gets one with them merged.
QList<HighlightedStretch> stretchesOf(QList<Highlight> highlights);

// The findings at the offset, or else what the words there are.
QString toolTipAt(const QList<Highlight>& highlights, qsizetype offset);

// The sign of the worst finding that starts within the span, or of a passage that was not read.
void paintSignOf(QPainter& painter, const QRect& box, const QList<Highlight>& highlights, Span span);

} // namespace shallot
