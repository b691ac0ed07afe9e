#pragma once

#include "core/language/en/word_senses.h"
#include "core/rules/sentence/sentence_rules.h"

// English rules on what a requirement leaves unsaid or gets wrong, found by the kind of word and the build of the
// sentence. They run last, and keep quiet where another rule has the same words for the same reason.
namespace shallot {

void checkBlankValue(const Sentence& sentence, SentenceCheck& check);
void checkGrammaticalNumber(const Sentence& sentence, SentenceCheck& check);
void checkMissingDetail(const Sentence& sentence, SentenceCheck& check);
void checkProvidedAbility(const Sentence& sentence, SentenceCheck& check);
void checkSameTwice(const Sentence& sentence, SentenceCheck& check);
void checkSlipOfWording(const Sentence& sentence, SentenceCheck& check);
void checkStatedBenefit(const Sentence& sentence, SentenceCheck& check);
void checkTwoValues(const Sentence& sentence, SentenceCheck& check);
void checkUnnamedMembers(const Sentence& sentence, SentenceCheck& check);
void checkUnstatedValue(const Sentence& sentence, SentenceCheck& check);
void checkUnverifiableQuality(const Sentence& sentence, SentenceCheck& check);
void checkWeakVerb(const Sentence& sentence, SentenceCheck& check);

// The action warns somebody or averts harm, so that it is worth nothing if it comes late.
bool isUrgent(const Sentence& sentence, const Action& action);

// The sentence or the next has a figure, or says where one is.
bool givesYardstick(const Analysis& analysis, const Sentence& sentence);
// From this token on, the sentence spells out what it means: by a list, a bracket or examples.
bool spellsOut(const Sentence& sentence, qsizetype from);
// The range names something that can be looked up: a standard, a product, an identifier, a figure.
bool namesSomething(const Sentence& sentence, TokenRange range);
// An everyday word, and no part of a name or of a term of art.
bool isPlainWord(const Sentence& sentence, qsizetype at);

} // namespace shallot
