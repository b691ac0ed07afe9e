#pragma once

#include "core/formats/tables/columns.h"
#include "core/formats/tables/offer.h"

namespace shallot {

// Weighs whether the rows that the offer has read are requirements. Below zero they are known to be something else.
void weighRows(Offer& offer, const RowTable& table, const GridScene& scene);

} // namespace shallot
