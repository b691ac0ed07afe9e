#pragma once

#include "core/language/sentence.h"
#include "core/rewrite/fix.h"

namespace shallot::en {

// "The pilot can skip the check", or its passive, as "The SYSTEM shall allow the pilot to skip the check". Nothing
// unless it is a person who may.
std::optional<Fix> toAllowing(const Sentence& sentence, const QString& system, const Lexicon& lexicon);

} // namespace shallot::en
