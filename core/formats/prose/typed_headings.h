#pragma once

#include "core/formats/markdown/outline.h"

namespace shallot {

// Makes headings of the lines that an author typed as such without markup, and takes a table of contents out.
void findTypedHeadings(QList<Piece>& pieces, QStringView source, Markup markup, const Lexicon& lexicon);

// The number before a heading or list entry, typed or automatic.
QString numberOfPiece(const Piece& piece, QStringView source);

// The id of "Requirement ID: FR-1", as a span of the piece's text; empty if the piece says something else.
Span labelledIdIn(const Piece& piece, const Lexicon& lexicon);

} // namespace shallot
