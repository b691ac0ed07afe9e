#pragma once

#include "core/gate/gate.h"
#include "core/review/step.h"

namespace shallot {

QList<Question> checklistOf(const Gate& gate);
// A step that changes no file. Reopen takes the answer back.
Step answerTo(const Question& question, const QString& file, Verdict verdict, const QString& reason,
              const QString& reviewer);

} // namespace shallot
