#pragma once

#include "core/language/step/step_words.h"

// What a step does, whatever its keyword says.
namespace shallot {

bool namesPerson(const StepWords& step, TokenRange range);
// Somebody does something now, as in "adds an item". The opposite says what is so: "has added", "holds".
bool acts(const StepWords& step);
// "I click Finish", but not "I receive a mail" or "the clerk owes 5".
bool actsUnderThen(const StepWords& step);
// It says what should be so.
bool isAssertion(const StepWords& step);
// It goes somewhere, reads something or says what is so, and changes nothing.
bool onlyLooks(const StepWords& step);
// It changes something by itself. Filling a form in and submitting it are only the parts of one deed.
bool isDeed(const StepWords& step);
// What the step says is there or happens: the subject of "a reply is sent", the object of "I get a reply".
TokenRange thingOf(const StepWords& step);
// The noun that the range is about: "list" in "a long list of names". Blank if it has none.
StepTerm headOf(const StepWords& step, TokenRange range);
// Each of the clauses that "and" or ~고 joins.
QList<TokenRange> clausesOf(const StepWords& step);

} // namespace shallot
