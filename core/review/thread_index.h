#pragma once

#include "core/review/record.h"

namespace shallot {

// Where each thread's requirement is now, though it may have been reworded, renumbered or moved.
class ThreadIndex {
public:
    ThreadIndex(const Project& project, const Record& record);

    // Gives each thread of the document to its finding. Where no rule finds the fault any more, the finding is added.
    void attachTo(QList<Finding>& findings, qsizetype document) const;
    // Once the finding has the state that other decisions give it.
    void setStageOf(Finding& finding) const;
    // Null if there is none.
    ThreadPtr threadOf(const QString& findingId) const { return m_byFindingId.value(findingId); }

private:
    struct Placed {
        ThreadPtr thread;
        ItemRef where;
        bool isGone = false; // it was about a requirement, and no such one is left
    };

    void placeAmong(const QList<ThreadPtr>& threads, const QList<ItemRef>& items, qsizetype otherwise);
    DecisionPtr settlementOf(const Thread& thread) const;
    bool hasChanged(const Thread& thread, ItemRef where) const;
    std::optional<Finding> findingFor(const Placed& placed, const QSet<QString>& takenIds) const;

    const Project& m_project;
    const Record& m_record;
    QHash<qsizetype, QList<Placed>> m_byDocument;
    QHash<QString, ThreadPtr> m_byFindingId;
};

} // namespace shallot
