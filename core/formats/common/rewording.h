#pragma once

#include "core/base/message_id.h"
#include "core/project/item.h"
#include "core/text/source_text.h"

// Edits of a statement's plain text, carried into its source. Markup goes with its words.
namespace shallot {

// The message that says why the edits cannot be written; null if they can. Quick unless they touch markup.
MessageId rewordingRefusal(const SourceText& source, const Item& item, const TextEdits& edits, bool isCopy);

// None if they are refused. `copies` are the other parts, if this is the first part of a split.
TextEdits rewordInPlace(const SourceText& source, const Item& item, const TextEdits& edits,
                        const QList<TextEdits>& copies = {});

// The edited statement's source, to be written somewhere else: wrapped afresh, without the blocks between its
// paragraphs. Empty if it is refused.
QString rewordedCopy(const SourceText& source, const Item& item, const TextEdits& edits);

} // namespace shallot
