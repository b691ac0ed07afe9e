#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/language/step/step_kinds.h"

namespace shallot {

struct ReadStep : StepWords {
    const ScenarioStep* step = nullptr;

    Span all() const { return {0, text().size()}; }
};

using ReadSteps = QList<ReadStep>;

// A suite uses the same steps again and again, so each thread remembers the latest ones.
StepWords wordsOfStep(const QString& text, const Lexicon& lexicon);
ReadSteps readSteps(const QList<ScenarioStep>& steps, const Lexicon& lexicon);
// Null if no step has it.
const ReadStep* firstWith(const ReadSteps& steps, const StepPattern& pattern);
const ReadStep* firstWith(const ReadSteps& steps, WordList list);
QSet<QString> contentOf(const ReadSteps& steps);

// A scenario's steps, with their words analysed. It points into its feature.
struct ScenarioReading {
    const Scenario* scenario = nullptr;
    qsizetype index = 0;
    ReadSteps background;
    ReadSteps givens;
    ReadSteps whens;
    ReadSteps thens;
    bool isRejection = false; // by its tag, or by what a Then says

    ReadSteps steps() const { return givens + whens + thens; }
    // Its Thens, but for those that act.
    ReadSteps outcomes() const;
    // All that comes before the outcome.
    ReadSteps setup() const { return background + givens + whens; }
};

QList<ScenarioReading> readScenarios(const Feature& feature, const Lexicon& lexicon);

} // namespace shallot
