#pragma once

#include "core/review/house_style.h"
#include "core/rules/finding.h"

namespace shallot {

// Gives a finding the weight that it has in its document. A case of a habit becomes a note, and so does a missing
// measure that a fit criterion supplies. Another binding word becomes a departure. A fix against the style goes.
void weigh(Finding& finding, const Document& document, const HouseStyle& style, const Config& config);

} // namespace shallot
