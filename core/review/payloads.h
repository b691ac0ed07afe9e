#pragma once

#include "core/project/safety.h"
#include "core/scoring/scorecard.h"

#include <variant>

namespace shallot {

// What each kind of record says. decision_json.cpp names the fields in the log, and decision_text.cpp words them.

// Enough of a finding to show it after the fault is gone.
struct DecidedFinding {
    QString rule;
    QString variant;
    Severity severity = Severity::Minor;
    QString excerpt;
    QStringList arguments;

    static DecidedFinding of(const Finding& finding)
    {
        return {finding.rule()->id, finding.variant(), finding.severity, finding.excerpt(), finding.arguments()};
    }
    bool hasRuleAndWordsOf(const Finding& other) const
    {
        return rule == other.rule()->id && excerpt == other.excerpt();
    }
    bool operator==(const DecidedFinding&) const = default;
};

// Whole lines of source before and after a change, by which it can be taken back later.
struct Hunk {
    QString before;
    QString after;

    bool operator==(const Hunk&) const = default;
};

// The finding's fix, the reviewer's own text, or the whole improved requirement.
enum class ChangeOrigin : quint8 { Fix, OwnText, Rewrite };
inline constexpr EnumNames<ChangeOrigin, 3> changeOriginNames{{"accept", "edit", "rewrite"}};

struct TextChange {
    DecidedFinding finding;
    ChangeOrigin origin = ChangeOrigin::Fix;
    QString textBefore;
    QString textAfter;
    QList<Hunk> hunks;
    QStringList secondaryIds; // of the findings that the change brought about

    bool operator==(const TextChange&) const = default;
};

struct Deferral {
    DecidedFinding finding;
    bool hasMarker = false;

    bool operator==(const Deferral&) const = default;
};

struct Rejection {
    DecidedFinding finding;

    bool operator==(const Rejection&) const = default;
};

struct Reopening {
    DecidedFinding finding;

    bool operator==(const Reopening&) const = default;
};

struct CriterionQuestion {
    QString criterion;

    bool operator==(const CriterionQuestion&) const = default;
};

// From a checklist of the project's own.
struct ChecklistQuestion {
    QString checklistFile; // or the id of an own rule
    QString text;
    std::optional<QString> korean; // where an own rule has it in both languages

    bool operator==(const ChecklistQuestion&) const = default;
};

struct GateQuestion {
    QString lens; // by name, like a rule or a criterion, since a record may outlive it
    QString subject;

    bool operator==(const GateQuestion&) const = default;
};

using AskedQuestion = std::variant<CriterionQuestion, ChecklistQuestion, GateQuestion>;

enum class Response : quint8 { Yes, No, NotApplicable };
inline constexpr EnumNames<Response, 3> responseNames{{"yes", "no", "na"}};

struct Answer {
    AskedQuestion question;
    Response response = Response::Yes;
    // Those that its requirement had. Nothing if it is about none, or is from a release that did not record them.
    std::optional<QStringList> safetyAttributes;

    bool operator==(const Answer&) const = default;
};

struct AnswerWithdrawal {
    AskedQuestion question;

    bool operator==(const AnswerWithdrawal&) const = default;
};

struct RaisedFinding {
    Severity severity = Severity::Major;
    QString statement;
    QString words;
    qsizetype offset = 0; // of the words in the statement
    QString proposedText;

    bool operator==(const RaisedFinding&) const = default;
};

// Its text is the record's reason.
struct Comment {
    bool operator==(const Comment&) const = default;
};

// The author's comment on a proposal, with the rule and the words of the proposal's finding.
struct ProposalReply {
    QString rule;
    QString excerpt;

    bool operator==(const ProposalReply&) const = default;
};

struct ScoreOverride {
    Axis axis = Axis::Atomicity;
    int score = 0;

    bool operator==(const ScoreOverride&) const = default;
};

struct OverrideWithdrawal {
    Axis axis = Axis::Atomicity;

