#pragma once

#include "core/formats/packaged/appearance.h"

#include <QSize>
#include <QString>

#include <vector>

namespace shallot {

enum class ContentKind : quint8 {
    Heading,
    Paragraph,
    ListEntry,
    Table,
    Row,
    Cell,
    Frame,     // a table of one cell, which only draws a line round its text
    Withdrawn, // a paragraph that is wholly struck out or deleted
    Picture,
    Equation,
    TextBox,
    Note,   // a footnote or an endnote
    Margin, // a page's header or footer
    EmbeddedPart,
};

// What a paragraph or a file holds beside its running text.
struct Inset {
    ContentKind kind = ContentKind::Picture;
    QString text;          // its words, a paragraph on each line; else the name of its part
    bool isOpaque = false; // it has words, which cannot be read
    qsizetype at = 0;      // in the paragraph's text
    QString picture;       // the name under which the file has its image
    QSize size;            // of that image, in points
};

// A node of the tree that a packaged file is.
struct ContentBlock {
    ContentKind kind = ContentKind::Paragraph;
    // Its way from the top, such as "t2/r3/c1/p1". Empty paragraphs are counted, so no change of words alters it.
    QString id;
    qsizetype paragraph = -1; // where the content has its text and runs
    QString text;             // a sheet's or a cell's name, or what an inset says that is in no paragraph
    qsizetype position = 0;   // a row's number from 1, a cell's column from 0, or an inset's offset in its paragraph
    int columnSpan = 1;
    int rowSpan = 1;
    bool isAside = false; // a row of which the format says that it is no requirement
    bool isOpaque = false;
    int depth = 0;   // of a row in a tree of chapters
    Colour fill = 0; // of a cell
    std::vector<ContentBlock> children;
};
using ContentBlocks = std::vector<ContentBlock>;

} // namespace shallot
