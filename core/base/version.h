#pragma once

#include "core/base/language.h"

namespace shallot {

QString version();

// The version, Qt's, and whether KSyntaxHighlighting is built in.
QString buildDescription(Language language);

} // namespace shallot
