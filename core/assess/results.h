#pragma once

#include "core/review/review.h"

#include <numeric>

namespace shallot {

// One verdict on a requirement, from all that stands against it: findings of every kind, and what reviewers have said.
Grade resultOf(const Review& review, ItemRef item);

// How many requirements have each result.
struct ResultCounts {
    QString name; // an ASIL or a file; empty for those that have no ASIL
    std::array<qsizetype, 4> byGrade{};

    qsizetype of(Grade grade) const { return byGrade.at(static_cast<std::size_t>(grade)); }
    qsizetype total() const { return std::accumulate(byGrade.begin(), byGrade.end(), qsizetype{0}); }
};

struct AssessmentResults {
    explicit AssessmentResults(const Review& review);

    ResultCounts all;
    bool isByAsil = false;
    QList<ResultCounts> parts; // by ASIL from the highest, or else by document from the worst
};

} // namespace shallot
