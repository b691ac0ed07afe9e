#pragma once

#include "core/language/analysis.h"

namespace shallot {

// How two wordings differ word by word, particles, articles and brackets included. The guard compares what is demanded
// and passes over these, but "from A to B" is not "to A from B". Only a whole condition may move unremarked.
struct WordingDifference {
    // With `skipsModals`, the binding words are left to be reported by themselves.
    WordingDifference(const Analysis& original, std::span<const Analysis> parts, bool skipsModals);

    // The phrases in which words come or go, or take another form.
    QStringList goneWords;
    QStringList newWords;
    // The stretch in which words have changed places; empty if none have.
    QString orderBefore;
    QStringList orderAfter;
};

} // namespace shallot
