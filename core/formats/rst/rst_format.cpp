#include "core/formats/rst/rst_format.h"

#include "core/formats/common/glossary_reader.h"
#include "core/formats/common/marker.h"
#include "core/formats/rst/rst_prose.h"
#include "core/formats/rst/rst_reader.h"
#include "core/project/settings.h"

namespace shallot {

void RstFormat::read(Document& document, const Settings& settings) const
{
    document.glossary = glossaryIn(document.source().text(), settings.lexicon());
    NeedCollector needs(document, settings);
    const QList<Line> lines = splitLines(needs.source(), rstTabWidth);
    readRst(needs, lines, {});
    readRstProse(document, settings);
    document.markers = readMarkers(document.source().text());
}

} // namespace shallot
