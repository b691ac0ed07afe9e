#pragma once

#include "core/formats/markdown/blocks.h"

namespace shallot {

// Text with no markup: a paragraph for each line unless the text is wrapped, typed list marks, and no page headers or
// footers.
QList<Block> plainBlocksOf(QStringView source);

// The text runs over the footer and header of a page, as in an RFC.
bool crossesPageBreak(QStringView text);

} // namespace shallot
