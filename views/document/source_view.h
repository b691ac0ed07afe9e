#pragma once

#include "models/highlights.h"

#include <QWidget>

class QMenu;
class QStackedWidget;
class QTabBar;

namespace shallot {

class CodeView;
class DocumentView;

// Shows any file: one that is text in the editor, and any other as a document. Offsets count the buffer's text in both.
class SourceView : public QWidget {
    Q_OBJECT

public:
    // The editor gets that name, and the document view the name with "Document" after it.
    explicit SourceView(const QString& name);

    // `document` may be null, and may lag behind the text.
    void showFile(const DocumentPtr& document, const QString& path, const SourceText& text);
    // For files that are text.
    void setRendersMarkup(bool renders);
    void setReadOnly(bool isReadOnly);

    const QString& text() const { return m_text.text(); }
    Span selection() const;
    qsizetype caret() const;
    void select(Span span);
    void reveal(qsizetype offset);
    Span visibleSpan() const;
    void setHighlights(const QList<Highlight>& highlights);

signals:
    void edited(const shallot::TextEdit& edit);
    void caretMoved();
    void viewportChanged();
    // It has the commands of the clipboard, and is about to open.
    void menuOpening(QMenu* menu);

private:
    bool showsDocument() const;
    void present();
    void showTabs(int shown);
    void showEditorMenu(QPoint point);
    void showDocumentMenu(QPoint point);

    QStackedWidget* m_views;
    CodeView* m_editor;
    DocumentView* m_document;
    QTabBar* m_tabs;
    DocumentPtr m_shown;
    QString m_path;
    SourceText m_text;
    bool m_rendersMarkup = false;
};

} // namespace shallot
