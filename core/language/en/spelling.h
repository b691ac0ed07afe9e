#pragma once

#include "core/language/lexicon.h"

#include <QStringList>

namespace shallot::en {

// What a misspelt word was probably meant to be, the likeliest first. Nothing for a word that is right, and nothing
// for an unknown one that is no slip of a known one: that is jargon. The word is in lower case.
QStringList correctionsOf(QStringView word, const Lexicon& lexicon);

} // namespace shallot::en
