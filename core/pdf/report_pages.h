#pragma once

#include "core/assess/sign_off.h"
#include "core/base/message_id.h"
#include "core/pdf/page_flow.h"
#include "core/pdf/pdf_report.h"
#include "core/report/summary.h"

namespace shallot::pdf {

using Blocks = QList<ReportBlock>;
using Piece = std::function<ReportDocument()>;

// What every page of one report is made from.
struct Subject {
    const ReportModel& report;
    const Review& review;
    const PdfOptions& options;
    const Summary& summary;
    const Tally& tally;
    QString commit;
    Language language;

    QString say(MessageId id, const QStringList& arguments = {}) const { return shallot::say(id, language, arguments); }
    QString projectName() const;
};

// A heading with its rows. The heading stays with the first, and an empty section says so.
Blocks section(const Subject& subject, const QString& heading, const ReportDocument& lead, const QList<Piece>& rows);
// A table of one row, so that a page can break after it.
doc::Block ruledRow(const QList<int>& widths, const QList<doc::Cell>& cells);
doc::Text highlighted(doc::Tone tone, const QString& text);
doc::Text verdictText(const SignOff& signOff, const QString& words);

ReportBlock coverOf(const Subject& subject);
ReportBlock summaryOf(const Subject& subject);
// The work product, the references, the tool, the verdict, what was not checked, and the questions on the set.
Blocks evidenceOf(const Subject& subject);
Blocks resultsOf(const Subject& subject);
// The edits, the deferred findings and the signatures.
Blocks closingOf(const Subject& subject);

doc::Row findingRow(const Subject& subject, const Finding& finding, bool namesPlace);
doc::Row questionRow(const Subject& subject, const Question& question);
// For the rows of findings and questions.
doc::Block detailTable(const QList<doc::Row>& rows);

} // namespace shallot::pdf
