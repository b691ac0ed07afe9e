#pragma once

#include "core/formats/common/lines.h"
#include "core/project/layout.h"
#include "core/text/mapped_text.h"

namespace shallot {

// Of a typed list mark such as "-", "○" or "a)", with the space after it; 0 if the text starts with none.
qsizetype bulletLengthIn(QStringView text);

// A value of several lines, with each paragraph and list entry on a line of its own. List marks stay as they are typed.
MappedText readValueLines(QStringView source, Span value, Markup markup);

} // namespace shallot
