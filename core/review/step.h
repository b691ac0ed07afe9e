#pragma once

#include "core/review/review.h"

namespace shallot {

// What the reviewer asks for: one verdict on one finding or many.
struct Request {
    QStringList findingIds;
    Verdict verdict = Verdict::Accept;
    QString reason;
    // For Edit, one of the two: the statement's new plain text, or the new source of the whole part.
    std::optional<QString> statement;
    std::optional<QString> source;
    bool bumpsVersion = false;
};

struct FileChange {
    QString path;
    Splice splice;
};

// A change set and the decisions that it carries out. Applied whole or not at all, and undone as one.
struct Step {
    QList<FileChange> changes;
    QList<Decision> decisions;
    QString id; // given when it is applied
};

// Writes nothing. It fails unless every changed document reads back as the same items plus the edit.
Result<Step> plan(const Review& review, const Request& request, const QString& reviewer);

// The edits that a fix would make in the source, for showing it.
TextEdits proposedEdits(const Review& review, const Finding& finding, const Fix& fix);

// An approved or versioned requirement that the request would change, or a recommended one that it would make binding.
struct ChangeWarning {
    QString itemId;
    QString status;
    QString version;
    QStringList pinnedLinks;
    QString recommendation; // the word that marks it as not binding

    QString in(Language language) const;
};

// 권장, "Should" or the like in the item's priority, if the fix would make an obligation of it; otherwise empty.
QString recommendationAtStake(const Review& review, const Finding& finding);

QList<ChangeWarning> warningsFor(const Review& review, const Request& request);

} // namespace shallot
