#pragma once

#include "core/review/thread_index.h"

#include <QMultiHash>

namespace shallot {

// The decisions that hold, sorted by the document that each is about.
class DecisionIndex {
public:
    DecisionIndex(const Project& project, const Record& record);

    // Gives each finding of the document its state from the markers and the log, and adds those whose
    // faults are gone: the accepted ones, and those that a person has yet to close.
    void applyTo(QList<Finding>& findings, qsizetype document) const;

private:
    DecisionPtr decisionOn(const Finding& finding) const;

    const Project& m_project;
    const Record& m_record;
    ThreadIndex m_threads;
    QMultiHash<QString, DecisionPtr> m_moved;                        // by item id
    QHash<qsizetype, QMultiHash<QString, DecisionPtr>> m_renumbered; // by document, and by the hash of the words
    QHash<qsizetype, QList<DecisionPtr>> m_accepted;                 // changes of text, by document
};

} // namespace shallot
