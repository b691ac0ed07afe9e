#include "core/rules/scenario/scenario_rules.h"

#include "core/formats/format.h"
#include "core/rules/scenario/scenario_check.h"
#include "core/rules/scenario/scenario_guard.h"

namespace shallot {

namespace {

void checkScenario(ScenarioCheck& check, const ScenarioReading& scenario)
{
    checkSteps(check, scenario);
    checkAtomic(check, scenario);
    if (scenario.scenario->language == Language::Other)
        return;
    const bool provesNothing = checkVacuous(check, scenario) || checkObservable(check, scenario);
    if (!checkOutline(check, scenario) && !provesNothing)
        checkConstant(check, scenario);
    checkAlternatives(check, scenario);
    checkTime(check, scenario);
    if (!checkConcurrency(check, scenario))
        checkOrder(check, scenario);
    checkIndependent(check, scenario);
}

void checkScenarios(ScenarioCheck& check)
{
    for (const ScenarioReading& scenario : check.scenarios)
        checkScenario(check, scenario);
    checkGivens(check);
    checkConflicts(check);
}

// The rewritten scenario alone, under its Feature and its Rule.
QString excerptWith(const Document& document, const Scenario& scenario, TextEdits edits)
{
    const Feature& feature = *document.feature;
    const QString& source = document.source().text();
    const qsizetype first = feature.scenarios.first().top;
    QString head = source.left(feature.rules.isEmpty() ? first : std::min(first, feature.rules.first().top));
    if (const ScenarioGroup* rule = feature.ruleOf(scenario))
        head += Span{rule->top, std::ranges::find(feature.scenarios, scenario.rule, &Scenario::rule)->top}.of(source);
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin - scenario.top, edit.span.end - scenario.top};
    return head + applied(Span{scenario.top, lineEndAt(source, scenario.end)}.of(source), edits) + u'\n';
}

// The fix mends its fault, brings no new one, and changes no outcome unless it says so.
bool survives(const ScenarioCheck& check, const Finding& finding, const Fix& fix)
{
    const Document& before = check.document;
    const Scenario& scenario = check.feature.scenarios[finding.where.item];
    const Document after = readDocument(before.file, before.format,
                                        {{{}, SourceText(excerptWith(before, scenario, fix.repair))}}, check.settings);
    if (after.error || !after.feature)
        return false;
    ScenarioCheck again(after, check.settings);
    if (!fix.changesMeaning()
        && !keepsOutcomes(check.scenarios[finding.where.item], again.scenarios, check.scenarios, check.lexicon))
        return false;
    checkScenarios(again);
    // A step that was lost may have faults of its own, and the rest of the file may supply a counterpart.
    return std::ranges::none_of(again.findings, [&](const Finding& found) {
        const auto isKnown = [&](const Finding& known) {
            return known.where.item == finding.where.item && known.rule == found.rule;
        };
        const bool isNew = found.rule->variant(found.variant).severity == Severity::Blocker
                           && std::ranges::none_of(check.findings, isKnown) && finding.rule->id != u"SCN-STEPS"
                           && found.variant != u"constant" && found.variant != u"non-event";
        return found.where.item >= 0
               && (found.isLike(finding) || isNew
                   || (found.rule == finding.rule && finding.rule->id != u"SCN-STEPS"
                       && finding.rule->id != u"SCN-THEN-OR"));
    });
}

} // namespace

QList<Finding> checkFeature(const Document& document, const Settings& settings)
{
    ScenarioCheck check(document, settings);
    const Feature& feature = check.feature;
    if (!feature.errors.isEmpty()) {
        for (const SyntaxError& error : feature.errors)
            check.atGroup("SCN-SYNTAX", "", feature, error.line.of(document.source().text()).toString(), error.line)
                .arguments = {error.cause.in(Language::English), error.cause.in(Language::Korean)};
        return check.findings;
    }
    checkScenarios(check);
    for (Finding& finding : check.findings) {
        if (finding.fix && finding.where.item >= 0 && !survives(check, finding, *finding.fix))
            finding.fix.reset();
    }
    checkLenses(check);
    return check.findings;
}

} // namespace shallot
