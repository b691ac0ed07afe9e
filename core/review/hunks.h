#pragma once

#include "core/formats/format.h"
#include "core/review/payloads.h"

// A change of text is logged as hunks, so that it can be taken back after a restart.
namespace shallot {

// Edits on one line or on neighbouring ones share a hunk. In a rendering, those of one paragraph do.
QList<Hunk> hunksOf(const Document& document, int part, const SourceChange& change);

// The edit that puts the old lines back, if the new ones are still there. `item` is the one that they belong to.
std::optional<TextEdit> reversalOf(const Hunk& hunk, const QString& text, const Item* item);
// The same in a rendering, where it also empties the blocks that the hunk has added.
std::optional<TextEdits> reversalOf(const Hunk& hunk, const Document& document, const Item* item);

// The statements of a split's new parts, in a rendering.
QStringList newPartsIn(const QList<Hunk>& hunks);

} // namespace shallot
