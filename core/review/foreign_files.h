#pragma once

#include "core/project/settings.h"

namespace shallot {

// Those that may hold requirements, of files in formats that are not read. Code and data are not among them.
QList<SkippedFile> documentsAmong(const QStringList& paths, const Settings& settings);

} // namespace shallot
