#pragma once

#include "core/report/document_writers.h"
#include "core/report/explanation.h"
#include "core/report/reference.h"
#include "core/review/review.h"

namespace shallot {

// In the colours of the current theme. All of these escape the user's text.
QString htmlOf(const ReportDocument& document);
QString findingHtml(const Review& review, const Finding& finding, Language language);
QString partsHtml(const QList<ReferenceEntry::Part>& parts);
// The second text, with what it has lost struck through and what it has gained underlined.
QString differenceHtml(const QString& before, const QString& after);

// Takes HTML, not plain text.
QString paragraphHtml(const QString& html);

} // namespace shallot
