#pragma once

#include "core/language/en/word_senses.h"
#include "core/rules/sentence/sentence_rules.h"

// English rules on what a requirement leaves unsaid or gets wrong, found by the kind of word and the build of the
// sentence. They run last, and keep quiet where another rule has the same words for the same reason.
namespace shallot {

void checkBlankValue(const Sentence& sentence, Reporter& reporter);
void checkGrammaticalNumber(const Sentence& sentence, Reporter& reporter);
void checkMissingDetail(const Sentence& sentence, Reporter& reporter);
void checkMissingList(const Sentence& sentence, Reporter& reporter);
void checkProvidedAbility(const Sentence& sentence, Reporter& reporter);
void checkSameTwice(const Sentence& sentence, Reporter& reporter);
void checkSlipOfWording(const Sentence& sentence, Reporter& reporter);
void checkStatedBenefit(const Sentence& sentence, Reporter& reporter);
void checkTwoValues(const Sentence& sentence, Reporter& reporter);
void checkUnnamedMembers(const Sentence& sentence, Reporter& reporter);
void checkUnstatedValue(const Sentence& sentence, Reporter& reporter);
void checkUnverifiableQuality(const Sentence& sentence, Reporter& reporter);
void checkWeakVerb(const Sentence& sentence, Reporter& reporter);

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
