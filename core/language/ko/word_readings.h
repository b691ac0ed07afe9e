#pragma once

#include "core/language/ko/dictionary.h"
#include "core/language/lexicon.h"

namespace shallot::ko {

// One way to cut a word into morphemes. The lower its cost, the likelier it is.
struct WordReading {
    Contexts contexts;
    int cost = 0;
    QList<Morpheme> morphemes;
};

// The likeliest ways to read a run of Hangul, whatever stands around it. The lexicon's nouns and the project's terms
// count as entries of the dictionary.
QList<WordReading> readingsOf(QStringView word, const Lexicon& lexicon);

} // namespace shallot::ko
