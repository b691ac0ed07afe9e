#include "core/formats/asciidoc/asciidoc_format.h"

#include "core/formats/asciidoc/asciidoc_page.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/marker.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/markdown/outline.h"
#include "core/formats/tables/table_items.h"

namespace shallot {

namespace {

Grid gridOf(QStringView source, const AsciiDocTable& table, GridTexts& texts)
{
    Grid grid;
    for (const AsciiDocTable::Row& cells : table.rows) {
        GridRow row{static_cast<int>(&cells - table.rows.constData()) + 1};
        for (const AsciiDocTable::Cell& cell : cells) {
            const qsizetype first = texts.size();
            for (const Block& paragraph : cell.paragraphs) {
                if (MappedText text = readInline(source, paragraph.lines, Markup::AsciiDocCell); !text.isEmpty())
                    texts.append({std::move(text), paragraph.source, paragraph.bullet});
            }
            if (texts.size() > first)
                row.cells.append({cell.column, cell.columnSpan, cell.rowSpan, {first, texts.size()}});
        }
        if (!row.cells.isEmpty())
            grid.rows << row;
    }
    return grid;
}

void addAsciiDocTables(Document& document, const AsciiDocPage& page, const Settings& settings)
{
    const QString& source = document.source().text();
    QList<Grid> grids;
    GridTexts texts;
    QString heading;
    QString caption;
    qsizetype count = 0;
    for (const Block& block : page.tables.isEmpty() ? QList<Block>() : page.blocks) {
        const MappedText words = readInline(source, block.lines, Markup::AsciiDoc);
        if (block.kind == Block::Kind::Heading && !words.isEmpty()) {
            heading = words.text();
            texts.append({.text = words, .source = block.source, .isHeading = true, .headingLevel = block.level});
        } else if (Grid grid = block.isReadTable ? gridOf(source, page.tables[count++], texts) : Grid();
                   !grid.rows.isEmpty()) {
            grids.append({u"T%1"_s.arg(count), heading, caption, grid.rows});
        }
        caption = words.text();
    }
    if (!grids.isEmpty())
        addTableItems(document, grids, texts, settings);
}

// A row can be copied if it has its lines to itself, is one requirement, and is merged with no other.
std::optional<NewPartLayout> rowCopyOf(const Document& document, const Item& item, const AsciiDocTable& table)
{
    const QString& source = document.source().text();
    const auto endsBefore = [&](const AsciiDocTable::Row& row) { return row.last().source.end < item.source.begin; };
    const auto row = std::partition_point(table.rows.begin(), table.rows.end(), endsBefore);
    if (row == table.rows.end() || row == table.rows.begin() || item.statement().isEmpty())
        return std::nullopt;
    const Span whole{row->first().source.begin, row->last().source.end};
    const qsizetype index = &item - document.items.constData();
    const bool isShared = (index > 0 && document.items[index - 1].source.end > whole.begin)
                          || (index + 1 < document.items.size() && document.items[index + 1].source.begin < whole.end);
    const auto widthOf = [](const AsciiDocTable::Row& cells) {
        return std::accumulate(cells.begin(), cells.end(), 0, [](int sum, const auto& cell) {
            return cell.rowSpan > 1 ? -1000 : sum + cell.columnSpan;
        });
    };
    const auto isCard = [&](const TableReading& reading) {
        return reading.kind == TableReading::Kind::Cards && reading.source.overlaps(item.source);
    };
    const Span lines{lineStartAt(source, whole.begin), lineEndAt(source, whole.end)};
    if (isShared || !whole.contains(item.source) || trimmed(lines, source) != whole || widthOf(*row) <= 0
        || widthOf(*row) != widthOf(table.rows.first()) || std::ranges::any_of(document.tables, isCard))
        return std::nullopt;
    const Span text = item.statement().sourceSpan();
    return NewPartLayout{{lines.begin, text.begin},
                         {text.end, whole.end},
                         lines.end,
                         whole.of(source).contains(u'\n') ? u"\n\n"_s : u"\n"_s};
}

// A copy closes the delimited blocks that it opens, and goes into none that its original is not in.
void keepEnclosuresWhole(Item& item, const AsciiDocPage& page, QStringView source)
{
    if (!item.layout.newPart)
        return;
    NewPartLayout& newPart = *item.layout.newPart;
    const qsizetype words = newPart.head.end;
    int opened = 0;
    const auto later = std::ranges::lower_bound(page.enclosures, newPart.head.begin, {}, &Span::begin);
    for (const Span enclosure : std::span(later, page.enclosures.end())) {
        if (enclosure.begin > newPart.at)
            break;
        if (enclosure.contains(words)) {
            ++opened;
            newPart.tail = {lineStartAt(source, enclosure.end) - 1, enclosure.end};
            newPart.at = enclosure.end;
        }
        newPart.at = std::max(newPart.at, enclosure.end);
    }
    if (opened > 1)
        item.layout.newPart.reset();
}

} // namespace

void AsciiDocFormat::read(Document& document, const Settings& settings) const
{
    const QString& source = document.source().text();
    const AsciiDocPage page(source);
    document.title = firstHeadingOf(source, page.blocks, Markup::AsciiDoc);
    document.items = findRequirements(document, page.blocks, Markup::AsciiDoc, settings);
    addAsciiDocTables(document, page, settings);
    std::stable_sort(document.items.begin(), document.items.end(),
                     [](const Item& a, const Item& b) { return a.source.begin < b.source.begin; });
    for (Item& item : document.items) {
        const auto table = std::partition_point(page.tables.begin(), page.tables.end(), [&](const AsciiDocTable& t) {
            return t.source.end <= item.source.begin;
        });
        if (table == page.tables.end() || !table->source.contains(item.source.begin)) {
            keepEnclosuresWhole(item, page, source);
            continue;
        }
        const auto newPart = rowCopyOf(document, item, *table);
        item.layout = {.markup = Markup::AsciiDocCell,
                       .marker = {CommentStyle::Slashes, MarkerSlot::Placement::Below, table->source.end},
                       .newPart = newPart,
                       .splitRefusal = newPart ? nullptr : MessageId("write.split")};
    }
    document.markers = readMarkers(source);
}

std::optional<TextEdit> AsciiDocFormat::markAsRequirement(const Document& document, qsizetype offset) const
{
    const QString& source = document.source().text();
    return requirementMarkAt(source, AsciiDocPage(source).blocks, Markup::AsciiDoc, offset);
}

} // namespace shallot
