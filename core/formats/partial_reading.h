#pragma once

#include "core/project/settings.h"

namespace shallot {

// A long text after an edit, of which only the changed items and their neighbours are read again. What depends on the
// whole file, such as its unread passages, stays as it was until the file is read whole.
// Nothing if the edit may reach further, or if those items do not read alone as they do in the file.
std::optional<Document> readAroundEdit(const Document& before, const QList<Part>& parts, const Settings& settings);

} // namespace shallot
