#pragma once

#include "core/review/payloads.h"
#include "core/rules/finding.h"

#include <functional>

namespace shallot {

// A record of the review log: who said it, when, why and about what, and a payload that says the rest.
struct Decision {
    QString reviewer;
    QString time; // UTC, ISO 8601
    QString reason;

    QString subjectId; // of the finding, question, score or remark; the latest record under an id holds
    QString file;
    QString itemId;
    QString itemKey;  // after a change
    QString textHash; // of the words that were judged

    bool isProposal = false; // an assessor's or an assistant's, for somebody else to carry out
    QString folder;          // the real path of the folder whose log has it, unless that is the opened one

    Payload payload;

    template<class... Kinds>
    bool is() const
    {
        return (std::holds_alternative<Kinds>(payload) || ...);
    }
    // Null if it is of another kind.
    template<class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&payload);
    }
    // Null unless it changes, defers, rejects or reopens one.
    const DecidedFinding* finding() const;
    // The id of the finding that it is about, if it is about one.
    QString findingId() const { return is<ThreadEntry>() ? as<ThreadEntry>()->findingId : subjectId; }
    bool takesBack() const { return is<Reopening, AnswerWithdrawal, OverrideWithdrawal>(); }
    bool answersNo() const;
    bool isSuggestion() const { return is<SuggestedRewrite, SuggestedAnswer, SuggestedFinding>(); }

    bool operator==(const Decision&) const = default;
};

// The id of a reply to a proposal is this and the proposal's.
inline constexpr QLatin1String replyPrefix("reply-");

// And that of an answer on a pair, with its finding's.
inline constexpr QLatin1String pairPrefix("pair-");

using DecisionPtr = std::shared_ptr<const Decision>;

// The change that was made or proposed for it; null if there is none.
const TextChange* textChangeOf(const Finding& finding);
// A reviewer also records what an author has answered, and what was said about an earlier delivery.
QString speakerOf(const Decision& decision);
QString timeSaid(const Decision& decision);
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

    // By subject id. Proposals count only for those who make them.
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
