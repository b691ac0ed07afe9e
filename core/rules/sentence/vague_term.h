#pragma once

#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

// The report's own variant, or a lighter one where the demand does not rest on the vague words.
const char* earnedVariantOfVague(const Analysis& analysis, const Sentence& sentence, const Report& report);

} // namespace shallot
