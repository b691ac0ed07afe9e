#pragma once

#include "core/base/background_job.h"
#include "views/document/flow_band.h"

namespace shallot {

// A page of a PDF as it is printed, with the marks laid over its words. It is drawn in the background.
class PageBand : public Band {
public:
    PageBand(ShownPage page, QByteArray pdf, const PageSetup& setup, std::function<void()> drawn);

    int height() const override;
    void paint(QPainter& painter, const Marks& marks, int left) const override;
    Hit hitAt(QPointF point) const override;
    QList<const ShownText*> texts() const override;
    std::optional<QRectF> caretAt(qsizetype offset) const override;

private:
    struct Word {
        Span source;
        QRectF box;
    };

    void startDrawing() const;
    // One for each line.
    QList<QRectF> boxesOf(Span span) const;

    ShownPage m_page;
    QByteArray m_pdf;
    QRectF m_box;
    QList<Word> m_words;
    std::function<void()> m_drawn;
    mutable std::optional<QImage> m_image;
    mutable BackgroundJob<QImage> m_job;
};

} // namespace shallot
