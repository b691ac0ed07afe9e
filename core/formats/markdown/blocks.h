#pragma once

#include "core/formats/common/lines.h"
#include "core/project/layout.h"

namespace shallot {

// Of a heading that is known only by its look or its words: below every one that the markup declares.
constexpr int typedHeadingLevel = 10;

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

    bool runsOn = false;      // in plain text: no blank line stands before it
    bool isDeclared = false;  // a heading that the markup calls a requirement
    bool isReadTable = false; // it stands for a table that another reader has
    bool takesComment = true; // one below it would not show
};

// Plain text has lists and paragraphs, but its indentation means nothing.
QList<Block> readBlocks(QStringView source, Lines lines, int margin, Markup markup);

QList<Block> blocksAfterFrontMatter(QStringView source, Markup markup = Markup::Markdown);

// The cells of a table row, trimmed.
QList<Span> cellsOf(QStringView source, Span row);

// The length of the run of backticks, tildes or colons that opens a fence; 0 if the text opens none.
qsizetype fenceLength(QStringView text);

} // namespace shallot
