#pragma once

#include "views/document/flow_band.h"

#include <QAbstractScrollArea>

#include <map>

namespace shallot {

// Scrolls through the bands of a document, and lays out only those in view. So its place is a band and a distance
// into it, and the scroll bar counts bands.
class BandArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    BandArea();

    void setHighlights(const QList<Highlight>& highlights);
    Span visibleSpan() const;
    const QList<ShownSheet>& sheets() const { return m_sheets; }
    void showSheet(qsizetype sheet);
    // In the viewport; nothing if that place is far out of view or not shown.
    std::optional<QRect> caretRectAt(qsizetype offset) const;

signals:
    void viewportChanged();
    void sheetsChanged(int shown);

protected:
    enum class Placing : quint8 { Anywhere, InTheMiddle };

    // `pdf` are the bytes that its pages are drawn from.
    void setDocument(std::unique_ptr<ShownDocument> document, const QByteArray& pdf, bool keepsPlace);
    ShownDocument* document() const { return m_document.get(); }
    Marks& marks() { return m_marks; }
    void layOutAgain(const Composing& composing = {});
    void bringIntoView(qsizetype offset, Placing placing);
    void scrollBy(int pixels);
    Band::Hit hitAt(QPoint point) const;
    // Null if no band shows the offset.
    const ShownText* textAt(qsizetype offset) const;
    // The nearest that ends before the offset (-1), or starts after it (1).
    const ShownText* textBeside(qsizetype offset, int direction) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    const Band& bandAt(qsizetype index) const;
    qsizetype bandShowing(qsizetype offset) const;
    // The bands in view, and the top of each in the viewport.
    QList<std::pair<qsizetype, int>> visibleBands() const;
    std::optional<int> topOf(qsizetype band) const;
    int headerHeight() const;
    void paintHeader(QPainter& painter) const;
    void settlePlace();

    std::unique_ptr<ShownDocument> m_document;
    QByteArray m_pdf;
    QList<ShownSheet> m_sheets;
    qsizetype m_sheet = 0;
    Span m_range; // the bands that can be scrolled through
    PageSetup m_setup;
    Marks m_marks;
    mutable std::map<qsizetype, std::unique_ptr<Band>> m_bands;
    qsizetype m_top = 0;
    int m_above = 0; // how much of that band is scrolled out
    bool m_isSettling = false;
};

} // namespace shallot
