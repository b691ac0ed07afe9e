#pragma once

#include "core/base/enum_names.h"

namespace shallot {

// Most severe first.
enum class Severity : quint8 { Blocker, Major, Minor, Note };
inline constexpr EnumNames<Severity, 4> severityNames{{"blocker", "major", "minor", "note"}};

} // namespace shallot
