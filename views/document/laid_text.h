#pragma once

#include "views/document/band.h"

#include <QTextLayout>

namespace shallot {

// The syllable that an input method is putting together, at an offset of the source.
struct Composing {
    qsizetype at = -1;
    QString text;
};

// One paragraph in lines. Deleted words and a syllable in the making are drawn among its own, but take no caret.
class LaidText {
public:
    LaidText(ShownText text, const QFont& body, const QRectF& room, const Composing& composing);

    const ShownText& text() const { return m_text; }
    QRectF box() const { return m_box; }
    bool holds(qsizetype offset) const
    {
        return m_text.source && m_text.source->begin <= offset && offset <= m_text.source->end;
    }
    void paint(QPainter& painter, const Marks& marks) const;
    Band::Hit hitAt(QPointF point) const;
    QRectF caretAt(qsizetype offset) const;

private:
    struct Insert {
        qsizetype at = 0;
        QString text;
        QTextCharFormat format;
    };

    void collectInserts(const Composing& composing);
    QList<QTextLayout::FormatRange> formats(const QFont& font) const;
    // `side` of what is inserted at that offset of the text.
    int drawnAt(qsizetype offset, Side side) const;
    QTextLayout::FormatRange rangeOf(Span span, const QTextCharFormat& format) const;
    void paintRole(QPainter& painter, const Marks& marks) const;

    ShownText m_text;
    QList<Insert> m_inserts; // in order
    std::unique_ptr<QTextLayout> m_layout = std::make_unique<QTextLayout>();
    QRectF m_box;
    qreal m_labelLeft = 0;
    QFont m_labelFont;
};

} // namespace shallot
