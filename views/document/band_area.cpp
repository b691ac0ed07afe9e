#include "views/document/band_area.h"

#include "core/formats/tables/grid.h"
#include "views/document/page_band.h"
#include "views/theme.h"

#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <numeric>

namespace shallot {

namespace {

constexpr int stepsPerBand = 1000;
constexpr int topMargin = 8;

} // namespace

BandArea::BandArea()
{
    setFrameShape(NoFrame);
    // A bar that comes and goes would change the width, and with it the heights that it depends on.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this](int action) {
        const int line = fontMetrics().height() * 2;
        const int page = viewport()->height() - headerHeight() - line;
        const QHash<int, int> pixels{{QScrollBar::SliderSingleStepAdd, line},
                                     {QScrollBar::SliderSingleStepSub, -line},
                                     {QScrollBar::SliderPageStepAdd, page},
                                     {QScrollBar::SliderPageStepSub, -page}};
        if (pixels.contains(action))
            scrollBy(pixels[action]);
    });
}

void BandArea::setDocument(std::unique_ptr<ShownDocument> document, const QByteArray& pdf, bool keepsPlace)
{
    m_bands.clear();
    m_document = std::move(document);
    m_pdf = pdf;
    m_sheets = m_document ? m_document->sheets() : QList<ShownSheet>();
    m_sheet = keepsPlace && m_sheet < m_sheets.size() ? m_sheet : 0;
    m_range = m_sheets.isEmpty() ? Span{0, m_document ? m_document->bandCount() : 0} : m_sheets[m_sheet].bands;
    if (!keepsPlace) {
        m_top = m_range.begin;
        m_above = -topMargin;
        m_marks = {};
        horizontalScrollBar()->setValue(0);
    }
    layOutAgain();
    emit sheetsChanged(static_cast<int>(m_sheet));
}

void BandArea::showSheet(qsizetype sheet)
{
    if (sheet < 0 || sheet >= m_sheets.size() || std::exchange(m_sheet, sheet) == sheet)
        return;
    m_range = m_sheets[sheet].bands;
    m_top = m_range.begin;
    m_above = 0;
    horizontalScrollBar()->setValue(0);
    layOutAgain();
    emit sheetsChanged(static_cast<int>(sheet));
}

