#include "models/shown/shown_package.h"

namespace shallot {

namespace {

using ContentRows = std::span<const ContentBlock>;

// -1 if it holds none.
qsizetype firstParagraphOf(const ContentBlock& block)
{
    qsizetype first = block.paragraph;
    for (auto child = block.children.begin(); first < 0 && child != block.children.end(); ++child)
        first = firstParagraphOf(*child);
    return first;
}

ContentRows sampleOf(const ContentBlock& table)
{
    return ContentRows(table.children).first(std::min<std::size_t>(100, table.children.size()));
}

int columnCountOf(const ContentBlock& table)
{
    int count = 1;
    for (const ContentBlock& row : table.children) {
        if (!row.children.empty())
            count = std::max(count, static_cast<int>(row.children.back().position) + row.children.back().columnSpan);
    }
    return count;
}

class ShownContent : public ShownPackage {
public:
    ShownContent(const SourceText& text, const QList<TableReading>& readings) : ShownPackage(text)
    {
        for (const ContentBlock& block : content().blocks) {
            const bool isSheet = block.kind == ContentKind::Table && !unpacked().hasParagraphs;
            if (isSheet)
                m_sheets.append({block.text, {m_bands.size(), 0}, widthsOfSheet(block), headersOf(block, readings)});
            if (block.kind == ContentKind::Table)
                addBandsOfRows(block);
            else if (block.kind != ContentKind::Margin)
                m_bands.append({&block, {}, firstParagraphOf(block)});
            if (!m_sheets.isEmpty())
                m_sheets.last().bands.end = m_bands.size();
        }
        qsizetype next = content().paragraphs.size();
        std::for_each(m_bands.rbegin(), m_bands.rend(), [&next](auto& band) {
            next = band.firstParagraph = band.firstParagraph < 0 ? next : band.firstParagraph;
        });
    }

    qsizetype bandCount() const override { return m_bands.size(); }
    qsizetype startOf(qsizetype band) const override { return startOfParagraph(m_bands[band].firstParagraph); }
    QList<ShownSheet> sheets() const override { return m_sheets; }

    ShownBlocks blocksOf(qsizetype index) const override
    {
        const Band& band = m_bands[index];
        if (band.rows.empty())
            return shown(*band.block);
        const auto sheet =
            std::ranges::find_if(m_sheets, [index](const ShownSheet& s) { return s.bands.contains(index); });
        ShownBlock table = tableOf(band.rows, sheet == m_sheets.end() ? widthsOf(*band.block) : sheet->widths,
                                   sheet != m_sheets.end());
        table.longestWords = sheet == m_sheets.end() ? longestWordsOf(*band.block) : QStringList();
        table.continues = &band.rows.back() != &band.block->children.back();
        return {table};
    }

private:
    struct Band {
        const ContentBlock* block = nullptr;
        ContentRows rows; // of a table
        qsizetype firstParagraph = -1;
    };

    // Rows stay together while a cell is merged over them, up to a few screens.
    void addBandsOfRows(const ContentBlock& table)
    {
        constexpr qsizetype mostRows = 60;
        const ContentRows rows(table.children);
        for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
            qsizetype paragraph = -1;
            for (qsizetype bottom = rows[first].position + 1;
                 end < rows.size() && rows[end].position < std::min(bottom, rows[first].position + mostRows); ++end) {
                paragraph = paragraph < 0 ? firstParagraphOf(rows[end]) : paragraph;
                for (const ContentBlock& cell : rows[end].children)
                    bottom = std::max(bottom, rows[end].position + cell.rowSpan);
            }
            m_bands.append({&table, rows.subspan(first, end - first), paragraph});
        }
    }

    // As wide as its usual text needs, in points.
    QList<int> widthsByText(const ContentBlock& table, int columns) const
    {
        QList<QList<qsizetype>> lengths(columns);
        for (const ContentBlock& row : sampleOf(table)) {
            for (const ContentBlock& cell : row.children) {
                const qsizetype first = firstParagraphOf(cell);
                if (first < 0 || cell.columnSpan > 1 || cell.position >= columns)
                    continue;
                const QString& text = content().paragraphs[first].text;
                lengths[cell.position] << text.size() + std::ranges::count_if(text, [](QChar c) {
                                              return c.script() == QChar::Script_Hangul;
                                          });
            }
        }
        QList<int> widths;
        for (QList<qsizetype>& ofColumn : lengths) {
            std::sort(ofColumn.begin(), ofColumn.end());
            widths << static_cast<int>(std::min<qsizetype>(16 + (6 * ofColumn.value(ofColumn.size() * 4 / 5)), 300));
        }
        return widths;
    }

