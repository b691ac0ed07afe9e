#include "core/formats/markdown/markdown_format.h"

#include "core/formats/common/glossary_reader.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/marker.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/markdown/markdown_grids.h"
#include "core/formats/markdown/markdown_outliner.h"
#include "core/formats/markdown/myst_reader.h"
#include "core/formats/markdown/outline.h"
#include "core/project/settings.h"

namespace shallot {

void MarkdownFormat::read(Document& document, const Settings& settings) const
{
    document.glossary = glossaryIn(document.source().text(), settings.lexicon());
    const QString& source = document.source().text();
    const QList<Block> blocks = blocksAfterFrontMatter(source);
    const auto heading =
        std::ranges::find_if(blocks, [](const Block& block) { return block.kind == Block::Kind::Heading; });
    if (heading != blocks.end())
        document.title = readInline(source, heading->lines, Markup::Markdown).text();
    NeedCollector needs(document, settings);
    readMyst(needs, blocks, {});
    if (document.items.isEmpty() && document.markupFaults.isEmpty()) {
        document.items = findRequirements(document, blocks, Markup::Markdown, settings);
        addGridItems(document, blocks, settings);
    }
    document.markers = readMarkers(source);
}

const Outliner* MarkdownFormat::outliner() const
{
    static const MarkdownOutliner markdownOutliner;
    return &markdownOutliner;
}

std::optional<TextEdit> MarkdownFormat::markAsRequirement(const Document& document, qsizetype offset) const
{
    const QString& source = document.source().text();
    if (std::ranges::any_of(document.items, &Item::hasNeedType))
        return std::nullopt;
    for (const Block& block : blocksAfterFrontMatter(source)) {
        if (block.kind == Block::Kind::Paragraph && block.source.begin <= offset && offset <= block.source.end)
            return commentInsertion(source, slotBelow(source, block, Markup::Markdown), requirementComment.toString());
    }
    return std::nullopt;
}

} // namespace shallot
