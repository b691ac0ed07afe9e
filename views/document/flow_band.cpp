#include "views/document/flow_band.h"

#include "views/theme.h"

#include <QApplication>
#include <QPainter>

#include <numeric>

namespace shallot {

namespace {

using theme::Hue;

// Pale enough for the theme's own text and the findings' marks to be read on it.
QColor softened(Colour fill)
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    const QColor colour = QColor::fromRgb(fill);
    if (fill == 0 || colour.lightness() > 250)
        return base;
    const int grey = qGray(fill);
    const qreal strength =
        theme::isDark() ? std::min(0.5, 42.0 / std::max(grey, 1)) : std::min(1.0, 48.0 / std::max(255 - grey, 1));
    const auto mix = [strength](int under, int over) { return qRound(under + ((over - under) * strength)); };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()), mix(base.blue(), colour.blue())};
}

qreal distanceBetween(QPointF point, const QRectF& box)
{
    constexpr qreal sidewaysWeight = 3; // a click low in a cell means that cell, not its taller neighbour
    return (sidewaysWeight * std::max({box.left() - point.x(), point.x() - box.right(), 0.0}))
           + std::max({box.top() - point.y(), point.y() - box.bottom(), 0.0}) / sidewaysWeight;
}

} // namespace

FlowBand::FlowBand(const ShownBlocks& blocks, const PageSetup& setup)
    : m_setup(setup), m_gap(QFontMetricsF(setup.font).height() / 4)
{
    const bool isHeading = !blocks.empty() && blocks.front().text.heading > 0;
    const bool isRow = !blocks.empty() && (blocks.back().continues || blocks.back().firstRow > 0);
    const qreal bottom = layOut(blocks, {setup.left, isHeading ? m_gap * 2 : 0, setup.width, 0});
    m_height = qRound(bottom + (isRow || blocks.empty() ? 0 : m_gap * (m_frames.isEmpty() ? 1.4 : 2.5)));
}

qreal FlowBand::layOut(const ShownBlocks& blocks, QRectF room)
{
    qreal bottom = room.top();
    for (const ShownBlock& block : blocks) {
        if (block.kind == ShownBlock::Kind::Text)
            bottom = m_texts.emplace_back(block.text, m_setup.font, room, m_setup.composing).box().bottom();
        else
            bottom = block.kind == ShownBlock::Kind::Table ? layOutTable(block, room) : layOutPicture(block, room);
        room.moveTop(std::round(bottom + (m_gap * 0.7)));
    }
    return bottom;
}

qreal FlowBand::layOutPicture(const ShownBlock& picture, const QRectF& room)
{
    const QImage image = QImage::fromData(picture.image);
    if (image.isNull())
        return layOutTable(ShownBlock::framing({ShownBlock::of(picture.text)}), room);
    QSizeF size =
        (picture.size.isEmpty() ? QSizeF(image.size()) * 0.75 : QSizeF(picture.size)) * m_setup.pixelsPerPoint;
    const qreal tallest = 900 * m_setup.pixelsPerPoint;
    if (size.width() > room.width() || size.height() > tallest)
        size.scale(room.width(), tallest, Qt::KeepAspectRatio);
    const QRectF box({room.center().x() - (size.width() / 2), room.top()}, size);
    m_pictures.append({box, image.scaled((size * qApp->devicePixelRatio()).toSize(), Qt::IgnoreAspectRatio,
                                         Qt::SmoothTransformation)});
    return box.bottom();
}

// A sheet's columns keep their widths. Those of any other table share the room.
QList<qreal> FlowBand::columnEdgesOf(const ShownBlock& table, const QRectF& room) const
{
    const qreal indent = std::min(table.depth * m_gap * 2, room.width() / 6);
    const qreal whole = std::max(1.0, std::accumulate(table.widths.begin(), table.widths.end(), 0.0));
    const qreal scale = table.firstRow > 0 ? m_setup.pixelsPerPoint : (room.width() - indent) / whole;
    // What the narrow columns lack is taken from what the wide ones can spare.
    QList<qreal> spare;
    qreal lacking = 0;
    qreal sparable = 0;
    for (qsizetype column = 0; column < table.widths.size(); ++column) {
        const QString word = table.longestWords.value(column);
        spare << (table.widths[column] * scale)
                     - (word.isEmpty()
                            ? 0
                            : (QFontMetricsF(m_setup.font).horizontalAdvance(word) * 1.05) + (m_gap * 2) + 2);
        (spare.last() < 0 ? lacking : sparable) += std::abs(spare.last());
    }
    const qreal moved = std::min(lacking, sparable * 0.6);
    QList<qreal> edges{room.left() + indent};
    for (qsizetype column = 0; column < table.widths.size(); ++column)
        edges << edges.last() + (table.widths[column] * scale)
                     - (moved > 0 ? spare[column] * moved / (spare[column] < 0 ? lacking : sparable) : 0);
    for (qreal& edge : edges)
        edge = std::round(edge);
    return edges;
}

