#pragma once

#include "core/project/item.h"
#include "core/text/source_text.h"

// Edits of a statement's plain text, carried into its source. Markup around and between the words is kept.
namespace shallot {

TextEdits rewordInPlace(const SourceText& source, const Item& item, const TextEdits& edits);

// The edited statement's source, to be written somewhere else: wrapped afresh, without the blocks between its
// paragraphs.
QString rewordedCopy(const SourceText& source, const Item& item, const TextEdits& edits);

} // namespace shallot
