#include "views/editor/code_view.h"

#include "core/formats/format.h"
#include "core/text/diff.h"
#include "models/interface_language.h"
#include "views/editor/gutter.h"
#include "views/theme.h"

#include <QFontDatabase>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace shallot {

namespace {

QTextCharFormat formatOf(const Highlight& highlight)
{
    using Kind = Highlight::Kind;
    using theme::Hue;
    QTextCharFormat format;
    switch (highlight.kind) {
    case Kind::Unread:
        format.setBackground(theme::wash(Hue::Amber, 0.14));
        break;
    case Kind::Clause:
        format.setBackground(theme::wash(Hue::Plum, 0.13));
        break;
    case Kind::Modal:
        format.setBackground(theme::wash(Hue::Plum, 0.32));
        break;
    case Kind::Condition:
        format.setForeground(theme::ink(Hue::Blue));
        break;
    case Kind::Subject:
        format.setBackground(theme::wash(Hue::Grey, 0.16));
        break;
    case Kind::Verb:
        format.setForeground(theme::ink(Hue::Plum));
        break;
    case Kind::Value:
        format.setForeground(theme::ink(Hue::Green));
        break;
    case Kind::Slot:
    case Kind::Selected:
        format.setBackground(theme::isDark() ? QColor(0x6B, 0x55, 0x12) : QColor(0xFF, 0xE5, 0x8A));
        break;
    case Kind::Differs:
        format.setBackground(theme::wash(Hue::Amber, 0.4));
        format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
        break;
    case Kind::Removed:
        format.setFontStrikeOut(true);
        break;
    case Kind::Added:
        format.setBackground(theme::wash(Hue::Green, 0.24));
        break;
    case Kind::Fault:
    case Kind::DeferredFault:
        format.setUnderlineStyle(highlight.kind == Kind::Fault ? QTextCharFormat::WaveUnderline
                                                               : QTextCharFormat::DotLine);
        format.setUnderlineColor(theme::ink(highlight.severity <= Severity::Major ? Hue::Red : Hue::Blue));
    }
    return format;
}

// The editor ends a line at each of these, and keeps one position for it.
QString withPlainLineEnds(QString text)
{
    return text.replace(QChar::ParagraphSeparator, u'\n').replace(u'\uFDD0', u'\n').replace(u'\uFDD1', u'\n');
}

} // namespace

CodeView::CodeView(QWidget* parent) : QPlainTextEdit(parent), m_colours(document()), m_gutter(new Gutter(*this))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setFamilies({fixed.family(), u"DejaVu Sans Mono"_s, u"NanumBarunGothic"_s});
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * 8);
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { noteChange(position, added); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeView::viewportChanged);
    placeGutter();
}

// The highlighter takes its colours off as it goes, which Qt reports as a change to a view that is half gone.
CodeView::~CodeView()
{
    document()->disconnect(this);
    blockSignals(true);
}

