#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/rules/scenario/claims.h"

// A Given that acts is proposed as a state only in words that the suite has, since a step definition matches those.
namespace shallot {

// "I am logged in" and "I have paid", but not "I want to pay" or "I am paying".
bool isLastingState(const StepWords& step);
// The same for "I log in as "ann"" and "I am logged in as "bob"".
StepKey stateKeyOf(const StepWords& words, const ScenarioStep& step, StepKey suite);
// The state's words with the action's values; nothing if they would say something else.
std::optional<QString> asState(const StepWords& action, const StepWords& state, const Lexicon& lexicon);

} // namespace shallot
