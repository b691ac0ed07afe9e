#include "core/gate/gate.h"

#include "core/frs/frs_state.h"
#include "core/gate/checklist.h"
#include "core/kinds/scenario/feature.h"
#include "core/kinds/scenario/scenario_inputs.h"

namespace shallot {

namespace {

bool isSound(const Gate& gate, qsizetype scenario)
{
    const ItemRef ref{gate.review.project().indexOfFile(gate.document.file), scenario};
    return std::ranges::none_of(gate.review.findingsOf(ref), &Finding::stands)
           && std::ranges::none_of(gate.review.findingsAbout(ref), &Finding::stands);
}

// Groups that show both the accepting and the refusing side, with nothing against them.
QList<Message> praiseOfRules(const Gate& gate)
{
    QMap<QString, QList<qsizetype>> groups = gate.coverage.scenariosByCriterion;
    for (const ScenarioReading& scenario :
         gate.coverage.scenariosByCriterion.isEmpty() ? gate.scenarios : QList<ScenarioReading>()) {
        const ScenarioGroup* rule = gate.feature.ruleOf(*scenario.scenario);
        groups[rule ? rule->name : gate.feature.name] << scenario.index;
    }
    QList<Message> praise;
    for (const auto& [name, members] : groups.asKeyValueRange()) {
        const auto refusal =
            std::ranges::find_if(members, [&](qsizetype at) { return gate.scenarios[at].isRejection; });
        const auto success =
            std::ranges::find_if(members, [&](qsizetype at) { return !gate.scenarios[at].isRejection; });
        if (refusal != members.end() && success != members.end()
            && std::ranges::all_of(members, [&](qsizetype at) { return isSound(gate, at); }))
            praise.append({"gate.goodPair",
                           {name, gate.feature.scenarios[*success].name, gate.feature.scenarios[*refusal].name}});
    }
    return praise;
}

QList<Message> praiseOf(const Gate& gate)
{
    static const StepPattern concurrent{"concurrent"};
    static const StepPattern settled{"settled"};
    QList<Message> praise = praiseOfRules(gate);
    for (const ScenarioReading& scenario : gate.scenarios) {
        QStringList outcomes =
            scenario.thens.isEmpty() ? QStringList() : scenario.scenario->filled(*scenario.thens.first().step);
        outcomes.removeDuplicates();
        if (outcomes.size() > 1 && isSound(gate, scenario.index))
            praise.append({"gate.goodOutline", {scenario.scenario->name, QString::number(outcomes.size())}});
        else if (firstWith(scenario.whens, concurrent) && firstWith(scenario.thens, settled)
                 && isSound(gate, scenario.index))
            praise.append({"gate.goodSettled", {scenario.scenario->name}});
    }
    const TicketCoverage& coverage = gate.coverage;
    if (coverage.criteria.size() > 1 && coverage.uncovered.isEmpty())
        praise.append({"gate.goodCriteria", {QString::number(coverage.criteria.size())}});
    if (!coverage.surfaces.isEmpty() && coverage.surfacesMissing.isEmpty())
        praise.append({"gate.goodSurfaces", {coverage.surfaces.join(u", ")}});
    return praise;
}

} // namespace

Lens lensOf(const Question& question)
{
    return lensNames.valueOf(std::get<GateQuestion>(question.asked).lens).value_or(Lens::Conflict);
}

bool guardsCorrectness(const Question& question)
{
    const Lens lens = lensOf(question);
    return lens == Lens::Conflict || lens == Lens::Invariant || lens == Lens::Scope || lens == Lens::Ownership
           || lens == Lens::Proof;
}

Gate::Gate(const Review& whole, qsizetype index)
    : review(whole), document(review.project().document(index)), feature(*featureOf(document)),
      ticket(scenarioInputsOf(review.settings()).tickets.bySource.value(document.parts.first().path).get()),
      scenarios(document.error ? QList<ScenarioReading>() : readScenarios(feature, review.settings().lexicon())),
      coverage(coverageOf(feature, scenarios, ticket, review.settings().lexicon()))
{
    for (const Finding* finding : findingsBySeverity(review, index)) {
        const bool isBlocker = finding->severity == Severity::Blocker;
        if (finding->stands())
            (isBlocker ? mustFix : shouldStrengthen) << finding;
        else if (isBlocker && finding->state == State::Rejected)
            waived << finding;
    }
    // A scenario that passes without the feature makes every other result on it worthless.
    std::stable_partition(mustFix.begin(), mustFix.end(),
                          [](const Finding* finding) { return finding->rule()->id == u"SCN-VACUOUS"; });
    if (!scenarios.isEmpty()) {
        looksGood = praiseOf(*this);
        checklist = checklistOf(*this);
    }
}

qsizetype Gate::mustFixCount() const
{
    // A file that cannot be read never passes, whatever has been turned off or waived.
    return std::max<qsizetype>(mustFix.size(), document.error ? 1 : 0)
           + std::ranges::count_if(checklist, [](const Question& q) { return q.isDenied() && guardsCorrectness(q); });
}

qsizetype Gate::shouldStrengthenCount() const
{
    return shouldStrengthen.size()
           + std::ranges::count_if(checklist, [](const Question& q) { return q.isDenied() && !guardsCorrectness(q); });
}

QString Gate::verdict() const
{
    if (review.settings().isAuthoring)
        return {};
    return approves() ? u"approve"_s : u"request_changes"_s;
}

QList<qsizetype> featuresOf(const Project& project)
{
    QList<qsizetype> features;
    for (qsizetype index = 0; index < project.documents().size(); ++index) {
        if (featureOf(project.document(index)))
            features << index;
    }
    return features;
}

QList<ScenarioCheckResult> checksOf(const Review& review, ItemRef scenario)
{
    static const QStringList structural{u"STEPS"_s, u"ATOMIC"_s, u"OWNERSHIP"_s};
    const Document& document = review.project().document(scenario.document);
    const Scenario& checked = featureOf(document)->scenarios[scenario.item];
    const bool hasTicket =
        scenarioInputsOf(review.settings()).tickets.bySource.value(document.parts.first().path) != nullptr;
    QList<const Finding*> involved = review.findingsAbout(scenario);
    for (const Finding& finding : review.findingsOf(scenario))
        involved << &finding;
    QList<ScenarioCheckResult> results;
    for (
        const QString& name :
        u"VACUOUS ATOMIC OBSERVABLE TIME ORDER CONCURRENCY INDEPENDENT GIVEN-ACTION THEN-OR OUTLINE STEPS CONFLICT OWNERSHIP SCOPE"_s
            .split(u' ')) {
        const Rule* rule = findRule(u"SCN-"_s + name);
        const QString key = u"gate.check."_s + name.toLower();
        const bool applies = (name != u"OUTLINE" || checked.rowCount() > 0) && (name != u"SCOPE" || hasTicket)
                             && (checked.language != Language::Other || structural.contains(name));
        ScenarioCheckResult result{allMessages().value(key), rule,
                                   applies && !document.error && severityIn(review.settings().config, *rule)
                                       ? Grade::Pass
                                       : Grade::NotChecked};
        for (const Finding* finding : std::as_const(involved)) {
            if (finding->rule() == rule && finding->stands()) {
                result.grade = std::min(result.grade, gradeByFindings({finding, 1}));
                result.findings << finding;
            }
        }
        results << result;
    }
    return results;
}

} // namespace shallot
