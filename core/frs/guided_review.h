#pragma once

#include "core/frs/frs_run.h"
#include "core/review/session.h"

namespace shallot {

enum class Triage : quint8 { WalkThrough, AcceptAll, AcceptBlockers, Skip };
enum class Approval : quint8 { Approve, Reject, SkipSync };

// More than this many are reviewed only once the user has agreed.
inline constexpr qsizetype largeBatch = 10;

// A run with these files pending, and those that are no FRS marked as such.
FrsRun frsRunOf(const Review& review, const QStringList& files, OutputMode mode, bool contractOnly);

// Takes one FRS after another from its findings to its approval. Decisions are staged in the session's buffers, and
// nothing is written before an approval. The window and the command line both go through this.
class GuidedReview {
public:
    enum class Stage : quint8 { Triage, Finding, Capped, Approval, Done };
    static constexpr int mostRevalidations = 3;

    // It goes on with the run's first pending FRS.
    GuidedReview(std::shared_ptr<Session> session, FrsRun run);

    // One that can go on without changing this one.
    GuidedReview detached() const;

    Stage stage() const { return m_stage; }
    const FrsRun& run() const { return m_run; }
    // With what a sync has added to it.
    void adopt(FrsRun run);
    const Review& review() const { return *m_session->review(); }
    const QString& root() const { return m_session->settings().root; }
    bool hasStagedDecisions() const { return !m_steps.isEmpty(); }

    // These need a stage before Done.
    const FrsResult& current() const { return m_run.results[m_index]; }
    qsizetype document() const { return review().project().indexOfFile(current().file); }
    const QString& originalText() const { return m_original; }
    // What an approval would write or send.
    QString draftText() const;
    QList<const Finding*> openFindings() const;
    // Why it cannot be approved; nothing if it can.
    std::optional<Message> barToApproval() const;

    // These need the stage Finding.
    const Finding& finding() const { return *review().find(m_queue[m_position].id); }
    // "Finding 2 of 5"
    Message progress() const;
    // The lines that the finding is about, in the source, and those lines with its fix made.
    Span passage() const;
    std::optional<QString> suggestion() const;
    // The passage with slots for what only the author knows; nothing if the finding has none.
    std::optional<QString> skeleton() const;

    [[nodiscard]] Result<void> triage(Triage choice);
    // For Edit, `text` replaces the passage; otherwise it is the reason.
    [[nodiscard]] Result<void> decide(Verdict verdict, const QString& text = {});
    // Leaves the finding open.
    void passOver();
    void acceptCurrentState() { m_stage = Stage::Approval; }
    // From the approval back to what is still open.
    void revisit();
    [[nodiscard]] Result<void> conclude(Approval choice);
    // Drops what is staged. The rest stays pending.
    void stop();

private:
    void beginNext();
    void walk(const QList<const Finding*>& findings);
    void settlePosition();
    void revalidate();
    [[nodiscard]] Result<void> stage(const Request& request);
    [[nodiscard]] Result<void> acceptAll(const std::function<bool(const Finding&)>& isChosen);
    [[nodiscard]] Result<void> write(FrsResult& result);
    [[nodiscard]] Result<void> writeCopy(FrsResult& result) const;
    void discard();
    const Part& part() const { return review().project().document(document()).parts.first(); }
    QString signatureOf(const Finding& finding) const;
    QList<FindingOutcome> outcomes() const;
    // The text with the edits made, from the start of the passage to its end or to theirs.
    QString passageWith(const TextEdits& edits) const;
    TextEdits editsWriting(const QString& text) const;

    struct Queued {
        QString id;
        QString signature; // by which it is found again when an edit nearby has changed its id
    };

    struct Begun {
        QString id;
        QString signature;
        FindingOutcome outcome;
    };

    std::shared_ptr<Session> m_session;
    FrsRun m_run;
    qsizetype m_index = -1;
    Stage m_stage = Stage::Done;
    QString m_original;
    QList<Step> m_steps;
    QList<Begun> m_atStart;
    QList<Queued> m_queue;
    qsizetype m_position = 0;
    QSet<QString> m_seen; // signatures
    int m_revalidation = 0;
};

} // namespace shallot
