#pragma once

#include "core/language/lexicon.h"
#include "core/project/glossary.h"

namespace shallot {

// Sphinx glossaries, in reStructuredText and MyST, and Markdown tables and lists of terms.
Glossary glossaryIn(const QString& source, const Lexicon& lexicon);

} // namespace shallot
