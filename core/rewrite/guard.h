#pragma once

#include "core/language/analysis.h"
#include "core/rewrite/fix.h"

// Every fix of a statement and every whole rewrite passes here. The result is analysed like the original, and any
// difference that the fix has not declared withdraws it. Whether formatted runs survive is for the format to say.
namespace shallot {

bool passesGuard(const Fix& fix, const Analysis& statement, const Lexicon& lexicon);

// For a result that several fixes have made. `declared` holds what they declare together.
bool keepsMeaning(const Analysis& statement, const QList<Passage>& parts, const Fix& declared, const Lexicon& lexicon);

} // namespace shallot
