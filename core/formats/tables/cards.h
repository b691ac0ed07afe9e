#pragma once

#include "core/formats/tables/cell_item.h"
#include "core/formats/tables/offer.h"

namespace shallot {

// A card gives one requirement as labels and values. A table may hold many.
Offer cardsIn(const GridScene& scene, Topic topic);

// Where a card goes on in the next table, that table's rows move to the one before, and it is left with none.
QList<Grid> withSplitCardsJoined(QList<Grid> grids, const GridTexts& texts, const Lexicon& lexicon);

} // namespace shallot
