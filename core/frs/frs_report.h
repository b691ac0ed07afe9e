#pragma once

#include "core/frs/frs_run.h"

namespace shallot {

// The review report as plain text; the resume block follows it after a halt.
QString frsReportOf(const FrsRun& run, Language language);

// "FRS-UM-01  Register User  (issue #42)"
QString frsNameOf(const FrsResult& result, Language language);
QString frsCountsOf(const FrsResult& result, Language language);

} // namespace shallot
