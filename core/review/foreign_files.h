#pragma once

#include "core/review/discovery.h"

namespace shallot {

// Those that may hold requirements, of files in formats that are not read. Code and data are not among them.
QList<SkippedFile> documentsAmong(const QStringList& paths, const Settings& settings);

// Most web pages in a folder are parts of a program, or were generated from the documents beside them. Leaves among the
// sources those that are specifications, and names as skipped the others that may hold requirements.
void siftWebPages(Discovery& found, const Settings& settings);

} // namespace shallot
