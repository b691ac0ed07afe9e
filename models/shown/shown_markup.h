#pragma once

#include "models/shown/shown_document.h"

namespace shallot {

// A text file without its markup, to read and not to edit. A need is a card.
std::unique_ptr<ShownDocument> shownMarkupOf(const Document& document);

} // namespace shallot
