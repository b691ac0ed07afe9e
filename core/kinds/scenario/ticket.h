#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/language/lexicon.h"

#include <QHash>
#include <QSet>

namespace shallot {

// A numbered Rule, or an older acceptance criterion.
struct SpecCriterion {
    QString id;
    QString text;

    QString job() const { return id.section(u'.', 0, -2); }
    bool isRule() const { return id.section(u'.', -1).startsWith(u'R'); }
};

struct Surface {
    QString name;
    QString slug;
    std::optional<QString> skip; // with its reason
};

// spec.md
struct Spec {
    QStringList jobs;
    QStringList personas; // as its "Persona:" lines have them
    QList<SpecCriterion> criteria;
    QList<Surface> surfaces; // the affected ones
    QStringList nonGoals;
    QMap<QString, QStringList> milestoneNonGoals;
    QStringList invariants;        // sentences outside the criteria that say never, always, only or must not
    std::optional<QString> payoff; // of the Killer Demo
    std::optional<QString> demoSkip;
    QString parent;
    QString milestone;
};

struct Persona {
    QString name;
    QStringList codes; // the one in use first
};

// What the lenses read besides the feature file. A file that is missing, unreadable or blank is nothing.
struct Ticket {
    QString id;
    QString folder; // absolute
    bool isReadable = false;
    QStringList scope;
    std::optional<QStringList> outOfScope; // empty for "none"
    QString parent;
    QString milestone;
    std::optional<Spec> spec;
    std::optional<Spec> parentSpec;
    std::optional<QStringList> partitions;
    QStringList dimensionCriteria;
    std::optional<QStringList> ledger; // its scenarios' names
    std::optional<QList<Persona>> personas;
    std::optional<QStringList> surfaces; // as slugs
    QMap<QString, QString> inputs;       // absolute path and hash; no hash for a file that is not there

    // The ticket's, the project's and its milestone's.
    QStringList exclusions() const;
};

struct Tickets {
    // By the absolute path of a source. Null for one whose project keeps tickets, but has none for it.
    QHash<QString, std::shared_ptr<const Ticket>> bySource;
    QStringList ledgers; // to be reviewed in place of a feature file

    QMap<QString, QString> inputs() const;
};

// The tickets of these sources, and the ledgers that stand in for a feature file in these folders.
Tickets findTickets(const QStringList& sources, const QStringList& folders, const Lexicon& lexicon);
// The feature file or ledger of the ticket in this folder; empty if the folder holds no such ticket.
QString sourceOfTicket(const QString& folder);
// A hash that is the same whatever the encoding and the line ends.
QString inputHashOf(const QString& path, const QString& text);

} // namespace shallot
