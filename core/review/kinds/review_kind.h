#pragma once

#include "core/review/checked_document.h"

#include <span>

namespace shallot {

class Suite;

// What a kind of review adds to the steps that all kinds go through. This class itself is the review of plain
// requirements, which adds nothing.
class ReviewKind {
public:
    ReviewKind() = default;
    Q_DISABLE_COPY_MOVE(ReviewKind)
    virtual ~ReviewKind() = default;

    virtual bool reviews(const Document& document) const;
    // Reads the files that the configuration names for it.
    [[nodiscard]] virtual Result<void> loadInputs(Settings& settings) const;
    // Whether the document would be of this kind under one of the settings, and not or otherwise under the other.
    virtual bool mayReadOtherwise(const Document& document, const Settings& before, const Settings& now) const;

    // For an item that the sentence rules are not to read; nothing for any other.
    virtual std::optional<ItemFacts> factsOfOwnItem(const Document& document, qsizetype item) const;
    // Its rules on one document, after those on sentences.
    virtual void check(CheckedDocument& checked, const Settings& settings) const;
    // Its rules that compare documents.
    virtual QList<Diagnosis> checkTogether(const Project& project, const QList<CheckedPtr>& checked) const;
    // What the other documents make of a diagnosis: the same, a changed copy, or null if they clear it.
    virtual DiagnosisPtr amongOthers(DiagnosisPtr diagnosis, const CheckedDocument& checked, const Suite& suite,
                                     const Settings& settings) const;

    // The item's text after these edits of the source; nothing unless its fixes are such edits.
    virtual std::optional<QString> itemAfter(const Document& document, const Item& item, const TextEdits& edits) const;
    // The edits that add a deferral to the document's open questions; empty if it keeps none.
    virtual TextEdits questionFor(const Document& document, const Marker& marker, const Rule& rule) const;
};

const ReviewKind& frsReview();
const ReviewKind& scenarioReview();
const ReviewKind& storyReview();

std::span<const ReviewKind* const> allReviewKinds();
const ReviewKind& reviewKindOf(const Document& document);

} // namespace shallot
