#pragma once

#include "core/report/report_model.h"
#include "core/review/review.h"

// A review as UTF-8. docs/cli.md describes each form.
namespace shallot {

QByteArray renderText(const ReportModel& report, Language language);
QByteArray renderMarkdown(const ReportModel& report, Language language);
QByteArray renderJson(const ReportModel& report, Language language);
QByteArray renderSarif(const ReportModel& report, Language language);

QByteArray renderCodeQuality(const ReportModel& report, Language language);
QByteArray renderCsv(const ReportModel& report, Language language);

using Renderer = QByteArray (*)(const ReportModel&, Language);
// By the name that --format takes.
const QMap<QString, Renderer>& renderers();

// One need's scorecard, as the `axes` command prints it.
QByteArray renderAxes(const QString& id, const Scorecard& card, Language language);

} // namespace shallot
