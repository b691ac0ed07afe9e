#pragma once

#include "core/assess/results.h"
#include "core/assess/sign_off.h"
#include "core/pdf/pdf_report.h"
#include "core/report/action_list.h"
#include "core/report/summary.h"
#include "core/report/voice.h"

namespace shallot::pdf {

using Blocks = QList<ReportBlock>;

// What every page of one report is made from.
struct Subject {
    Subject(const ReportModel& model, const ReportOptions& chosen, const Progress& progress);

    const ReportModel& report;
    const Review& review;
    const ReportOptions& options;
    Voice voice;
    Summary summary;
    Tally tally;
    Sample sample;
    AssessmentResults results;
    QList<ActionEntry> actions;
    TraceMatrix trace;
    QList<SignOff> signOffs;
    bool hasHoldingSignOff; // the latest
    ShortIds shortIds;
    int nameWidth = 0; // of a column of requirements' names, in per cent

    QString coverText(CoverField field) const;
    // Its id, or where it stands if it has none of its own.
    QString nameOf(ItemRef item) const;
    // The first few by name, and how many more.
    QString namesOf(const QList<ItemRef>& items, qsizetype most) const;
};

// The blocks, of which the first has the heading before it.
Blocks underHeading(const QString& heading, Blocks blocks);
// A table that pages can break after any row. `frame` has its widths and any header, which is repeated on each page,
// and `lead` stays with the first row. It has no blocks if it has no rows.
Blocks longTable(const ReportDocument& lead, const doc::Block& frame, qsizetype count,
                 const std::function<doc::Row(qsizetype)>& rowAt);
Blocks longTable(const ReportDocument& lead, const doc::Block& frame, const QList<doc::Row>& rows);
// The same under a heading of the second rank.
Blocks titledTable(const Subject& subject, MessageId title, const doc::Block& frame, const QList<doc::Row>& rows);
doc::Text small(doc::Text text);

// The headings with their pages; a page is 0 until it is known.
using Contents = std::function<QList<std::pair<QString, int>>()>;
ReportBlock coverPageOf(const Subject& subject, const Contents& contents);
Blocks conclusionOf(const Subject& subject);
// The verdict in a few words and in its colour.
doc::Text headlineOf(const Subject& subject, Language language);
Blocks actionPagesOf(const Subject& subject);

Blocks criteriaMatrixOf(const Subject& subject);
// With `only`, just those rows.
Blocks traceTableOf(const Review& review, const TraceMatrix& matrix, const Voice& voice,
                    const std::optional<QList<ItemRef>>& only = {});
Blocks gatePagesOf(const Subject& subject);
// What people have signed, answered, said and decided.
Blocks recordPagesOf(const Subject& subject);
// The files, the tool, its settings, and what it did not read.
Blocks evidenceOf(const Subject& subject);

} // namespace shallot::pdf
