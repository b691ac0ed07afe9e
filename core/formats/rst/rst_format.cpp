#include "core/formats/rst/rst_format.h"

#include "core/formats/common/marker.h"
#include "core/formats/rst/rst_reader.h"

namespace shallot {

void RstFormat::read(Document& document, const Settings& settings) const
{
    NeedCollector needs(document, settings);
    const QList<Line> lines = splitLines(needs.source(), rstTabWidth);
    readRst(needs, lines, {});
    document.markers = readMarkers(document.source().text());
}

} // namespace shallot
