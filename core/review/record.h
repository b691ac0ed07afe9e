#pragma once

#include "core/project/project.h"
#include "core/review/thread.h"
#include "core/scoring/scorecard.h"

namespace shallot {

// The id of what a reviewer says about a requirement. It follows the requirement when that moves, and lapses when its
// words change.
QString statementId(const Item& item, const QString& subject);

// The log as a review reads it: what holds, who disagrees, and the reviewers' own findings, comments and scores.
class Record {
public:
    Record() = default;
    Record(const History& history, bool withProposals);

    const QList<DecisionPtr>& all() const { return m_all; }
    const History::Latest& latest() const { return m_latest; }
    const QStringList& otherFolders() const { return m_otherFolders; }
    // Each other reviewer's last word under this id, where it differs from the one that holds.
    QList<DecisionPtr> dissentOn(const QString& id) const;
    QList<DecisionPtr> commentsOn(const Item& item) const;
    const QList<ThreadPtr>& threads() const { return m_threads; }
    // The reason keeps the score that the rules gave. A question answered with no fails the wording.
    void applyOverrides(const Item& item, Scorecard& card) const;

private:
    QList<DecisionPtr> m_all;
    History::Latest m_latest;
    QStringList m_otherFolders;
    QList<ThreadPtr> m_threads;
    QHash<QString, QList<DecisionPtr>> m_byId;     // only with several reviewers
    QHash<QString, QList<DecisionPtr>> m_byItemId; // those that hold and decide no finding
};

} // namespace shallot
