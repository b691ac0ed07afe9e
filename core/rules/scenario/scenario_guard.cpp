#include "core/rules/scenario/scenario_guard.h"

namespace shallot {

namespace {

QSet<StepKey> demandsOf(const Scenario& scenario, qsizetype rule)
{
    QSet<StepKey> demands;
    StepKey before = stepKey(rule);
    for (const ScenarioStep& step : scenario.steps) {
        const StepKey key = stepKey(before, step.words.text(), step.argument);
        if (step.kind == Keyword::Then)
            demands << key;
        else
            before = key;
    }
    return demands;
}

} // namespace

ScenarioGuard::ScenarioGuard(const QList<ScenarioReading>& file)
{
    for (const ScenarioReading& reading : file) {
        for (const StepKey demand : demandsOf(*reading.scenario, reading.scenario->rule))
            ++m_askers[demand];
    }
}

bool ScenarioGuard::keepsOutcomes(const ScenarioReading& scenario, const QList<ScenarioReading>& parts) const
{
    const qsizetype rule = scenario.scenario->rule;
    const QSet<StepKey> before = demandsOf(*scenario.scenario, rule);
    QSet<StepKey> after;
    for (const ScenarioReading& part : parts)
        after += demandsOf(*part.scenario, rule);
    return before.contains(after)
           && std::ranges::all_of(before - after, [this](StepKey demand) { return m_askers.value(demand) > 1; });
}

} // namespace shallot
