#pragma once

#include "core/language/lexicon.h"
#include "core/text/hangul.h"

namespace shallot::ko {

// The consonant that ends a word when it is read aloud, be it Hangul, a number, an acronym or English.
// Closing quotes and a group in brackets are not read.
Final finalSound(QStringView word, const Lexicon& lexicon);

// The form of a particle that fits after the word: given 을 or 를, one of the two.
QString particleAfter(QStringView word, QStringView particle, const Lexicon& lexicon);

} // namespace shallot::ko
