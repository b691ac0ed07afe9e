#pragma once

#include "core/project/document.h"

namespace shallot {

struct Settings;

// The requirements in the sections, lists and tables of a document that has no needs, found as in Markdown.
void readRstProse(Document& document, const Settings& settings);

} // namespace shallot
