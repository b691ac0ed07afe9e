#pragma once

#include "models/shown/shown_document.h"
#include "views/editor/highlight_formats.h"

class QPainter;

namespace shallot {

// What is drawn on the document, by offsets in its source.
struct Marks {
    QList<Highlight> highlights;
    QList<HighlightedStretch> stretches;
    Span selection;
};

// One band of a document, laid out. Points count from its top left.
class Band {
public:
    struct Hit {
        qsizetype offset = -1; // -1 if the band has no text
        bool isOnWords = false;
    };

    Band() = default;
    Q_DISABLE_COPY_MOVE(Band)
    virtual ~Band() = default;

    virtual int height() const = 0;
    // `left` is where the viewport begins, for what stays in place while a sheet scrolls sideways.
    virtual void paint(QPainter& painter, const Marks& marks, int left) const = 0;
    // The nearest place.
    virtual Hit hitAt(QPointF point) const = 0;
    // Those that have a source, in the order of reading.
    virtual QList<const ShownText*> texts() const = 0;
    // Nothing if the band does not show that place.
    virtual std::optional<QRectF> caretAt(qsizetype offset) const = 0;
    // Of the paragraph that holds it.
    virtual QRectF boxAt(qsizetype offset) const { return caretAt(offset).value_or(QRectF()); }
};

} // namespace shallot
