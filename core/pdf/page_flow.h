#pragma once

#include "core/report/report_document.h"

#include <QFont>
#include <QTextDocument>

#include <functional>

namespace shallot {

// Lays blocks out on pages, each through a separate QTextDocument, which keeps the time linear.
class PageFlow {
public:
    struct Frame {
        QString title;
        QString footer;
        std::function<QString(int)> pageLabel;
    };
    // Starts a page and gives its painter. With no painter, the page is only measured.
    using PageSource = std::function<QPainter*()>;

    PageFlow(QPaintDevice& device, QSizeF paper, const QFont& font, PageSource nextPage);

    void setFrame(Frame frame) { m_frame = std::move(frame); }
    // Returns the page that it starts on, and how far down that is, in pixels.
    std::pair<int, qreal> add(const ReportBlock& block, const QString& html);
    int page() const { return m_number; }

private:
    qreal layOut(const QString& html);
    void newPage(bool hasFrame);
    void draw(const QRectF& part);

    QSizeF m_body;
    PageSource m_nextPage;
    QPainter* m_painter = nullptr;
    QTextDocument m_document;
    Frame m_frame;
    QString m_heading;
    qreal m_top = 0;
    int m_number = 0;
};

} // namespace shallot
