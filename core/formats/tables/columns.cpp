#include "core/formats/tables/columns.h"

#include "core/language/obligation.h"

#include <QSet>

namespace shallot {

namespace {

constexpr qsizetype mostRowsAboveHeader = 30;
constexpr qsizetype mostRowsSurveyed = 400;
constexpr qsizetype mostColumns = 256;

template<class Columns>
auto& columnsFor(Columns& columns, MappedPart part)
{
    const std::array all{&columns.id, &columns.statement, &columns.title, &columns.links};
    return *all.at(static_cast<std::size_t>(part));
}

struct HeaderSigns {
    qsizetype labels = 0;
    qsizetype ids = 0;
    qsizetype wordings = 0;
    bool hasData = false;

    bool makeHeaderOf(const GridRow& row) const
    {
        return !hasData && labels * 5 >= row.cells.size() * 2 && labels >= 2 && ids + wordings > 0;
    }
};

HeaderSigns signsOf(const GridRow& row, const GridScene& scene)
{
    constexpr qsizetype longestHeader = 90;
    HeaderSigns signs;
    for (const GridCell& cell : row.cells) {
        const QString text = scene.textOf(&cell);
        const LabelRole role = roleOfLabel(text, scene.lexicon);
        // Further right a header may well be a release's number or a date.
        const bool isId = role == LabelRole::None && signs.labels < 2 && !idInCell(text).isEmpty();
        if (text.size() > longestHeader || isId)
            return {.hasData = true};
        signs.labels += int{role != LabelRole::None};
        signs.ids += int{namesAnId(role)};
        signs.wordings += int{namesWording(role)};
    }
    return signs;
}

// With headers in a language that is not known, the header is the row above the first id.
qsizetype headerByContent(const GridScene& scene)
{
    const QList<GridRow>& rows = scene.grid.rows;
    const auto hasId = [&](const GridRow& row) {
        return row.cells.size() > 1 && std::ranges::any_of(row.cells.mid(0, 3), [&](const GridCell& cell) {
                   return !idInCell(scene.textOf(&cell)).isEmpty() || scene.leadOf(cell);
               });
    };
    for (qsizetype i = 0; i < std::min(rows.size(), mostRowsAboveHeader); ++i) {
        if (hasId(rows[i]) && (i + 1 == rows.size() || hasId(rows[i + 1])))
            return i - 1;
    }
    return signsOf(rows.first(), scene).labels > 0 ? 0 : -1;
}

// The indexes of the header rows; -1 stands for none.
QList<qsizetype> headersIn(const GridScene& scene)
{
    const QList<GridRow>& rows = scene.grid.rows;
    // A title block has labels too, but fewer that count.
    const auto weightOf = [&](const GridRow& row) {
        const HeaderSigns signs = signsOf(row, scene);
        return signs.makeHeaderOf(row)
                   ? signs.labels + 3 * std::min<qsizetype>(signs.ids, 1) + 2 * std::min<qsizetype>(signs.wordings, 2)
                   : 0;
    };
    const auto top = std::max_element(rows.begin(), rows.begin() + std::min(rows.size(), mostRowsAboveHeader),
                                      [&](const GridRow& a, const GridRow& b) { return weightOf(a) < weightOf(b); });
    if (weightOf(*top) == 0)
        return {headerByContent(scene)};
    QList<qsizetype> headers;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const HeaderSigns signs = signsOf(rows[i], scene);
        const bool isRepeat = signs.labels == rows[i].cells.size()
                              && scene.textOf(&rows[i].cells.first()) == scene.textOf(&top->cells.first());
        if (&rows[i] == &*top || (signs.makeHeaderOf(rows[i]) && signs.wordings > 0 && (signs.ids > 0 || isRepeat)))
            headers << i;
    }
    return headers;
}

void addHeaders(QList<GridColumn>& columns, const GridRow& row, const GridScene& scene)
{
    for (const GridCell& cell : row.cells.mid(0, mostColumns)) {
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
        return std::ranges::none_of(
            header.cells, [&](const GridCell& above) { return above.column == cell.column && above.columnSpan == 1; });
    };
    const HeaderSigns signs = signsOf(row, scene);
    return row.number == header.number + 1 && !signs.hasData && signs.labels > 0 && row.cells.size() > 1
           && std::ranges::all_of(row.cells, isUnder);
}

void addUnnamedColumns(RowTable& table)
{

    for (const GridRow& row : table.rows) {
        for (const GridCell& cell : row.cells) {
            if (table.columns.size() < mostColumns && std::ranges::none_of(table.columns, [&](const GridColumn& own) {
                    return own.first <= cell.column && cell.column <= own.last;
                }))
                table.columns.append({cell.column, cell.column});
        }
    }
    std::sort(table.columns.begin(), table.columns.end(),
              [](const GridColumn& a, const GridColumn& b) { return a.first < b.first; });
}

void surveyColumns(RowTable& table, const GridScene& scene)
{
    const auto sample = table.rows.first(std::min<std::size_t>(table.rows.size(), mostRowsSurveyed));
    const bool hasSections =
        std::ranges::count_if(sample, [](const GridRow& row) { return row.cells.size() > 1; }) * 3 > std::ssize(sample);
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        GridColumn& column = table.columns[i];
        QSet<QString> seen;
        for (const GridRow& row : sample) {
            const GridCell* cell = hasSections && row.cells.size() == 1 ? nullptr : table.cellOf(row, i, scene);
            const QString text = scene.textOf(cell);
            if (std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); }))
                continue;
            const QString id = namesAnId(column.role) ? idOrLeadingIdIn(text) : idInCell(text);
            const qsizetype words = text.count(u' ') + text.count(u'\n') + 1;

            seen.insert(text);
            column.sample = column.sample.isEmpty() ? text : column.sample;
            ++column.filled;
            column.ids += int{!id.isEmpty()};
            column.letteredIds += int{isLetteredId(id)};
            column.leads += int{id.isEmpty() && scene.leadOf(*cell)};
            // A priority column is full of "Must have".
            column.obligations += int{words > 2 && obligationSignOf({text, {}}) != ObligationSign::None};
            column.words += words;
            column.letters += id.isEmpty() ? text.size() : 0;
        }
        column.distinct = seen.size();
    }
}

