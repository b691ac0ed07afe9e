#pragma once

#include "core/kinds/frs/frs.h"
#include "core/project/document.h"

namespace shallot {

// In an FRS a deferral is an entry under Open Questions. Nothing if the profile or the format has no place for one.
TextEdits questionInsertion(const Document& document, const Marker& marker, const QString& message);
// "None" comes back with the last question that goes.
TextEdits questionRemovals(const Document& document, const QList<Span>& lines);
QList<Marker> deferredQuestionsOf(const Frs& frs);

} // namespace shallot
