#include "core/gate/suite_overview.h"

#include "core/gate/gate.h"

#include <QMutex>

namespace shallot {

SuiteOverview::SuiteOverview(const Review& review, const Progress& progress)
{
    const QList<qsizetype> documents = featuresOf(review.project());
    features = documents.size();
    QMutex mutex;
    const auto count = [&](qsizetype at) {
        const Gate gate(review, documents[at]);
        const QMutexLocker lock(&mutex);
        Features unjudged;
        Features& judged = gate.approves() ? ready : needingChanges;
        Features& group = gate.verdict().isEmpty() ? unjudged : judged;
        ++group.count;
        scenarios += gate.document.items.size();
        for (ItemRef scenario{documents[at], 0}; scenario.item < gate.document.items.size(); ++scenario.item) {
            const QString& key = gate.document.items[scenario.item].key;
            group.scenarios << key;
            const QList<ScenarioCheckResult> results = checksOf(review, scenario);
            checks.resize(results.size());
            for (qsizetype check = 0; check < results.size(); ++check) {
                checks[check].fault = results[check].rule->title;
                checks[check].checked += int{results[check].grade != Grade::NotChecked};
                if (!results[check].findings.isEmpty())
                    checks[check].failing << key;
            }
        }
    };
    parallelFor(documents.size(), count, progress);
}

} // namespace shallot
