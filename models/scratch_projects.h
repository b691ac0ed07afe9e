#pragma once

#include "core/base/result.h"

// Projects that Shallot makes in the user's data folder, so that decisions on them are kept like any others.
// Each returns the path to open.
namespace shallot {

// A copy of the bundled example. It is made once, and keeps what the user does to it.
Result<QString> exampleProject();

Result<QString> projectFromText(const QString& text);

} // namespace shallot
