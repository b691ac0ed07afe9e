#pragma once

#include "core/base/parallel.h"
#include "core/exchange/comparison.h"

namespace shallot {

// As a PDF or a workbook, by the path's suffix. The PDF needs a QGuiApplication for its fonts.
[[nodiscard]] Result<void> writeChangeReport(const Comparison& comparison, const QString& path, Language language,
                                             const Progress& progress = {});

} // namespace shallot
