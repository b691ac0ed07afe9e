#pragma once

#include "core/base/parallel.h"
#include "core/frs/frs_run.h"
#include "core/review/review.h"

namespace shallot {

// Needs a QGuiApplication for its fonts, and may run on any thread. The file is replaced only by a whole report.
// With no `run`, the FRS review that the project has on record goes in.
[[nodiscard]] Result<void> writePdfReport(const Review& review, const QString& path, Language language,
                                          const Progress& progress = {}, const FrsRun& run = {});

} // namespace shallot
