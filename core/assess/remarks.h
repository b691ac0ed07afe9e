#pragma once

#include "core/review/step.h"

namespace shallot {

// A reviewer's own statements on a requirement. They change no file.

Decision statementOn(const Review& review, ItemRef item, const Payload& payload, const QString& reason,
                     const QString& reviewer);

struct OwnFinding {
    Span words; // in the statement; empty for all of it
    Severity severity = Severity::Major;
    QString reason;
    QString proposedText;
};

Result<Step> raiseFinding(const Review& review, ItemRef item, const OwnFinding& finding, const QString& reviewer);
Result<Step> commentOn(const Review& review, ItemRef item, const QString& text, const QString& reviewer);
// Says why the requirement needs no parent, which also rejects the finding that it has none. With no reason, an earlier
// justification is withdrawn.
Result<Step> justifyDerivation(const Review& review, ItemRef item, const QString& reason, const QString& reviewer);
// With no score, an earlier override is withdrawn.
Result<Step> overrideAxis(const Review& review, ItemRef item, Axis axis, std::optional<int> score,
                          const QString& reason, const QString& reviewer);

} // namespace shallot
