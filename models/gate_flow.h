#pragma once

#include "models/workspace.h"

namespace shallot {

// Saves what is typed, and stamps the feature file if the gate approves it. `done` is called once it has decided.
void approveFeature(Workspace& workspace, const QString& file, const QString& author, const QObject* context,
                    const std::function<void()>& done);
// For this sitting only.
void setAuthoring(Workspace& workspace, bool isAuthoring);

} // namespace shallot
