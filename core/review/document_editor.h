#pragma once

#include "core/project/id_mint.h"
#include "core/review/step.h"

namespace shallot {

// The source edits that carry out a fix.
TextEdits sourceEditsOf(const Fix& fix, const Document& document, const Item* item, const Settings& settings,
                        IdMint& ids);

// Carries out decisions on a copy of one document, reading it back after every change.
class DocumentEditor {
public:
    // A finding of the review, and the record that is being made of its decision.
    struct Job {
        const Finding* finding;
        Decision* decision;
        std::optional<Fix> fix; // instead of the finding's own

        TextChange& change() const { return std::get<TextChange>(decision->payload); }
    };

    DocumentEditor(const Review& review, qsizetype document, IdMint& ids);

    [[nodiscard]] Result<void> applyFixes(const QList<Job>& jobs, bool bumpsVersion);
    [[nodiscard]] Result<void> replaceSource(const Job& job, const QString& source, bool bumpsVersion);
    [[nodiscard]] Result<void> addMarkers(const QList<Job>& jobs);
    [[nodiscard]] Result<void> reopen(const QList<Job>& jobs);

    // Whether the fault is still there after the changes so far.
    bool stillHas(const Finding& finding) const { return liveFinding(finding) != nullptr; }
    QList<FileChange> changes() const;
    // The fixes that could not be written. They hold up no other.
    const QList<SkippedFix>& skipped() const { return m_skipped; }

private:
    const Document& current() const { return *m_checked->document; }
    const Item* currentItem(const Finding& finding) const;
    const Diagnosis* liveFinding(const Finding& original) const;

    std::optional<Fix> currentFix(const Job& job) const;
    void applyAll(QList<Job> pending);
    [[nodiscard]] Result<QList<Job>> applyRound(const QList<Job>& jobs);
    // `expected` are the texts of all items afterwards; without them, no item may get lost.
    [[nodiscard]] Result<void> write(int part, const TextEdits& edits, const std::optional<QStringList>& expected);
    [[nodiscard]] Result<void> finishChange(const QList<Job>& jobs, bool bumpsVersion);
    [[nodiscard]] Result<void> takeBack(const Job& job);
    void noteOutcome(const QList<Job>& jobs) const;
    QStringList texts() const;

    const Review& m_review;
    IdMint& m_ids;
    CheckedPtr m_original;
    CheckedPtr m_checked;
    QList<SkippedFix> m_skipped;
    QList<qsizetype> m_itemNow; // each original item's index in the current document, or -1
};

} // namespace shallot
