#pragma once

#include "core/language/sentence.h"

namespace shallot::ko {

// The kind of condition that the word closes, if it closes one: 때, 경우, 시, ~면, 상태에서, 동안.
std::optional<ConditionKind> conditionEndingAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon);

// Settles each condition's kind and reach, once the subject and the actions are known.
void refineConditions(Sentence& sentence);

// In "절차를 준수하며 방문 시 …" the words before the connective may be a duty, and no part of the condition.
bool mayHoldDuty(const Sentence& sentence, const Condition& condition);

// A condition holds for the main verb.
bool hasTrigger(const Sentence& sentence);

// "리콜 발생 시 대응 방안": the condition only says what the plan is for, and the plan is due now.
bool qualifiesPlan(const Sentence& sentence, const Condition& condition);

} // namespace shallot::ko
