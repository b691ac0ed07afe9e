#pragma once

#include "core/formats/packaged/packaged_format.h"
#include "core/formats/packaged/restructuring.h"

namespace shallot {

// The paragraphs, rows or table that are this requirement and no other. Nothing if it shares them.
std::optional<BlockCopy> blocksOfItem(const Document& document, const Rendered& rendered, qsizetype item);

// The new requirement of a split: a copy of those with a fresh id, the same links, and no approval or test claim.
QList<BlockPlan::Copy> copiesFor(const Document& document, const Rendered& rendered, const Item& item,
                                 const NewPart& newPart, const Lexicon& lexicon);

// Edits of the statement as edits of the rendering, each within one paragraph. Nothing if one would join paragraphs.
std::optional<TextEdits> editsWithinParagraphs(const Document& document, const Item& item, const TextEdits& edits);

} // namespace shallot