    // The interface's font is wider than a document's, and would break ids in the middle.
    QStringList longestWordsOf(const ContentBlock& table) const
    {
        constexpr qsizetype longestUnbroken = 18;
        QStringList words(columnCountOf(table));
        for (const ContentBlock& row : sampleOf(table)) {
            for (const ContentBlock& cell : row.children) {
                const qsizetype first = cell.columnSpan > 1 ? -1 : firstParagraphOf(cell);
                const QStringView text =
                    first < 0 ? QStringView() : QStringView(content().paragraphs[first].text).left(longestUnbroken * 2);
                for (const QStringView word : text.tokenize(u' ')) {
                    if (word.size() <= longestUnbroken && word.size() > words[cell.position].size()
                        && word.front().script() != QChar::Script_Hangul)
                        words[cell.position] = word.toString();
                }
            }
        }
        return words;
    }

    QList<int> widthsOf(const ContentBlock& table) const
    {
        const QList<int> stated = content().columnWidths.value(table.id);
        const int columns = columnCountOf(table);
        return stated.size() >= columns && stated.count(0) * 2 < stated.size() ? stated : widthsByText(table, columns);
    }

    // Excel lets long text run over or cuts it off. Here it wraps, so its column must have room.
    QList<int> widthsOfSheet(const ContentBlock& table) const
    {
        constexpr int widest = 340;
        const QList<int> stated = content().columnWidths.value(table.id);
        QList<int> widths =
            widthsByText(table, std::max(static_cast<int>(stated.size()), stated.isEmpty() ? columnCountOf(table) : 1));
        for (qsizetype column = 0; column < stated.size(); ++column)
            widths[column] = stated[column] == 0
                                 ? 0
                                 : std::clamp(stated[column], std::min(widths[column], 60 + (widths[column] / 2)),
                                              std::max(widths[column], std::min(widths[column] * 2, widest)));
        return widths;
    }

    QStringList headersOf(const ContentBlock& table, const QList<TableReading>& readings) const
    {
        const auto reading = std::ranges::find(readings, table.text, &TableReading::name);
        const bool hasHeader = reading != readings.end() && reading->kind == TableReading::Kind::Rows;
        const auto row =
            std::ranges::find(table.children, hasHeader ? reading->headerRow.value_or(0) : 0, &ContentBlock::position);
        QStringList headers;
        for (const ContentBlock& cell : row == table.children.end() ? ContentRows() : ContentRows(row->children)) {
            headers.resize(cell.position);
            headers << content().paragraphs.value(firstParagraphOf(cell)).text.simplified();
        }
        return headers;
    }

    ShownBlock tableOf(ContentRows rows, const QList<int>& widths, bool isSheet) const
    {
        const qsizetype top = rows.front().position;
        const auto height = static_cast<int>(rows.back().position - top) + 1;
        ShownBlock table{.kind = ShownBlock::Kind::Table,
                         .widths = widths,
                         .rows = height,
                         .firstRow = isSheet ? static_cast<int>(top) : 0};
        for (const ContentBlock& row : rows) {
            for (const ContentBlock& cell : row.children) {
                QRect place(static_cast<int>(cell.position), static_cast<int>(row.position - top), cell.columnSpan,
                            cell.rowSpan);
                // A title alone in its row runs on over the empty cells beside it.
                if (isSheet && row.children.size() == 1 && height == 1 && cell.columnSpan == 1
                    && runsOver(cell, widths))
                    place.setRight(static_cast<int>(widths.size()));
                place &= QRect(0, 0, static_cast<int>(widths.size()), height);
                if (!place.isEmpty() && (!isSheet || !cell.children.empty()))
                    table.cells.push_back({place, cell.fill, shown(cell.children)});
            }
        }
        return table;
    }

    bool runsOver(const ContentBlock& cell, const QList<int>& widths) const
    {
        constexpr int narrow = 150;
        return widths.value(cell.position) < narrow
               && content().paragraphs.value(firstParagraphOf(cell)).text.size() * 6 > widths.value(cell.position);
    }

    ShownBlocks shown(const ContentBlocks& blocks) const
    {
        ShownBlocks all;
        for (const ContentBlock& block : blocks)
            std::ranges::move(shown(block), std::back_inserter(all));
        return all;
    }

    ShownBlocks shown(const ContentBlock& block) const
    {
        if (block.kind == ContentKind::Table)
            return {tableOf(block.children, widthsOf(block), false)};
        if (block.paragraph < 0)
            return block.children.empty() ? insetBlocks(block)
                                          : ShownBlocks{ShownBlock::framing(shown(block.children))};
        ShownBlocks blocks = paragraphBlocks(block.paragraph);
        for (const ContentBlock& inset : block.children) {
            if (inset.kind == ContentKind::Equation && !inset.isOpaque)
                blocks.front().text.runs.append(
                    {{inset.position, inset.position + inset.text.size()}, {.isItalic = true}});
        }
        std::ranges::move(shown(block.children), std::back_inserter(blocks));
        return blocks;
    }

    QList<Band> m_bands;
    QList<ShownSheet> m_sheets;
};

} // namespace

std::unique_ptr<ShownDocument> shownBlocksOf(const SourceText& text, const QList<TableReading>& readings)
{
    return std::make_unique<ShownContent>(text, readings);
}

} // namespace shallot
