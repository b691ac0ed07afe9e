#pragma once

#include "core/base/parallel.h"
#include "core/review/review.h"

namespace shallot {

// Needs a QGuiApplication for its fonts, and may run on any thread. The file is replaced only by a whole report.
[[nodiscard]] Result<void> writePdfReport(const Review& review, const QString& path, Language language,
                                          const Progress& progress = {});

} // namespace shallot
