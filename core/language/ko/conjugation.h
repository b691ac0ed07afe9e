#pragma once

#include "core/language/lexicon.h"

namespace shallot::ko {

// A verb's stem with ~아/어야: 하 gives 해야, 듣 gives 들어야.
QString obligationForm(QStringView stem, const Lexicon& lexicon);

// The stem of a word that ends in ㄴ, ㄹ, ㅁ or ㅂ added to it: 할 gives 하, 만든 gives 만들, 받을 gives 받.
QString stemUnderFinal(QStringView word, const Lexicon& lexicon);

// The stem of a word that ends in the connective ~고 or ~며; empty if it is no such verb, as 경고 is not.
QString stemOfConnective(QStringView word, const Lexicon& lexicon);

bool isVerbStem(QStringView stem, const Lexicon& lexicon);

} // namespace shallot::ko
