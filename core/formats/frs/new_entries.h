#pragma once

#include "core/kinds/frs/frs.h"
#include "core/project/document.h"

namespace shallot {

// The bullet of the entry, or the number after its own.
QString nextListMark(QStringView entry);

// The text in the column for questions, and before it the number after that of the section's last row.
QStringList cellsOfNewRow(const FrsSection& section, const Element& header, const QString& text);

// A section of the profile, at its place in the FRS and with a heading like the others.
TextEdits sectionAddition(const Document& document, const SectionSpec& spec, const QString& text);

} // namespace shallot
