#pragma once

#include "core/formats/tables/cell_item.h"

namespace shallot {

// A card gives one requirement as labels and values. A table may hold many.
struct Cards {
    QList<Item> items;
    bool isCertain = false; // an id stands beside its label, which it never does in a table of rows
};

Cards cardsIn(const GridScene& scene);

} // namespace shallot
