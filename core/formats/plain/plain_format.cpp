#include "core/formats/plain/plain_format.h"

#include "core/formats/markdown/house_styles.h"

namespace shallot {

void PlainFormat::read(Document& document, const Settings& settings) const
{
    const QString& source = document.source().text();
    const QList<Line> lines = splitLines(source, markdownTabWidth);
    document.items = findRequirements(source, readBlocks(source, lines, 0, Markup::Plain), Markup::Plain, settings);
}

} // namespace shallot
