#include "views/editor/code_view.h"

#include "core/formats/format.h"
#include "core/text/diff.h"
#include "views/editor/gutter.h"
#include "views/editor/highlight_formats.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace shallot {

namespace {

// The editor ends a line at each of these, and keeps one position for it.
QString withPlainLineEnds(QString text)
{
    return text.replace(QChar::ParagraphSeparator, u'\n').replace(u'\uFDD0', u'\n').replace(u'\uFDD1', u'\n');
}

} // namespace

CodeView::CodeView(QWidget* parent) : QPlainTextEdit(parent), m_colours(document()), m_gutter(new Gutter(*this))
{
    setShowsProse(false);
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
    QList<QTextEdit::ExtraSelection> selections;
    for (const auto& [span, format] : stretchesOf(highlights))
        selections.append({cursorOver(span), format});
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

void CodeView::select(Span span)
{
    m_gutter->unfoldAround(cursorOver(span).block());
    setTextCursor(cursorOver(span));
}

void CodeView::setShowsProse(bool showsProse)
{
    QFont shown = showsProse ? QApplication::font() : QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (!showsProse)
        shown.setFamilies({shown.family(), u"DejaVu Sans Mono"_s, u"NanumBarunGothic"_s});
    shown.setPointSizeF(font().pointSizeF());
    setFont(shown);
    m_gutter->setHidden(showsProse);
    placeGutter();
}

void CodeView::placeGutter()
{
    setViewportMargins(m_gutter->isHidden() ? 0 : m_gutter->sizeHint().width(), 0, 0, 0);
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
    QToolTip::showText(help->globalPos(), toolTipAt(m_highlights, cursorForPosition(help->pos()).position()), this);
    return true;
}

// A dropped file is for the window to open, not an address to type.
bool CodeView::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

} // namespace shallot
