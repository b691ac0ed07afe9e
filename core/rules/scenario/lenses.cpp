#include "core/kinds/scenario/scenario_inputs.h"
#include "core/rules/scenario/scenario_check.h"

#include "core/rules/scenario/ticket_coverage.h"

#include <QFileInfo>

namespace shallot {

namespace {

class Lenses {
public:
    Lenses(ScenarioCheck& check, const Ticket* ticket)
        : m_check(check), m_feature(check.feature), m_ticket(ticket),
          m_spec(ticket ? ticket->spec.value_or(Spec()) : Spec()),
          m_coverage(coverageOf(m_feature, check.scenarios, ticket, check.lexicon))
    {
    }

    void checkTags()
    {
        checkLineage();
        checkRejections();
    }

    void checkTicket()
    {
        checkContext();
        checkCriteria();
        checkSurfaces();
        checkDemo();
        checkLedger();
        for (const QString& persona : m_coverage.personasUnknown)
            atFeature("SCN-PERSONA", "", persona);
        for (const ScopeCrossing& crossing : m_coverage.scopeCrossings)
            m_check.atScenario("SCN-SCOPE", "", m_check.scenarios[crossing.scenario], crossing.excluded,
                               crossing.place);
    }

private:
    Diagnosis& atFeature(const char* rule, const char* variant, const QString& excerpt)
    {
        return m_check.atGroup(rule, variant, m_feature, excerpt, m_feature.headline);
    }

    // On the scenario or the Rule that bears the tag.
    Diagnosis& atTag(const char* rule, const char* variant, const ScenarioReading& scenario, const Tag& tag)
    {
        if (tag.span.begin >= scenario.scenario->top)
            return m_check.atScenario(rule, variant, scenario, tag.name, tag.span);
        const ScenarioGroup* group = m_feature.ruleOf(*scenario.scenario);
        return m_check.atGroup(rule, variant, group && tag.span.begin >= group->top ? *group : m_feature, tag.name,
                               tag.span);
    }

    void checkLineage()
    {
        static const QRegularExpression numbered(uR"(^\S+\.R\d+(?=\s|$))"_s);
        QSet<qsizetype> reported;
        for (const ScenarioReading& scenario : m_check.scenarios) {
            const QList<Tag> lineage = lineageOf(m_feature, *scenario.scenario);
            const ScenarioGroup* rule = m_feature.ruleOf(*scenario.scenario);
            const QString named = rule ? numbered.match(rule->name).captured() : QString();
            for (const Tag& tag : lineage) {
                const char* fault = nullptr;
                if (m_coverage.stale.contains(tag.name) || m_coverage.orphan.contains(tag.name))
                    fault = m_coverage.stale.contains(tag.name) ? "" : "orphan";
                else if (lineage.size() > 1 && &tag == &lineage.first())
                    fault = "two";
                else if (lineage.size() == 1 && !named.isEmpty() && named != tag.name)
                    fault = "name";
                if (fault && !reported.contains(tag.span.begin)) {
                    reported.insert(tag.span.begin);
                    atTag("SCN-OWNERSHIP", fault, scenario, tag).arguments = {lineage.size() > 1 ? lineage.last().name
                                                                                                 : named};
                }
            }
        }
    }

    void checkRejections()
    {
        for (const QString& id : m_coverage.noRejection) {
            const QList<qsizetype> covering = m_coverage.scenariosByCriterion.value(id);
            if (std::ranges::any_of(covering, [this](qsizetype at) { return m_check.scenarios[at].isRejection; }))
                continue;
            const ScenarioReading& last = m_check.scenarios[covering.last()];
            m_check.atScenario("SCN-NEGATIVE", "", last, id, last.scenario->headline).slot =
                m_check.rewriter(last).addRejection();
        }
    }

    void checkContext()
    {
        if (!m_ticket->isReadable || !m_ticket->outOfScope)
            atFeature("SCN-CONTEXT", m_ticket->isReadable ? "scope" : "unreadable", m_ticket->id);
        if (!m_ticket->spec)
            atFeature("SCN-CONTEXT", "spec", m_ticket->id);
        if (m_coverage.scopeUnchecked.contains(u"parent"))
            atFeature("SCN-CONTEXT", "parent", m_ticket->parent);
    }

