#pragma once

#include "core/review/review.h"
#include "core/scoring/criteria.h"

namespace shallot {

// It stands elsewhere, and counts against each item that it involves.
bool isShared(const Finding& finding);
// With those that it shares with another item, told from its own side.
QList<Finding> standingFindingsOf(const Review& review, ItemRef item);
QStringList parentsOf(const Review& review, ItemRef item);
QList<CriterionOutcome> criteriaOf(const Review& review, ItemRef item);

} // namespace shallot
