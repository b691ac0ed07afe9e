#include "core/rules/scenario/scenario_check.h"

#include "core/formats/gherkin/gherkin_parser.h"
#include "core/rewrite/step_tense.h"
#include "core/rules/scenario/scenario_guard.h"

namespace shallot {

namespace {

// One finding, with a place and an edit for each Given that acts.
void checkGivensOf(ScenarioCheck& check, const ReadSteps& givens,
                   const std::function<Finding&(const QString&, Span)>& report)
{
    Finding* finding = nullptr;
    TextEdits edits;
    for (const ReadStep& given : givens) {
        const Span verb = given.step->kind == Keyword::Given ? actionVerbOf(given, check.lexicon) : Span();
        if (verb.isEmpty())
            continue;
        if (finding)
            finding->places << given.step->words.toSource(verb);
        else
            finding = &report(verb.of(given.text()).toString(), given.step->words.toSource(verb));
        if (const auto state = asState(given, check.lexicon);
            state && saysTheSame(given, {*state, check.lexicon}, check.lexicon))
            edits << ScenarioRewriter::reword(*given.step, *state);
    }
    if (finding && edits.size() == finding->places.size())
        ScenarioCheck::propose(*finding, edits);
}

} // namespace

bool checkObservable(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern internal{"internal"};
    static const StepPattern visible{"visible"};
    static const StepPattern codeWord{"code-word"};
    static const QRegularExpression identifier(uR"(^[a-z]{2,}[A-Z]|^[A-Z][a-z]+[A-Z][a-z]|[a-zA-Z]_[a-zA-Z])"_s);
    const auto isHidden = [](const ReadStep& then) {
        const bool namesCode =
            then.has(codeWord) && std::ranges::any_of(then.tokens(), [](const Token& token) {
                return token.kind != TokenKind::Literal && identifier.match(token.text.toString()).hasMatch();
            });
        return (namesCode || then.has(internal)) && !then.has(visible);
    };
    if (scenario.thens.isEmpty() || !std::ranges::all_of(scenario.thens, isHidden))
        return false;
    const ReadStep& then = scenario.thens.first();
    check.atWords("SCN-OBSERVABLE", "", scenario, then, then.all()).slot = {
        ScenarioRewriter::reword(*then.step, say("slot.outcome", scenario.scenario->language))};
    return true;
}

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
                      [&](const QString& verb, Span place) -> Finding& {
                          return check.atGroup("SCN-GIVEN-ACTION", "", group, verb, place);
                      });
    };
    if (check.feature.dialect.code != u"en" && check.feature.dialect.code != u"ko")
        return;
    checkBackground(check.feature);
    std::ranges::for_each(check.feature.rules, checkBackground);
    for (const ScenarioReading& scenario : check.scenarios)
        checkGivensOf(check, scenario.givens, [&](const QString& verb, Span place) -> Finding& {
            return check.atScenario("SCN-GIVEN-ACTION", "", scenario, verb, place);
        });
}

void checkSteps(ScenarioCheck& check, const ScenarioReading& reading)
{
    const Scenario& scenario = *reading.scenario;
    const QString& source = check.document.source().text();
    for (const Span line : scenario.description) {
        // Prose may open with "When" or "And" too, but then the scenario has all its steps.
        const auto meant = mistypedKeyword(line.of(source), check.feature.dialect);
        if (!meant || (!reading.givens.isEmpty() && scenario.description.size() > 1))
            continue;
        const Span typed{line.begin, line.begin + meant->second};
        Finding& finding =
            check.atScenario("SCN-STEPS", "", reading, typed.of(source).trimmed().toString(), trimmed(typed, source));
        finding.arguments = {meant->first.trimmed()};
        ScenarioCheck::propose(finding, {{typed, meant->first}}, MeaningChange::Outcome);
        return;
    }
    const auto assertion = std::ranges::find_if(reading.whens, isAssertion);
    if (reading.thens.isEmpty() && assertion != reading.whens.end() && assertion->step->keyword != Keyword::When) {
        Finding& finding = check.atWords("SCN-STEPS", "assertion", reading, *assertion, assertion->all());
        ScenarioCheck::propose(finding, {check.rewriter(reading).asThen(*assertion->step)}, MeaningChange::Outcome);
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
    if (lack)
        check.atScenario("SCN-STEPS", lack, reading, scenario.name, scenario.headline);
}

} // namespace shallot
