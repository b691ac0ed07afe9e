#pragma once

#include "core/report/report_document.h"
#include "core/review/review.h"

namespace shallot {

// The statement with those words marked. Of a long one, only what surrounds them.
doc::Text markedStatement(const Item& item, QList<Span> words = {});
// The statement with the finding's fix, or with a place for the missing value; empty if there is neither.
doc::Text proposalOf(const Review& review, const Finding& finding);
// The second text with its changes marked, and without long stretches that stay as they are.
doc::Text changedStretchesOf(const QString& before, const QString& after);

} // namespace shallot
