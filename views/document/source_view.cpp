#include "views/document/source_view.h"

#include "models/interface_language.h"
#include "views/document/document_view.h"
#include "views/editor/code_view.h"
#include "views/zoom.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace shallot {

SourceView::SourceView(const QString& name)
    : m_views(new QStackedWidget), m_editor(new CodeView), m_document(new DocumentView), m_tabs(new QTabBar)
{
    m_editor->setObjectName(name);
    m_document->setObjectName(name + u"Document"_s);
    m_tabs->setObjectName(name + u"Sheets"_s);
    m_tabs->setAccessibleName(tr("Sheets"));
    m_tabs->setShape(QTabBar::RoundedSouth);
    m_tabs->setExpanding(false);
    m_tabs->hide();
    for (QWidget* view : std::initializer_list<QWidget*>{m_editor, m_document}) {
        view->setAccessibleName(tr("Document"));
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        followZoom(*view);
        m_views->addWidget(view);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_views, 1);
    column->addWidget(m_tabs);
    setFocusProxy(m_editor);

    connect(m_editor, &CodeView::edited, this, &SourceView::edited);
    connect(m_editor, &CodeView::viewportChanged, this, &SourceView::viewportChanged);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!m_editor->isBeingSet())
            emit caretMoved();
    });
    connect(m_editor, &QWidget::customContextMenuRequested, this, &SourceView::showEditorMenu);
    connect(m_document, &DocumentView::edited, this, &SourceView::edited);
    connect(m_document, &DocumentView::viewportChanged, this, &SourceView::viewportChanged);
    connect(m_document, &DocumentView::caretMoved, this, &SourceView::caretMoved);
    connect(m_document, &QWidget::customContextMenuRequested, this, &SourceView::showDocumentMenu);
    connect(m_document, &DocumentView::sheetsChanged, this, &SourceView::showTabs);
    connect(m_tabs, &QTabBar::currentChanged, m_document, &DocumentView::showSheet);
}

bool SourceView::showsDocument() const
{
    return m_views->currentWidget() == m_document;
}

void SourceView::showFile(const DocumentPtr& document, const QString& path, const SourceText& text)
{
    m_shown = document;
    m_path = path;
    m_text = text;
    present();
}

void SourceView::setRendersMarkup(bool renders)
{
    const qsizetype place = caret();
    m_rendersMarkup = renders;
    present();
    reveal(place);
    emit viewportChanged();
}

void SourceView::present()
{
    const bool isDocument = m_shown && hasShownForm(*m_shown)
                            && (m_text.package() || (m_rendersMarkup && m_path == m_shown->parts.first().path));
    QWidget* view = isDocument ? static_cast<QWidget*>(m_document) : m_editor;
    const bool hadFocus = m_views->currentWidget()->hasFocus();
    m_views->setCurrentWidget(view);
    setFocusProxy(view);
    if (hadFocus)
        view->setFocus();
    m_document->showDocument(isDocument ? m_shown : nullptr, isDocument ? m_text : SourceText());
    m_editor->setPlaceholderText(m_shown && m_shown->error ? m_shown->error->in(interfaceLanguage()) : QString());
    m_editor->showText(isDocument ? QString() : m_path, isDocument ? QString() : m_text.text());
}

void SourceView::showTabs(int shown)
{
    const QSignalBlocker quiet(m_tabs);
    const QList<ShownSheet>& sheets = m_document->sheets();
    while (m_tabs->count() > sheets.size())
        m_tabs->removeTab(0);
    for (int index = 0; index < sheets.size(); ++index) {
        if (index == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(index, QString(sheets[index].name).replace(u'&', u"&&"_s));
    }
    m_tabs->setCurrentIndex(shown);
    m_tabs->setVisible(!sheets.isEmpty() && !sheets.first().name.isEmpty());
}

void SourceView::setReadOnly(bool isReadOnly)
{
    // Setting it again would interrupt an input method in the middle of a syllable.
    if (m_editor->isReadOnly() != isReadOnly)
        m_editor->setReadOnly(isReadOnly);
    m_document->setReadOnly(isReadOnly);
}

Span SourceView::selection() const
{
    return showsDocument() ? m_document->selection()
                           : Span{m_editor->textCursor().selectionStart(), m_editor->textCursor().selectionEnd()};
}

qsizetype SourceView::caret() const
{
    return showsDocument() ? m_document->caret() : m_editor->textCursor().position();
}

void SourceView::select(Span span)
{
    showsDocument() ? m_document->select(span) : m_editor->select(span);
}

void SourceView::reveal(qsizetype offset)
{
    showsDocument() ? m_document->reveal(offset) : m_editor->reveal(offset);
}

Span SourceView::visibleSpan() const
{
    return showsDocument() ? m_document->visibleSpan() : m_editor->visibleSpan();
}

void SourceView::setHighlights(const QList<Highlight>& highlights)
{
    showsDocument() ? m_document->setHighlights(highlights) : m_editor->setHighlights(highlights);
}

void SourceView::showEditorMenu(QPoint point)
{
    if (!m_editor->textCursor().hasSelection())
        m_editor->setTextCursor(m_editor->cursorForPosition(point));
    QMenu* menu = m_editor->createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The editor's own undo is off; the project has one stack for everything.
    for (QAction* action : menu->actions()) {
        if (action->objectName() == u"edit-undo" || action->objectName() == u"edit-redo")
            menu->removeAction(action);
    }
    emit menuOpening(menu);
    menu->popup(m_editor->viewport()->mapToGlobal(point));
}

void SourceView::showDocumentMenu(QPoint point)
{
    const bool hasSelection = !m_document->selection().isEmpty();
    const bool isEditable = !m_document->isReadOnly() && m_text.package();
    if (!hasSelection)
        m_document->placeCaretAt(point);
    auto* menu = new QMenu(m_document);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Cu&t"), m_document, &DocumentView::cut)->setEnabled(hasSelection && isEditable);
    menu->addAction(tr("&Copy"), m_document, &DocumentView::copy)->setEnabled(hasSelection);
    menu->addAction(tr("&Paste"), m_document, &DocumentView::paste)->setEnabled(isEditable);
    emit menuOpening(menu);
    menu->popup(m_document->viewport()->mapToGlobal(point));
}

} // namespace shallot
