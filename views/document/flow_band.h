#pragma once

#include "views/document/laid_text.h"

#include <QImage>

namespace shallot {

// The room that bands are laid out in.
struct PageSetup {
    QFont font;
    qreal pixelsPerPoint = 1;
    qreal left = 0; // of the text; the signs of findings, and a sheet's row numbers, stand before it
    qreal width = 0;
    Composing composing;
};

inline constexpr int signSize = 16;

// Paragraphs, pictures and tables, one below the other.
class FlowBand : public Band {
public:
    FlowBand(const ShownBlocks& blocks, const PageSetup& setup);

    int height() const override { return m_height; }
    void paint(QPainter& painter, const Marks& marks, int left) const override;
    Hit hitAt(QPointF point) const override;
    QList<const ShownText*> texts() const override;
    std::optional<QRectF> caretAt(qsizetype offset) const override;
    QRectF boxAt(qsizetype offset) const override;

private:
    struct Frame {
        QRectF box;
        Colour fill = 0;
    };
    struct NumberedRow {
        int number = 0;
        qreal top = 0;
        qreal bottom = 0;
    };

    // Each gives the bottom of what it has laid out.
    qreal layOut(const ShownBlocks& blocks, QRectF room);
    qreal layOutPicture(const ShownBlock& picture, const QRectF& room);
    qreal layOutTable(const ShownBlock& table, const QRectF& room);
    QList<qreal> columnEdgesOf(const ShownBlock& table, const QRectF& room) const;
    const LaidText* textHolding(qsizetype offset) const;
    void paintMargin(QPainter& painter, const Marks& marks, int left) const;

    PageSetup m_setup;
    qreal m_gap;
    std::vector<LaidText> m_texts;
    QList<Frame> m_frames;
    QList<std::pair<QRectF, QImage>> m_pictures;
    QList<NumberedRow> m_rows;
    int m_height = 0;
};

} // namespace shallot
