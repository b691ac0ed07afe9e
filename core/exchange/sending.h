#pragma once

#include "core/report/report_model.h"
#include "core/review/step.h"

namespace shallot {

// The columns of the workbook that goes to the author. What is needed to answer fits on one screen.
enum class SheetColumn : quint8 {
    Requirement,
    Text,
    Message,
    Advice,
    Answer,
    Remark,
    Thread,
    Severity,
    Words,
    File,
    Line,
    Finding,
    Round,
};
QStringList answerSheetHeader(Language language);

// It ends each comment, so that a reply finds its finding.
QString commentReference(const QString& findingId, qsizetype round);

struct Sending {
    Step step;             // records what has gone out
    qsizetype leftOut = 0; // findings on other files than the Word file that was copied
};

// Of the report's findings, those that the author has to act on.
QList<const Finding*> findingsToSend(const ReportModel& report);
// The Word files that any of them are about.
QList<qsizetype> wordFilesOf(const Review& review, const QList<const Finding*>& findings);

// Writes a workbook or a commented copy of the Word file, as the path's suffix says. No source is changed.
Result<Sending> sendFindings(const Review& review, const QList<const Finding*>& findings, const QString& path,
                             Language language, const QString& reviewer);

} // namespace shallot
