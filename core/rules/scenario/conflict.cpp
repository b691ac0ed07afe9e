#include "core/kinds/scenario/feature.h"
#include "core/rules/scenario/suite.h"

#include "core/project/settings.h"

namespace shallot {

namespace {

// The first outcome that answered a question in a situation.
struct Answerer {
    ItemRef scenario;
    const ExpectedCase* expected = nullptr;
    const ExpectedCase::Outcome* outcome = nullptr;
    StepKey answer = 0;
};

class PairFinder {
public:
    explicit PairFinder(const Project& project) : m_project(project) {}

    void add(qsizetype document, const FeatureIndex& feature)
    {
        QSet<qsizetype> reported;
        for (ItemRef later{document, 0}; later.item < feature.scenarios.size(); ++later.item) {
            const StepKey key = feature.scenarios[later.item];
            const ItemRef earlier = key == 0 ? later : m_bySteps.value(key, later);
            m_bySteps.insert(key, earlier);
            if (earlier != later) {
                const Scenario& laterScenario = scenarioAt(later);
                report("SCN-DUPLICATE", "", later, earlier, laterScenario.name, laterScenario.headline, {});
                reported << later.item;
            }
        }
        for (const ExpectedCase& expected : feature.cases) {
            const ItemRef scenario{document, expected.scenario};
            if (!reported.contains(scenario.item)
                && (reportConflict(scenario, expected, &ExpectedCase::Outcome::certain)
                    || reportConflict(scenario, expected, &ExpectedCase::Outcome::likely)))
                reported << scenario.item;
            remember(scenario, expected);
        }
    }

    QList<Diagnosis> take() { return std::move(m_findings); }

private:
    using Claims = QList<StepClaim> ExpectedCase::Outcome::*;

    const Scenario& scenarioAt(ItemRef ref) const
    {
        return featureOf(m_project.document(ref.document))->scenarios[ref.item];
    }

    static bool gives(const ExpectedCase& expected, Claims claims, StepKey question, StepKey answer)
    {
        return std::ranges::any_of(expected.outcomes, [&](const ExpectedCase::Outcome& outcome) {
            return std::ranges::any_of(outcome.*claims, [&](const StepClaim& claim) {
                return claim.question == question && claim.answer == answer;
            });
        });
    }

    void remember(ItemRef scenario, const ExpectedCase& expected)
    {
        for (const ExpectedCase::Outcome& outcome : expected.outcomes) {
            for (const StepClaim& claim : outcome.certain + outcome.likely) {
                if (const StepKey key = stepKey(claim.question, expected.situation); !m_answerers.contains(key))
                    m_answerers.insert(key, {scenario, &expected, &outcome, claim.answer});
            }
        }
    }

    bool reportConflict(ItemRef scenario, const ExpectedCase& expected, Claims claims)
    {
        for (const ExpectedCase::Outcome& outcome : expected.outcomes) {
            for (const StepClaim& claim : outcome.*claims) {
                const Answerer rival = m_answerers.value(stepKey(claim.question, expected.situation));
                // A scenario that gives both answers shows that they do not exclude each other.
                if (!rival.expected || gives(expected, claims, claim.question, rival.answer)
                    || gives(*rival.expected, claims, claim.question, claim.answer))
                    continue;
                // With no Given, the feature itself may stand for a situation.
                const bool isCertain = claims == &ExpectedCase::Outcome::certain

                                       && (expected.hasGivens || rival.scenario.document == scenario.document);
                report("SCN-CONFLICT", isCertain ? "" : "likely", scenario, rival.scenario, outcome.text, outcome.place,
                       {rival.outcome->text});
                return true;
            }
        }
        return false;
    }

    void report(const char* rule, const char* variant, ItemRef later, ItemRef earlier, const QString& excerpt,
                Span place, QStringList arguments)
    {
        const QString name = QString::fromLatin1(variant);
        const Settings& settings = m_project.settings();
        Reporter reporter(settings.config, m_findings);
        Diagnosis& finding = reporter.report({m_project.item(later).key, later, FaultLocation::inSource(place)},
                                             {ruleNamed(rule), name, excerpt, name + u'0'});
        if (settings.isAuthoring)
            finding.severity = std::max(finding.severity, Severity::Minor);
        QString& other = arguments.emplace_back(scenarioAt(earlier).name);
        if (earlier.document != later.document || other.isEmpty())
            other = u"%1 (%2:%3)"_s
                        .arg(other, m_project.document(earlier.document).file,
                             QString::number(m_project.item(earlier).line))
                        .trimmed();
        finding.arguments = arguments;
        // Two rows of one outline may contradict each other.
        finding.related = earlier == later ? QList<ItemRef>() : QList{earlier};
    }

    const Project& m_project;
    QHash<StepKey, ItemRef> m_bySteps;
    QHash<StepKey, Answerer> m_answerers;
    QList<Diagnosis> m_findings;
};

} // namespace

QList<Diagnosis> checkScenarioPairs(const Project& project, const QList<FeatureIndexPtr>& features)
{
    PairFinder finder(project);
    for (qsizetype document = 0; document < features.size(); ++document) {
        if (features[document])
            finder.add(document, *features[document]);
    }
    return finder.take();
}

} // namespace shallot
