#include "views/document/page_band.h"

#include "core/formats/pdf/pdf_page.h"
#include "views/theme.h"

#include <QApplication>
#include <QPainter>

namespace shallot {

namespace {

constexpr int pageGap = 10;

// The paper is white in either theme.
std::optional<QColor> tintOf(Highlight::Kind kind)
{
    using Kind = Highlight::Kind;
    static const QMap<Kind, QRgb> tints{{Kind::Unread, 0xFCEBD2},   {Kind::Clause, 0xF3E7F0},  {Kind::Modal, 0xE9D0E3},
                                        {Kind::Selected, 0xFFE58A}, {Kind::Differs, 0xF6D9A8}, {Kind::Role, 0xEEEEEE}};
    return tints.contains(kind) ? std::optional(QColor(tints[kind])) : std::nullopt;
}

} // namespace

PageBand::PageBand(ShownPage page, QByteArray pdf, const PageSetup& setup, std::function<void()> drawn)
    : m_page(std::move(page)), m_pdf(std::move(pdf)), m_drawn(std::move(drawn))
{
    constexpr qreal tallest = 3; // times its width
    m_box = {QPointF(setup.left, pageGap), m_page.size.scaled(setup.width, setup.width * tallest, Qt::KeepAspectRatio)};
    const qreal scale = m_box.width() / m_page.size.width();
    for (const ShownText& text : std::as_const(m_page.texts)) {
        for (const PrintedWord& word : text.appearance.words) {
            if (word.page == m_page.number)
                m_words.append({{text.sourceOf(word.span.begin), text.sourceOf(word.span.end)},
                                {m_box.topLeft() + (word.box.topLeft() * scale), word.box.size() * scale}});
        }
    }
}

int PageBand::height() const
{
    return qRound(m_box.bottom()) + 1;
}

void PageBand::startDrawing() const
{
    const auto draw = [pdf = m_pdf, number = m_page.number,
                       scale =
                           m_box.width() / m_page.size.width() * qApp->devicePixelRatio()](const Progress& progress) {
        const PageImage page = progress.isCancelled() ? PageImage() : imageOfPdfPage(pdf, number, scale);
        QImage image(page.size, QImage::Format_ARGB32);
        std::ranges::copy(page.pixels.left(image.sizeInBytes()), image.bits());
        return image;
    };
    m_job.start(draw, [this](const QImage& image) {
        m_image = image;
        m_drawn();
    });
}

QList<QRectF> PageBand::boxesOf(Span span) const
{
    QList<QRectF> boxes;
    for (const auto& [source, box] : m_words) {
        if (!source.overlaps(span))
            continue;
        const qreal letter = box.width() / static_cast<qreal>(source.length());
        const QRectF part =
            box.adjusted(letter * static_cast<qreal>(std::max<qsizetype>(0, span.begin - source.begin)), 0,
                         -letter * static_cast<qreal>(std::max<qsizetype>(0, source.end - span.end)), 0);
        if (!boxes.isEmpty() && std::abs(boxes.last().center().y() - part.center().y()) < part.height() / 2)
            boxes.last() |= part;
        else
            boxes << part;
    }
    return boxes;
}

void PageBand::paint(QPainter& painter, const Marks& marks, int /*left*/) const
{
    painter.setPen(theme::wash(theme::Hue::Grey, 0.55));
    painter.setBrush(Qt::white);
    painter.drawRect(m_box.adjusted(-1, -1, 0, 0));
    if (m_image)
        painter.drawImage(QRectF(m_box.topLeft(), QSizeF(m_image->size()) / qApp->devicePixelRatio()), *m_image);
    else if (!m_job.isRunning())
        startDrawing();
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    for (const Highlight& highlight :
         marks.highlights + QList<Highlight>{{marks.selection, Highlight::Kind::Differs}}) {
        const auto tint = tintOf(highlight.kind);
        const QColor line(highlight.severity <= Severity::Major ? 0xB3261E : 0x2A5DA8);
        painter.setPen(QPen(line, 1.5, highlight.kind == Highlight::Kind::Fault ? Qt::SolidLine : Qt::DotLine));
        for (const QRectF& box : tint || highlight.isFault() ? boxesOf(highlight.span) : QList<QRectF>()) {
            if (tint)
                painter.fillRect(box, *tint);
            else
                painter.drawLine(box.bottomLeft(), box.bottomRight());
        }
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    for (const ShownText& text : m_page.texts) {
        const Span source = text.source.value_or(Span());
        if (const QList<QRectF> lines = boxesOf(source); !lines.isEmpty())
            paintSignOf(painter, {qRound(m_box.left()) - signSize - 4, qRound(lines.first().top()), signSize, signSize},
                        marks.highlights, source);
    }
}

Band::Hit PageBand::hitAt(QPointF point) const
{
    const auto distance = [point](const Word& word) {
        return std::max({word.box.left() - point.x(), point.x() - word.box.right(), 0.0})
               + (std::abs(word.box.center().y() - point.y()) * 4);
    };
    const auto word = std::ranges::min_element(m_words, {}, distance);
    if (word == m_words.end())
        return {};
    const qreal share = std::clamp((point.x() - word->box.left()) / std::max(word->box.width(), 1.0), 0.0, 1.0);
    return {word->source.begin + qRound(share * static_cast<qreal>(word->source.length())), word->box.contains(point)};
}

QList<const ShownText*> PageBand::texts() const
{
    QList<const ShownText*> all;
    for (const ShownText& text : m_page.texts)
        all << &text;
    return all;
}

std::optional<QRectF> PageBand::caretAt(qsizetype offset) const
{
    const QRectF after = boxesOf({offset, offset + 1}).value(0);
    const QRectF before = boxesOf({offset - 1, offset}).value(0);
    if (after.isNull() && before.isNull())
        return std::nullopt;
    return after.isNull() ? QRectF(before.topRight(), QSizeF(1, before.height()))
                          : QRectF(after.topLeft(), QSizeF(1, after.height()));
}

} // namespace shallot
