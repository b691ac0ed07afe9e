#pragma once

#include "core/base/parallel.h"
#include "core/frs/frs_run.h"
#include "core/gitlab/connection.h"

namespace shallot {

// Saves an issue ("#42", "group/project#42", an address) or a milestone's open FRS issues ("%3", its name, bare or as
// %"Name", or its address) as files in a new folder, which can then be reviewed offline. Returns how many.
[[nodiscard]] Result<qsizetype> fetchIssues(const Connection& connection, const QString& reference,
                                            const QString& folder, const Progress& progress = {});

// Sends what has been approved in the folder, each issue at most once, and returns the run with the outcomes. A call
// that fails for good halts it; calling this again resumes. `labels` are those that may be added.
[[nodiscard]] Result<FrsRun> syncIssues(const Connection& connection, const QString& folder, FrsRun run,
                                        const QStringList& labels, const Progress& progress = {});

} // namespace shallot
