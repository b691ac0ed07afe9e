#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/project/settings.h"
#include "core/rewrite/scenario_rewriter.h"
#include "core/rules/reporter.h"
#include "core/rules/scenario/feature_index.h"

namespace shallot {

// What the scenario rules read, and where they report.
class ScenarioCheck {
public:
    ScenarioCheck(const Document& checked, const Settings& projectSettings);

    const Document& document;
    const Feature& feature;
    const Settings& settings;
    const Lexicon& lexicon;
    const QList<ScenarioReading> scenarios;
    const Questions questions;
    QList<Diagnosis> findings;
    QHash<QString, Proviso> provisos; // by the finding's id

    // These return the finding, to be filled in before the next is made.
    Diagnosis& atWords(const char* rule, const char* variant, const ScenarioReading& scenario, const ReadStep& step,
                       Span words);
    Diagnosis& atScenario(const char* rule, const char* variant, const ScenarioReading& scenario,
                          const QString& excerpt, Span place);
    // About the Feature or a Rule, on whose first line a deferral goes.
    Diagnosis& atGroup(const char* rule, const char* variant, const Titled& group, const QString& excerpt, Span place);

    ScenarioRewriter rewriter(const ScenarioReading& scenario) const
    {
        return {document, *scenario.scenario, m_stepTexts};
    }
    // The names and descriptions of the Feature, the Rule and the scenario.
    StepWords surroundingsOf(const ScenarioReading& scenario) const;
    static void propose(Diagnosis& finding, const TextEdits& edits, MeaningChange change = MeaningChange::None);
    // These leave the last word to the suite.
    void unlessAnswersDiffer(Diagnosis& finding, const QList<StepClaim>& claims);
    void ifSuiteHasWording(const Diagnosis& finding, const QString& step);

private:
    Diagnosis& add(const char* rule, const char* variant, const QString& key, const QString& excerpt, Span place);

    StepTexts m_stepTexts;
    Reporter m_reporter{settings.config, findings};
    QHash<QString, int> m_uses;
};

// True if it reported, so that one cause gets no second finding.
bool checkVacuous(ScenarioCheck& check, const ScenarioReading& scenario);
bool checkOutline(ScenarioCheck& check, const ScenarioReading& reading);
bool checkConcurrency(ScenarioCheck& check, const ScenarioReading& scenario);
bool checkObservable(ScenarioCheck& check, const ScenarioReading& scenario);

void checkConstant(ScenarioCheck& check, const ScenarioReading& scenario);
void checkAlternatives(ScenarioCheck& check, const ScenarioReading& scenario);
void checkAtomic(ScenarioCheck& check, const ScenarioReading& scenario);
void checkIndependent(ScenarioCheck& check, const ScenarioReading& scenario);
void checkOrder(ScenarioCheck& check, const ScenarioReading& scenario);
void checkSteps(ScenarioCheck& check, const ScenarioReading& reading);
void checkTime(ScenarioCheck& check, const ScenarioReading& scenario);

void checkGivens(ScenarioCheck& check);
void checkLenses(ScenarioCheck& check);

} // namespace shallot
