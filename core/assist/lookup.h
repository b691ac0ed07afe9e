#pragma once

#include "core/assess/agenda.h"

namespace shallot {

// By its id or its key. No item if the project's documents have none.
ItemRef itemNamed(const Project& project, const QString& name);

// By the id of an inquiry, of one of its parts, or of a question of the gate.
Result<QList<Question>> questionsNamed(const Review& review, QStringList ids, std::optional<Response> response);

} // namespace shallot
