#pragma once

#include "core/assess/sign_off.h"
#include "core/pdf/page_flow.h"
#include "core/pdf/pdf_report.h"
#include "core/report/summary.h"

namespace shallot::pdf {

using Blocks = QList<ReportBlock>;
using Piece = std::function<QString()>;

// What every page of one report is made from.
struct Subject {
    const ReportModel& report;
    const Review& review;
    const PdfOptions& options;
    const Summary& summary;
    const Tally& tally;
    QString commit;
    Language language;

    QString say(const char* id, const QStringList& arguments = {}) const
    {
        return shallot::say(id, language, arguments);
    }
    QString label(const char* id) const;
    QString projectName() const;
};

// A heading with its rows. The heading stays with the first, and an empty section says so.
Blocks section(const Subject& subject, const QString& heading, const QString& lead, const QList<Piece>& rows);

ReportBlock coverOf(const Subject& subject);
ReportBlock summaryOf(const Subject& subject);
// The work product, the references, the tool, the verdict, what was not checked, and the questions on the set.
Blocks evidenceOf(const Subject& subject);
Blocks resultsOf(const Subject& subject);
// The edits, the deferred findings and the signatures.
Blocks closingOf(const Subject& subject);

QString findingRow(const Subject& subject, const Finding& finding, bool namesPlace);
QString pointRow(const Subject& subject, const OpenPoint& point);

} // namespace shallot::pdf