void BandArea::layOutAgain(const Composing& composing)
{
    constexpr qreal widestText = 640; // in points
    constexpr int margin = signSize + 10;
    const qreal zoom = font().pointSizeF() / QApplication::font().pointSizeF();
    m_setup = {font(), 4.0 / 3 * zoom, margin, 0, composing};
    qreal whole = 0;
    if (m_sheets.isEmpty()) {
        const qreal room = std::max(viewport()->width() - margin - 12, 120);
        const qreal widest = widestText * m_setup.pixelsPerPoint;
        m_setup.width = m_pdf.isEmpty() ? std::min(room, widest) : std::min(room * zoom, widest * 1.3);
        m_setup.left += std::round(std::max<qreal>(0, room - m_setup.width) / 2);
        whole = m_setup.width;
    } else {
        m_setup.left = signSize + 8 + fontMetrics().horizontalAdvance(QString::number(m_range.length() * 9));
        m_setup.width = viewport()->width() - m_setup.left;
        whole = std::accumulate(m_sheets[m_sheet].widths.begin(), m_sheets[m_sheet].widths.end(), 0)
                * m_setup.pixelsPerPoint;
    }
    m_bands.clear();
    horizontalScrollBar()->setRange(0, qRound(m_setup.left + whole) + 2 - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(fontMetrics().height() * 2);
    settlePlace();
}

const Band& BandArea::bandAt(qsizetype index) const
{
    std::unique_ptr<Band>& band = m_bands[index];
    if (band)
        return *band;
    if (auto page = m_document->pageOf(index))
        band = std::make_unique<PageBand>(std::move(*page), m_pdf, m_setup, [this] { viewport()->update(); });
    else
        band = std::make_unique<FlowBand>(m_document->blocksOf(index), m_setup);
    return *band;
}

int BandArea::headerHeight() const
{
    return m_sheets.isEmpty() ? 0 : fontMetrics().height() + 6;
}

// The first band is the one that the top edge runs through, and the last stays near the bottom edge.
void BandArea::settlePlace()
{
    const QScopedValueRollback settling(m_isSettling, true);
    const int room = viewport()->height() - headerHeight();
    qsizetype end = m_top = std::clamp(m_top, m_range.begin, std::max(m_range.begin, m_range.end - 1));
    if (!m_range.isEmpty()) {
        int below = -m_above;
        for (; end < m_range.end && below < room; ++end)
            below += bandAt(end).height();
        m_above -= std::max(0, room - (room / 8) - below);
        while (m_above < 0 && m_top > m_range.begin)
            m_above += bandAt(--m_top).height();
        while (m_top + 1 < m_range.end && m_above >= bandAt(m_top).height())
            m_above -= bandAt(m_top++).height();
        m_above = std::max(m_above, m_sheets.isEmpty() ? -topMargin : 0);
    }
    const qsizetype kept = m_pdf.isEmpty() ? 60 : 2;
    std::erase_if(m_bands, [&](const auto& entry) { return entry.first < m_top - kept || entry.first > end + kept; });
    QScrollBar* bar = verticalScrollBar();
    if (!bar->isSliderDown()) {
        const qsizetype into =
            m_range.isEmpty() ? 0
                              : std::max(0, m_above) * qsizetype{stepsPerBand} / std::max(1, bandAt(m_top).height());
        bar->setRange(0, static_cast<int>(m_range.length() * stepsPerBand));
        bar->setPageStep(stepsPerBand * (m_pdf.isEmpty() ? 12 : 1));
        bar->setValue(static_cast<int>(((m_top - m_range.begin) * stepsPerBand) + into));
    }
    viewport()->update();
    emit viewportChanged();
}

void BandArea::scrollContentsBy(int /*dx*/, int dy)
{
    if (dy != 0 && !m_isSettling && !m_range.isEmpty()) {
        const qsizetype steps =
            std::min<qsizetype>(verticalScrollBar()->value(), (m_range.length() * stepsPerBand) - 1);
        m_top = m_range.begin + (steps / stepsPerBand);
        m_above =
            steps == 0 ? -topMargin : static_cast<int>(bandAt(m_top).height() * (steps % stepsPerBand) / stepsPerBand);
        settlePlace();
    }
    viewport()->update();
}

void BandArea::scrollBy(int pixels)
{
    m_above += pixels;
    settlePlace();
}

void BandArea::wheelEvent(QWheelEvent* event)
{
    constexpr int anglePerLine = 40;
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() * fontMetrics().height() / anglePerLine
                                                       : event->pixelDelta();
    const QPoint moved = event->modifiers().testFlag(Qt::ShiftModifier) ? pixels.transposed() : pixels;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
    scrollBy(-moved.y());
}

QList<std::pair<qsizetype, int>> BandArea::visibleBands() const
{
    QList<std::pair<qsizetype, int>> bands;
    int top = headerHeight() - m_above;
    for (qsizetype index = m_top; index < m_range.end && top < viewport()->height(); top += bandAt(index++).height())
        bands.append({index, top});
    return bands;
}

std::optional<int> BandArea::topOf(qsizetype band) const
{
    if (!m_range.contains(band) || band < m_top - 2)
        return std::nullopt;
    int top = headerHeight() - m_above;
    for (qsizetype index = band; index < m_top; ++index)
        top -= bandAt(index).height();
    for (qsizetype index = m_top; index < band; top += bandAt(index++).height()) {
        if (top > viewport()->height() + fontMetrics().height() * 4)
            return std::nullopt;
    }
    return top;
}

Span BandArea::visibleSpan() const
{
    const auto bands = visibleBands();
    if (bands.isEmpty())
        return {};
    const qsizetype next = bands.last().first + 1;
    return {m_document->startOf(m_pdf.isEmpty() ? m_top : std::max<qsizetype>(0, m_top - 1)),
            next < m_document->bandCount() ? m_document->startOf(next) : std::numeric_limits<int>::max()};
}

// A paragraph of a PDF may go on over the next page.
qsizetype BandArea::bandShowing(qsizetype offset) const
{
    const qsizetype band = m_document->bandAt(offset);
    const bool isOnNext =
        !m_pdf.isEmpty() && band + 1 < m_range.end && !bandAt(band).caretAt(offset) && bandAt(band + 1).caretAt(offset);
    return band + int{isOnNext};
}

std::optional<QRect> BandArea::caretRectAt(qsizetype offset) const
{
    const auto top = m_range.isEmpty() ? std::nullopt : topOf(bandShowing(offset));
    const auto caret = top ? bandAt(bandShowing(offset)).caretAt(offset) : std::nullopt;
    return caret ? std::optional(caret->translated(-horizontalScrollBar()->value(), *top).toRect()) : std::nullopt;
}

void BandArea::bringIntoView(qsizetype offset, Placing placing)
{
    if (m_range.isEmpty())
        return;
    const qsizetype index = bandShowing(offset);
    showSheet(std::ranges::find_if(m_sheets, [index](const ShownSheet& s) { return s.bands.contains(index); })
              - m_sheets.begin());
    const QRect caret = bandAt(index).caretAt(offset).value_or(QRectF(m_setup.left, 0, 1, 1)).toRect();
    const QRect box = bandAt(index).boxAt(offset).toRect();
    const int room = viewport()->height() - headerHeight();
    const int calm = placing == Placing::InTheMiddle ? room / 5 : 0;
    const std::optional<int> top = topOf(index);
    const int y = top.value_or(0) + caret.top() - headerHeight();
    if (!top || y < calm / 4 || y + caret.height() > room - calm) {
        const int atEdge = y < 0 ? 0 : room - caret.height();
        m_top = index;
        m_above = caret.top() - (top && placing == Placing::Anywhere ? atEdge : room / 3);
    }
    // As much of its cell as there is room for.
    QScrollBar* bar = horizontalScrollBar();
    const int frozen = m_sheets.isEmpty() ? 0 : qRound(m_setup.left);
    for (const QRect& wanted : {box.isNull() ? caret : box, caret})
        bar->setValue(
            std::min(std::max(bar->value(), wanted.right() + 8 - viewport()->width()), wanted.left() - frozen - 8));
    settlePlace();
}

Band::Hit BandArea::hitAt(QPoint point) const
{
    if (m_range.isEmpty())
        return {};
    qsizetype index = m_top;
    int top = headerHeight() - m_above;
    while (point.y() < top && index > m_range.begin)
        top -= bandAt(--index).height();
    while (point.y() >= top + bandAt(index).height() && index + 1 < m_range.end)
        top += bandAt(index++).height();
    return bandAt(index).hitAt(point + QPoint(horizontalScrollBar()->value(), -top));
}

const ShownText* BandArea::textAt(qsizetype offset) const
{
    const auto holds = [offset](const ShownText* text) {
        return text->sourceOf(0) <= offset && offset <= text->sourceOf(text->text.size());
    };
    const QList<const ShownText*> texts =
        m_range.isEmpty() ? QList<const ShownText*>() : bandAt(m_document->bandAt(offset)).texts();
    const auto found = std::ranges::find_if(texts, holds);
    return found == texts.end() ? nullptr : *found;
}

const ShownText* BandArea::textBeside(qsizetype offset, int direction) const
{
    const ShownText* nearest = nullptr;
    const auto distanceTo = [=](const ShownText* text) {
        return direction > 0 ? text->sourceOf(0) - offset : offset - text->sourceOf(text->text.size());
    };
    for (qsizetype index = m_range.isEmpty() ? -1 : m_document->bandAt(offset); !nearest && m_range.contains(index);
         index += direction) {
        for (const ShownText* text : bandAt(index).texts())
            nearest = distanceTo(text) > 0 && (!nearest || distanceTo(text) < distanceTo(nearest)) ? text : nearest;
    }
    return nearest;
}

void BandArea::setHighlights(const QList<Highlight>& highlights)
{
    m_marks.highlights = highlights;
    m_marks.stretches = stretchesOf(highlights);
    viewport()->update();
}

void BandArea::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const int left = horizontalScrollBar()->value();
    painter.setClipRect(viewport()->rect());
    for (const auto& [index, top] : visibleBands()) {
        painter.setTransform(QTransform::fromTranslate(-left, top));
        bandAt(index).paint(painter, m_marks, left);
    }
    painter.resetTransform();
    if (!m_sheets.isEmpty())
        paintHeader(painter);
}

