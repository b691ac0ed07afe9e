#pragma once

#include "core/base/language.h"

namespace shallot {

QString version();

// The folder in which the build found the Korean dictionary.
QString builtKoreanDictionary();

// The version, Qt's, and whether KSyntaxHighlighting is built in.
QString buildDescription(Language language);

} // namespace shallot
