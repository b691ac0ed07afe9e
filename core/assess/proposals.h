#pragma once

#include "core/review/step.h"

namespace shallot {

// What an assessor or an assistant has proposed, from the author's side.

// Copies the logs into the project as they are, so that their hash chains hold. Returns the number of files.
Result<qsizetype> importLogs(const QString& folder, const QString& root);
// Those that the author has neither carried out nor answered.
QList<DecisionPtr> pendingProposals(const Review& review);
// The statement before and after; both are empty unless it changes one.
std::pair<QString, QString> proposedTexts(const Decision& proposal);
QString replyIdOf(const Decision& proposal);
// The record by which it was answered or adopted; null if there is none.
DecisionPtr replyOn(const Review& review, const Decision& proposal);
// It fails if the finding has gone or its words have changed.
Result<Request> requestFor(const Review& review, const Decision& proposal);
Result<Step> replyTo(const Decision& proposal, const QString& text, const QString& reviewer);

} // namespace shallot
