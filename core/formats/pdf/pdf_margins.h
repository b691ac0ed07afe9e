#pragma once

#include "core/formats/pdf/pdf_text.h"

namespace shallot {

// Running heads, feet and page numbers: what stands in the same place at the edge of many pages, but for its digits.
void dropRunningLines(QList<PdfPage>& pages);

// The entries of a table of contents.
void dropContents(QList<PdfLine>& lines);

} // namespace shallot
