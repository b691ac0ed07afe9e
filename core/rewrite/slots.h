#pragma once

#include "core/base/message_id.h"
#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot {

// A slot, such as ⟨time⟩, stands for a value that only an expert can supply. It is offered for editing and never
// written.
QList<Span> slotsIn(QStringView text);

// The first slot that the new text has and the old one had not; empty if there is none.
QString unfilledSlot(QStringView before, QStringView after);

// The message, which holds a slot, in the sentence's own language: in place of the words, or after them.
TextEdits slotInPlaceOf(const Sentence& sentence, TokenRange words, MessageId message);
TextEdits slotAfter(const Sentence& sentence, TokenRange words, MessageId message);
// Where a deadline stands: after the action in English, before it in Korean.
inline constexpr MessageId withinTime = "slot.within";
TextEdits deadlineSlot(const Sentence& sentence, MessageId message = withinTime);

} // namespace shallot
