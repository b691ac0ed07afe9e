#include "core/review/kinds/review_kind.h"

namespace shallot {

bool ReviewKind::reviews(const Document& /*document*/) const
{
    return true;
}

Result<void> ReviewKind::loadInputs(Settings& /*settings*/) const
{
    return {};
}

bool ReviewKind::mayReadOtherwise(const Document& /*document*/, const Settings& /*before*/,
                                  const Settings& /*now*/) const
{
    return false;
}

std::optional<ItemFacts> ReviewKind::factsOfOwnItem(const Document& /*document*/, qsizetype /*item*/) const
{
    return std::nullopt;
}

void ReviewKind::check(CheckedDocument& /*checked*/, const Settings& /*settings*/) const {}

QList<Diagnosis> ReviewKind::checkTogether(const Project& /*project*/, const QList<CheckedPtr>& /*checked*/) const
{
    return {};
}

DiagnosisPtr ReviewKind::amongOthers(DiagnosisPtr diagnosis, const CheckedDocument& /*checked*/, const Suite& /*suite*/,
                                     const Settings& /*settings*/) const
{
    return diagnosis;
}

std::optional<QString> ReviewKind::itemAfter(const Document& /*document*/, const Item& /*item*/,
                                             const TextEdits& /*edits*/) const
{
    return std::nullopt;
}

TextEdits ReviewKind::questionFor(const Document& /*document*/, const Marker& /*marker*/, const Rule& /*rule*/) const
{
    return {};
}

std::span<const ReviewKind* const> allReviewKinds()
{
    static const ReviewKind ofRequirements;
    // The last takes any document.
    static const std::array kinds{&frsReview(), &scenarioReview(), &storyReview(), &ofRequirements};
    return kinds;
}

const ReviewKind& reviewKindOf(const Document& document)
{
    return **std::ranges::find_if(allReviewKinds(), [&](const ReviewKind* kind) { return kind->reviews(document); });
}

} // namespace shallot
