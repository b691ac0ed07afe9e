#include "core/rules/scenario/scenario_reading.h"

namespace shallot {

StepWords wordsOfStep(const QString& text, const Lexicon& lexicon)
{
    constexpr qsizetype mostKept = 4000;
    thread_local QHash<QString, StepWords> known;
    thread_local quint64 knownWith = 0;
    if (std::exchange(knownWith, lexicon.serial()) != lexicon.serial())
        known.clear();
    if (const auto found = known.constFind(text); found != known.cend())
        return *found;
    if (known.size() >= mostKept)
        known.clear();
    return *known.emplace(text, text, lexicon);
}

ReadSteps readSteps(const QList<ScenarioStep>& steps, const Lexicon& lexicon)
{
    ReadSteps read;
    for (const ScenarioStep& step : steps)
        read.append({wordsOfStep(step.words.text(), lexicon), &step});
    return read;
}

const ReadStep* firstWith(const ReadSteps& steps, const StepPattern& pattern)
{
    const auto found = std::ranges::find_if(steps, [&](const ReadStep& step) { return step.has(pattern); });
    return found == steps.end() ? nullptr : &*found;
}

const ReadStep* firstWith(const ReadSteps& steps, WordList list)
{
    const auto found = std::ranges::find_if(steps, [list](const ReadStep& step) { return step.has(list); });
    return found == steps.end() ? nullptr : &*found;
}

QSet<QString> contentOf(const ReadSteps& steps)
{
    QSet<QString> all;
    for (const ReadStep& step : steps)
        all.unite({step.content().begin(), step.content().end()});
    return all;
}

ReadSteps ScenarioReading::outcomes() const
{
    ReadSteps all = thens;
    all.removeIf(actsUnderThen);
    return all;
}

QList<ScenarioReading> readScenarios(const Feature& feature, const Lexicon& lexicon)
{
    QList<ReadSteps> backgrounds{readSteps(feature.background, lexicon)};
    for (const ScenarioGroup& rule : feature.rules)
        backgrounds << backgrounds.first() + readSteps(rule.background, lexicon);
    QList<ScenarioReading> readings;
    for (const Scenario& scenario : feature.scenarios) {
        ScenarioReading reading{&scenario, readings.size(), backgrounds[scenario.rule + 1]};
        for (ReadStep& step : readSteps(scenario.steps, lexicon)) {
            const Keyword kind = step.step->kind;
            if (kind != Keyword::And)
                (kind == Keyword::Given ? reading.givens : (kind == Keyword::When ? reading.whens : reading.thens))
                    << std::move(step);
        }
        reading.isRejection =
            feature.hasTag(scenario, u"rejection") || std::ranges::any_of(reading.thens, &StepWords::isRejection);
        readings << std::move(reading);
    }
    return readings;
}

} // namespace shallot
