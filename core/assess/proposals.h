#pragma once

#include "core/review/step.h"

namespace shallot {

// What an assessor has proposed, from the author's side.

// Copies the logs into the project as they are, so that their hash chains hold. Returns the number of files.
Result<qsizetype> importLogs(const QString& folder, const QString& root);
// Those that the author has neither carried out nor answered.
QList<DecisionPtr> pendingProposals(const Review& review);
// It fails if the finding has gone or its words have changed.
Result<Request> requestFor(const Review& review, const Decision& proposal);
Result<Step> replyTo(const Decision& proposal, const QString& text, const QString& reviewer);

} // namespace shallot
