#pragma once

#include "core/gather/prd.h"
#include "core/project/element.h"

namespace shallot {

// In the order of the document. Its goals are among them, with "goals" for their list.
QList<PrdEntry> prdEntriesIn(const QList<Element>& elements, const Lexicon& lexicon);

} // namespace shallot
