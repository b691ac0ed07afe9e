#pragma once

#include "core/formats/format.h"
#include "core/project/id_mint.h"
#include "core/review/step.h"

namespace shallot {

// What carries out a fix in the source.
SourceChange sourceChangeOf(const Fix& fix, const Document& document, const Item* item, const Settings& settings,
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

    DocumentEditor(const Review& review, qsizetype document, IdMint& ids, QString reviewer);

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
    [[nodiscard]] Result<void> write(int part, const SourceChange& change, const std::optional<QStringList>& expected);
    // The document as it would be, checked.
    [[nodiscard]] Result<CheckedPtr> checkedAfter(int part, const SourceChange& change) const;
    void adopt(const CheckedPtr& next, int part, const SourceChange& change);
    [[nodiscard]] Result<void> finishChange(const QList<Job>& jobs, bool bumpsVersion);
    [[nodiscard]] Result<void> takeBack(const Job& job);
    [[nodiscard]] Result<void> takeBackInRendering(const Job& job);
    void noteOutcome(const QList<Job>& jobs) const;

    const Review& m_review;
    IdMint& m_ids;
    QString m_reviewer;
    CheckedPtr m_original;
    CheckedPtr m_checked;
    QList<SkippedFix> m_skipped;
    QList<qsizetype> m_itemNow; // each original item's index in the current document, or -1
};

} // namespace shallot