void BandArea::paintHeader(QPainter& painter) const
{
    const ShownSheet& sheet = m_sheets[m_sheet];
    const auto paintBox = [&](qreal left, qreal right, const QString& text) {
        const QRectF box(QPointF(std::round(left), -1), QPointF(std::round(right), headerHeight()));
        painter.setPen(theme::wash(theme::Hue::Grey, 0.4));
        painter.drawRect(box);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(box.adjusted(4, 0, -2, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width()) - 6));
    };
    painter.setFont(font());
    painter.setBrush(palette().window());
    qreal left = m_setup.left - horizontalScrollBar()->value();
    for (int column = 0; column < sheet.widths.size() && left < viewport()->width(); ++column) {
        const qreal right = left + (sheet.widths[column] * m_setup.pixelsPerPoint);
        if (right > std::max<qreal>(left, m_setup.left))
            paintBox(std::max<qreal>(left, m_setup.left), right,
                     (columnName(column) + u"  "_s + sheet.headers.value(column)).trimmed());
        left = right;
    }
    paintBox(0, m_setup.left, {});
}

void BandArea::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width())
        settlePlace();
    else
        layOutAgain();
}

void BandArea::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        layOutAgain();
}

bool BandArea::viewportEvent(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (!help)
        return QAbstractScrollArea::viewportEvent(event);
    const Band::Hit hit = hitAt(help->pos());
    QList<Highlight> named = m_marks.highlights;
    if (const ShownText* text = textAt(hit.offset)) {
        for (const Annotation& change : text->appearance.annotations) {
            if (change.kind != Annotation::Kind::Comment && !change.author.isEmpty())
                named.append({{text->sourceOf(change.span.begin), text->sourceOf(change.span.end) + 1},
                              Highlight::Kind::Added,
                              Severity::Note,
                              (change.kind == Annotation::Kind::Inserted ? tr("Inserted by %1") : tr("Deleted by %1"))
                                  .arg(change.author)});
        }
    }
    QToolTip::showText(help->globalPos(), hit.isOnWords ? toolTipAt(named, hit.offset) : QString(), this);
    return true;
}

} // namespace shallot
