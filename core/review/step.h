#pragma once

#include "core/formats/format.h"
#include "core/project/id_mint.h"
#include "core/review/review.h"

namespace shallot {

// Edit writes the reviewer's own text, and Rewrite the whole improved requirement.
enum class Verdict : quint8 { Accept, Edit, Rewrite, Defer, Reject, Reopen, Confirm, Verify, Close };
inline constexpr EnumNames<Verdict, 9> verdictNames{
    {"accept", "edit", "rewrite", "defer", "reject", "reopen", "confirm", "verify", "close"}};

inline bool changesText(Verdict verdict)
{
    return verdict == Verdict::Accept || verdict == Verdict::Edit || verdict == Verdict::Rewrite;
}

// What the reviewer asks for: one verdict on one finding or many.
struct Request {
    QStringList findingIds;
    Verdict verdict = Verdict::Accept;
    QString reason;
    // For Edit, one of the two: the statement's new plain text, or the new source of the whole part.
    std::optional<QString> statement;
    std::optional<QString> source;
    bool bumpsVersion = false;
    QStringList newParts; // with `statement`: the requirements that are split off
    QString habitId;      // the finding about a document whose cases this converts
};

struct FileChange {
    QString path;
    Splice splice;
};

// A fix of a group that was left out, so that the others could be made.
struct SkippedFix {
    QString findingId;
    Error cause;
};

// A change set and the decisions that it carries out. Applied whole or not at all, and undone as one.
struct Step {
    QList<FileChange> changes;
    QList<Decision> decisions;
    QString id; // given when it is applied
    QList<SkippedFix> skipped;
};

// Whether the finding is at a stage at which it can be confirmed, verified or closed.
bool canMove(const Finding& finding, Verdict verdict);

// Writes nothing. It fails unless every changed document reads back as the same items plus the edit.
Result<Step> plan(const Review& review, const Request& request, const QString& reviewer);
// For several steps on one review, whose splits must not be given the same ids.
Result<Step> plan(const Review& review, const Request& request, const QString& reviewer, IdMint& ids);

// What a fix would do in the source, for showing it.
SourceChange proposedChange(const Review& review, const Finding& finding, const Fix& fix);

// An approved or versioned requirement that the request would change.
struct ChangeWarning {
    QString itemId;
    QString status;
    QString version;
    QStringList pinnedLinks;

    QString in(Language language) const;
};

std::optional<ChangeWarning> warningAbout(const Review& review, const Item& item);
QList<ChangeWarning> warningsFor(const Review& review, const Request& request);
// What accepting would change in the demand, which the reviewer must be told first; empty if nothing.
QString meaningChangeOf(const Review& review, const Request& request, Language language);

} // namespace shallot
