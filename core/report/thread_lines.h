#pragma once

#include "core/report/report_document.h"
#include "core/review/review.h"

namespace shallot {

// With the author's answer, if that is where it stands.
QString stageTitle(const Finding& finding, Language language);
// Who has said what about the finding, a line for each; none if it has no thread.
QStringList threadLines(const Finding& finding, Language language);
// For a finding that is to be verified: what has changed in the words, and whether the rule still finds the fault.
QList<doc::Text> verificationLines(const Review& review, const Finding& finding, Language language);
// Both of these, for a form that cannot mark words.
QStringList plainThreadLines(const Review& review, const Finding& finding, Language language);

} // namespace shallot
