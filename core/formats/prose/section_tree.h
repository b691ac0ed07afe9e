#pragma once

#include "core/formats/markdown/outline.h"

namespace shallot {

// Puts each section under its parent, by numbers first and then by levels, and says what it is about.
void arrangeSections(QList<Section>& sections, QStringView source, const Lexicon& lexicon);

// Whether the first lines or a heading say that the document is there to state requirements.
bool presentsRequirements(const QList<Section>& sections, const Lexicon& lexicon);

} // namespace shallot
