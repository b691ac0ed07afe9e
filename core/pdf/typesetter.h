#pragma once

#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/pdf/bookmarks.h"
#include "core/pdf/page_flow.h"

#include <QImage>
#include <QPageSize>

namespace shallot {

// Blocks on pages. They are laid out twice: once to learn the page numbers, and once to draw them.
class Typesetter {
public:
    Typesetter(bool isLetter, const Progress& progress);

    // The title stands in the head of each page and is the file's, and the note stands in the foot.
    void set(const QString& title, const QString& note, const QList<ReportBlock>& blocks);
    // 0 until it is known.
    int pageOf(qsizetype block) const { return m_places.value(block).first; }

    [[nodiscard]] Result<void> write(const QString& path);
    Result<QList<QImage>> firstPages(int count);

private:
    Result<void> layOut(QPaintDevice& device, const PageFlow::PageSource& nextPage,
                        int lastPage = std::numeric_limits<int>::max());
    QList<PdfBookmark> bookmarks() const;

    QPageSize m_paper;
    const Progress& m_progress;
    std::optional<QFont> m_korean;
    QList<ReportBlock> m_blocks;
    PageFlow::Frame m_frame;
    QList<std::pair<int, qreal>> m_places;
    int m_total = 0;
    qsizetype m_done = 0;
};

} // namespace shallot
