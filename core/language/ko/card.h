#pragma once

#include "core/language/sentence.h"

// A Korean requirement is often a card: headings, bullets, notes and lists, with a statement in each line that demands.
namespace shallot::ko {

// Gives the parsed sentences their roles and their statements' numbers. At least one is an obligation.
void readCard(QList<Sentence>& sentences, QStringView text, const Lexicon& lexicon);

// 단, 저전압일 때는 …: it limits the statement before it, and must stay with that.
bool isProviso(const Sentence& sentence);

} // namespace shallot::ko