template<class Rank>
QList<int> bestColumn(const RowTable& table, const QList<int>& taken, Rank rank)
{
    int best = -1;
    for (int i = 0; i < table.columns.size(); ++i) {
        if (!taken.contains(i) && std::get<0>(rank(table.columns[i]))
            && (best < 0 || rank(table.columns[i]) > rank(table.columns[best])))
            best = i;
    }
    return best < 0 ? QList<int>() : QList<int>{best};
}

qsizetype fullestOf(const RowTable& table)
{
    return table.columns.isEmpty() ? 0 : std::ranges::max(table.columns, {}, &GridColumn::filled).filled;
}

QList<int> guessStatement(const RowTable& table)
{
    const qsizetype rows = fullestOf(table);
    return bestColumn(table, {}, [rows](const GridColumn& c) {
        const bool isCandidate = c.letters > 0 && (namesWording(c.role) || c.role == LabelRole::None);
        const bool isFull = c.filled * 4 >= rows;
        const bool isNamed = namesWording(c.role) && c.role != LabelRole::Title;
        // Of two unnamed texts the left one is the statement, unless it is much the shorter.
        const double size = static_cast<double>(c.letters) / (c.role == LabelRole::None ? 1 + c.first * 0.1 : 1);
        return std::tuple(isCandidate, isFull, c.binds() && (isNamed || c.obligations * 2 > c.filled),
                          isNamed && c.words >= c.filled * 2, size);
    });
}

QList<int> guessId(const RowTable& table)
{
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    return bestColumn(table, table.chosen.statement, [&](const GridColumn& c) {
        const bool isNamed = c.role == LabelRole::RequirementId || c.role == LabelRole::Id;
        const bool isUnique = c.distinct * 10 >= c.filled * 7;
        const bool isPlaced = c.first < statement.first && isUnique && c.filled * 2 >= statement.filled
                              && (c.role == LabelRole::None
                                  || (c.isLettered() && c.role != LabelRole::Links && c.role != LabelRole::Attribute));
        const bool holdsIds = c.ids * 2 > c.filled || (isNamed && c.filled > 0 && c.words == c.filled && isUnique);
        // Of a group's id and the row's, the row's.
        const bool isPerRow = c.distinct * 10 >= statement.filled * 7;
        return std::tuple(holdsIds && (namesAnId(c.role) || isPlaced), c.isLettered() && namesAnId(c.role),
                          c.isLettered(), isPerRow, c.role == LabelRole::RequirementId, isNamed, namesAnId(c.role),
                          isPerRow ? 0 : c.distinct);
    });
}

