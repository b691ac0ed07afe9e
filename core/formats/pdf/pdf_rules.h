#pragma once

#include "core/formats/pdf/pdf_page.h"

namespace poppler {
class page;
}

namespace shallot {

// The strips between the page's horizontal lines, from the top down. Only that much of its width is looked at,
// and places count from `left`.
QList<PdfBand> bandsOf(const poppler::page& page, const QList<PdfWord>& words, double left, double width);

} // namespace shallot
