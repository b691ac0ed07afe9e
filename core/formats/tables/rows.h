#pragma once

#include "core/formats/tables/columns.h"
#include "core/formats/tables/offer.h"

namespace shallot {

// One item for each row that states something. Section rows, legends and blank forms are passed over. The offer is not
// weighed yet.
Offer readRows(const RowTable& table, const Mapping& mapping, const GridScene& scene);

} // namespace shallot
