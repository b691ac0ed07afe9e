#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/rules/scenario/claims.h"

namespace shallot {

// The answers that scenarios give to one question.
struct Answers {
    StepKey first = 0;
    bool differ = false;
};

void addAnswers(QHash<StepKey, Answers>& all, StepKey question, Answers answers);

// What one scenario, or one row of an outline, expects after one run of steps.
struct ExpectedCase {
    struct Outcome {
        QString text;
        Span place;
        QList<StepClaim> certain;
        QList<StepClaim> likely; // to exclude each other, if their answers differ
    };

    StepKey situation = 0; // all the steps before the outcomes, and the tags
    bool hasGivens = false;
    qsizetype scenario = 0;
    QList<Outcome> outcomes;
};

// What only the rest of the suite can tell about a finding.
struct Proviso {
    QList<StepKey> fallsIfAnswersDiffer; // to any of these questions
    QList<StepKey> neededWordings;       // its proposal has steps that the suite must have too
    QList<StepKey> newScenarios;         // its proposal makes these, which the suite must not have
    QList<const ScenarioStep*> actingGivens;
    bool lacksThen = false;
};

// A feature file as the other files of its suite see it. Every key includes the suite.
struct FeatureIndex {
    StepKey suite = 0;
    QList<StepKey> scenarios; // by all their steps and rows; 0 for one that does nothing
    qsizetype withoutThen = 0;
    QList<ExpectedCase> cases;
    QSet<StepKey> wordings;
    QHash<StepKey, Answers> answers;
    QHash<StepKey, QString> states;   // its Givens that say what is so, by stateKeyOf()
    QHash<QString, Proviso> provisos; // by the finding's id
};

using FeatureIndexPtr = std::shared_ptr<const FeatureIndex>;

// Files are one suite if they lie under the same "features" folder, or under none.
StepKey suiteKeyOf(const QString& file);
StepKey scenarioKeyOf(const ScenarioReading& scenario, StepKey suite);
FeatureIndex indexOf(const QString& file, const Feature& feature, const QList<ScenarioReading>& scenarios,
                     const Lexicon& lexicon);

// Keys of FeatureIndex::answers. Each asks whether some scenario forces another result than this one…
class Questions {
public:
    Questions(const QString& file, const Lexicon& lexicon);

    // …in the file, or anywhere after an action of the same wording.
    QList<StepClaim> onOutcome(const StepWords& when, const StepWords& then, const QString& argument) const;
    // …and the opposite one, after the very same action.
    QList<StepClaim> onSameAction(const StepWords& when, const StepWords& then, const QString& argument) const;
    // …by having in the file, or by doing anywhere, what this one has or does not.
    QList<StepClaim> onThing(const StepWords& then, const StepTerm& thing) const;

private:
    StepKey m_file;
    StepKey m_suite;
    const Lexicon& m_lexicon;
};

} // namespace shallot
