#pragma once

#include "core/project/settings.h"

namespace shallot {

// Makes an FRS of a document that its format has read, if its headings or the configuration say that it is one.
void readAsFrs(Document& document, const Settings& settings);
// A quick look, after which most documents are known to be none.
bool mayReadAsFrs(const Document& document, const Settings& settings);

} // namespace shallot
