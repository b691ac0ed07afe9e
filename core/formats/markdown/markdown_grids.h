#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/project/document.h"

namespace shallot {

struct Settings;

// Reads HTML tables, and the tables of cards or with Korean headers in which no house style has found anything, as the
// tables of office files are read.
void addGridItems(Document& document, const QList<Block>& blocks, Markup markup, const Settings& settings);

} // namespace shallot
