#pragma once

#include "models/workspace.h"

namespace shallot {

// Of what has that name in the file. With no role, it is no requirement.
void chooseRole(Workspace& workspace, const QString& file, const QString& name, std::optional<Role> role);
// In the file, if its format has a mark for that, and otherwise in the configuration.
void markAsRequirement(Workspace& workspace, const QString& file, qsizetype offset);

} // namespace shallot
