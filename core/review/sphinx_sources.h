#pragma once

#include "core/project/project.h"

namespace shallot {

// Adds the files that the documents include and that hold needs, whatever their suffix and even if conf.py excludes
// them. They are put in before the last `exports` documents.
void addIncludedFiles(QList<Document>& documents, qsizetype exports, Settings& settings);

// The references, with each file that needimport or needs_external_needs names as they take it: its ids prefixed, and
// only the chosen version and needs.
QList<DocumentPtr> withImportedNeeds(QList<DocumentPtr> references, const QList<Document>& documents,
                                     Settings& settings);

} // namespace shallot
