#pragma once

#include "core/language/lexicon.h"

namespace shallot::en {

// Nothing for a word that WordNet does not know. The word is in lower case.
WordClasses classesOf(QStringView word);

// Only what WordNet itself lists, without guessing at prefixes.
WordClasses listedClassesOf(QStringView word);

// "starts" gives "start", "is" gives "be"; empty if the word is no such verb form.
QString baseOfThirdPerson(QStringView word);
QString baseOfGerund(QStringView word);
QString baseOfParticiple(QStringView word, const Lexicon& lexicon);

} // namespace shallot::en
