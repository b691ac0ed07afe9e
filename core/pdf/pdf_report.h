#pragma once

#include "core/base/parallel.h"
#include "core/frs/frs_run.h"
#include "core/report/report_model.h"

#include <QImage>

namespace shallot {

struct PdfOptions {
    QList<Language> languages; // a whole report in each, one after the other
    FrsRun run;                // with none, the FRS review that the project has on record
    bool isLetter = false;
    bool isSummary = false; // without the results for each requirement
    QString plan;           // the reference of the verification plan
};

// These need a QGuiApplication for its fonts, and may run on any thread. The file is replaced only by a whole report.
[[nodiscard]] Result<void> writePdfReport(const ReportModel& report, const QString& path, const PdfOptions& options,
                                          const Progress& progress = {});
// The first pages. Their contents lack the numbers of later ones.
Result<QList<QImage>> previewOf(const ReportModel& report, const PdfOptions& options, int pages,
                                const Progress& progress = {});

} // namespace shallot
