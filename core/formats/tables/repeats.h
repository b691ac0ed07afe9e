#pragma once

#include "core/formats/tables/offer.h"
#include "core/project/document.h"

namespace shallot {

// An index pads its ids differently from the cards.
QString comparableId(const QString& id);
bool isOnlyTitle(const Item& item, const Lexicon& lexicon);

// A table that mostly repeats the requirements of fuller ones, or of the document's prose, is an index, a trace matrix,
// a tracking sheet or an older copy. It is set aside, and what it alone names is kept or reported.
void dropRepeats(QList<Offer>& offers, Document& document, const Lexicon& lexicon);

} // namespace shallot
