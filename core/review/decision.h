#pragma once

#include "core/rules/finding.h"

#include <functional>

namespace shallot {

// Edit writes the reviewer's own text, and Rewrite the whole improved requirement.
// Yes, No and NotApplicable answer a question. Those after them are a reviewer's own statements.
enum class Verdict : quint8 {
    Accept,
    Edit,
    Rewrite,
    Defer,
    Reject,
    Reopen,
    Yes,
    No,
    NotApplicable,
    Raise,
    Comment,
    Override,
    SignOff
};
inline constexpr EnumNames<Verdict, 13> verdictNames{{"accept", "edit", "rewrite", "defer", "reject", "reopen", "yes",
                                                      "no", "na", "raise", "comment", "override", "signoff"}};

inline bool decidesFinding(Verdict verdict)
{
    return verdict <= Verdict::Reopen;
}

inline bool isAnswer(Verdict verdict)
{
    return verdict >= Verdict::Yes && verdict <= Verdict::NotApplicable;
}

inline bool changesText(Verdict verdict)
{
    return verdict <= Verdict::Rewrite;
}

// Whole lines of source before and after a change, by which it can be taken back later.
struct Hunk {
    QString before;
    QString after;
};

// Holds enough of its finding to show it after the fault is gone.
struct Decision {
    Verdict verdict = Verdict::Accept;
    QString findingId;
    QString rule;
    QString variant;
    Severity severity = Severity::Minor;
    QString excerpt;
    QStringList arguments;
    QString file;
    QString itemId;
    QString itemKey; // after the change
    QString textHash;

    QString reviewer;
    QString time; // UTC, ISO 8601
    QString reason;

    QString textBefore;
    QString textAfter;
    QList<Hunk> hunks;
    QStringList secondary; // ids of the findings that the change brought about
    bool hasMarker = false;
    bool isProposal = false; // an assessor's, for the author to carry out
    QString folder;          // the real path of the folder whose log has it, unless that is the opened one
};

// The id of an answer to a proposal is this and the proposal's.
inline constexpr QLatin1String replyPrefix("reply-");

using DecisionPtr = std::shared_ptr<const Decision>;

QString textHashOf(const Item* item);
QString timestampNow();

// The decisions that stand, by step, so that undoing one uncovers what it had replaced.
class History {
public:
    using Latest = QHash<QString, std::shared_ptr<const Decision>>;

    void add(const QString& step, const QList<Decision>& decisions);
    // The other's, as `adapt` leaves them. It returns false for one that does not belong here.
    void add(const History& other, const std::function<bool(Decision&)>& adapt);
    // But for its decisions about those files.
    void remove(const QString& step, const QStringList& keptFiles = {});

    // By finding id. Proposals count only for those who make them.
    Latest latest(bool withProposals) const;
    // The oldest first.
    QList<DecisionPtr> all() const;

    // The project's other folders that have a log.
    const QStringList& folders() const { return m_folders; }
    void addFolder(const QString& folder) { m_folders << folder; }

private:
    QList<std::pair<QString, std::shared_ptr<const Decision>>> m_decisions;
    QStringList m_folders;
};

} // namespace shallot
