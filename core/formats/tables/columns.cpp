#include "core/formats/tables/columns.h"

#include "core/formats/tables/headers.h"
#include "core/language/obligation.h"

#include <QRegularExpression>
#include <QSet>

namespace shallot {

namespace {

constexpr qsizetype mostRowsSurveyed = 400;

template<class Columns>
auto& columnsFor(Columns& columns, MappedPart part)
{
    const std::array all{&columns.id, &columns.statement, &columns.title, &columns.links};
    return *all.at(static_cast<std::size_t>(part));
}

void addUnnamedColumns(RowTable& table)
{
    for (const GridRow& row : table.rows) {
        for (const GridCell& cell : row.cells) {
            if (table.columns.size() < RowTable::mostColumns
                && std::ranges::none_of(table.columns, [&](const GridColumn& other) {
                       return other.first <= cell.column && cell.column <= other.last;
                   }))
                table.columns.append({cell.column, cell.column});
        }
    }
    std::sort(table.columns.begin(), table.columns.end(),
              [](const GridColumn& a, const GridColumn& b) { return a.first < b.first; });
}

void surveyColumns(RowTable& table, const GridScene& scene)
{
    static const QRegularExpression sentence(uR"((?m)(?:[^\d.]\.|[다함됨음]|가능)$|\b(?:can|will)\b)"_s);
    static const QRegularExpression story(uR"((?is)^\W*as an? .*\bI (?:want|need|can|would))"_s);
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
            column.obligations += int{words > 2 && obligationSignOf({text, {}}, scene.lexicon) != ObligationSign::None};
            column.sentences += int{words > 3 && text.contains(sentence)};
            column.stories += int{text.contains(story)};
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
        // Beside the names of functions, an unknown column of a few words is some detail of theirs.
        const bool isTerse = c.role == LabelRole::None && c.words < c.filled * 4;
        return std::tuple(isCandidate, isFull, c.binds() && (isNamed || c.obligations * 2 > c.filled),
                          isNamed && c.obligations * 4 > c.filled * 3, isNamed && c.words >= c.filled * 2, !isTerse,
                          size);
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
                          c.distinct);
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
    // A row may state its requirement in another of the columns that are named for one.
    for (int i = 0; i < table.columns.size() && !table.chosen.statement.isEmpty(); ++i) {
        const GridColumn& column = table.columns[i];
        if ((column.role == LabelRole::Statement || column.role == LabelRole::Requirement) && column.sentences > 0
            && !(table.chosen.statement + table.chosen.title + table.chosen.id).contains(i))
            table.chosen.statement << i;
    }
}

// True if the table has as many columns, with ids in the same ones and most of its text in the same one.
bool fitsColumns(const RowTable& table, const QList<GridColumn>& before)
{
    const auto holdsIds = [](const GridColumn& column) { return column.ids * 2 > column.filled; };
    const auto wordiestOf = [](const QList<GridColumn>& columns) {
        return std::ranges::max_element(columns, {}, &GridColumn::letters) - columns.begin();
    };
    return before.size() > 1 && std::ranges::equal(table.columns, before, {}, holdsIds, holdsIds)
           && wordiestOf(table.columns) == wordiestOf(before);
}

std::optional<RowTable> continuationIn(const GridScene& scene, QList<GridColumn> before)
{
    RowTable table{.rows = {scene.grid.rows.constData(), static_cast<std::size_t>(scene.grid.rows.size())}};
    addUnnamedColumns(table);
    surveyColumns(table, scene);
    if (before.size() != table.columns.size())
        before.removeIf([](const GridColumn& column) { return column.filled == 0; });
    // Its first row must be one of data: it has an id, or nothing stands between the two tables.
    const bool startsWithId = std::ranges::any_of(
        table.rows.front().cells, [&](const GridCell& cell) { return !idInCell(scene.textOf(&cell)).isEmpty(); });
    if (!fitsColumns(table, before) || (!startsWithId && (scene.grid.isSheet || !scene.grid.caption.isEmpty())))
        return std::nullopt;
    for (qsizetype i = 0; i < before.size(); ++i)
        std::tie(table.columns[i].header, table.columns[i].role) = std::tie(before[i].header, before[i].role);
    guessColumns(table);
    return table;
}

void applyMapping(RowTable& table, const Mapping& mapping)
{
    for (auto named = mapping.columns.cbegin(); named != mapping.columns.cend(); ++named) {
        const int column = table.columnCalled(named.value());
        columnsFor(table.chosen, named.key()) = column < 0 ? QList<int>() : QList<int>{column};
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

int RowTable::columnCalled(const QString& name) const
{
    const int letter = columnNamed(name);
    return bestColumn(*this, {},
                      [&](const GridColumn& c) {
                          const bool hasHeader = c.header.compare(name, Qt::CaseInsensitive) == 0;
                          return std::tuple(hasHeader || (c.first <= letter && letter <= c.last), hasHeader);
                      })
        .value(0, -1);
}

QList<RowTable> rowTablesIn(const GridScene& scene, const Mapping& mapping, const QList<GridColumn>& before)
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
    if (headers.isEmpty()) {
        const HeaderRows found = headerRowsIn(scene);
        if (auto table = found.areLabelled || before.isEmpty() ? std::nullopt : continuationIn(scene, before)) {
            applyMapping(*table, mapping);
            return {*table};
        }
        headers = found.indexes;
        // The rows above a repeated header may be the end of the table before.
        if (found.areLabelled && headers.first() > 2 && !grid.isSheet)
            headers.prepend(-1);
    }
    QList<RowTable> tables;
    for (qsizetype i = 0; i < headers.size(); ++i) {
        RowTable table{.rows = rows.first(headers.value(i + 1, grid.rows.size())).subspan(headers[i] + 1)};
        if (headers[i] >= 0)
            readHeader(table, headers[i], scene);
        if (headers[i] >= 0 && i + 1 < headers.size())
            dropNextTitleBlock(table, headers.value(int{headers.first() < 0}), scene);
        addUnnamedColumns(table);
        surveyColumns(table, scene);
        guessColumns(table);
        applyMapping(table, mapping);
        tables.append(table);
    }
    return tables;
}

} // namespace shallot
