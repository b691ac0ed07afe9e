#pragma once

#include "core/review/decision.h"

namespace shallot {

// All that has been said about one finding, from the first time that it was raised, confirmed or sent.
struct Thread {
    QString key;
    QList<DecisionPtr> records; // the oldest first; each is a ThreadEntry
    DecisionPtr address;        // the last one written, which says where the requirement was then

    const ThreadEntry& entry(qsizetype index) const { return *records[index]->as<ThreadEntry>(); }
    const ThreadEntry& last() const { return entry(records.size() - 1); }
    // The entry in which a reviewer last judged the requirement's words.
    const ThreadEntry& judged() const;
    // As far as people have taken it. It is still open if it was only sent.
    Stage stage() const;
    // The author's, unless a reviewer has spoken since; else null.
    const ThreadEntry* answer() const;
    QList<DecisionPtr> sendings() const;
};

// From the records that hold. A finding that a reviewer has raised is the first entry of its own thread.
QList<ThreadPtr> threadsIn(const History::Latest& latest);

// The next record of the finding's thread, or its first.
Decision threadRecordOn(const Finding& finding, const Project& project, Move move, const QString& reviewer);

} // namespace shallot
