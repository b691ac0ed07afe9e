#pragma once

#include "core/language/lexicon.h"
#include "core/project/document.h"

namespace shallot {

// Edits of a feature file that keep its layout and keywords. Each is empty where it cannot be made.
class ScenarioRewriter {
public:
    ScenarioRewriter(const Document& document, const Scenario& scenario);

    // One scenario for each When that has its own Then. The Whens before it become Givens. None repeats a sibling.
    TextEdits splitAtWhens(bool andIsWhen) const;
    TextEdit asThen(const ScenarioStep& step) const { return {step.keywordSpan, keyword(Keyword::Then)}; }
    // One scenario for each of the step's outcomes, if asked with a slot for what tells them apart.
    TextEdits splitAtOutcomes(const ScenarioStep& step, const QStringList& outcomes, bool withSlots) const;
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
    // Another scenario has these very steps.
    bool isSibling(const QStringList& lines) const;
    TextEdits inPlaceOfSteps(const QList<QStringList>& scenarios) const;

    const QString& m_source;
    const Feature& m_feature;
    const Scenario& m_scenario;
};

} // namespace shallot
