#pragma once

#include "core/gate/gate.h"
#include "core/review/step.h"

namespace shallot {

QList<Question> checklistOf(const Gate& gate);
// A step that changes no file. With no response, the answer is withdrawn.
Step answerTo(const Question& question, const QString& file, std::optional<Response> response, const QString& reason,
              const QString& reviewer);

} // namespace shallot
