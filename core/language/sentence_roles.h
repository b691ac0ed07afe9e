#pragma once

#include "core/language/sentence.h"

// Which of a requirement's parsed sentences demand, which complete a list, and which only explain.
namespace shallot {

void assignEnglishRoles(QList<Sentence>& sentences, QStringView text);
void assignKoreanRoles(QList<Sentence>& sentences, QStringView text, const Lexicon& lexicon);

} // namespace shallot
