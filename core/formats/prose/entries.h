#pragma once

#include "core/formats/common/statement_builder.h"
#include "core/formats/markdown/outline.h"

namespace shallot {

// The entries of a section that is given to requirements: for each piece that starts one, the index of its last piece,
// and -1 for every other. Pieces with an id are left to the finders of those.
QList<qsizetype> entriesOf(const Section& section, QStringView source, const Lexicon& lexicon);

// As labelOf(), and also "Description – …".
std::optional<Label> typedLabelOf(const MappedText& text);

// The index after the list or the further paragraphs that stand under a piece.
qsizetype endOfBranch(const QList<Piece>& pieces, qsizetype at);

} // namespace shallot
