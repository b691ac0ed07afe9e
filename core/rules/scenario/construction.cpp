#include "core/rules/scenario/scenario_check.h"

#include "core/formats/gherkin/gherkin_parser.h"

namespace shallot {

namespace {

// One finding, with a place for each Given that acts.
void checkGivensOf(ScenarioCheck& check, const ReadSteps& givens,
                   const std::function<Diagnosis&(const QString&, Span)>& report)
{
    Diagnosis* finding = nullptr;
    for (const ReadStep& given : givens) {
        if (given.step->kind != Keyword::Given || !acts(given))
            continue;
        const Span verb = given.sentence()[given.frame().verb].span;
        if (finding)
            finding->location.spans << given.step->words.toSource(verb);
        else
            finding = &report(verb.of(given.text()).toString(), given.step->words.toSource(verb));
        check.provisos[finding->id].actingGivens << given.step;
    }
}

// A scenario that has no Then may still check something, under another keyword.
const ReadStep* misplacedOutcomeOf(const ReadSteps& steps)
{
    static constexpr WordList checks{"scn-checking-verbs"};
    const auto found = std::ranges::find_if(steps, [&](const ReadStep& step) {
        // One among the Givens may only make sure of the setup.
        const bool isLast = &step == &steps.last();
        const bool mayBeOutcome = step.step->kind == Keyword::When || (isLast && steps.size() > 1);
        return mayBeOutcome && step.step->keyword != Keyword::When
               && (isAssertion(step) || (isLast && step.verb().is(checks)));
    });
    return found == steps.end() ? nullptr : &*found;
}

} // namespace

void checkIndependent(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern otherScenario{"other-scenario"};
    const ReadSteps steps = scenario.steps();
    if (const ReadStep* step = firstWith(steps, otherScenario))
        check.atWords("SCN-INDEPENDENT", "", scenario, *step, step->find(otherScenario));
}

void checkGivens(ScenarioCheck& check)
{
    const auto checkBackground = [&](const ScenarioGroup& group) {
        checkGivensOf(check, readSteps(group.background, check.lexicon),
                      [&](const QString& verb, Span place) -> Diagnosis& {
                          return check.atGroup("SCN-GIVEN-ACTION", "", group, verb, place);
                      });
    };
    if (check.feature.dialect.code != u"en" && check.feature.dialect.code != u"ko")
        return;
    checkBackground(check.feature);
    std::ranges::for_each(check.feature.rules, checkBackground);
    for (const ScenarioReading& scenario : check.scenarios)
        checkGivensOf(check, scenario.givens, [&](const QString& verb, Span place) -> Diagnosis& {
            return check.atScenario("SCN-GIVEN-ACTION", "", scenario, verb, place);
        });
}

void checkSteps(ScenarioCheck& check, const ScenarioReading& reading)
{
    const Scenario& scenario = *reading.scenario;
    const QString& source = check.document.source().text();
    for (const Span line : scenario.description) {
        // Prose may open with "When" or "And" too, but then the scenario has all its steps.
        const auto meant = mistypedKeyword(line.of(source), check.feature.dialect, check.lexicon);
        if (!meant || (!reading.givens.isEmpty() && scenario.description.size() > 1))
            continue;
        const Span typed{line.begin, line.begin + meant->second};
        Diagnosis& finding =
            check.atScenario("SCN-STEPS", "", reading, typed.of(source).trimmed().toString(), trimmed(typed, source));
        finding.arguments = {meant->first.trimmed()};
        ScenarioCheck::propose(finding, {{typed, meant->first}}, MeaningChange::Outcome);
        return;
    }
    const ReadSteps steps = reading.steps();
    if (const ReadStep* outcome = reading.thens.isEmpty() ? misplacedOutcomeOf(steps) : nullptr) {
        Diagnosis& finding = check.atWords("SCN-STEPS", "assertion", reading, *outcome, outcome->all());
        ScenarioCheck::propose(finding, {check.rewriter(reading).asThen(*outcome->step)}, MeaningChange::Outcome);
        return;
    }
    const bool isUntyped =
        std::ranges::any_of(scenario.steps, [](const ScenarioStep& step) { return step.kind == Keyword::And; });
    const bool hasWhen = !reading.whens.isEmpty() || std::ranges::any_of(reading.background, [](const ReadStep& step) {
        return step.step->kind == Keyword::When;
    });
    const char* lack = nullptr;
    if (scenario.steps.isEmpty())
        lack = "empty";
    else if (scenario.isOutline && scenario.rowCount() == 0)
        lack = "no-rows";
    else if (!isUntyped && (reading.thens.isEmpty() || !hasWhen))
        lack = reading.thens.isEmpty() ? "no-then" : "no-when";
    if (!lack)
        return;
    const Diagnosis& finding = check.atScenario("SCN-STEPS", lack, reading, scenario.name, scenario.headline);
    if (reading.thens.isEmpty() && !scenario.steps.isEmpty())
        check.provisos[finding.id].lacksThen = true;
}

} // namespace shallot
