#include "views/editor/gutter.h"

#include "views/editor/code_view.h"
#include "views/editor/highlight_formats.h"
#include "views/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shallot {

namespace {

constexpr int markWidth = 16;
constexpr int foldWidth = 9;

bool isFolded(const QTextBlock& block)
{
    return block.next().isValid() && !block.next().isVisible();
}

} // namespace

Gutter::Gutter(CodeView& view) : QWidget(&view), m_view(view) {}

QSize Gutter::sizeHint() const
{
    const QString widest(std::max<qsizetype>(2, QString::number(m_view.blockCount()).size()), u'9');
    return {markWidth + m_view.fontMetrics().horizontalAdvance(widest) + foldWidth, 0};
}

void Gutter::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), theme::wash(theme::Hue::Grey, 0.07));
    painter.setFont(m_view.font());
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTextBlock block = m_view.firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const int top = qRound(m_view.blockBoundingGeometry(block).translated(m_view.contentOffset()).top());
        if (top > height())
            break;
        paintLine(painter, block, top);
    }
}

void Gutter::paintLine(QPainter& painter, const QTextBlock& block, int top) const
{
    const int lineHeight = m_view.fontMetrics().height();
    const QColor grey = theme::ink(theme::Hue::Grey);
    painter.setPen(grey);
    painter.drawText(QRect(0, top, width() - foldWidth, lineHeight), Qt::AlignRight,
                     QString::number(block.blockNumber() + 1));

    paintSignOf(painter, {0, top, markWidth, lineHeight}, m_view.m_highlights,
                {block.position(), block.position() + block.length()});

    if (m_view.m_colours.startsFold(block)) {
        const QPointF centre(width() - foldWidth / 2.0, top + lineHeight / 2.0);
        const QPolygonF pointer =
            isFolded(block) ? QList<QPointF>{{-2, -3}, {2, 0}, {-2, 3}} : QList<QPointF>{{-3, -2}, {3, -2}, {0, 2}};
        painter.setPen(Qt::NoPen);
        painter.setBrush(grey);
        painter.drawPolygon(pointer.translated(centre));
    }
}

void Gutter::mouseReleaseEvent(QMouseEvent* event)
{
    const QTextBlock block = m_view.cursorForPosition({0, event->pos().y()}).block();
    if (m_view.m_colours.startsFold(block))
        toggleFold(block);
}

void Gutter::toggleFold(const QTextBlock& start)
{
    const bool shows = isFolded(start);
    // The closing line stays in view: it may be the next section's heading.
    const QTextBlock end = m_view.m_colours.foldEnd(start);
    QTextBlock block = start.next();
    for (; block.isValid() && (shows ? !block.isVisible() : block != end); block = block.next()) {
        block.setVisible(shows);
        block.setLineCount(shows ? std::max(1, block.layout()->lineCount()) : 0);
    }
    QTextDocument* document = m_view.document();
    document->markContentsDirty(start.position(),
                                (block.isValid() ? block.position() : document->characterCount()) - start.position());
    emit document->documentLayout()->documentSizeChanged(document->documentLayout()->documentSize());
    emit m_view.viewportChanged();
}

void Gutter::unfoldAround(QTextBlock block)
{
    if (block.isVisible())
        return;
    while (!block.isVisible())
        block = block.previous();
    toggleFold(block);
}

} // namespace shallot
