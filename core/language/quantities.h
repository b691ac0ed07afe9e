#pragma once

#include "core/language/sentence.h"

namespace shallot {

// Each number of the sentence with its unit, its bound and its tolerance.
QList<Quantity> quantitiesOf(const Sentence& sentence);

// The number at the token and the letters that touch it name something, and measure nothing: Figure 22c, 4G, DO-178C.
bool isDesignation(const Sentence& sentence, qsizetype at);

// The two are the ends of one range: "between 5 and 12 V", "80~90회".
bool formRange(const Sentence& sentence, const Quantity& lower, const Quantity& upper);

} // namespace shallot
