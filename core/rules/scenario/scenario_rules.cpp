#include "core/rules/scenario/scenario_rules.h"

#include "core/formats/format.h"
#include "core/kinds/scenario/feature.h"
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
    const bool provesNothing = checkObservable(check, scenario) || checkVacuous(check, scenario);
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
}

// The rewritten scenario alone, under its Feature and its Rule.
QString excerptWith(const Document& document, const Scenario& scenario, TextEdits edits)
{
    const Feature& feature = *featureOf(document);
    const QString& source = document.source().text();
    const qsizetype first = feature.scenarios.first().top;
    QString head = source.left(feature.rules.isEmpty() ? first : std::min(first, feature.rules.first().top));
    if (const ScenarioGroup* rule = feature.ruleOf(scenario))
        head += Span{rule->top, std::ranges::find(feature.scenarios, scenario.rule, &Scenario::rule)->top}.of(source);
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin - scenario.top, edit.span.end - scenario.top};
    return head + applied(Span{scenario.top, lineEndAt(source, scenario.end)}.of(source), edits) + u'\n';
}

// Makes sure that a fix mends its fault, brings no new one, and changes no outcome unless it says so.
class FixTrial {
public:
    explicit FixTrial(ScenarioCheck& check) : m_check(check), m_guard(check.scenarios)
    {
        for (const Diagnosis& finding : std::as_const(check.findings))
            m_known.insert({finding.where.item, finding.rule});
    }

    bool passes(const Diagnosis& finding, const Fix& fix)
    {
        const Document& before = m_check.document;
        const ScenarioReading& scenario = m_check.scenarios[finding.where.item];
        const SourceText rewritten(excerptWith(before, *scenario.scenario, fix.repair));
        const Document after = readDocument(before.file, before.format, {{{}, rewritten}}, m_check.settings);
        if (after.error || !featureOf(after))
            return false;
        ScenarioCheck again(after, m_check.settings);
        if (!fix.changesMeaning() && !m_guard.keepsOutcomes(scenario, again.scenarios))
            return false;
        checkScenarios(again);
        const StepKey suite = suiteKeyOf(before.file);
        for (const ScenarioReading& part : again.scenarios) {
            if (const StepKey key = scenarioKeyOf(part, suite); key != 0 && key != scenarioKeyOf(scenario, suite))
                m_check.provisos[finding.id].newScenarios << key;
        }
        return std::ranges::none_of(again.findings, [&](const Diagnosis& found) {
            return found.where.item >= 0 && speaksAgainst(found, finding, again.provisos.value(found.id));
        });
    }

private:
    bool speaksAgainst(const Diagnosis& found, const Diagnosis& mended, const Proviso& proviso) const
    {
        static const Rule& lostStep = ruleNamed("SCN-STEPS");
        // A step that was lost may have faults of its own, and the rest of the suite may supply a counterpart.
        const bool isNew = found.rule->variant(found.variant).severity == Severity::Blocker
                           && !m_known.contains({mended.where.item, found.rule})
                           && proviso.fallsIfAnswersDiffer.isEmpty();
        return found.isLike(mended) || (mended.rule != &lostStep && (isNew || found.rule == mended.rule));
    }

    ScenarioCheck& m_check;
    ScenarioGuard m_guard;
    QSet<std::pair<qsizetype, const Rule*>> m_known;
};

} // namespace

CheckedFeature checkFeature(const Document& document, const Settings& settings)
{
    ScenarioCheck check(document, settings);
    const Feature& feature = check.feature;
    if (!feature.errors.isEmpty()) {
        // Without its Feature line, every line of a file is out of place for one reason.
        bool isHeadless = false;
        for (const SyntaxError& error : feature.errors) {
            if (error.cause.id == MessageId("gherkin.needsFeature") && std::exchange(isHeadless, true))
                continue;
            check.atGroup("SCN-SYNTAX", "", feature, error.line.of(document.source().text()).toString(), error.line)
                .arguments = {error.cause.in(Language::English), error.cause.in(Language::Korean)};
        }
        return {check.findings, nullptr};
    }
    checkScenarios(check);
    FixTrial trial(check);
    for (Diagnosis& finding : check.findings) {
        if (finding.fix && finding.where.item >= 0 && !trial.passes(finding, *finding.fix))
            finding.fix.reset();
    }
    checkLenses(check);
    FeatureIndex index = indexOf(document.file, feature, check.scenarios, check.lexicon);
    index.provisos = check.provisos;
    return {check.findings, std::make_shared<const FeatureIndex>(std::move(index))};
}

} // namespace shallot
