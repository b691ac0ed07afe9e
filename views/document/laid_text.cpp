#include "views/document/laid_text.h"

#include "views/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>

namespace shallot {

namespace {

using theme::Hue;
using Tone = ShownText::Tone;

bool isHeadingLike(const ShownText& text)
{
    constexpr qsizetype longestHeading = 120; // authors put whole requirements into a heading style
    return text.heading > 0 && text.text.size() < longestHeading;
}

QFont fontOf(const ShownText& text, const QFont& body)
{
    static constexpr std::array headingScales{1.45, 1.25, 1.1, 1.0};
    constexpr qreal small = 0.88;
    QFont font = text.tone == Tone::Code ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : body;
    const qreal scale = isHeadingLike(text) ? headingScales.at(std::min(text.heading, 4) - 1) : 1;
    font.setPointSizeF(body.pointSizeF() * (text.tone == Tone::Body || text.tone == Tone::Withdrawn ? scale : small));
    font.setBold(isHeadingLike(text));
    font.setStrikeOut(text.tone == Tone::Withdrawn);
    return font;
}

// Black, white and grey follow the theme. Any other colour is kept, as light as the theme needs.
std::optional<QColor> readable(Colour stated)
{
    constexpr int leastSpread = 48;
    const QColor colour = QColor::fromRgb(stated);
    if (std::max({colour.red(), colour.green(), colour.blue()})
            - std::min({colour.red(), colour.green(), colour.blue()})
        < leastSpread)
        return std::nullopt;
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(),
                           theme::isDark() ? std::max(colour.lightness(), 180) : std::min(colour.lightness(), 95));
}

QTextCharFormat formatOfRun(const TextRun& run, const ShownText& text, const QFont& font)
{
    QTextCharFormat format;
    if (run.look.isBold)
        format.setFontWeight(QFont::Bold);
    if (run.look.isItalic)
        format.setFontItalic(true);
    if (run.ink.isUnderlined || !run.look.link.isEmpty())
        format.setFontUnderline(true);
    if (const auto colour = run.look.link.isEmpty() ? readable(run.ink.colour) : theme::ink(Hue::Blue))
        format.setForeground(*colour);
    if (run.ink.points > 0 && !isHeadingLike(text))
        format.setFontPointSize(font.pointSizeF() * std::clamp<qreal>(run.ink.points, 0.9, 1.8));
    // Signs that Unicode has raised or lowered are so already.
    const QStringView words = QStringView(text.text).mid(run.span.begin, run.span.length());
    if (run.look.baseline != Baseline::Normal
        && std::ranges::all_of(words, [](QChar c) { return baselineOf(c) == Baseline::Normal; }))
        format.setVerticalAlignment(run.look.baseline == Baseline::Raised ? QTextCharFormat::AlignSuperScript
                                                                          : QTextCharFormat::AlignSubScript);
    return format;
}

QTextCharFormat struck(Hue hue)
{
    QTextCharFormat format;
    format.setFontStrikeOut(true);
    format.setForeground(theme::ink(hue));
    return format;
}

} // namespace

LaidText::LaidText(ShownText text, const QFont& body, const QRectF& room, const Composing& composing)
    : m_text(std::move(text)), m_labelFont(fontOf(m_text, body))
{
    collectInserts(composing);
    QString drawn = m_text.text;
    for (const Insert& insert : std::as_const(m_inserts))
        drawn.insert(insert.at + drawn.size() - m_text.text.size(), insert.text);
    const QFontMetricsF metrics(m_labelFont);
    const qreal step = metrics.height();
    const qreal indent =
        std::max(m_text.heading > 0 ? 0 : (m_text.listDepth - 0.5) * step * 1.2, m_text.appearance.indent * step / 18);
    const qreal label = m_text.label.isEmpty() ? 0 : metrics.horizontalAdvance(m_text.label) + (step / 2);
    const bool isFlush = m_text.appearance.alignment == Qt::AlignLeft;
    m_labelLeft = room.left() + std::clamp<qreal>(isFlush ? indent : 0, 0, std::max<qreal>(0, room.width() / 5));
    const qreal left = m_labelLeft + std::min(label, room.width() / 2);

    QTextOption option(m_text.appearance.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(step * 2);
    m_layout->setText(drawn.replace(u'\n', QChar::LineSeparator));
    m_layout->setFont(m_labelFont);
    m_layout->setTextOption(option);
    m_layout->setFormats(formats(m_labelFont));
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    qreal height = 0;
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(std::max(room.right() - left, step));
        line.setPosition({left, room.top() + height});
        height += line.height() * 1.12;
    }
    m_layout->endLayout();
    m_box = {room.topLeft(), QSizeF(room.width(), height)};
}

void LaidText::collectInserts(const Composing& composing)
{
    for (const TextRun& run : std::as_const(m_text.runs)) {
        if (run.look.isStruck && !run.look.isHidden)
            m_inserts.append({run.span.begin, run.aside, struck(Hue::Grey)});
    }
    for (const Annotation& annotation : std::as_const(m_text.appearance.annotations)) {
        if (annotation.kind == Annotation::Kind::Deleted)
            m_inserts.append({annotation.span.begin, annotation.text, struck(Hue::Red)});
    }
    if (holds(composing.at)) {
        m_inserts.append({m_text.offsetOf(composing.at), composing.text});
        m_inserts.last().format.setFontUnderline(true);
    }
    for (Insert& insert : m_inserts)
        insert.at = std::clamp<qsizetype>(insert.at, 0, m_text.text.size());
    std::stable_sort(m_inserts.begin(), m_inserts.end(), [](const Insert& a, const Insert& b) { return a.at < b.at; });
}

