#pragma once

#include "core/language/sentence.h"

namespace shallot {

// Each number of the sentence with its unit, its bound and its tolerance.
QList<Quantity> quantitiesOf(const Sentence& sentence);

// The two are the ends of one range: "between 5 and 12 V", "80~90회".
bool formRange(const Sentence& sentence, const Quantity& lower, const Quantity& upper);

} // namespace shallot