    void checkCriteria()
    {
        static constexpr WordList normative{"scn-normative-words"};
        QMap<QString, QSet<bool>> kindsByJob;
        for (const SpecCriterion& criterion : m_spec.criteria) {
            kindsByJob[criterion.job()].insert(criterion.isRule());
            if (m_coverage.uncovered.contains(criterion.id))
                atFeature("SCN-COVERAGE", m_check.lexicon.mentions(normative, criterion.text) ? "invariant" : "",
                          criterion.id)
                    .arguments = {criterion.text};
        }
        for (const auto& [job, kinds] : kindsByJob.asKeyValueRange()) {
            if (kinds.size() > 1)
                atFeature("SCN-OWNERSHIP", "kinds", job);
        }
        for (const QString& id : m_ticket->spec ? m_ticket->dimensionCriteria : QStringList()) {
            if (std::ranges::none_of(m_coverage.criteria,
                                     [&](const QString& known) { return known == id || known.endsWith(u'.' + id); }))
                atFeature("SCN-LEDGER", "dimension", id);
        }
    }

    void checkSurfaces()
    {
        for (const Surface& surface : m_spec.surfaces) {
            if (m_coverage.surfacesMissing.contains(surface.slug) || surface.skip == QString())
                atFeature("SCN-SURFACE", surface.skip ? "reason" : "", surface.name).arguments = {surface.slug};
        }
        QStringList stale = m_coverage.surfacesStale;
        for (const ScenarioReading& scenario : m_check.scenarios) {
            for (const Tag& tag : m_feature.tagsOf(*scenario.scenario)) {
                if (tag.name.startsWith(u"surface.") && stale.removeOne(tag.name.section(u'.', 1)))
                    atTag("SCN-SURFACE", "stale", scenario, tag);
            }
        }
    }

    void checkDemo()
    {
        if (m_coverage.demo == DemoProof::Missing)
            atFeature("SCN-DEMO", "", m_coverage.payoff);
        const bool isUndeclared = m_coverage.demo == DemoProof::NotDeclared && m_ticket->spec;
        for (const qsizetype at : m_coverage.demos.mid(isUndeclared ? 0 : 1))
            m_check.atScenario("SCN-DEMO", isUndeclared ? "undeclared" : "second", m_check.scenarios[at], u"@demo"_s,
                               m_feature.scenarios[at].headline);
    }

    void checkLedger()
    {
        if (!m_ticket->ledger || m_feature.isLedger)
            return;
        QStringList listed = *m_ticket->ledger;
        for (const ScenarioReading& scenario : m_check.scenarios) {
            if (listed.removeAll(scenario.scenario->name) == 0 && !m_ticket->ledger->contains(scenario.scenario->name))
                m_check.atScenario("SCN-LEDGER", "", scenario, scenario.scenario->name, scenario.scenario->headline);
        }
        for (const QString& name : std::as_const(listed))
            atFeature("SCN-LEDGER", "extra", name);
    }

    ScenarioCheck& m_check;
    const Feature& m_feature;
    const Ticket* m_ticket;
    Spec m_spec;
    TicketCoverage m_coverage;
};

} // namespace

void checkLenses(ScenarioCheck& check)
{
    const Feature& feature = check.feature;
    const QString& path = check.document.parts.first().path;
    const Ticket* ticket = scenarioInputsOf(check.settings).tickets.bySource.value(path).get();
    Lenses lenses(check, ticket);
    lenses.checkTags();
    if (ticket)
        lenses.checkTicket();
    else if (scenarioInputsOf(check.settings).tickets.bySource.contains(path))
        check.atGroup("SCN-CONTEXT", "", feature, QFileInfo(path).completeBaseName(), feature.headline);
    else if (!feature.scenarios.isEmpty())
        check.atGroup("SCN-NO-TICKET", "", feature, u".project/tickets"_s, feature.headline);
}

} // namespace shallot
