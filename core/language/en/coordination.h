#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// In order, from the tags.
QList<TokenRange> nounPhrasesOf(const Sentence& sentence);

// The noun phrases that are joined from the start of the range on, each with its "of …"; no members if none starts
// there.
Coordination coordinationIn(const Sentence& sentence, TokenRange range);

// Each member means by itself what it means in the list. In "the left and right lamps" or "serialization and
// deserialization of X" they share words.
bool membersStandAlone(const Sentence& sentence, const Coordination& list);

} // namespace shallot::en
