#pragma once

#include "core/text/text_edit.h"

namespace shallot {

// Consecutive pieces, by their indexes, and those that take their place. Either may be empty.
struct ChangedRun {
    Span before;
    Span after;
};

// Compares two texts that are cut into words, lines or the like. Time and memory are bounded: where huge texts
// differ in too many places, the last run takes in all the rest.
QList<ChangedRun> changedRuns(const QList<QStringView>& before, const QList<QStringView>& after);

// The one edit that leaves out the start and the end that both texts share.
TextEdit difference(QStringView before, QStringView after);

// Edits of whole words, in order.
TextEdits wordDifference(QStringView before, QStringView after);

} // namespace shallot
