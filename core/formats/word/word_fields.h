#pragma once

#include "core/formats/word/word_styles.h"

#include <map>

namespace shallot {

// What the fields show that Word works out on opening the file, by the element that begins each: sequence numbers and
// references that have no stored result, or one marked as stale. Any other field shows its stored result.
using WordFieldResults = std::map<XmlNode, QString>;
WordFieldResults fieldResultsIn(XmlNode body, XmlNode settings, WordNumbering numbering);

} // namespace shallot
