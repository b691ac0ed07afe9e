#include "core/report/renderers.h"

#include "core/report/summary.h"

namespace shallot {

QByteArray renderText(const ReportModel& report, Language language)
{
    const Review& review = report.review;
    QString text;
    for (const Finding* own : report.findings) {
        const Finding& finding = *own;
        if (!finding.stands() || finding.severity == Severity::Note)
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
        } else if (finding.fix) {
            text += u"    "_s + sayKey(u"fix."_s + safetyNames.nameOf(finding.fix->safety), language) + u": "_s
                    + review.previewOf(finding).replace(u'\n', u"\n        "_s) + u'\n';
        }
    }
    const QStringList closing =
        noticesOf(review, language) + Summary(review).lines(language) + report.scopeLines(language);
    return (text + (text.isEmpty() ? QString() : u"\n"_s) + closing.join(u'\n') + u'\n').toUtf8();
}

} // namespace shallot