    bool operator==(const OverrideWithdrawal&) const = default;
};

enum class PairVerdict : quint8 { Duplicate, Contradiction, Fine };
inline constexpr EnumNames<PairVerdict, 3> pairVerdictNames{{"duplicate", "contradiction", "fine"}};

// What a reviewer makes of two requirements that are alike. It goes with a record that confirms or rejects the finding.
struct PairAnswer {
    PairVerdict verdict = PairVerdict::Fine;

    bool operator==(const PairAnswer&) const = default;
};

// Why a requirement has no parent. Its text is the record's reason; with none, an earlier one is withdrawn.
struct Justification {
    bool operator==(const Justification&) const = default;
};

// Which requirements a person judges one by one. The rules check all of them.
struct SamplingPlan {
    int percent = 100; // of the others, at each ASIL
    QString seed;
    Asil allFrom = Asil::C;

    bool operator==(const SamplingPlan&) const = default;
};

enum class Conclusion : quint8 { Passed, Conditional, Failed };
inline constexpr EnumNames<Conclusion, 3> conclusionNames{{"passed", "conditional", "failed"}};

// What a sign-off attests.
struct Signature {
    Conclusion conclusion = Conclusion::Failed;
    QString filesDigest;
    QString snapshotHash;
    QString commit;
    qsizetype undecided = 0;
    qsizetype unanswered = 0;
    bool isByAuthor = false;
    // Earlier sign-offs hashed each file's text as it was read, which leaves out much of a Word file.
    bool coversBytes = true;

    bool operator==(const Signature&) const = default;
};

enum class Move : quint8 { Raise, Confirm, Send, Agreed, Disputed, Fixed, Remark, Verify, Close };
inline constexpr EnumNames<Move, 9> moveNames{
    {"raise", "confirm", "send", "agreed", "disputed", "fixed", "remark", "verify", "close"}};

inline bool isAnswer(Move move)
{
    return move >= Move::Agreed && move <= Move::Remark;
}

inline bool isJudgement(Move move)
{
    return move != Move::Send && !isAnswer(move);
}

// One thing that was said on the way to closing a finding. Each has an id of its own, so threads merge by adding up.
struct ThreadEntry {
    QString thread;
    Move move = Move::Confirm;
    qsizetype order = 0; // among entries of one time
    QString findingId;   // which changes with the requirement's id and file
    DecidedFinding fault;
    bool wasFound = false;
    QString statement;
    qsizetype offset = 0;    // of the fault's words in the statement
    QString proposal;        // a raised finding's, or the one that went out as a tracked change
    bool isByChange = false; // an answer that was given by accepting or rejecting that
    // Where these are not the record's: an author's answer, or an entry from an earlier delivery.
    QString saidBy;
    QString saidAt;

    bool operator==(const ThreadEntry&) const = default;
};

// What an assistant proposes. These kinds count for nothing: a person who adopts one makes the usual records.
struct SuggestedRewrite {
    QString textBefore;
    QStringList parts; // several if it splits the requirement

    bool operator==(const SuggestedRewrite&) const = default;
};

struct SuggestedAnswer {
    AskedQuestion question;
    Response response = Response::Yes;
    QStringList questionIds; // one for each requirement that it is asked about

    bool operator==(const SuggestedAnswer&) const = default;
};

struct SuggestedFinding {
    RaisedFinding raised;

    bool operator==(const SuggestedFinding&) const = default;
};

struct Adoption {
    QString assistant;

    bool operator==(const Adoption&) const = default;
};

using Payload =
    std::variant<TextChange, Deferral, Rejection, Reopening, Answer, AnswerWithdrawal, RaisedFinding, Comment,
                 ProposalReply, ScoreOverride, OverrideWithdrawal, Signature, ThreadEntry, Justification, SamplingPlan,
                 PairAnswer, SuggestedRewrite, SuggestedAnswer, SuggestedFinding, Adoption>;

// With no response, an earlier answer is withdrawn.
inline Payload answerOrWithdrawal(const AskedQuestion& question, std::optional<Response> response)
{
    return response ? Payload(Answer{question, *response}) : Payload(AnswerWithdrawal{question});
}

} // namespace shallot
