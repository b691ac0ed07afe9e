#pragma once

#include "core/rules/alike/likeness_index.h"
#include "core/rules/alike/pair_difference.h"

namespace shallot {

// How a pair stands among the neighbours of its two members.
struct PairStanding {
    double likeness = 0;
    // By how much it is more alike than the next best, for the member for which that is less, and more.
    double lesserLead = 0;
    double greaterLead = 0;
    bool areAdjacent = false;
};

// Above 0 if the pair is worth a reader's time, and the higher the more so.
double meritOf(const PairStanding& standing, const PairDifference& difference, ItemRef mine, ItemRef theirs,
               const LikenessIndex& index);

} // namespace shallot
