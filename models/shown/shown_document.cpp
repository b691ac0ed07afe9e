#include "models/shown/shown_document.h"

#include "core/formats/packaged/packaged_file.h"
#include "models/shown/shown_markup.h"
#include "models/shown/shown_package.h"

namespace shallot {

qsizetype ShownText::offsetOf(qsizetype inSource) const
{
    if (mapping.isEmpty())
        return std::clamp<qsizetype>(inSource - source.value_or(Span()).begin, 0, text.size());
    const QList<MappedText::Run>& pieces = mapping.runs();
    const auto run = std::partition_point(pieces.begin(), pieces.end(),
                                          [=](const MappedText::Run& r) { return r.source.end <= inSource; });
    if (run == pieces.end())
        return text.size();
    return run->plain.begin + (run->isLinear() ? std::max<qsizetype>(0, inSource - run->source.begin) : 0);
}

qsizetype ShownText::sourceOf(qsizetype offset) const
{
    offset = std::clamp<qsizetype>(offset, 0, text.size());
    if (mapping.isEmpty())
        return source.value_or(Span()).begin + offset;
    return offset == text.size() ? mapping.toSource({0, offset}).end : mapping.toSource({offset, offset}).begin;
}

ShownBlock ShownBlock::of(ShownText text)
{
    return {.text = std::move(text)};
}

ShownBlock ShownBlock::framing(std::vector<ShownBlock> blocks, int depth)
{
    return {
        .kind = Kind::Table, .widths = {1}, .rows = 1, .depth = depth, .cells = {{{0, 0, 1, 1}, 0, std::move(blocks)}}};
}

qsizetype ShownDocument::bandAt(qsizetype offset) const
{
    Span range{0, bandCount()};
    while (range.length() > 1) {
        const qsizetype middle = range.begin + (range.length() / 2);
        (startOf(middle) <= offset ? range.begin : range.end) = middle;
    }
    return range.begin;
}

bool hasShownForm(const Document& document)
{
    return !document.error && !document.parts.isEmpty() && !document.kind->holdsScenarios;
}

std::unique_ptr<ShownDocument> shownDocumentOf(const Document& document, const SourceText& text)
{
    if (!hasShownForm(document))
        return nullptr;
    if (!text.package())
        return shownMarkupOf(document);
    const Unpacked& unpacked = packageOf(text).unpacked();
    if (!unpacked.pages.isEmpty())
        return shownPagesOf(text);
    const bool namesColumns = !unpacked.content.tables.isEmpty() && !unpacked.content.tables.first().headers.isEmpty();
    return namesColumns ? shownObjectsOf(text) : shownBlocksOf(text, document.tables);
}

} // namespace shallot
