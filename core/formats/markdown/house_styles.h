#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/project/settings.h"

namespace shallot {

// The requirements of a document that has no directives: named by headings, ids or table rows, or known only by
// their wording. docs/formats.md lists the styles.
QList<Item> findRequirements(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings);

} // namespace shallot
