#pragma once

#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_parts.h"
#include "core/rules/sentence/sentence_rules.h"

// Rules that read a Korean sentence by its morphemes, where the English rule of the same id reads word classes.
namespace shallot {

void checkKoreanEnumeration(const Sentence& sentence, Reporter& reporter);
void checkKoreanGoal(const Sentence& sentence, Reporter& reporter);
void checkKoreanMembers(const Sentence& sentence, Reporter& reporter);
void checkKoreanMisspelling(const Sentence& sentence, Reporter& reporter);
void checkKoreanOpenEnd(const Sentence& sentence, Reporter& reporter);
void checkKoreanPair(const Sentence& sentence, Reporter& reporter);
void checkKoreanPlaceholder(const Sentence& sentence, Reporter& reporter);
void checkKoreanPronoun(const Sentence& sentence, Reporter& reporter);
void checkKoreanSolution(const Sentence& sentence, Reporter& reporter);
void checkKoreanSpacing(const Sentence& sentence, Reporter& reporter);
void checkKoreanThreshold(const Sentence& sentence, Reporter& reporter);
void checkKoreanVagueTerm(const Sentence& sentence, Reporter& reporter);
void checkKoreanWeakVerb(const Sentence& sentence, Reporter& reporter);

} // namespace shallot

// Which variant of a shared rule a Korean sentence earns. Null means that there is no fault.
namespace shallot::ko {

const char* variantOfChain(const Sentence& sentence);
const char* variantOfChoice(const Sentence& sentence);
const char* variantOfEscape(const Sentence& sentence, TokenRange words);
const char* variantOfPassive(const Sentence& sentence, const Action& action);
const char* variantOfTimeWord(const Sentence& sentence, TokenRange words);
const char* variantOfUntimed(const Sentence& sentence);

} // namespace shallot::ko
