#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/language/lexicon.h"
#include "core/project/document.h"

namespace shallot {

// The steps of each scenario of a file as one line, with the Rule that it stands under.
using StepTexts = QSet<std::pair<qsizetype, QString>>;
StepTexts stepTextsOf(const Document& document);

// Edits of a feature file that keep its layout and keywords. Each is empty where it cannot be made.
class ScenarioRewriter {
public:
    ScenarioRewriter(const Document& document, const Scenario& scenario, const StepTexts& siblings);

    // One scenario for each When that has its own Then. The Whens before it become Givens. None repeats a sibling.
    TextEdits splitAtWhens(bool andIsWhen) const;
    TextEdit asThen(const ScenarioStep& step) const { return {step.keywordSpan, keyword(Keyword::Then)}; }
    // One scenario for each of the step's outcomes, with a slot for what tells them apart.
    TextEdits splitAtOutcomes(const ScenarioStep& step, const QStringList& outcomes) const;
    // A sibling for the rejection path, with slots.
    TextEdits addRejection() const;
    static TextEdit reword(const ScenarioStep& step, const QString& text);

private:
    QString keyword(Keyword kind) const;
    QString lineOf(const ScenarioStep& like, Keyword kind, const QString& text) const;
    // With its argument, and the comments above it.
    QString copyOf(qsizetype step, Keyword kind, const QString& text) const;
    QString headOf(const QString& suffix) const;
    QString tail() const;
    QStringList copiesOfWhens(const QList<qsizetype>& whens) const;
    TextEdits inPlaceOfSteps(const QList<QStringList>& scenarios) const;

    const QString& m_source;
    const Feature& m_feature;
    const Scenario& m_scenario;
    const StepTexts& m_siblings;
};

} // namespace shallot
