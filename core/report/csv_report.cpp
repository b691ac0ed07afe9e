#include "core/report/document_writers.h"
#include "core/report/renderers.h"
#include "core/report/summary.h"

namespace shallot {

namespace {

// An apostrophe keeps a spreadsheet from reading the cell as a formula, or an id such as 1e5 as a number.
QString csvRow(QStringList cells)
{
    static const QRegularExpression risky(uR"(^(?:\s*[=+\-@＝＋－＠]|[\t\r]|\d+(?:[eE.]\d+)+$|0\d+$|\d{12}$))"_s);
    for (QString& cell : cells)
        cell = (cell.contains(risky) ? u"\"'"_s : u"\""_s) + QString(cell).replace(u'"', u"\"\""_s) + u'"';
    return cells.join(u',') + u"\r\n"_s;
}

} // namespace

QByteArray csvOf(const QList<QStringList>& rows)
{
    // Without the byte order mark, Excel takes UTF-8 for the system's code page.
    QString text = QChar(QChar::ByteOrderMark);
    for (const QStringList& row : rows)
        text += csvRow(row);
    return text.toUtf8();
}

QByteArray renderCsv(const ReportModel& report, Language language)
{
    const Review& review = report.review;
    QList<QStringList> rows{say("assess.csvHeader", language).split(u',')};
    for (const Finding* finding : report.findings) {
        const Item* item = review.itemOf(*finding);
        const Location place = review.locationOf(*finding);
        const Decision decision = finding->decision ? *finding->decision : Decision();
        const TextChange* change = textChangeOf(*finding);
        rows.append({finding->id(), place.file, place.inFile(), item ? item->id : QString(),
                     item ? item->text() : QString(), finding->rule()->id, severityTitle(finding->severity, language),
                     finding->excerpt(), finding->message(language),
                     change && !change->textAfter.isEmpty() ? change->textAfter : review.previewOf(*finding),
                     finding->decision ? verdictTitle(decision, language) : stateTitle(finding->state, language),
                     decision.reviewer, decision.time.left(10), decision.reason});
    }
    return csvOf(rows);
}

} // namespace shallot
