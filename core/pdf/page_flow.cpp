#include "core/pdf/page_flow.h"

#include "core/pdf/paper_look.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>

namespace shallot {

namespace {

// In pixels of 1/96 inch.
constexpr QPointF bodyCorner(68, 76);
constexpr qreal bottomMargin = 68;
constexpr qreal blockGap = 10;

} // namespace

PageFlow::PageFlow(QPaintDevice& device, QSizeF paper, const QFont& font, PageSource nextPage)
    : m_body(paper.width() - 2 * bodyCorner.x(), paper.height() - bodyCorner.y() - bottomMargin),
      m_nextPage(std::move(nextPage))
{
    m_document.documentLayout()->setPaintDevice(&device);
    m_document.setUndoRedoEnabled(false);
    m_document.setDefaultFont(font);
    m_document.setDocumentMargin(0);
    m_document.setDefaultStyleSheet(pdf::headingStyles());
}

qreal PageFlow::layOut(const QString& html)
{
    m_document.setPageSize({m_body.width(), -1});
    m_document.setHtml(html);
    return m_document.size().height();
}

std::pair<int, qreal> PageFlow::add(const ReportBlock& block, const QString& html)
{
    qreal height = layOut(html);
    m_top += block.isRow ? 0 : blockGap;
    m_heading = block.heading.isEmpty() ? m_heading : block.heading;
    if (m_number == 0 || block.startsPage || m_top + height > m_body.height()) {
        newPage(!block.isCover);
        if (!block.header.isEmpty())
            height = layOut(htmlOf(block.header, pdf::paperLook()) + html);
    }
    const std::pair first(m_number, bodyCorner.y() + m_top);
    if (height <= m_body.height()) {
        draw({0, 0, m_body.width(), height});
        m_top += height;
        return first;
    }
    m_document.setPageSize(m_body);
    for (int page = 0; page < m_document.pageCount(); ++page) {
        if (page > 0)
            newPage(true);
        draw({QPointF(0, page * m_body.height()), m_body});
    }
    const QRectF lastLine = m_document.documentLayout()->blockBoundingRect(m_document.lastBlock());
    m_top = std::clamp(lastLine.bottom() - (m_document.pageCount() - 1) * m_body.height(), 0.0, m_body.height());
    return first;
}

void PageFlow::draw(const QRectF& part)
{
    if (!m_painter)
        return;
    m_painter->save();
    m_painter->translate(bodyCorner + QPointF(0, m_top - part.top()));
    m_painter->setClipRect(part);
    // The desktop's palette may be dark; paper is not.
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    context.clip = part;
    m_document.documentLayout()->draw(m_painter, context);
    m_painter->restore();
}

void PageFlow::newPage(bool hasFrame)
{
    m_painter = m_nextPage();
    m_top = 0;
    ++m_number;
    if (!m_painter || !hasFrame)
        return;
    QFont font = m_document.defaultFont();
    font.setPointSizeF(7.5);
    m_painter->setFont(font);
    const QRectF area(bodyCorner - QPointF(0, 34), m_body + QSizeF(0, 68));
    const auto put = [&](Qt::Alignment corner, const QString& text) {
        m_painter->drawText(
            area, static_cast<int>(corner),
            m_painter->fontMetrics().elidedText(
                text, Qt::ElideMiddle, static_cast<int>(area.width() * (corner.testFlag(Qt::AlignLeft) ? 0.6 : 0.38))));
    };
    m_painter->setPen(QColor(0xD9, 0xD4, 0xD8));
    m_painter->drawLine(area.topLeft() + QPointF(0, 17), area.topRight() + QPointF(0, 17));
    m_painter->setPen(QColor(0x5F, 0x5F, 0x66));
    put(Qt::AlignLeft | Qt::AlignTop, m_frame.title);
    put(Qt::AlignRight | Qt::AlignTop, m_heading);
    put(Qt::AlignLeft | Qt::AlignBottom, m_frame.footer);
    put(Qt::AlignRight | Qt::AlignBottom, m_frame.pageLabel(m_number));
}

} // namespace shallot
