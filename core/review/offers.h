#pragma once

#include "core/project/settings.h"
#include "core/rules/finding.h"

// A rule makes a fix from the words alone. Whether it can be offered, and as what, also depends on its item.
namespace shallot {

// Why no change of the item can be written; nothing if one can.
std::optional<Message> refusalOf(const Document& document, const Item& item, const Settings& settings);
// Why this fix cannot be written whole; nothing if it can.
std::optional<Message> refusalOf(const Document& document, const Item& item, const Fix& fix, const Settings& settings);

// The source with the item's statement in these words, as typing them would leave it.
Result<QString> sourceSaying(const Document& document, const Item& item, const QString& statement,
                             const Settings& settings);

// The item's priority says 권장, "Should" or the like, and the finding's fix would make an obligation of it.
bool bindsRecommendedItem(const Fix& fix, const Item& item, const Lexicon& lexicon);

// Sets the fix aside if it cannot be written, and makes it a question if it binds what was recommended.
void settleOffer(Finding& finding, const Document& document, const Settings& settings);

} // namespace shallot
