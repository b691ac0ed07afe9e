#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <functional>

namespace shallot {

// Hands a file of Shallot's own to `use`, unless there is none. A wrong version or shape is an error.
[[nodiscard]] Result<void> readStoredJson(const QString& path, int version,
                                          const std::function<void(const Json&)>& use);
[[nodiscard]] Result<void> writeStoredJson(const QString& path, const Json& json);

} // namespace shallot
