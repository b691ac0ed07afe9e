#pragma once

#include "core/language/lexicon.h"

namespace shallot::en {

// The token is the word, or a form of it in its place: "uses" and "used" of "use", "batteries" of "battery".
bool isFormOf(const Token& token, const QString& base, const Lexicon& lexicon);

// The word in the form that the inflected token has. Nothing where that form is not certain.
std::optional<QString> inflectedLike(const Token& token, const QString& base, const Lexicon& lexicon);

// "a" or "an". Nothing before an acronym or a number, which may be spoken in more than one way.
std::optional<QString> articleBefore(const QString& word, const Lexicon& lexicon);

} // namespace shallot::en
