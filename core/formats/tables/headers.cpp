#include "core/formats/tables/headers.h"

namespace shallot {

namespace {

constexpr qsizetype mostRowsAboveHeader = 30;

struct HeaderSigns {
    qsizetype labels = 0;
    qsizetype ids = 0;
    qsizetype wordings = 0;
    bool hasData = false;

    bool makeHeaderOf(const GridRow& row) const
    {
        return !hasData && (labels * 5 >= row.cells.size() * 2 || labels > 3) && labels >= 2 && ids + wordings > 0;
    }
};

HeaderSigns signsOf(const GridRow& row, const GridScene& scene)
{
    constexpr qsizetype longestHeader = 90;
    HeaderSigns signs;
    LabelRole before = LabelRole::None;
    for (const GridCell& cell : row.cells) {
        const QString text = scene.textOf(&cell);
        const LabelRole role = roleOfLabel(text, scene.lexicon);
        // Further right a header may well be a release's number or a date, or carry advice on filling it in.
        const bool isId = role == LabelRole::None
                          && (signs.labels < 2 || (before == LabelRole::RequirementId && isLetteredId(idInCell(text))))
                          && std::ranges::any_of(idInCell(text), [](QChar c) { return c.isDigit(); });
        if ((text.size() > longestHeader && signs.labels < 4) || isId)
            return {.hasData = true};
        before = role;
        signs.labels += int{role != LabelRole::None};
        signs.ids += int{namesAnId(role)};
        signs.wordings += int{namesWording(role)};
    }
    return signs;
}

// With headers that are not known, the header is the row above the first id, or else the first full row.
qsizetype headerByContent(const GridScene& scene)
{
    const QList<GridRow> rows = scene.grid.rows.mid(0, mostRowsAboveHeader + 1);
    const auto hasId = [&](const GridRow& row) {
        return row.cells.size() > 1 && std::ranges::any_of(row.cells.mid(0, 3), [&](const GridCell& cell) {
                   return !idInCell(scene.textOf(&cell)).isEmpty() || scene.leadOf(cell);
               });
    };
    for (qsizetype i = 0; i < std::min(rows.size(), mostRowsAboveHeader); ++i) {
        // A remark may stand across the table between two requirements.
        const qsizetype next = i + 1
                               + int{i + 2 < rows.size() && rows[i + 1].cells.size() == 1 && i > 0
                                     && !hasId(rows[i - 1]) && rows[i - 1].cells.size() > 1};
        if (hasId(rows[i]) && (next == rows.size() || hasId(rows[next])))
            return i - 1;
    }
    const auto widthOf = [](const GridRow& row) { return row.cells.size(); };
    const qsizetype widest = widthOf(std::ranges::max(rows, {}, widthOf));
    const auto full = std::ranges::find_if(rows, [&](const GridRow& row) { return widthOf(row) * 4 >= widest * 3; });
    if (signsOf(*full, scene).labels > 0)
        return full - rows.begin();
    return signsOf(rows.first(), scene).labels > 0 ? 0 : -1;
}

bool repeatsHeader(const GridRow& row, const GridRow& header, const GridScene& scene)
{
    const auto labelOf = [&](const GridCell& cell) { return squeezedLabel(scene.textOf(&cell)); };
    return std::ranges::equal(row.cells, header.cells, {}, labelOf, labelOf);
}

void addHeaders(QList<GridColumn>& columns, const GridRow& row, const GridScene& scene)
{
    for (const GridCell& cell : row.cells.mid(0, RowTable::mostColumns)) {
        const QString text = scene.textOf(&cell);
        GridColumn column{cell.column, cell.column + cell.columnSpan - 1, text.simplified(),
                          roleOfLabel(text, scene.lexicon)};
        const auto overlaps = [&](const GridColumn& other) {
            return other.first <= column.last && column.first <= other.last;
        };
        if (std::ranges::none_of(columns, overlaps))
            columns.append(column);
    }
}

// Under a header that is merged across, the next row has headers of its own.
bool isSubheader(const GridRow& row, const GridRow& header, const GridScene& scene)
{
    const auto isUnder = [&](const GridCell& cell) {
        return std::ranges::none_of(header.cells, [&](const GridCell& above) {
            return above.column == cell.column && above.columnSpan <= cell.columnSpan;
        });
    };
    const HeaderSigns signs = signsOf(row, scene);
    const bool isBesideMerged =
        std::ranges::any_of(header.cells, [](const GridCell& cell) { return cell.rowSpan > 1; });
    return row.number == header.number + 1 && row.cells.size() > 1 && std::ranges::all_of(row.cells, isUnder)
           && (isBesideMerged || (!signs.hasData && signs.labels > 0));
}

} // namespace

HeaderRows headerRowsIn(const GridScene& scene)
{
    const QList<GridRow>& rows = scene.grid.rows;
    // A title block has labels too, but fewer that count.
    const auto weightOf = [&](const GridRow& row) {
        const HeaderSigns signs = signsOf(row, scene);
        return signs.makeHeaderOf(row)
                   ? signs.labels + 3 * std::min<qsizetype>(signs.ids, 1) + 2 * std::min<qsizetype>(signs.wordings, 2)
                   : 0;
    };
    const auto top =
        std::ranges::max_element(rows.begin(), rows.begin() + std::min(rows.size(), mostRowsAboveHeader), {}, weightOf);
    if (weightOf(*top) == 0)
        return {{headerByContent(scene)}};
    HeaderRows headers{.areLabelled = true};
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const GridRow& row = rows[i];
        const HeaderSigns signs = signsOf(row, scene);
        if (!signs.makeHeaderOf(row))
            continue;
        if (!headers.indexes.isEmpty() && headers.indexes.last() == i - 1 && isSubheader(row, rows[i - 1], scene))
            continue;
        // Cells of data read like labels now and then, so a further header must be set off or be nearly all labels.
        const bool isSetOff = i == 0 || rows[i - 1].number + 1 < row.number || rows[i - 1].cells.size() == 1;
        const bool isAllLabels = signs.labels * 4 >= row.cells.size() * 3;
        const bool opensTable = signs.wordings > 0 && int{isSetOff} + int{isAllLabels} + int{signs.ids > 0} > 1;
        if (opensTable || repeatsHeader(row, *top, scene))
            headers.indexes << i;
    }
    return headers;
}

