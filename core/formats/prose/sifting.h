#pragma once

#include "core/formats/markdown/candidate.h"

// Which candidates are requirements is decided by the rest of the document.
namespace shallot {

// Of one section: a numbered clause or a list entry that binds no one is a requirement if its siblings are.
void keepSiblings(QList<Candidate>& candidates, const Section& section);

// Drops the ids of other things, the details of a requirement and the references to one.
void siftNamed(QList<Candidate>& candidates, const Sheet& sheet);

// Drops the entries and sentences that only accompany the requirements.
void siftUnnamed(QList<Candidate>& candidates, const Sheet& sheet);

} // namespace shallot
