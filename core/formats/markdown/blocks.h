#pragma once

#include "core/formats/common/lines.h"
#include "core/project/layout.h"

namespace shallot {

// A leaf of the CommonMark block structure, with GitHub's tables and MyST's fences and comments.
struct Block {
    enum class Kind : quint8 { Paragraph, Heading, Table, Fence, Comment, Other };

    Kind kind = Kind::Paragraph;
    QList<Line> lines; // a heading's text, a table's rows with the delimiter row, a fence's content
    Span source;
    int level = 0; // of a heading
    int listDepth = 0;
    int quoteDepth = 0;

    // If the block opens a list entry: where its mark starts and where the whole entry ends.
    std::optional<qsizetype> bullet;
    qsizetype entryEnd = 0;

    Line opener; // of a fence
    std::optional<Line> closer;
};

// Plain text has lists and paragraphs, but its indentation means nothing.
QList<Block> readBlocks(QStringView source, Lines lines, int margin, Markup markup);

QList<Block> blocksAfterFrontMatter(QStringView source);

// The cells of a table row, trimmed.
QList<Span> cellsOf(QStringView source, Span row);

// The length of the run of backticks, tildes or colons that opens a fence; 0 if the text opens none.
qsizetype fenceLength(QStringView text);

} // namespace shallot
