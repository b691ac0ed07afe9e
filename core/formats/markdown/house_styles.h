#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/project/document.h"
#include "core/project/settings.h"

namespace shallot {

// The requirements of a document that has no directives: named by headings, ids or table rows, or known only by
// their wording. docs/formats.md lists the styles. Sets aside what only explains them.
QList<Item> findRequirements(Document& document, const QList<Block>& blocks, Markup markup, const Settings& settings);

// What an item's key is made of. A number that only tells its place would move its decisions to a neighbour.
QString lastingIdOf(const Item& item);

// FR-1.2 stands under FR-1, and FR-1.2a under that.
void linkParentsByNumber(QList<Item>& items);

} // namespace shallot
