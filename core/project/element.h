#pragma once

#include "core/text/mapped_text.h"

#include <span>

namespace shallot {

// A part of a document's structure, in whatever format: what the FRS rules read in place of markup.
struct Element {
    enum class Kind : quint8 { Heading, Paragraph, Entry, HeaderRow, Row, Other };

    Kind kind = Kind::Paragraph;
    int level = 0;           // of a heading, or of a list entry
    QList<MappedText> cells; // one, unless it is a row
    Span source;             // an entry's reaches over what is nested in it
    qsizetype labelEnd = 0;  // of the bold words that it starts with

    QString text() const;
    QString cell(qsizetype column) const { return cells.value(column).text(); }
};

using Elements = std::span<const Element>;

} // namespace shallot