qreal FlowBand::layOutTable(const ShownBlock& table, const QRectF& room)
{
    const QList<qreal> columns = columnEdgesOf(table, room);
    // A row starts where all the cells above it have ended, so the cells come in the order of their tops.
    QList<qreal> rows(table.rows + 1, std::round(room.top()));
    const auto pushDown = [&](int row, qreal top) {
        for (; row < rows.size(); ++row, top += m_gap * 2)
            rows[row] = std::max(rows[row], std::round(top));
    };
    pushDown(0, room.top());
    const qsizetype firstFrame = m_frames.size();
    for (const ShownCell& cell : table.cells) {
        const qreal left = columns[cell.place.left()] + m_gap;
        const qreal width = std::max(columns[cell.place.right() + 1] - m_gap - left, m_gap);
        const qreal bottom = layOut(cell.blocks, {left, rows[cell.place.top()] + (m_gap * 0.7), width, 0});
        pushDown(cell.place.bottom() + 1, bottom + (m_gap * 0.5));
    }
    const auto boxOf = [&](const QRect& place) {
        return QRectF(QPointF(columns[place.left()], rows[place.top()]),
                      QPointF(columns[place.right() + 1], rows[place.bottom() + 1]));
    };
    // Those of nested tables are drawn later.
    QList<Frame> frames;
    for (int row = 0; row < table.rows && table.firstRow > 0; ++row) {
        m_rows.append({table.firstRow + row, rows[row], rows[row + 1]});
        for (int column = 0; column < table.widths.size(); ++column)
            frames.append({boxOf({column, row, 1, 1})});
    }
    if (table.firstRow == 0)
        frames.append({boxOf({0, 0, static_cast<int>(table.widths.size()), table.rows})});
    for (const ShownCell& cell : table.cells)
        frames.append({boxOf(cell.place), cell.fill});
    m_frames = m_frames.first(firstFrame) + frames + m_frames.sliced(firstFrame);
    return rows.last();
}

void FlowBand::paint(QPainter& painter, const Marks& marks, int left) const
{
    const QRectF seen = painter.clipBoundingRect();
    painter.setPen(theme::wash(Hue::Grey, m_rows.isEmpty() ? 0.55 : 0.3));
    for (const Frame& frame : m_frames) {
        if (frame.box.intersects(seen)) {
            painter.setBrush(softened(frame.fill));
            painter.drawRect(frame.box);
        }
    }
    for (const auto& [box, image] : m_pictures) {
        painter.fillRect(box, Qt::white);
        painter.drawImage(box, image);
    }
    for (const LaidText& text : m_texts) {
        if (text.box().intersects(seen))
            text.paint(painter, marks);
    }
    paintMargin(painter, marks, left);
}

void FlowBand::paintMargin(QPainter& painter, const Marks& marks, int left) const
{
    painter.setFont(m_setup.font);
    for (const auto& [number, top, bottom] : m_rows) {
        const QRectF box(left, top, m_setup.left, bottom - top);
        painter.setPen(theme::wash(Hue::Grey, 0.3));
        painter.setBrush(QApplication::palette().window());
        painter.drawRect(box);
        painter.setPen(theme::ink(Hue::Grey));
        painter.drawText(box.adjusted(0, m_gap * 0.7, -4, 0), Qt::AlignRight, QString::number(number));
    }
    // Cells side by side share one sign.
    QMap<int, Span> byTop;
    for (const LaidText& text : m_texts) {
        if (const auto& source = text.text().source) {
            const Span known = byTop.value(qRound(text.box().top()), *source);
            byTop.insert(qRound(text.box().top()), {std::min(known.begin, source->begin), source->end + 1});
        }
    }
    const int x = m_rows.isEmpty() ? qRound(m_setup.left) - signSize - 5 : left + 2;
    for (auto line = byTop.cbegin(); line != byTop.cend(); ++line)
        paintSignOf(painter, {x, line.key(), signSize, signSize}, marks.highlights, line.value());
}

Band::Hit FlowBand::hitAt(QPointF point) const
{
    const auto distance = [point](const LaidText& text) {
        return std::pair(!text.text().source, distanceBetween(point, text.box()));
    };
    const auto nearest = std::ranges::min_element(m_texts, {}, distance);
    return nearest == m_texts.end() || !nearest->text().source ? Hit() : nearest->hitAt(point);
}

QList<const ShownText*> FlowBand::texts() const
{
    QList<const ShownText*> all;
    for (const LaidText& text : m_texts) {
        if (text.text().source)
            all << &text.text();
    }
    return all;
}

const LaidText* FlowBand::textHolding(qsizetype offset) const
{
    const auto found = std::ranges::find_if(m_texts, [offset](const LaidText& text) { return text.holds(offset); });
    return found == m_texts.end() ? nullptr : &*found;
}

std::optional<QRectF> FlowBand::caretAt(qsizetype offset) const
{
    const LaidText* text = textHolding(offset);
    return text ? std::optional(text->caretAt(offset)) : std::nullopt;
}

QRectF FlowBand::boxAt(qsizetype offset) const
{
    const LaidText* text = textHolding(offset);
    return text ? text->box() : QRectF();
}

} // namespace shallot
