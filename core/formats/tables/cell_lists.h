#pragma once

#include "core/formats/tables/cell_item.h"
#include "core/formats/tables/offer.h"

namespace shallot {

// A form or a frame may hold several requirements in one cell, each in a paragraph that starts with its id.
Offer listsInCells(const GridScene& scene);

} // namespace shallot
