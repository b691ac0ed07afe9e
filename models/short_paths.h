#pragma once

#include "core/project/project.h"

namespace shallot {

// For each document, its path from the folder or name that best tells it from the others. Narrow lists would
// otherwise show only what dozens of docs/requirements/index.rst have in common.
QStringList shortPathsOf(const Project& project);

} // namespace shallot
