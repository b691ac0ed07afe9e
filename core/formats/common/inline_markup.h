#pragma once

#include "core/formats/common/lines.h"
#include "core/project/layout.h"
#include "core/text/mapped_text.h"

namespace shallot {

// One paragraph as plain text, with its emphasis, code, links and roles mapped back to the source. Raised and
// lowered signs become Unicode's own; struck text, images, comments and footnote references are left out.
MappedText readInline(QStringView source, Lines lines, Markup markup);

inline MappedText readInline(QStringView source, Span span, Markup markup)
{
    const Line line{span};
    return readInline(source, Lines(&line, 1), markup);
}

bool holdsStruckText(QStringView source, Markup markup);

// The character at the offset, written so that the markup takes it for text.
QString escapedAt(QStringView text, qsizetype at, Markup markup);

} // namespace shallot
