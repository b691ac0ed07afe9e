#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// A Given/When/Then made of the requirement's own condition and action, with a slot for what it does not say.
QString suggestedCriterion(const QString& requirement, const Lexicon& lexicon);

} // namespace shallot
