#pragma once

#include "core/project/document.h"

namespace shallot {

// The catalogue writes some examples in reStructuredText or Markdown. For a document in another format they become
// plain lines, such as "REQ_2 (satisfies: REQ_1): The horn shall sound."
QString exampleFor(const Document& document, const QString& example);

} // namespace shallot
