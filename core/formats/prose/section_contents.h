#pragma once

#include "core/formats/markdown/outline.h"

namespace shallot {

// Corrects what the headings have said of the sections, by what stands in them and beside them.
void weighContents(QList<Section>& sections, const Lexicon& lexicon);

} // namespace shallot
