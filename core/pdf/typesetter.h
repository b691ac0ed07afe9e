#pragma once

#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/pdf/page_flow.h"

#include <QImage>
#include <QPageSize>

namespace shallot {

// Blocks on pages. They are laid out twice: once to learn the page numbers, and once to draw them.
class Typesetter {
public:
    Typesetter(bool isLetter, const Progress& progress);

    // A part whose pages have a head and a foot of their own. The first one's title is the file's.
    void add(const QString& title, const QString& commit, Language language, const QList<ReportBlock>& blocks);
    qsizetype blockCount() const { return m_blocks.size(); }
    // 0 until it is known.
    int pageOf(qsizetype block) const { return m_pages[block]; }

    [[nodiscard]] Result<void> write(const QString& path);
    Result<QList<QImage>> firstPages(int count);

private:
    Result<void> layOut(QPaintDevice& device, const PageFlow::PageSource& nextPage,
                        int lastPage = std::numeric_limits<int>::max());

    QPageSize m_paper;
    const Progress& m_progress;
    std::optional<QFont> m_korean;
    QList<ReportBlock> m_blocks;
    QMap<qsizetype, PageFlow::Frame> m_frames; // by their first blocks
    QList<int> m_pages;
    int m_total = 0;
    qsizetype m_done = 0;
};

} // namespace shallot
