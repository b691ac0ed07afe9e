#pragma once

#include "core/rules/sentence_checker.h"

namespace shallot {

// One fix that went into a rewrite.
struct Change {
    Diagnosis finding;
    QString text; // that the fix was applied to

    // "“should” became “shall”."
    QString difference(Language language) const;
    // What it does and why.
    QString description(Language language) const;
};

struct Improvement {
    QList<Passage> parts; // several if it was split; none if nothing changes
    QList<Change> changes;
};

// The requirement with every fix that keeps its meaning, in the catalogue's order of priority. Findings for which
// `leaveAlone` is true keep their words.
Improvement improve(const Passage& statement, const SentenceChecker& checker,
                    const std::function<bool(const Diagnosis&)>& leaveAlone = {});

// How many whole rewrites in a row change the text, counting no further than three.
int roundsToSettle(const Passage& statement, const SentenceChecker& checker);

} // namespace shallot