int LaidText::drawnAt(qsizetype offset, Side side) const
{
    qsizetype drawn = offset;
    for (const Insert& insert : m_inserts)
        drawn += insert.at < offset || (insert.at == offset && side == Side::After) ? insert.text.size() : 0;
    return static_cast<int>(drawn);
}

QTextLayout::FormatRange LaidText::rangeOf(Span span, const QTextCharFormat& format) const
{
    const int start = drawnAt(span.begin, Side::After);
    return {start, std::max(0, drawnAt(span.end, Side::Before) - start), format};
}

QList<QTextLayout::FormatRange> LaidText::formats(const QFont& font) const
{
    QList<QTextLayout::FormatRange> ranges;
    for (const TextRun& run : m_text.runs)
        ranges << rangeOf(run.span, formatOfRun(run, m_text, font));
    for (const Annotation& annotation : m_text.appearance.annotations) {
        QTextCharFormat format;
        if (annotation.kind == Annotation::Kind::Inserted) {
            format.setFontUnderline(true);
            format.setForeground(theme::ink(Hue::Green));
        } else {
            format.setBackground(theme::wash(Hue::Blue, 0.14));
        }
        ranges << rangeOf(annotation.span, format);
    }
    qsizetype before = 0;
    for (const Insert& insert : m_inserts) {
        ranges.append({static_cast<int>(insert.at + before), static_cast<int>(insert.text.size()), insert.format});
        before += insert.text.size();
    }
    ranges.removeIf([](const QTextLayout::FormatRange& range) { return range.length == 0; });
    return ranges;
}

void LaidText::paint(QPainter& painter, const Marks& marks) const
{
    const QPalette palette = QApplication::palette();
    QList<QTextLayout::FormatRange> selections;
    const auto select = [&](Span span, const QTextCharFormat& format) {
        if (m_text.source && span.overlaps(*m_text.source))
            selections << rangeOf({m_text.offsetOf(span.begin), m_text.offsetOf(span.end)}, format);
    };
    for (auto [span, format] : marks.stretches) {
        // Deleted words within a stretch keep their own look.
        for (const Insert& insert : m_inserts) {
            if (const qsizetype at = m_text.sourceOf(insert.at); span.begin < at && at < span.end)
                select({std::exchange(span.begin, at), at}, format);
        }
        select(span, format);
    }
    QTextCharFormat selected;
    selected.setBackground(palette.highlight());
    selected.setForeground(palette.highlightedText());
    select(marks.selection, selected);
    if (m_text.tone == Tone::Comment || m_text.tone == Tone::Code)
        painter.fillRect(m_box.adjusted(-3, -1, 3, 1),
                         m_text.tone == Tone::Code ? theme::wash(Hue::Grey, 0.08) : theme::wash(Hue::Blue, 0.14));
    const bool isQuiet = m_text.tone == Tone::Quiet || m_text.tone == Tone::Withdrawn;
    painter.setPen(isQuiet ? theme::ink(Hue::Grey) : palette.color(QPalette::Text));
    m_layout->draw(&painter, {}, selections);
    if (const QTextLine first = m_layout->lineAt(0); !m_text.label.isEmpty() && first.isValid()) {
        painter.setFont(m_labelFont);
        // The bullets of symbol fonts lie in the private area.
        const bool isPrivate = m_text.label.front().category() == QChar::Other_PrivateUse;
        painter.drawText(QPointF(m_labelLeft + first.naturalTextRect().left() - first.x(), first.y() + first.ascent()),
                         isPrivate ? u"•"_s : m_text.label);
    }
    paintRole(painter, marks);
}

// Its name follows a passage that demands nothing, where the line has room.
void LaidText::paintRole(QPainter& painter, const Marks& marks) const
{
    const auto role = std::ranges::find_if(marks.highlights, [this](const Highlight& highlight) {
        return highlight.kind == Highlight::Kind::Role && holds(highlight.span.end);
    });
    if (role == marks.highlights.end())
        return;
    QFont small = m_labelFont;
    small.setPointSizeF(small.pointSizeF() * 0.8);
    const QRectF line = m_layout->lineAt(m_layout->lineCount() - 1).naturalTextRect();
    const QRectF tag(line.right() + 6, line.top(), QFontMetricsF(small).horizontalAdvance(role->toolTip) + 8,
                     line.height());
    if (tag.right() > m_box.right())
        return;
    painter.fillRect(tag, theme::wash(Hue::Grey, 0.14));
    painter.setFont(small);
    painter.setPen(theme::ink(Hue::Grey));
    painter.drawText(tag, Qt::AlignCenter, role->toolTip);
}

Band::Hit LaidText::hitAt(QPointF point) const
{
    int index = 0;
    while (index + 1 < m_layout->lineCount() && m_layout->lineAt(index + 1).y() <= point.y())
        ++index;
    const QTextLine line = m_layout->lineAt(index);
    qsizetype offset = line.xToCursor(point.x());
    for (const Insert& insert : m_inserts)
        offset = offset > insert.at ? std::max(insert.at, offset - insert.text.size()) : offset;
    return {m_text.sourceOf(offset), line.naturalTextRect().contains(point)};
}

QRectF LaidText::caretAt(qsizetype offset) const
{
    const int drawn = drawnAt(m_text.offsetOf(offset), Side::After);
    const QTextLine line = m_layout->lineForTextPosition(drawn);
    return line.isValid() ? QRectF(line.cursorToX(drawn), line.y(), 1, line.height())
                          : QRectF(m_box.topLeft(), QSizeF(1, m_box.height()));
}

} // namespace shallot
