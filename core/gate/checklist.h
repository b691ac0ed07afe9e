#pragma once

#include "core/gate/gate.h"

namespace shallot {

QList<Question> checklistOf(const Gate& gate);

} // namespace shallot
