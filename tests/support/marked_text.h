#pragma once

#include "core/report/sentence_report.h"

namespace shallot::test {

// With a system and a supplier in the project's context.
SentenceReport reportOn(const QString& text);

void addMarkedColumns();
// The words in brackets must be flagged, and no others. The fix, if one is given, is that of the first finding;
// "(none)" says that there must be none. Real brackets are written {so}.
void row(const char* rule, const char* marked, const char* fixed = "");
void checkMarkedRow();

} // namespace shallot::test
