#include "core/formats/tables/readings.h"

#include "core/formats/tables/cards.h"
#include "core/formats/tables/cell_lists.h"
#include "core/formats/tables/evidence.h"
#include "core/formats/tables/findings_sheet.h"
#include "core/formats/tables/row_filter.h"
#include "core/formats/tables/rows.h"

namespace shallot {

namespace {

// Nothing if there are too many to choose from.
QStringList choicesIn(const RowTable& table, qsizetype column, const GridScene& scene)
{
    constexpr qsizetype mostChoices = 40;
    if (table.columns[column].distinct > mostChoices)
        return {};
    QStringList values = valuesIn(table, column, scene);
    values.removeDuplicates();
    return values.size() > mostChoices ? QStringList() : values;
}

void describeColumns(TableReading& reading, const RowTable& table, const GridScene& scene)
{
    reading.headerRow = scene.grid.headers.isEmpty() ? std::optional(table.headerRow) : std::nullopt;
    reading.columns.clear();
    reading.chosen.clear();
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        const QString name = table.nameOf(i, scene.grid);
        reading.columns.append({name, table.columns[i].header, table.columns[i].sample, choicesIn(table, i, scene)});
        for (const MappedPart part : allMappedParts) {
            if (&table.columnOf(part) == &table.columns[i])
                reading.chosen.insert(part, name);
        }
    }
}

qsizetype explainedBy(const QList<Offer>& offers)
{
    qsizetype sum = 0;
    for (const Offer& offer : offers)
        sum += offer.weight >= Offer::possible && !offer.items.isEmpty() ? offer.explained : 0;
    return sum;
}

qsizetype idsIn(const QList<Offer>& offers)
{
    qsizetype count = 0;
    for (const Offer& offer : offers)
        count += std::ranges::count_if(offer.items, &Item::hasOwnId);
    return count;
}

// "ID | FR-1 | FR-2": the labels run down the side, and each column is a requirement.
bool liesOnItsSide(const GridScene& scene)
{
    return std::ranges::any_of(scene.grid.rows.mid(0, 3), [&](const GridRow& row) {
        return row.cells.size() > 2 && namesAnId(roleOfLabel(scene.textOf(&row.cells.first()), scene.lexicon))
               && std::ranges::all_of(row.cells.mid(1), [&](const GridCell& cell) {
                      const QString id = idInCell(scene.textOf(&cell));
                      return isLetteredId(id) && id.back().isDigit();
                  });
    });
}

Grid turned(Grid grid)
{
    QMap<int, GridRow> rows;
    for (const GridRow& row : std::as_const(grid.rows)) {
        for (const GridCell& cell : row.cells) {
            rows[cell.column].number = cell.column + 1;
            rows[cell.column].cells.append({row.number - 1, cell.rowSpan, cell.columnSpan, cell.texts});
        }
    }
    grid.rows = rows.values();
    return grid;
}

} // namespace

QList<Offer> TableReader::asRows(const GridScene& scene, Topic topic, const Mapping& mapping, TableReading& reading)
{
    QList<Offer> offers;
    qsizetype most = -1;
    for (const RowTable& table : rowTablesIn(scene, mapping, std::exchange(m_lastColumns, {}))) {
        Offer offer = readRows(table, mapping, scene);
        if (offer.items.size() > most)
            describeColumns(reading, table, scene);
        most = std::max(most, offer.items.size());
        offer.topic = topic;
        for (const GridColumn& column : table.columns)
            offer.shape += squeezedLabel(column.header);
        offer.isStated = !scene.grid.headers.isEmpty() || !mapping.columns.isEmpty();
        if (!offer.items.isEmpty())
            weighRows(offer, table, scene);
        if (offer.isStated) {
            offer.weight = std::max(offer.weight, Offer::sure);
            offer.isUncertain = false;
            offer.leftOver.removeIf([](const Unread& left) { return left.reason == UnreadReason::LeftOverColumn; });
        }
        if (offer.weight >= Offer::likely && !offer.shape.isEmpty())
            m_lastColumns = table.columns;
        offers << offer;
    }
    return offers;
}

QList<Offer> TableReader::offersOf(const GridScene& scene, Topic topic, const Mapping& mapping, TableReading& reading)
{
    QList<Offer> best = asRows(scene, topic, mapping, reading);
    const bool isStated = std::ranges::any_of(best, &Offer::isStated);
    if (mapping.isSkipped || (!isStated && isFindingsSheet(scene.grid, scene.texts)))
        return {{.source = reading.source, .weight = -1}};
    if (isStated || !mapping.only.isEmpty() || !mapping.except.isEmpty())
        return best;
    // A card takes two rows or more, so no other reading of a long table could name as many.
    constexpr qsizetype manyIds = 200;
    if (idsIn(best) > std::max(manyIds, scene.grid.rows.size() * 3 / 4) && explainedBy(best) > 0)
        return best;
    const auto compete = [&](QList<Offer> rival) {
        // Requirements with ids say more than the form that they are written into.
        const bool namesMore = idsIn(best) == 0 && idsIn(rival) > 1 && explainedBy(rival) * 4 > explainedBy(best);
        // To give up ids, it takes a reading that is much better.
        const qsizetype needed = explainedBy(best) * (idsIn(rival) < idsIn(best) ? 2 : 1);
        // One card under a list of rows does not take the list's place.
        const bool isFragment =
            scene.grid.isSheet && rival.size() == 1 && rival.first().items.size() == 1
            && std::ranges::any_of(best, [&](const Offer& offer) {
                   return offer.items.size() > 4 && offer.weight >= Offer::likely
                          && offer.items[4].source.end < rival.first().items.first().statement().sourceSpan().begin
                          && idsIn(rival) == 0;
               });
        // The header of a table that counts the requirements is no card.
        const bool isSummary = best.size() == 1 && best.first().isSummary && idsIn(rival) == 0;
        if ((explainedBy(rival) <= needed && !namesMore) || isFragment || isSummary)
            return;
        for (Offer& offer : rival) {
            offer.source = reading.source;
            offer.topic = topic;
        }
        best = rival;
        m_lastColumns.clear();
    };
    compete({cardsIn(scene, topic)});
    compete({listsInCells(scene)});
    if (liesOnItsSide(scene)) {
        const Grid grid = turned(scene.grid);
        TableReading unused;
        QList<Offer> offers = asRows({grid, scene.texts, scene.lexicon}, topic, {}, unused);
        for (Offer& offer : offers) {
            offer.isCards = true;
            offer.leftOver.clear();
            // The cells of one requirement are not together in the source.
            for (Item& item : offer.items)
                item.source = item.statement().isEmpty() ? item.source : item.statement().sourceSpan();
            offer.setAside << reading.source;
        }
        compete(offers);
    }
    return best;
}

} // namespace shallot
