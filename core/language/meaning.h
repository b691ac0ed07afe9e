#pragma once

#include "core/language/sentence.h"

namespace shallot {

// "It shall be possible", "There shall be".
bool hasEmptySubject(const Sentence& sentence);
// A person, whom an ability is granted to and not demanded of.
bool hasHumanSubject(const Sentence& sentence);
// The subject's own noun: "mass" in "the mass of the sensor".
const Token& subjectHead(const Sentence& sentence);

// It says how soon, how long or how often the action must be.
bool givesTime(const Sentence& sentence);
// The action keeps something up, and is not done once.
bool sustains(const Sentence& sentence);
// 본 장에서는 … 설명한다
bool describesDocument(const Sentence& sentence);
// It has a modal, or stands in for a sentence that would.
bool obliges(const Sentence& sentence);
bool isMainVerb(const Sentence& sentence, qsizetype at);

} // namespace shallot
