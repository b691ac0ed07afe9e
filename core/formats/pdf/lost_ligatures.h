#pragma once

#include "core/formats/pdf/pdf_page.h"

namespace shallot {

// PDFs from macOS give the letters of a ligature with neither font nor place, and leave a hole in the word.
bool isPlaceless(const PdfWord& word);
// Takes such letters off the page and puts them into the holes, where that makes a known word.
void restoreLigatures(QList<PdfWord>& words);

// TeX's older fonts have their ligatures in the places of control characters.
QString withTexLigatures(QString word);

} // namespace shallot
