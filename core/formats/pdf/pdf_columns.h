#pragma once

#include "core/formats/pdf/pdf_page.h"
#include "core/language/lexicon.h"

namespace shallot {

// Leaves each page with the bands that are rows of tables, each with its dividers. Where no lines are drawn, columns
// and rows are told from where the words stand.
void findTableRows(QList<PdfPage>& pages, const Lexicon& lexicon);

} // namespace shallot
