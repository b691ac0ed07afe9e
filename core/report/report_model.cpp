#include "core/report/report_model.h"

#include "core/report/filter_matcher.h"

namespace shallot {

ReportModel::ReportModel(const Review& whole) : ReportModel(whole, ReviewFilter()) {}

ReportModel::ReportModel(const Review& whole, const ReviewFilter& filter, std::optional<Changes> since)
    : review(whole), changes(std::move(since)), scope(filter.text())
{
    FilterMatcher matcher(filter, review);
    QSet<ItemRef> withNewFindings;
    for (const QString& id : changes ? changes->newFindings : QSet<QString>())
        withNewFindings << review.find(id)->where;
    review.project().forEachItem([&](ItemRef ref, const Item&) {
        if ((!changes || changes->items.contains(ref) || withNewFindings.contains(ref)) && matcher.admits(ref))
            items << ref;
    });
    for (const Finding& finding : review.findings()) {
        if ((!changes || changes->newFindings.contains(finding.id())) && matcher.admits(finding))
            withNotes << &finding;
    }
    std::ranges::copy_if(withNotes, std::back_inserter(findings), [&](const Finding* finding) {
        return finding->severity != Severity::Note || finding->thread || filter.asksForNotes();
    });
}

ReportModel::ReportModel(const Review& whole, const QSet<QString>& findingIds, QString description)
    : review(whole), scope(std::move(description))
{
    for (const Finding& finding : review.findings()) {
        if (!findingIds.contains(finding.id()))
            continue;
        findings << &finding;
        if (finding.where.isValid() && (items.isEmpty() || items.last() != finding.where))
            items << finding.where;
    }
    withNotes = findings;
}

QStringList ReportModel::scopeLines(Language language) const
{
    const QStringList filter =
        scope.isEmpty() ? QStringList()
                        : QStringList{say("assess.filtered", language, {scope, QString::number(findings.size())})};
    return changes ? filter + changes->lines(review.project(), language) : filter;
}

} // namespace shallot
