#pragma once

#include "core/base/enum_names.h"
#include "core/kinds/scenario/feature.h"
#include "core/kinds/scenario/ticket.h"
#include "core/rules/scenario/scenario_reading.h"

namespace shallot {

// The tags that say which criterion a scenario proves, each with the criterion as its name.
QList<Tag> lineageOf(const Feature& feature, const Scenario& scenario);
// The persona code in a criterion's id; empty if it has none.
QString personaCodeOf(const QString& id);

enum class DemoProof : quint8 { NotDeclared, Shown, Missing, Skipped, CouldNotRun };
inline constexpr EnumNames<DemoProof, 5> demoProofNames{
    {"not_declared", "shown", "missing", "skipped", "could_not_run"}};

struct ScopeCrossing {
    qsizetype scenario = 0;
    QString excluded;
    Span place;
};

// A feature file beside its ticket: what can be decided by comparing the two.
struct TicketCoverage {
    QStringList criteria;
    QMap<QString, QList<qsizetype>> scenariosByCriterion;
    QStringList uncovered;
    QStringList stale;
    QStringList orphan;
    QStringList noRejection; // by the tag alone
    QStringList surfaces;
    QStringList surfacesMissing;
    QStringList surfacesStale;
    DemoProof demo = DemoProof::NotDeclared;
    QString payoff;
    QList<qsizetype> demos;
    QStringList personasUnknown;
    QStringList scopeUnchecked;
    QList<ScopeCrossing> scopeCrossings;
    QStringList partitionsUnmatched;
};

// Without a ticket, only what the tags say.
TicketCoverage coverageOf(const Feature& feature, const QList<ScenarioReading>& scenarios, const Ticket* ticket,
                          const Lexicon& lexicon);
// The scenarios that have at least this share of the text's words, the closest first.
QList<qsizetype> scenariosAbout(const QString& text, double share, const QList<ScenarioReading>& scenarios,
                                const Lexicon& lexicon);

} // namespace shallot
