#pragma once

#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_parts.h"
#include "core/rules/sentence/sentence_rules.h"

// Rules that read a Korean sentence by its morphemes, where the English rule of the same id reads word classes.
namespace shallot {

void checkKoreanEnumeration(const Sentence& sentence, SentenceCheck& check);
void checkKoreanGoal(const Sentence& sentence, SentenceCheck& check);
void checkKoreanMembers(const Sentence& sentence, SentenceCheck& check);
void checkKoreanMisspelling(const Sentence& sentence, SentenceCheck& check);
void checkKoreanOpenEnd(const Sentence& sentence, SentenceCheck& check);
void checkKoreanPair(const Sentence& sentence, SentenceCheck& check);
void checkKoreanPlaceholder(const Sentence& sentence, SentenceCheck& check);
void checkKoreanPronoun(const Sentence& sentence, SentenceCheck& check);
void checkKoreanSolution(const Sentence& sentence, SentenceCheck& check);
void checkKoreanSpacing(const Sentence& sentence, SentenceCheck& check);
void checkKoreanThreshold(const Sentence& sentence, SentenceCheck& check);
void checkKoreanVagueTerm(const Sentence& sentence, SentenceCheck& check);
void checkKoreanWeakVerb(const Sentence& sentence, SentenceCheck& check);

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
