#pragma once

#include "core/formats/markdown/outline.h"

namespace shallot {

// Gives ids of any shape, such as "Req 2.1" or "R-WP2/D6-043", to the paragraphs that open with them. The evidence is
// the document's own: several paragraphs open alike, each with another number, and most of them state something.
void findOwnSeries(QList<Piece>& pieces, const Lexicon& lexicon);

} // namespace shallot