void guessColumns(RowTable& table)
{
    table.chosen.statement = guessStatement(table);
    table.chosen.id = guessId(table);
    table.chosen.title = bestColumn(table, table.chosen.statement + table.chosen.id, [](const GridColumn& c) {
        return std::tuple(c.filled > 0 && (c.role == LabelRole::Title || c.role == LabelRole::Requirement), c.distinct);
    });
    table.chosen.links = bestColumn(
        table, table.chosen.id, [](const GridColumn& c) { return std::tuple(c.role == LabelRole::Links, c.filled); });
}

void applyMapping(RowTable& table, const Mapping& mapping)
{
    for (auto named = mapping.columns.cbegin(); named != mapping.columns.cend(); ++named) {
        const int letter = columnNamed(named.value());
        columnsFor(table.chosen, named.key()) = bestColumn(table, {}, [&](const GridColumn& c) {
            const bool hasHeader = c.header.compare(named.value(), Qt::CaseInsensitive) == 0;
            return std::tuple(hasHeader || (c.first <= letter && letter <= c.last), hasHeader);
        });
    }
}

} // namespace

const GridCell* RowTable::cellOf(const GridRow& row, qsizetype column, const GridScene& scene) const
{
    const GridCell* longest = nullptr;
    auto cell = std::ranges::lower_bound(row.cells, columns[column].first, {}, &GridCell::column);
    for (; cell != row.cells.end() && cell->column <= columns[column].last; ++cell) {
        if (!longest || scene.sourceOf(*cell).length() > scene.sourceOf(*longest).length())
            longest = &*cell;
    }
    return longest;
}

const GridCell* RowTable::firstFilled(const GridRow& row, const QList<int>& among, const GridScene& scene) const
{
    for (const int column : among) {
        if (const GridCell* cell = cellOf(row, column, scene))
            return cell;
    }
    return nullptr;
}

const GridColumn& RowTable::columnOf(MappedPart part) const
{
    static const GridColumn blank;
    return columnsFor(chosen, part).isEmpty() ? blank : columns[columnsFor(chosen, part).first()];
}

QString RowTable::nameOf(qsizetype column, const Grid& grid) const
{
    return grid.headers.isEmpty() ? columnName(columns[column].first) : columns[column].header;
}

QList<RowTable> rowTablesIn(const GridScene& scene, const Mapping& mapping)
{
    const Grid& grid = scene.grid;
    const std::span<const GridRow> rows(grid.rows.constData(), grid.rows.size());
    if (!grid.headers.isEmpty()) {
        RowTable table{.rows = rows, .chosen = grid.given};
        for (int i = 0; i < grid.headers.size(); ++i)
            table.columns.append({i, i, grid.headers[i]});
        applyMapping(table, mapping);
        return {table};
    }
    QList<qsizetype> headers;
    if (mapping.headerRow)
        headers << std::ranges::upper_bound(rows, *mapping.headerRow, {}, &GridRow::number) - rows.begin() - 1;
    else
        headers = headersIn(scene);
    QList<RowTable> tables;
    for (qsizetype i = 0; i < headers.size(); ++i) {
        RowTable table{.rows = rows.first(headers.value(i + 1, grid.rows.size())).subspan(headers[i] + 1)};
        if (headers[i] >= 0) {
            const GridRow& header = rows[headers[i]];
            table.headerRow = header.number;
            if (!table.rows.empty() && isSubheader(table.rows.front(), header, scene)) {
                addHeaders(table.columns, table.rows.front(), scene);
                table.rows = table.rows.subspan(1);
            }
            addHeaders(table.columns, header, scene);
            // Headers that are merged down have their text in the row above.
            if (headers[i] > 0 && std::ranges::any_of(rows[headers[i] - 1].cells, [&](const GridCell& cell) {
                    return cell.rowSpan > header.number - rows[headers[i] - 1].number;
                }))
                addHeaders(table.columns, rows[headers[i] - 1], scene);
        }
        addUnnamedColumns(table);
        surveyColumns(table, scene);
        guessColumns(table);
        applyMapping(table, mapping);
        tables.append(table);
    }
    return tables;
}

} // namespace shallot
