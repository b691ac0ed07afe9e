#include "views/document/document_view.h"

#include "core/formats/packaged/packaged_file.h"
#include "views/composition.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace shallot {

DocumentView::DocumentView()
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    viewport()->setCursor(Qt::IBeamCursor);
    m_blinking.callOnTimeout(this, [this] {
        m_isCaretLit = !m_isCaretLit;
        viewport()->update();
        if (!hasFocus() && m_isCaretLit)
            m_blinking.stop();
    });
}

void DocumentView::showDocument(const DocumentPtr& shown, const SourceText& text)
{
    const bool isSameFile = shown && m_shown && shown->parts.value(0).path == m_shown->parts.value(0).path;
    // A packaged file is drawn from its buffer, and a text file from what was read of it.
    const bool isDrawn = isSameFile && (text.package() ? text == m_text : shown == m_shown);
    m_shown = shown;
    m_text = text;
    if (isDrawn)
        return;
    if (!isSameFile)
        m_caret = m_anchor = 0;
    if (isSameFile && document() && document()->follow(text)) {
        layOutAgain();
        return;
    }
    const bool hasPages = text.package() && !packageOf(text).unpacked().pages.isEmpty();
    setDocument(shown ? shownDocumentOf(*shown, text) : nullptr,
                hasPages ? packageOf(text).bytesAsRead() : QByteArray(), isSameFile);
}

void DocumentView::setReadOnly(bool isReadOnly)
{
    m_isReadOnly = isReadOnly;
}

QString DocumentView::selectedText() const
{
    const ShownText* text = textAt(m_caret);
    return text ? Span{text->offsetOf(selection().begin), text->offsetOf(selection().end)}.of(text->text).toString()
                : QString();
}

void DocumentView::showCaret()
{
    marks().selection = selection();
    m_isCaretLit = true;
    if (hasFocus() && QApplication::cursorFlashTime() > 1)
        m_blinking.start(QApplication::cursorFlashTime() / 2);
    viewport()->update();
    QApplication::inputMethod()->update(Qt::ImQueryInput);
}

void DocumentView::reveal(qsizetype offset)
{
    const ShownText* next = textAt(offset) ? nullptr : textBeside(offset, 1);
    m_caret = m_anchor =
        next && document()->bandAt(next->sourceOf(0)) == document()->bandAt(offset) ? next->sourceOf(0) : offset;
    bringIntoView(m_caret, Placing::InTheMiddle);
    showCaret();
}

void DocumentView::select(Span span)
{
    reveal(span.begin);
    moveCaret(span.end, true);
}

void DocumentView::moveCaret(qsizetype offset, bool extends)
{
    if (offset < 0)
        return;
    const ShownText* text = extends ? textAt(m_anchor) : nullptr;
    m_caret = text ? std::clamp(offset, text->sourceOf(0), text->sourceOf(text->text.size())) : offset;
    m_anchor = text ? m_anchor : m_caret;
    bringIntoView(m_caret, Placing::Anywhere);
    showCaret();
    emit caretMoved();
}

qsizetype DocumentView::beside(int direction, Stride stride) const
{
    if (const ShownText* text = textAt(m_caret)) {
        QTextBoundaryFinder finder(stride == Stride::Word ? QTextBoundaryFinder::Word : QTextBoundaryFinder::Grapheme,
                                   text->text);
        finder.setPosition(text->offsetOf(m_caret));
        qsizetype next = 0;
        do
            next = direction > 0 ? finder.toNextBoundary() : finder.toPreviousBoundary();
        while (stride == Stride::Word && next > 0 && next < text->text.size() && text->text[next].isSpace());
        if (next >= 0)
            return text->sourceOf(next);
    }
    const ShownText* neighbour = textBeside(m_caret, direction);
    return neighbour ? neighbour->sourceOf(direction > 0 ? 0 : neighbour->text.size()) : m_caret;
}

// It feels its way past gaps, pictures and the rest of a tall row.
qsizetype DocumentView::linesAway(int direction) const
{
    constexpr int mostTries = 200;
    const QRect caret = caretRectAt(m_caret).value_or(QRect());
    for (int step = 1; !caret.isNull() && step < mostTries; ++step) {
        const qsizetype offset = hitAt(caret.center() + QPoint(0, direction * (step + 1) * caret.height() / 2)).offset;
        const auto there = caretRectAt(offset);
        if (offset >= 0 && (!there || (there->center().y() - caret.center().y()) * direction > caret.height() / 2))
            return offset;
    }
    return beside(direction, Stride::Word);
}

std::optional<qsizetype> DocumentView::targetOf(const QKeyEvent& key)
{
    const bool isFar = key.modifiers().testFlag(Qt::ControlModifier);
    const int direction =
        QList<int>{Qt::Key_Left, Qt::Key_Up, Qt::Key_Home, Qt::Key_PageUp}.contains(key.key()) ? -1 : 1;
    const ShownText* text = textAt(m_caret);
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return beside(direction, isFar ? Stride::Word : Stride::Letter);
    case Qt::Key_Up:
    case Qt::Key_Down:
        return linesAway(direction);
    case Qt::Key_Home:
    case Qt::Key_End:
        text = isFar ? textBeside(direction > 0 ? m_text.text().size() + 1 : -1, -direction) : text;
        return text ? text->sourceOf(direction > 0 ? text->text.size() : 0) : m_caret;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        scrollBy(direction * viewport()->height() * 4 / 5);
        return hitAt(viewport()->rect().center()).offset;
    default:
        return std::nullopt;
    }
}

