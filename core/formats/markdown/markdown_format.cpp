#include "core/formats/markdown/markdown_format.h"

#include "core/formats/common/glossary_reader.h"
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
    document.title = firstHeadingOf(source, blocks, Markup::Markdown);
    NeedCollector needs(document, settings);
    readMyst(needs, blocks, {});
    if (document.items.isEmpty() && document.markupFaults.isEmpty()) {
        document.items = findRequirements(document, blocks, Markup::Markdown, settings);
        addGridItems(document, blocks, Markup::Markdown, settings);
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
    return requirementMarkAt(source, blocksAfterFrontMatter(source), Markup::Markdown, offset);
}

void MdxFormat::read(Document& document, const Settings& settings) const
{
    const QString& source = document.source().text();
    const QList<Block> blocks = blocksAfterFrontMatter(source, Markup::Mdx);
    document.title = firstHeadingOf(source, blocks, Markup::Mdx);
    document.items = findRequirements(document, blocks, Markup::Mdx, settings);
    addGridItems(document, blocks, Markup::Mdx, settings);
    // A copy must neither leave a component open nor land in another.
    static const QRegularExpression component(uR"((?m)^\s*(?:</?[A-Z]|:::))"_s);
    for (Item& item : document.items) {
        NewPartLayout* newPart = item.layout.newPart ? &*item.layout.newPart : nullptr;
        if (newPart && Span{newPart->head.begin, newPart->at}.of(source).toString().contains(component))
            item.layout.newPart.reset();
    }
    document.markers = readMarkers(source);
}

std::optional<TextEdit> MdxFormat::markAsRequirement(const Document& document, qsizetype offset) const
{
    const QString& source = document.source().text();
    return requirementMarkAt(source, blocksAfterFrontMatter(source, Markup::Mdx), Markup::Mdx, offset);
}

} // namespace shallot
