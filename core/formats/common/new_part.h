#pragma once

#include "core/formats/format.h"
#include "core/language/lexicon.h"

namespace shallot {

// The source of a split's new item, laid out like the old one: same links, a fresh id, and no approval or test claim.
QString newPartSource(const SourceText& source, const Item& item, const NewPart& newPart, const Lexicon& lexicon);

// It claims an approval or a test, which a new item has not had.
bool isUnearned(const Field& field, const Lexicon& lexicon);

// The first state before approval that the regular expression allows; empty if it allows none.
QString unapprovedStatusIn(const QString& pattern);

// The item's status, if it says that somebody has approved it.
const Field* approvedStatus(const Item& item, const Lexicon& lexicon);

} // namespace shallot
