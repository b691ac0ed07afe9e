#pragma once

#include "core/language/analysis.h"
#include "core/language/ko/doer.h"
#include "core/rewrite/fix.h"

namespace shallot::ko {

// How what a user does is demanded: "…할 수 있어야 한다", or "…할 수 있는 기능을 제공해야 한다" of the system.
enum class UsersDeed : quint8 { AsAbility, AsFunction };

// Makes the sentence end in ~야 한다 or ~서는 안 된다. Nothing where it demands nothing, or where the result might not
// be a whole sentence with the same meaning.
std::optional<Fix> toObligation(const Sentence& sentence, Doer doer, UsersDeed wording, const Lexicon& lexicon);

// The word, which ends in ~고 or ~며, as the end of a sentence: 켜고 gives 켜야 한다.
QString connectiveAsObligation(const Sentence& sentence, qsizetype at, const Lexicon& lexicon);

} // namespace shallot::ko
