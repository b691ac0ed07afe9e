#include "core/rules/scenario/ticket_coverage.h"

namespace shallot {

namespace {

void compareCriteria(const Spec& spec, TicketCoverage& coverage)
{
    QStringList jobs = spec.jobs;
    for (const SpecCriterion& criterion : spec.criteria) {
        coverage.criteria << criterion.id;
        jobs << criterion.job();
        if (!coverage.scenariosByCriterion.contains(criterion.id))
            coverage.uncovered << criterion.id;
    }
    for (const QString& id : coverage.scenariosByCriterion.keys()) {
        if (!coverage.criteria.contains(id))
            (jobs.contains(SpecCriterion{id}.job()) ? coverage.stale : coverage.orphan) << id;
    }
    coverage.noRejection.removeIf([&](const QString& id) { return !coverage.criteria.contains(id); });
}

void compareSurfaces(const Feature& feature, const Spec& spec, TicketCoverage& coverage)
{
    QStringList tagged;
    for (const Scenario& scenario : feature.scenarios) {
        for (const Tag& tag : feature.tagsOf(scenario)) {
            if (tag.name.startsWith(u"surface."))
                tagged << tag.name.section(u'.', 1);
        }
    }
    tagged.removeDuplicates();
    for (const Surface& surface : spec.surfaces) {
        coverage.surfaces << surface.slug;
        if (!tagged.removeOne(surface.slug) && !surface.skip)
            coverage.surfacesMissing << surface.slug;
    }
    coverage.surfacesStale = tagged;
}

DemoProof demoProofOf(const Ticket& ticket, const TicketCoverage& coverage)
{
    if (ticket.spec && ticket.spec->demoSkip)
        return DemoProof::Skipped;
    if (coverage.payoff.isEmpty())
        return !ticket.parent.isEmpty() && !ticket.parentSpec ? DemoProof::CouldNotRun : DemoProof::NotDeclared;
    return coverage.demos.isEmpty() ? DemoProof::Missing : DemoProof::Shown;
}

QStringList unknownPersonas(const Spec& spec, const QList<Persona>& personas)
{
    static const QRegularExpression withCode(uR"(^(.*?)\s*(?:\((\w+)\).*)?$)"_s);
    const auto resolves = [&](const QString& name) {
        return std::ranges::any_of(personas, [&](const Persona& persona) {
            return persona.codes.contains(name) || persona.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    QStringList unknown;
    for (const SpecCriterion& criterion : spec.criteria) {
        if (const QString code = personaCodeOf(criterion.id); !code.isEmpty() && !resolves(code))
            unknown << code;
    }
    for (const QString& line : spec.personas) {
        const auto named = withCode.match(line);
        if (!resolves(named.captured(1)) && !resolves(named.captured(2)))
            unknown << named.captured(named.lastCapturedIndex());
    }
    unknown.removeDuplicates();
    return unknown;
}

// One word is too little to tell a crossing by.
QList<ScopeCrossing> crossingsOf(const Ticket& ticket, const QList<ScenarioReading>& scenarios, const Lexicon& lexicon)
{
    QList<ScopeCrossing> crossings;
    for (const QString& excluded : ticket.exclusions()) {
        const QStringList phrase = StepWords(excluded, lexicon).content();
        for (const ScenarioReading& scenario : scenarios) {
            const ReadSteps steps =
                phrase.size() < 2 || scenario.isRejection ? ReadSteps() : scenario.whens + scenario.thens;
            const auto naming = std::ranges::find_if(steps, [&](const ReadStep& step) {
                const QStringList& words = step.content();
                return !step.isNegative() && !phrase.isEmpty()
                       && std::search(words.begin(), words.end(), phrase.begin(), phrase.end()) != words.end();
            });
            if (naming != steps.end())
                crossings.append({scenario.index, excluded, naming->step->words.sourceSpan()});
        }
    }
    return crossings;
}

} // namespace

QList<Tag> lineageOf(const Feature& feature, const Scenario& scenario)
{
    static const QRegularExpression lineage(uR"(^(\S+?\.AC\d+)(?:\.|$)|^(\S+\.R\d+)$)"_s);
    QList<Tag> tags = feature.tagsOf(scenario);
    if (feature.isLedger) {
        tags.append({scenario.name.section(u' ', 0, 0), scenario.headline});
        if (const ScenarioGroup* rule = feature.ruleOf(scenario))
            tags.append({rule->name.section(u' ', 0, 0), rule->headline});
    }
    QList<Tag> found;
    for (const Tag& tag : std::as_const(tags)) {
        const auto match = lineage.match(tag.name);
        const QString id = match.captured(match.lastCapturedIndex());
        if (match.hasMatch() && std::ranges::find(found, id, &Tag::name) == found.end())
            found.append({id, tag.span});
    }
    return found;
}

QString personaCodeOf(const QString& id)
{
    static const QRegularExpression job(uR"(\.([A-Z]{2,6})\d+\.)"_s);
    return job.match(id).captured(1);
}

QList<qsizetype> scenariosAbout(const QString& text, double share, const QList<ScenarioReading>& scenarios,
                                const Lexicon& lexicon)
{
    const QStringList content = StepWords(text, lexicon).content();
    const QSet<QString> wanted(content.begin(), content.end());
    QMap<std::pair<qsizetype, qsizetype>, qsizetype> byOverlap;
    for (const ScenarioReading& scenario : scenarios) {
        QString more = scenario.scenario->name;
        for (const Examples& block : scenario.scenario->examples) {
            for (const QStringList& row : block.rows)
                more += u' ' + row.join(u' ');
        }
        const QStringList others = StepWords(more, lexicon).content();
        const qsizetype shared =
            (wanted & (contentOf(scenario.background + scenario.steps()) + QSet<QString>(others.begin(), others.end())))
                .size();
        if (shared > 0 && static_cast<double>(shared) >= share * static_cast<double>(wanted.size()))
            byOverlap.insert({-shared, scenario.index}, scenario.index);
    }
    return byOverlap.values();
}

TicketCoverage coverageOf(const Feature& feature, const QList<ScenarioReading>& scenarios, const Ticket* ticket,
                          const Lexicon& lexicon)
{
    TicketCoverage coverage;
    for (const ScenarioReading& scenario : scenarios) {
        for (const Tag& tag : lineageOf(feature, *scenario.scenario))
            coverage.scenariosByCriterion[tag.name] << scenario.index;
        if (feature.hasTag(*scenario.scenario, u"demo"))
            coverage.demos << scenario.index;
    }
    for (const auto& [id, covering] : coverage.scenariosByCriterion.asKeyValueRange()) {
        if (SpecCriterion{id}.isRule() && std::ranges::none_of(covering, [&](qsizetype at) {
                return feature.hasTag(feature.scenarios[at], u"rejection");
            }))
            coverage.noRejection << id;
    }
    if (!ticket)
        return coverage;
    if (ticket->spec) {
        compareCriteria(*ticket->spec, coverage);
        compareSurfaces(feature, *ticket->spec, coverage);
        coverage.personasUnknown = ticket->personas ? unknownPersonas(*ticket->spec, *ticket->personas) : QStringList();
    }
    coverage.payoff =
        ticket->spec.value_or(Spec()).payoff.value_or(ticket->parentSpec.value_or(Spec()).payoff.value_or(QString()));
    coverage.demo = demoProofOf(*ticket, coverage);
    if (!ticket->outOfScope)
        coverage.scopeUnchecked << u"out_of_scope"_s;
    if (!ticket->parent.isEmpty() && !ticket->parentSpec)
        coverage.scopeUnchecked << u"parent"_s;
    coverage.scopeCrossings = crossingsOf(*ticket, scenarios, lexicon);
    constexpr double half = 0.5;
    for (const QString& partition : ticket->partitions.value_or(QStringList())) {
        if (scenariosAbout(partition, half, scenarios, lexicon).isEmpty())
            coverage.partitionsUnmatched << partition;
    }
    return coverage;
}

} // namespace shallot
