#pragma once

#include "core/review/review.h"

namespace shallot {

// A finding's id hashes its file's path from the opened folder, so a log of another folder knows it by another id.
// This gives the decisions the ids that their findings have in the review. Nothing if there is none to give.
std::optional<History> withIdsOf(const Review& review, const History& history);

} // namespace shallot
