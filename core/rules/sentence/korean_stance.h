#pragma once

#include "core/language/analysis.h"
#include "core/language/ko/korean_words.h"

// How much a Korean sentence demands, and whether a word is part of the demand.
namespace shallot::ko {

// It ends in a verb, and not in a noun as an outline does.
bool endsInVerb(const Sentence& sentence);
// ~할 수 있다, ~ 가능
bool offersAbility(const Sentence& sentence);
// The range has a figure that measures something.
bool hasMeasure(const Sentence& sentence, TokenRange range);
// The range has Latin letters, code or a quotation: something that can be looked up.
bool hasProperName(const Sentence& sentence, TokenRange range);
// Any sentence of the same statement has an entry of the list.
bool statementHas(const Analysis& analysis, const Sentence& sentence, WordList list);

// The word is in a label before a colon, or in a phrase that tells a purpose.
bool standsBeside(const Sentence& sentence, qsizetype at);
// The next verb only modifies a noun: 자주 묻는 질문.
bool isInModifier(const Sentence& sentence, qsizetype at);
// The nouns that start at the token, up to the first with a particle or an ending.
TokenRange nounsFrom(const Sentence& sentence, qsizetype first);
// The word that holds the action's deed: 조회할 in 조회할 수 있다, and 조회 in 조회 가능 or 조회 기능 제공.
qsizetype deedWordOf(const Sentence& sentence, const Action& action);

} // namespace shallot::ko