void DocumentView::replace(Span span, const QString& words)
{
    const ShownText* text = textAt(m_caret);
    if (m_isReadOnly || !text || !text->isEditable || !text->source.value_or(Span()).contains(span)
        || (span.isEmpty() && words.isEmpty()))
        return;
    TextEdit edit{span, QString(words).remove(u'\r')};
    std::ranges::transform(edit.replacement, edit.replacement.begin(), shownAs);
    const SourceText before = m_text;
    emit edited(edit);
    // The file may have refused it.
    if (m_text == before)
        return;
    QList<Highlight> highlights = marks().highlights;
    for (Highlight& highlight : highlights)
        highlight.span = {shifted(highlight.span.begin, {edit}, Side::After),
                          shifted(highlight.span.end, {edit}, Side::Before)};
    setHighlights(highlights);
    moveCaret(span.begin + edit.replacement.size(), false);
}

void DocumentView::copy() const
{
    if (!selection().isEmpty())
        QApplication::clipboard()->setText(selectedText());
}

void DocumentView::cut()
{
    copy();
    replace(selection(), {});
}

void DocumentView::paste()
{
    replace(selection(), QApplication::clipboard()->text());
}

void DocumentView::keyPressEvent(QKeyEvent* event)
{
    const bool isBackspace = event->key() == Qt::Key_Backspace;
    const ShownText* text = textAt(m_caret);
    if (const auto target = targetOf(*event)) {
        moveCaret(*target, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Cut)) {
        cut();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::SelectAll) && text) {
        select({text->sourceOf(0), text->sourceOf(text->text.size())});
    } else if (isBackspace || event->key() == Qt::Key_Delete) {
        const qsizetype other = beside(
            isBackspace ? -1 : 1, event->modifiers().testFlag(Qt::ControlModifier) ? Stride::Word : Stride::Letter);
        replace(selection().isEmpty() ? Span{std::min(other, m_caret), std::max(other, m_caret)} : selection(), {});
    } else if (event->matches(QKeySequence::InsertParagraphSeparator)
               || event->matches(QKeySequence::InsertLineSeparator)) {
        replace(selection(), u"\n"_s);
    } else if (!event->text().isEmpty() && (event->text().front().isPrint() || event->text().front().isSurrogate())
               && event->modifiers() != Qt::ControlModifier) {
        replace(selection(), event->text());
    } else {
        event->ignore();
    }
}

void DocumentView::inputMethodEvent(QInputMethodEvent* event)
{
    const ShownText* text = textAt(m_caret);
    if (m_isReadOnly || !text || !text->isEditable)
        return;
    const qsizetype from = m_caret + event->replacementStart();
    if (!event->commitString().isEmpty() || !event->preeditString().isEmpty() || event->replacementLength() > 0)
        replace(event->replacementLength() > 0 ? Span{from, from + event->replacementLength()} : selection(),
                event->commitString());
    if (std::exchange(m_isComposing, !event->preeditString().isEmpty()) || m_isComposing)
        layOutAgain({m_caret, event->preeditString()});
    showCaret();
}

QVariant DocumentView::inputMethodQuery(Qt::InputMethodQuery query) const
{
    const ShownText* text = textAt(m_caret);
    switch (query) {
    case Qt::ImEnabled:
        return !m_isReadOnly;
    case Qt::ImCursorRectangle:
        return caretRectAt(m_caret).value_or(QRect());
    case Qt::ImSurroundingText:
        return text ? text->text : QString();
    case Qt::ImCursorPosition:
    case Qt::ImAnchorPosition:
        return static_cast<int>(text ? text->offsetOf(query == Qt::ImAnchorPosition ? m_anchor : m_caret) : 0);
    case Qt::ImCurrentSelection:
        return selectedText();
    default:
        return BandArea::inputMethodQuery(query);
    }
}

void DocumentView::paintEvent(QPaintEvent* event)
{
    BandArea::paintEvent(event);
    if (const auto caret = hasFocus() && m_isCaretLit ? caretRectAt(m_caret) : std::nullopt)
        QPainter(viewport()).fillRect(*caret, palette().text());
}

void DocumentView::mousePressEvent(QMouseEvent* event)
{
    finishComposing();
    if (event->button() == Qt::LeftButton)
        moveCaret(hitAt(event->pos()).offset, event->modifiers().testFlag(Qt::ShiftModifier));
}

void DocumentView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCaret(hitAt(event->pos()).offset, true);
}

void DocumentView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    const ShownText* text = textAt(m_caret);
    if (!text)
        return;
    Span word{text->offsetOf(m_caret), text->offsetOf(m_caret)};
    while (word.begin > 0 && text->text[word.begin - 1].isLetterOrNumber())
        --word.begin;
    while (word.end < text->text.size() && text->text[word.end].isLetterOrNumber())
        ++word.end;
    m_anchor = text->sourceOf(word.begin);
    moveCaret(text->sourceOf(word.end), true);
}

} // namespace shallot
