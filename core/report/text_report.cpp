#include "core/report/renderers.h"
#include "core/report/thread_lines.h"

#include "core/base/parallel.h"
#include "core/report/document_writers.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "core/review/habit_answers.h"

namespace shallot {

namespace {

ReportDocument linesAbout(const Finding& finding, const Review& review, Language language)
{
    constexpr int detailLevel = 2;
    const Location place = review.locationOf(finding);
    const Item* item = review.itemOf(finding);
    QString text = place.file.isEmpty()
                       ? say("report.project", language)
                       : place.shown() + (place.place.isEmpty() ? u':' + QString::number(place.column) : QString());
    text += u": "_s + severityTitle(finding.severity, language).toLower() + u' ' + finding.rule()->id + u' ';
    text += (item ? item->id + u": "_s : QString()) + finding.message(language) + u" ["_s + finding.id() + u']';
    ReportDocument lines{doc::item(text)};
    lines << doc::items(plainThreadLines(review, finding, language), detailLevel);
    if (finding.decision) {
        lines << doc::item(decisionText(finding, language), detailLevel);
    } else if (asksAboutHabit(finding)) {
        const bool converts =
            std::ranges::any_of(review.reviewed(finding.where.document).findings,
                                [&](const Finding& single) { return isConvertedWith(finding, single); });
        lines << doc::item(say("cli.habitHint", language, {finding.id(), converts ? u"convert|keep"_s : u"keep"_s}),
                           detailLevel);
    } else if (finding.suggestion()) {
        const QStringList preview = review.previewOf(finding).split(u'\n');
        lines << doc::item(finding.suggestionTitle(language) + u": "_s + preview.first(), detailLevel)
              << doc::items(preview.mid(1), 2 * detailLevel);
    }
    return lines;
}

} // namespace

QByteArray renderText(const ReportModel& report, Language language)
{
    constexpr qsizetype runLength = 1024;
    constexpr qsizetype mostUnread = 50;
    const Review& review = report.review;
    QByteArrayList runs(report.findings.size() / runLength + 1);
    parallelForRuns(report.findings.size(), runLength, [&, results = runs.data()](qsizetype first, qsizetype end) {
        ReportDocument lines;
        for (const Finding* finding : report.findings.sliced(first, end - first)) {
            if (finding->stands())
                lines << linesAbout(*finding, review, language);
        }
        results[first / runLength] = plainTextOf(lines).toUtf8();
    });
    const ReadingAccount account(review.project());
    const QByteArray listed = runs.join() + plainTextOf(doc::items(account.lines(language, mostUnread))).toUtf8();
    const QStringList closing = noticesOf(review, language) + Summary(review).lines(language)
                                + account.notices(language) + report.scopeLines(language);
    return listed + (listed.isEmpty() ? "" : "\n") + plainTextOf(doc::items(closing)).toUtf8();
}

} // namespace shallot
