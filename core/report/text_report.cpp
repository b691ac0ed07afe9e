#include "core/report/renderers.h"

#include "core/base/parallel.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "core/review/habit_answers.h"

namespace shallot {

namespace {

QByteArray linesAbout(const QList<const Finding*>& findings, const Review& review, Language language)
{
    QString text;
    for (const Finding* own : findings) {
        const Finding& finding = *own;
        if (!finding.stands())
            continue;
        const Location place = review.locationOf(finding);
        const Item* item = review.itemOf(finding);
        text += place.file.isEmpty()
                    ? say("report.project", language)
                    : place.shown() + (place.place.isEmpty() ? u':' + QString::number(place.column) : QString());
        text += u": "_s + severityTitle(finding.severity, language).toLower() + u' ' + finding.rule->id + u' ';
        text += (item ? item->id + u": "_s : QString()) + finding.message(language) + u" ["_s + finding.id + u"]\n"_s;
        if (finding.decision) {
            text += u"    "_s + decisionText(finding, language) + u'\n';
        } else if (asksAboutHabit(finding)) {
            const bool converts =
                std::ranges::any_of(review.reviewed(finding.where.document).findings,
                                    [&](const Finding& single) { return isConvertedWith(finding, single); });
            text += u"    "_s + say("cli.habitHint", language, {finding.id, converts ? u"convert|keep"_s : u"keep"_s})
                    + u'\n';
        } else if (finding.suggestion()) {
            text += u"    "_s + finding.suggestionTitle(language) + u": "_s
                    + review.previewOf(finding).replace(u'\n', u"\n        "_s) + u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace

QByteArray renderText(const ReportModel& report, Language language)
{
    constexpr qsizetype runLength = 1024;
    constexpr qsizetype mostUnread = 50;
    const Review& review = report.review;
    QByteArrayList runs(report.findings.size() / runLength + 1);
    parallelForRuns(report.findings.size(), runLength, [&, results = runs.data()](qsizetype first, qsizetype end) {
        results[first / runLength] = linesAbout(report.findings.sliced(first, end - first), review, language);
    });
    QByteArray text = runs.join();
    const ReadingAccount account(review.project());
    for (const QString& line : account.lines(language, mostUnread))
        text += line.toUtf8() + '\n';
    const QStringList closing = noticesOf(review, language) + Summary(review).lines(language)
                                + account.notices(language) + report.scopeLines(language);
    return text.append(text.isEmpty() ? "" : "\n").append(closing.join(u'\n').toUtf8()).append('\n');
}

} // namespace shallot
