#pragma once

#include "views/document/band_area.h"

#include <QTimer>

namespace shallot {

// The document as its author knows it, with a caret in it. Typing stays within one paragraph or cell, and is reported
// as an edit: the view changes only when it is shown the buffer again.
class DocumentView : public BandArea {
    Q_OBJECT

public:
    DocumentView();

    // For the same file, the place and the caret stay.
    void showDocument(const DocumentPtr& shown, const SourceText& text);
    void setReadOnly(bool isReadOnly);
    bool isReadOnly() const { return m_isReadOnly; }

    qsizetype caret() const { return m_caret; }
    Span selection() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }
    QString selectedText() const;
    // As if the user had.
    void select(Span span);
    void reveal(qsizetype offset);
    void placeCaretAt(QPoint point) { moveCaret(hitAt(point).offset, false); }
    void copy() const;
    void cut();
    void paste();

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void edited(const shallot::TextEdit& edit);
    void caretMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Stride : quint8 { Letter, Word };

    void moveCaret(qsizetype offset, bool extends);
    void showCaret();
    // Nothing if the key moves no caret.
    std::optional<qsizetype> targetOf(const QKeyEvent& key);
    qsizetype beside(int direction, Stride stride) const;
    qsizetype linesAway(int direction) const;
    void replace(Span span, const QString& words);

    DocumentPtr m_shown;
    SourceText m_text;
    qsizetype m_caret = 0;
    qsizetype m_anchor = 0;
    bool m_isReadOnly = false;
    bool m_isComposing = false;
    bool m_isCaretLit = true;
    QTimer m_blinking;
};

} // namespace shallot
