#pragma once

#include "core/base/enum_names.h"
#include "core/base/result.h"
#include "core/rules/catalogue.h"

#include <array>
#include <optional>

namespace shallot {

enum class OutputMode : quint8 { ReportOnly, Interactive, AutoApply };
inline constexpr EnumNames<OutputMode, 3> outputModeNames{{"report", "interactive", "auto"}};

enum class Disposition : quint8 { Pending, Clean, Approved, ApprovedNoSync, FixesRejected, Skipped, NotFrs };
inline constexpr EnumNames<Disposition, 7> dispositionNames{
    {"pending", "clean", "approved", "approved_no_sync", "fixes_rejected", "skipped", "not_frs"}};

enum class SyncState : quint8 { None, Queued, Synced, Refused };
inline constexpr EnumNames<SyncState, 4> syncStateNames{{"none", "queued", "synced", "refused"}};

enum class FrsOutcome : quint8 { Open, Fixed, Edited, Resolved, Question, Deferred, Rejected, Waived };
inline constexpr EnumNames<FrsOutcome, 8> frsOutcomeNames{
    {"open", "fixed", "edited", "resolved", "question", "deferred", "rejected", "waived"}};

// What became of one finding.
struct FindingOutcome {
    QString rule;
    Severity severity = Severity::Minor;
    Bilingual message;
    FrsOutcome outcome = FrsOutcome::Open;
    QString reason;
};

struct FrsResult {
    QString file;
    QString id;
    QString title;
    qint64 issue = 0;
    bool isPaste = false;
    std::array<int, 3> counts{}; // of findings at the start, by severity
    Disposition disposition = Disposition::Pending;
    int fixes = 0;
    int deferred = 0;
    int rejected = 0;
    int blockersLeft = 0;
    QString output;     // the file that was written
    QString correction; // a paste's text afterwards
    SyncState sync = SyncState::None;
    Bilingual syncNote;
    QList<FindingOutcome> findings; // none in a record of an earlier release
};

// A GitLab call that failed for good.
struct Halt {
    QString file;
    QString project;
    QString call;
    Bilingual cause;
};

// A guided review's results so far. It is kept in .shallot/frs-review.json once something has been approved.
struct FrsRun {
    static constexpr int formatVersion = 1;

    OutputMode mode = OutputMode::Interactive;
    bool contractOnly = false; // findings on wording are left out
    QList<FrsResult> results;
    std::optional<Halt> halt;

    // With no results if the folder has none.
    static Result<FrsRun> read(const QString& root);
    [[nodiscard]] Result<void> write(const QString& root) const;
    qsizetype count(Disposition disposition) const
    {
        return std::ranges::count(results, disposition, &FrsResult::disposition);
    }
};

inline Bilingual bothOf(const Error& error)
{
    return {error.in(Language::English), error.in(Language::Korean)};
}

} // namespace shallot
