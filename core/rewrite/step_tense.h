#pragma once

#include "core/language/step_words.h"

namespace shallot {

// The verb by which somebody does something now, as in "adds an item"; empty if the step says what is so.
Span actionVerbOf(const StepWords& step, const Lexicon& lexicon);
// The step as something that has been done; nothing where the form is in doubt.
std::optional<QString> asState(const StepWords& step, const Lexicon& lexicon);

} // namespace shallot
