#pragma once

#include "core/formats/pdf/pdf_text.h"
#include "core/language/lexicon.h"

namespace shallot {

// Running heads, feet and page numbers: what stands in the same place at the edge of many pages, but for its digits.
void dropRunningLines(QList<PdfPage>& pages, const Lexicon& lexicon);

// The entries of a table of contents.
void dropContents(QList<PdfLine>& lines, const Lexicon& lexicon);

} // namespace shallot
