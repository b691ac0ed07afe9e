#include "core/report/overview.h"

#include <QMutex>

namespace shallot {

namespace {

void countScores(Overview& overview, const Review& review, const Progress& progress)
{
    QList<ItemRef> items;
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind == ItemKind::Requirement)
            items.append(ref);
    });
    overview.requirements = items.size();
    QMutex mutex;
    const auto count = [&](qsizetype i) {
        const Scorecard card = review.projectScorecardOf(items.at(i));
        const QString& key = review.project().item(items.at(i)).key;
        const QMutexLocker lock(&mutex);
        overview.wording.at(static_cast<std::size_t>(card.wording)).insert(key);
        overview.traceability.at(static_cast<std::size_t>(card.traceability)).insert(key);
        for (std::size_t axis = 0; axis < axisCount; ++axis) {
            overview.scored.at(axis) += card.axes.at(axis).score ? 1 : 0;
            if (card.axes.at(axis).action)
                overview.weak.at(axis).insert(key);
        }
    };
    parallelFor(items.size(), count, progress);
}

} // namespace

Overview::Overview(const Review& review, const Progress& progress)
{
    constexpr std::array weights{25, 5, 1};
    countScores(*this, review, progress);
    QMap<const Rule*, Fault> faults;
    QMap<qsizetype, DocumentFaults> documents;

    for (const Finding& finding : review.findings()) {
        if (finding.state != State::Open || finding.severity == Severity::Note)
            continue;
        const auto severity = static_cast<std::size_t>(finding.severity);
        ++open.at(severity);
        Fault& fault = faults[finding.rule()];
        fault = {finding.rule(), std::min(fault.severity, finding.severity), fault.count + 1,
                 fault.fixable + (finding.fix() ? 1 : 0), fault.isAboutProject || finding.where.document < 0};
        if (finding.where.document < 0)
            continue;
        DocumentFaults& faults = documents[finding.where.document];
        faults = {finding.where.document, faults.count + 1, faults.weight + weights.at(severity)};
    }
    mostPressing = faults.values();
    const auto rankOf = [](const Fault& fault) {
        return std::tuple(fault.severity != Severity::Blocker, !fault.isAboutProject, fault.severity, -fault.count);
    };
    std::stable_sort(mostPressing.begin(), mostPressing.end(),
                     [&](const Fault& a, const Fault& b) { return rankOf(a) < rankOf(b); });
    worstDocuments = documents.values();
    std::stable_sort(worstDocuments.begin(), worstDocuments.end(),
                     [](const DocumentFaults& a, const DocumentFaults& b) { return a.weight > b.weight; });
}

} // namespace shallot
