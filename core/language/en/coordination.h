#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// Noun phrases that commas, "and" or "or" join.
struct Coordination {
    QList<TokenRange> members;
    Joint joint = Joint::None; // None if there are only commas

    TokenRange range() const { return {members.first().first, members.last().end}; }
};

// What the verb acts on, one member for each thing; no members if it has no object.
Coordination objectsOf(const Sentence& sentence, const Action& action);

// Each member means by itself what it means in the list. In "the left and right lamps" or "serialization and
// deserialization of X" they share words.
bool membersStandAlone(const Sentence& sentence, const Coordination& list);

} // namespace shallot::en
