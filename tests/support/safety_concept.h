#pragma once

#include <QByteArray>

namespace shallot::test {

// A table of so many short requirements: a safety goal with its FTTI and safe state to every nine that derive from it.
// With `faultyEvery`, each so manieth has a fault of wording, of one of several kinds.
QByteArray safetyConcept(int count, int faultyEvery = 0);

} // namespace shallot::test
