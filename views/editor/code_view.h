#pragma once

#include "models/highlights.h"
#include "views/editor/markup_colours.h"

#include <QPlainTextEdit>

namespace shallot {

class Gutter;

// Shows a source text. QPlainTextEdit does not give back what it was given, so the text is never read out of it:
// each change is reported as an edit, to be made in the real buffer.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);
    ~CodeView() override;
    Q_DISABLE_COPY_MOVE(CodeView)

    // For the same file only the difference is applied, so caret and scroll position stay.
    void showText(const QString& fileName, const QString& text);
    // As given, with the user's edits.
    const QString& text() const { return m_text; }
    // True while the program, not the user, changes the text or moves the caret.
    bool isBeingSet() const { return m_isBeingSet; }

    void setHighlights(const QList<Highlight>& highlights);
    Span visibleSpan() const;
    void reveal(qsizetype offset);
    // As if the user had.
    void select(Span span);
    // In the font of running text, and with no line numbers.
    void setShowsProse(bool showsProse);
    QTextCursor cursorOver(Span span) const;

signals:
    void edited(const shallot::TextEdit& edit);
    void viewportChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    friend class Gutter;

    void noteChange(int position, int added);
    void placeGutter();

    MarkupColours m_colours;
    Gutter* m_gutter;
    QString m_fileName;
    QString m_text;
    QList<Highlight> m_highlights;
    bool m_isBeingSet = false;
};

} // namespace shallot
