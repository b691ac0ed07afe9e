#pragma once

#include "core/base/literals.h"
#include "core/language/en/word_class_table.h"

namespace shallot::en {

// Nothing for a word that WordNet does not know. The word is in lower case.
WordClasses classesOf(QStringView word);

// "starts" gives "start", "is" gives "be"; empty if the word is no such verb form.
QString baseOfThirdPerson(QStringView word);
QString baseOfGerund(QStringView word);

} // namespace shallot::en
