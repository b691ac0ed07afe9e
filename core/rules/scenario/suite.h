#pragma once

#include "core/rules/reporter.h"
#include "core/rules/scenario/feature_index.h"

namespace shallot {

// What the feature files of a project say together.
class Suite {
public:
    Suite() = default;
    // By document; null for one that is no feature file.
    explicit Suite(const QList<FeatureIndexPtr>& features);

    // Another scenario forces the other outcome, so a constant would not pass after all.
    bool clears(const Diagnosis& finding, const FeatureIndex& feature) const;
    // Leaves the finding a proposal only if that has the suite's wording and copies none of its scenarios.
    void settleProposal(Diagnosis& finding, const FeatureIndex& feature, const Lexicon& lexicon) const;
    // What most of a large suite does is its way of writing, and no fault of each scenario.
    void weighHabit(Diagnosis& finding, const FeatureIndex& feature, const Config& config) const;

private:
    struct Counts {
        qsizetype scenarios = 0;
        qsizetype withoutThen = 0;
    };

    std::optional<Fix> statesFor(const Proviso& proviso, StepKey suite, const Lexicon& lexicon) const;

    QHash<StepKey, Counts> m_counts; // by suite
    QSet<StepKey> m_scenarios;
    QSet<StepKey> m_wordings;
    QHash<StepKey, Answers> m_answers;
    QHash<StepKey, QString> m_states;
};

// Scenarios that repeat or contradict an earlier one, in any file of their suite.
QList<Diagnosis> checkScenarioPairs(const Project& project, const QList<FeatureIndexPtr>& features);

} // namespace shallot
