#pragma once

#include "core/frs/frs_run.h"
#include "core/report/report_document.h"

namespace shallot {

// The report of a run. After a halt it ends with how to resume.
ReportDocument frsDocumentOf(const FrsRun& run, Language language);
// The same as plain text, with no line break at its end.
QString frsReportOf(const FrsRun& run, Language language);

// "FRS-UM-01  Register User  (issue #42)"
QString frsNameOf(const FrsResult& result, Language language);
QString frsCountsOf(const FrsResult& result, Language language);

} // namespace shallot
