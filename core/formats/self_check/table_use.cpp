#include "core/formats/self_check/table_use.h"

#include "core/formats/tables/labels.h"

namespace shallot {

namespace {

constexpr qsizetype rowsLookedAt = 200;

int longestColumnOf(const Passages& passages, const SourcePassage& row)
{
    const auto cells = passages.cellsOf(row);
    return std::ranges::max_element(cells, {},
                                    [&](const Passages::Cell& cell) { return passages.sourceOf(cell).length(); })
        ->column;
}

template<class Value>
Value commonestOf(const QList<Value>& values)
{
    const auto found = std::ranges::max_element(values, {}, [&](const Value& value) { return values.count(value); });
    return found == values.end() ? Value() : *found;
}

bool namesRequirementColumn(const Passages& passages, const SourcePassage& header, const Lexicon& lexicon)
{
    return std::ranges::any_of(passages.cellsOf(header), [&](const Passages::Cell& cell) {
        const LabelRole role = roleOfLabel(passages.wordsOf(cell).text(), lexicon);
        return role == LabelRole::RequirementId || role == LabelRole::Requirement;
    });
}

TableUse useOfTable(const Passages& passages, Span rows, const Lexicon& lexicon)
{
    constexpr qsizetype deepestHeader = 12;
    static constexpr WordList otherTables{"other-tables"};
    TableUse use;
    QList<int> columns;
    QList<qsizetype> widths;
    for (qsizetype i = rows.begin; i < rows.end; ++i) {
        const SourcePassage& row = passages[i];
        if (row.item < 0) {
            if (use.header < 0 && use.items == 0 && i < rows.begin + deepestHeader
                && isHeaderRow(passages, row, lexicon))
                use.header = i;
            else if (use.header >= 0 && use.items > 0 && use.otherHeader < 0
                     && row.cells.length() * 2 <= passages[use.header].cells.length()
                     && isHeaderRow(passages, row, lexicon))
                use.otherHeader = i;
            continue;
        }
        use.items += int{use.lastItem < 0 || passages[use.lastItem].item != row.item};
        use.firstItem = use.firstItem < 0 ? i : use.firstItem;
        use.lastItem = i;
        if (++use.rowsOfItems < rowsLookedAt) {
            columns << longestColumnOf(passages, row);
            widths << row.cells.length();
        }
    }
    use.wordsColumn = commonestOf(columns);
    use.itemCells = commonestOf(widths);
    const QString& name = passages.tableName(passages[rows.begin].table);
    use.named = lexicon.mentions(otherTables, name) && !mentionsRequirements(name)
                    ? Expectation::Aside
                    : expectationOf(name, Expectation::Neutral, lexicon);
    use.looksLikeRequirements =
        use.items == 0
        && (use.named == Expectation::Requirements
            || (use.header >= 0 && namesRequirementColumn(passages, passages[use.header], lexicon)));
    return use;
}

} // namespace

bool TableUse::isSibling(const Passages& passages, qsizetype row, const Lexicon& lexicon) const
{
    const SourcePassage& rowPassage = passages[row];
    if (items == 0 || isOfCards() || isInOtherBlock(row) || row <= (header < 0 ? firstItem : header)
        || isHeaderRow(passages, rowPassage, lexicon))
        return false;
    const auto cells = passages.cellsOf(rowPassage);
    const QString longest = passages.wordsOf(rowPassage).text();
    if (!longest.contains(u' ') && std::ranges::any_of(longest, [](QChar c) { return c.isDigit(); }))
        return false;
    const auto words = std::ranges::find(cells, wordsColumn, &Passages::Cell::column);
    const bool hasWords = words != cells.end() && passages.sourceOf(*words).length() > 3;
    // A row with one cell heads a group, and what follows the last item may be a block of notes.
    const qsizetype fewest = row > lastItem ? itemCells - 1 : (itemCells + 1) / 2;
    return rowPassage.cells.length() >= std::max<qsizetype>(std::min<qsizetype>(2, itemCells), fewest)
           && (hasWords || rowPassage.cells.length() >= std::max<qsizetype>(3, itemCells - 1));
}

QList<TableUse> usesOfTables(const Passages& passages, const Lexicon& lexicon)
{
    QList<TableUse> uses(passages.tableCount());
    for (Span rows; rows.end < passages.all().size();) {
        rows = {rows.end, rows.end + 1};
        const qsizetype table = passages[rows.begin].table;
        while (rows.end < passages.all().size() && passages[rows.end].table == table)
            ++rows.end;
        if (table >= 0)
            uses[table] = useOfTable(passages, rows, lexicon);
    }
    return uses;
}

bool isHeaderRow(const Passages& passages, const SourcePassage& row, const Lexicon& lexicon)
{
    const auto labels = std::ranges::count_if(passages.cellsOf(row), [&](const Passages::Cell& cell) {
        return roleOfLabel(passages.wordsOf(cell).text(), lexicon) != LabelRole::None;
    });
    return labels > 1 && labels * 3 >= row.cells.length() * 2;
}

} // namespace shallot
