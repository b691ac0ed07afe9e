#pragma once

#include "core/formats/packaged/packaged_file.h"
#include "models/shown/shown_document.h"

namespace shallot {

// What the views of a packaged file share: its paragraphs as they read in the buffer.
class ShownPackage : public ShownDocument {
public:
    explicit ShownPackage(const SourceText& text);

    bool follow(const SourceText& text) override;

protected:
    const Content& content() const { return m_file.content(); }
    const Unpacked& unpacked() const { return m_file.unpacked(); }
    qsizetype startOfParagraph(qsizetype index) const;
    // With the changes of this sitting, as tracked changes where the format has them.
    ShownText textOf(qsizetype paragraph) const;
    // The paragraph, and then its comments.
    ShownBlocks paragraphBlocks(qsizetype paragraph) const;
    // A picture, a note, a label or the like; none for what is no part of the page.
    ShownBlocks insetBlocks(const ContentBlock& inset) const;

private:
    SourceText m_text;
    const PackagedFile& m_file;
    QList<Span> m_spans;
    float m_bodyPoints;
};

// Word, HWPX, Excel and CSV. The readings name the columns of the sheets.
std::unique_ptr<ShownDocument> shownBlocksOf(const SourceText& text, const QList<TableReading>& readings);
// ReqIF.
std::unique_ptr<ShownDocument> shownObjectsOf(const SourceText& text);
// PDF.
std::unique_ptr<ShownDocument> shownPagesOf(const SourceText& text);

} // namespace shallot