void dropNextTitleBlock(RowTable& table, qsizetype firstHeader, const GridScene& scene)
{
    const auto lettersOf = [&](const GridRow& row) {
        QString letters;
        for (const GridCell& cell : row.cells)
            letters += scene.textOf(&cell);
        letters.removeIf([](QChar c) { return !c.isLetter(); });
        return letters;
    };
    QStringList block;
    for (const GridRow& row : scene.grid.rows.mid(0, std::max<qsizetype>(firstHeader, 0)))
        block << lettersOf(row);
    // The title of the next section may stand between the block and the header.
    std::size_t end = table.rows.size() - int{!table.rows.empty() && table.rows.back().cells.size() == 1};
    const std::size_t before = end;
    while (end > 0 && block.contains(lettersOf(table.rows[end - 1])))
        --end;
    if (end < before)
        table.rows = table.rows.first(end);
}

void readHeader(RowTable& table, qsizetype index, const GridScene& scene)
{
    const QList<GridRow>& rows = scene.grid.rows;
    const GridRow& header = rows[index];
    table.headerRow = header.number;
    if (!table.rows.empty() && isSubheader(table.rows.front(), header, scene)) {
        addHeaders(table.columns, table.rows.front(), scene);
        table.rows = table.rows.subspan(1);
    }
    addHeaders(table.columns, header, scene);
    if (index == 0)
        return;
    const GridRow& above = rows[index - 1];
    // Headers that are merged down have their text in the row above.
    if (std::ranges::any_of(above.cells,
                            [&](const GridCell& cell) { return cell.rowSpan > header.number - above.number; }))
        addHeaders(table.columns, above, scene);
    else if (above.cells.size() == 1)
        table.caption = scene.textOf(&above.cells.first());
}

} // namespace shallot
