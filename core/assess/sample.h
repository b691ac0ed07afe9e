#pragma once

#include "core/review/step.h"

namespace shallot {

// The requirements that a person judges one by one. Without a plan, all of them.
class Sample {
public:
    explicit Sample(const Review& review);
    // As it would be under that plan.
    Sample(const Review& review, const SamplingPlan& plan);

    bool contains(ItemRef item) const { return !m_leftOut.contains(item); }
    qsizetype size() const { return m_total - m_leftOut.size(); }
    bool isWhole() const { return m_leftOut.isEmpty(); }
    const SamplingPlan& plan() const { return m_plan; }
    // The plan in a sentence, with how many it takes.
    QString text(Language language) const;

private:
    SamplingPlan m_plan;
    QSet<ItemRef> m_leftOut;
    qsizetype m_total = 0;
    bool m_hasLevels = false;
};

// Null if none is on record.
DecisionPtr samplingRecordOf(const Review& review);
QString newSeed();
// A plan with no seed gets a new one.
Result<Step> recordSamplingPlan(const Review& review, SamplingPlan plan, const QString& reason,
                                const QString& reviewer);

} // namespace shallot
