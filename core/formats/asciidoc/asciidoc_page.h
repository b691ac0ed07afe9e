#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/project/element.h"

namespace shallot {

struct AsciiDocTable {
    struct Cell {
        int column = 0;
        int columnSpan = 1;
        int rowSpan = 1;
        Span source; // with its separator and what precedes that, such as "2+|"
        QList<Block> paragraphs;
    };
    using Row = QList<Cell>;

    Span source; // with its delimiters
    QList<Row> rows;
};

// The structure of an AsciiDoc file. Nothing is included, and both branches of a condition are read.
struct AsciiDocPage {
    QList<Block> blocks;         // a table is one that `isReadTable`
    QList<AsciiDocTable> tables; // one for each such block
    QList<Span> enclosures;      // the delimited blocks that hold others, such as examples, with their delimiters

    explicit AsciiDocPage(QStringView source);
    QList<Element> elements(QStringView source) const;
};

// `attributes` are those before it, and `lines` what lies between its delimiters.
QList<AsciiDocTable::Row> asciiDocRowsOf(QStringView source, const QString& attributes, Lines lines);

// Of "** ", ". " or "1. " at the start of the text, with the spaces after it; 0 if there is none.
qsizetype asciiDocMarkLength(QStringView text);

} // namespace shallot