QTextCursor CodeView::cursorOver(Span span) const
{
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::clamp(static_cast<int>(span.begin), 0, last));
    cursor.setPosition(std::clamp(static_cast<int>(span.end), 0, last), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeView::showText(const QString& fileName, const QString& text)
{
    if (fileName == m_fileName && text == m_text)
        return;
    const QScopedValueRollback setting(m_isBeingSet, true);
    const QString before = std::exchange(m_text, text);
    if (fileName == m_fileName) {
        const TextEdit edit = difference(before, text);
        cursorOver(edit.span).insertText(edit.replacement);
        return;
    }
    m_fileName = fileName;
    setHighlights({});
    clear();
    const Format* format = formatFor(fileName);
    m_colours.setFileName(format && format->isRendered() ? QString() : fileName);
    setPlainText(text);
}

// Qt reports whole blocks for an input method, and colouring as a change, so the real difference is worked out.
void CodeView::noteChange(int position, int added)
{
    if (m_isBeingSet)
        return;
    const qsizetype length = document()->characterCount() - 1;
    const QString now = withPlainLineEnds(cursorOver({position, position + added}).selectedText());
    const QString before = withPlainLineEnds(m_text.mid(position, now.size() + m_text.size() - length));
    if (before == now)
        return;
    TextEdit edit = difference(before, now);
    edit.span = {position + edit.span.begin, position + edit.span.end};
    m_text.replace(edit.span.begin, edit.span.length(), edit.replacement);
    emit edited(edit);
}

void CodeView::setHighlights(const QList<Highlight>& highlights)
{
    m_highlights = highlights;
    std::stable_sort(m_highlights.begin(), m_highlights.end(),
                     [](const Highlight& a, const Highlight& b) { return a.kind < b.kind; });
    // Overlapping selections paint over each other, so each stretch gets one selection with the formats merged.
    QList<qsizetype> cuts;
    for (const Highlight& highlight : std::as_const(m_highlights))
        cuts << highlight.span.begin << highlight.span.end;
    std::sort(cuts.begin(), cuts.end());
    QList<QTextEdit::ExtraSelection> selections;
    for (qsizetype i = 1; i < cuts.size(); ++i) {
        const Span stretch{cuts[i - 1], cuts[i]};
        QTextCharFormat format;
        for (const Highlight& highlight : std::as_const(m_highlights)) {
            if (!stretch.isEmpty() && highlight.span.contains(stretch))
                format.merge(formatOf(highlight));
        }
        if (!format.isEmpty() && format.propertyCount() > 0)
            selections.append({cursorOver(stretch), format});
    }
    setExtraSelections(selections);
    m_gutter->update();
}

Span CodeView::visibleSpan() const
{
    const QTextBlock last = cursorForPosition(viewport()->rect().bottomRight()).block();
    return {firstVisibleBlock().position(), last.position() + last.length()};
}

void CodeView::reveal(qsizetype offset)
{
    const QScopedValueRollback setting(m_isBeingSet, true);
    const QTextCursor cursor = cursorOver({offset, offset});
    m_gutter->unfoldAround(cursor.block());
    setTextCursor(cursor);
    centerCursor();
}

qsizetype CodeView::topOffset() const
{
    return cursorForPosition({0, fontMetrics().height() / 2}).position();
}

void CodeView::scrollToTop(qsizetype offset)
{
    const QTextCursor cursor = cursorOver({offset, offset});
    blockBoundingRect(cursor.block());
    const QTextLine line = cursor.block().layout()->lineForTextPosition(cursor.positionInBlock());
    verticalScrollBar()->setValue(cursor.block().firstLineNumber() + (line.isValid() ? line.lineNumber() : 0));
}

void CodeView::placeGutter()
{
    setViewportMargins(m_gutter->sizeHint().width(), 0, 0, 0);
    m_gutter->setGeometry({contentsRect().topLeft(), QSize(m_gutter->sizeHint().width(), contentsRect().height())});
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    emit viewportChanged();
}

void CodeView::keyPressEvent(QKeyEvent* event)
{
    // Shift+Enter would type U+2028, which no markup takes for a line end.
    if (!isReadOnly()
        && (event->matches(QKeySequence::InsertParagraphSeparator)
            || event->matches(QKeySequence::InsertLineSeparator))) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        insertPlainText(u'\n' + line.left(trimmed({0, line.size()}, line).begin));
        ensureCursorVisible();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
}

bool CodeView::viewportEvent(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (!help)
        return QPlainTextEdit::viewportEvent(event);
    QStringList tips;
    QString part;
    for (const Highlight& highlight : std::as_const(m_highlights)) {
        if (highlight.toolTip.isEmpty() || !highlight.span.contains(cursorForPosition(help->pos()).position()))
            continue;
        if (highlight.isFault())
            tips.append(highlight.toolTip);
        else
            part = highlight.toolTip;
    }
    if (tips.isEmpty() && !part.isEmpty())
        tips << part;
    QToolTip::showText(help->globalPos(), tips.isEmpty() ? QString() : toolTipOf(tips.join(u"\n\n")), this);
    return true;
}

// A dropped file is for the window to open, not an address to type.
bool CodeView::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

} // namespace shallot
