#include "core/formats/plain/plain_format.h"

#include "core/formats/markdown/house_styles.h"
#include "core/formats/plain/plain_blocks.h"

namespace shallot {

void PlainFormat::read(Document& document, const Settings& settings) const
{
    const QString& source = document.source().text();
    document.items = findRequirements(document, plainBlocksOf(source), Markup::Plain, settings);
    // Flowing such a statement again would take the footer and the header with it.
    for (Item& item : document.items)
        item.layout.isEditable = !crossesPageBreak(item.source.of(source));
}

} // namespace shallot
