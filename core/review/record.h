#pragma once

#include "core/project/project.h"
#include "core/review/thread.h"
#include "core/scoring/scorecard.h"

namespace shallot {

// The id of what a reviewer says about a requirement. It follows the requirement when that moves, and lapses when its
// words change.
QString statementId(const Item& item, const QString& subject);

// The subject of a justification, in statementId().
inline constexpr QLatin1String derivationTopic("derivation");
// What is asked about a requirement whose wording the rules could not judge.
inline constexpr QLatin1String wordingTopic("wording");

// False for an answer that was given while the requirement had other safety attributes.
bool fitsAttributesOf(const Item& item, const Decision& answer, const Lexicon& lexicon);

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
    // Those that hold for its present words and attributes.
    QList<DecisionPtr> answersOn(const Item& item, const Lexicon& lexicon) const;
    // Null unless a reviewer has said why it needs no parent.
    DecisionPtr justificationOf(const Item& item) const;
    bool speaksOf(const Item& item) const { return m_byItemId.contains(item.id); }
    // Answers and overrides. The reason of an override keeps the score that the rules gave.
    void applyJudgements(const Item& item, const Lexicon& lexicon, Scorecard& card) const;

private:
    QList<DecisionPtr> m_all;
    History::Latest m_latest;
    QStringList m_otherFolders;
    QList<ThreadPtr> m_threads;
    QHash<QString, QList<DecisionPtr>> m_byId;     // only with several reviewers
    QHash<QString, QList<DecisionPtr>> m_byItemId; // those that hold and decide no finding
};

} // namespace shallot
