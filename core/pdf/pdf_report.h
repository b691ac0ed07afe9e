#pragma once

#include "core/base/parallel.h"
#include "core/frs/frs_run.h"
#include "core/report/cover.h"
#include "core/report/report_model.h"
#include "core/report/trace_matrix.h"

#include <QImage>

namespace shallot {

struct ReportOptions {
    QList<Language> languages; // two stand side by side
    FrsRun run;                // with none, the FRS review that the project has on record
    bool isLetter = false;
    bool isSummary = false; // without the actions and the matrices
    Cover cover;
};

// These need a QGuiApplication for its fonts, and may run on any thread. The file is replaced only by a whole report.
[[nodiscard]] Result<void> writePdfReport(const ReportModel& report, const QString& path, const ReportOptions& options,
                                          const Progress& progress = {});
// The first pages. Their contents lack the numbers of later ones.
Result<QList<QImage>> previewOf(const ReportModel& report, const ReportOptions& options, int pages,
                                const Progress& progress = {});
// The same report, to be edited. It needs no fonts.
[[nodiscard]] Result<void> writeWordReport(const ReportModel& report, const QString& path,
                                           const ReportOptions& options);
// By itself, as .pdf, .xlsx or .csv.
[[nodiscard]] Result<void> writeTraceMatrix(const Review& review, const TraceMatrix& matrix, const QString& path,
                                            Language language, const Progress& progress = {});

// The picture in the file, as a cover keeps it.
Result<QByteArray> logoIn(const QString& path);

} // namespace shallot
