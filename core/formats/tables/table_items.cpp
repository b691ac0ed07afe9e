#include "core/formats/tables/table_items.h"

#include "core/formats/markdown/ids.h"
#include "core/formats/tables/cards.h"
#include "core/formats/tables/findings_sheet.h"
#include "core/formats/tables/rows.h"
#include "core/language/obligation.h"
#include "core/project/settings.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// How sure it is that a table holds requirements.
enum class Evidence : quint8 { None, Titles, Weak, Strong, Cards, Stated };

struct Offer {
    qsizetype grid = 0;
    QList<Item> items;
    Evidence evidence = Evidence::None;
    QString statementHeader;
    bool binds = false;
    bool isUncertain = false;

    bool isLettered() const
    {
        return std::ranges::count_if(items, [](const Item& item) { return isLetteredId(item.id); }) * 2 > items.size();
    }
    qsizetype meanLength() const
    {
        return std::accumulate(items.begin(), items.end(), qsizetype{0},
                               [](qsizetype sum, const Item& item) { return sum + item.text().size(); })
               / std::max<qsizetype>(items.size(), 1);
    }
};

bool isOtherTable(const GridScene& scene)
{
    static const WordList others{"other-tables"};
    static const WordList asides{"aside-headings"};
    const Grid& grid = scene.grid;
    const QString name = grid.isSheet ? QString(grid.name).replace(u'_', u' ') : grid.context;
    return grid.isHidden
           || (name.count(u' ') < 4 && (scene.lexicon.mentions(others, name) || scene.lexicon.mentions(asides, name)));
}

Evidence evidenceOf(const Offer& offer, const RowTable& table, const GridScene& scene)
{
    static const WordList prefixes{"requirement-prefixes"};
    const GridColumn& id = table.columnOf(MappedPart::Id);
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    const GridColumn& title = table.columnOf(MappedPart::Title);
    const QString firstId = offer.items[offer.items.size() / 2].id;
    const bool hasIds = std::ranges::any_of(offer.items, &Item::hasOwnId);
    const bool isNamed = namesWording(statement.role) && statement.role != LabelRole::Title;
    const bool saysSo = mentionsRequirements(id.header + u' ' + statement.header + u' ' + title.header);
    const bool isForeign =
        offer.isLettered() && isOfOtherSeries(firstId, scene.lexicon) && !mentionsRequirements(id.header);
    if (scene.grid.isHidden || (isForeign && statement.obligations * 3 <= statement.filled * 2))
        return Evidence::None;
    if (offer.binds && (hasIds || saysSo))
        return Evidence::Strong;
    const bool isHistory = !offer.isLettered() && (!isNamed || title.filled == 0)
                           && std::ranges::count(table.columns, LabelRole::History, &GridColumn::role) > 0;
    if (isHistory || isOtherTable(scene)
        || (statement.words * 2 < statement.filled * 3 && id.role != LabelRole::RequirementId))
        return Evidence::None;
    if (statement.role == LabelRole::Title)
        return saysSo || (hasIds && scene.grid.isSheet) ? Evidence::Titles : Evidence::None;
    const bool isPlaced = mentionsRequirements(scene.grid.name + u' ' + scene.grid.context + u' ' + scene.grid.caption);
    if (saysSo
        || (offer.isLettered() && (scene.lexicon.contains(prefixes, seriesOf(firstId)) || (isNamed && isPlaced))))
        return Evidence::Strong;
    const bool allBind = statement.obligations * 4 > statement.filled * 3 && statement.filled > 1;
    const bool listsFunctions = (statement.header + title.header).contains(u"기능") && title.filled > 0;
    return allBind || (isNamed && (hasIds || scene.grid.isSheet || isPlaced || listsFunctions))
                   || (namesAnId(id.role) && statement.words > statement.filled * 4)
               ? Evidence::Weak
               : Evidence::None;
}

void describeColumns(TableReading& reading, const RowTable& table, const Grid& grid)
{
    reading.headerRow = grid.headers.isEmpty() ? std::optional(table.headerRow) : std::nullopt;
    reading.columns.clear();
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        reading.columns.append({table.nameOf(i, grid), table.columns[i].header, table.columns[i].sample});
        for (const MappedPart part : allMappedParts) {
            if (&table.columnOf(part) == &table.columns[i])
                reading.chosen.insert(part, table.nameOf(i, grid));
        }
    }
}

QList<Offer> offersOf(const GridScene& scene, qsizetype index, const std::optional<Mapping>& mapping,
                      TableReading& reading)
{
    QList<Offer> offers;
    const bool isStated = !scene.grid.headers.isEmpty() || (mapping && !mapping->columns.isEmpty());
    qsizetype most = -1;
    qsizetype inRows = 0;
    for (const RowTable& table : rowTablesIn(scene, mapping.value_or(Mapping()))) {
        const GridColumn& statement = table.columnOf(MappedPart::Statement);
        Offer offer{index, itemsInRows(table, scene), Evidence::Stated, squeezedLabel(statement.header),
                    statement.binds()};
        if (offer.items.size() > most)
            describeColumns(reading, table, scene.grid);
        most = std::max(most, offer.items.size());
        if (offer.items.isEmpty())
            continue;
        if (!isStated) {
            offer.evidence = evidenceOf(offer, table, scene);
            offer.isUncertain = !offer.binds && (offer.evidence < Evidence::Strong || statement.role == LabelRole::None)
                                && (statement.role != LabelRole::Statement || table.chosen.id.isEmpty());
        }
        inRows += offer.evidence == Evidence::None ? 0 : offer.items.size();
        offers.append(offer);
    }
    if ((mapping && mapping->isSkipped) || (!isStated && isFindingsSheet(scene.grid, scene.texts)))
        return {};
    const Cards cards = isStated ? Cards() : cardsIn(scene);
    if (!cards.items.isEmpty() && (cards.isCertain || cards.items.size() >= inRows))
        return {{index, cards.items, Evidence::Cards}};
    offers.removeIf([](const Offer& offer) { return offer.evidence == Evidence::None; });
    return offers;
}

// An index pads its ids differently from the cards.
QString comparableId(const QString& id)
{
    static const QRegularExpression padding(uR"([-_ ]+0*|(?<=\p{L})0+)"_s);
    return id.toUpper().remove(padding);
}

bool isOnlyTitle(const Item& item)
{
    constexpr qsizetype mostWordsInTitle = 5;
    return !hasObligation(item.statement())
           && (item.text() == item.title || (item.title.isEmpty() && item.text().count(u' ') < mostWordsInTitle));
}

// A table that mostly repeats the ids of a fuller one is an index, a trace matrix or an older copy.
void dropRepeats(QList<Offer>& offers, const QList<Item>& prose)
{
    std::stable_sort(offers.begin(), offers.end(), [](const Offer& a, const Offer& b) {
        return std::tuple(a.evidence, a.binds, a.meanLength()) > std::tuple(b.evidence, b.binds, b.meanLength());
    });
    QSet<QString> known;
    QSet<QString> inProse;
    for (const Item& item : prose) {
        if (item.hasOwnId && !isOnlyTitle(item))
            inProse.insert(comparableId(item.id));
    }
    offers.removeIf([&](const Offer& offer) {
        const auto isKnown = [&](const Item& item) {
            return isLetteredId(item.id)
                   && (known.contains(comparableId(item.id)) || inProse.contains(comparableId(item.id)));
        };
        if (offer.evidence < Evidence::Cards && std::ranges::count_if(offer.items, isKnown) * 2 > offer.items.size())
            return true;
        for (const Item& item : offer.items)
            known.insert(comparableId(item.id));
        return false;
    });
}

// Beside tables that plainly hold the requirements, the doubtful ones hold something else, unless they are built alike.
void dropDoubtful(QList<Offer>& offers, bool admitsDoubt)
{
    if (offers.isEmpty())
        return;
    const auto weight = [](const Offer& offer) {
        return std::tuple(std::min(offer.evidence, Evidence::Strong), offer.isLettered(), offer.items.size());
    };
    const Offer best = std::ranges::max(offers, {}, weight);
    const bool hasCards = std::ranges::any_of(
        offers, [](const Offer& offer) { return offer.evidence == Evidence::Cards && offer.isLettered(); });
    offers.removeIf([&](const Offer& offer) {
        if (offer.evidence == Evidence::Stated)
            return false;
        if (best.evidence < Evidence::Strong && !admitsDoubt)
            return true;
        if (!offer.isLettered()
            && (hasCards || (best.isLettered() && !offer.binds && offer.statementHeader != best.statementHeader)))
            return true;
        return offer.evidence < Evidence::Strong && (hasCards || offer.statementHeader != best.statementHeader);
    });
}

// Where tables hold the requirements, the prose around them explains, unless it has ids of its own or far outweighs
// them.
void dropAccompanyingProse(QList<Item>& prose, const QList<Item>& inTables, bool tablesAreLettered)
{
    QSet<QString> ids;
    for (const Item& item : inTables)
        ids.insert(comparableId(item.id));
    const bool tablesLead = (tablesAreLettered && inTables.size() > 2) || prose.size() <= inTables.size() * 2;
    prose.removeIf([&](const Item& item) {
        static const QRegularExpression appendixSection(uR"(^[A-Z](\.\d+)+$)"_s);
        const bool isSection = item.id.contains(appendixSection) && !hasObligation(item.statement());
        return item.hasOwnId && isLetteredId(item.id) && !isSection
                   ? ids.contains(comparableId(item.id)) || (tablesLead && isOnlyTitle(item))
                   : tablesLead;
    });
}

bool hasNumberedId(const Item& item)
{
    return item.hasOwnId && !item.id.isEmpty() && item.id.back().isDigit() && !item.id.front().isLower();
}

} // namespace

void addTableItems(Document& document, const QList<Grid>& grids, const GridTexts& texts, const Settings& settings)
{
    const QString file = settings.configName(document.file);
    QList<Offer> offers;
    bool isFileAboutRequirements = settings.named.contains(document.file) || mentionsRequirements(document.file);
    for (qsizetype i = 0; i < grids.size(); ++i) {
        const GridScene scene{grids[i], texts, settings.lexicon()};
        TableReading& reading = document.tables.emplace_back(TableReading{
            grids[i].name, {scene.sourceOf(grids[i].rows.first()).begin, scene.sourceOf(grids[i].rows.last()).end}});
        const auto mapping = settings.config.mappings.constFind(reading.keyIn(file));
        offers += offersOf(
            scene, i, mapping == settings.config.mappings.cend() ? std::nullopt : std::optional(*mapping), reading);
        isFileAboutRequirements = isFileAboutRequirements || mentionsRequirements(grids[i].name);
    }
    dropRepeats(offers, document.items);
    const auto prose = document.items.size();
    const auto numbered = std::ranges::count_if(document.items, hasNumberedId);
    dropDoubtful(offers, isFileAboutRequirements && std::ranges::none_of(document.items, &Item::hasOwnId));
    offers.removeIf([&](const Offer& offer) {
        // Among requirements that have numbers, a small table without any only details one of them.
        const bool isDetail = offer.evidence == Evidence::Strong && !offer.binds && offer.items.size() * 3 < numbered
                              && std::ranges::none_of(offer.items, hasNumberedId);
        return isDetail || (offer.evidence < Evidence::Strong && offer.items.size() < prose);
    });

    QList<Item> items;
    for (const Offer& offer : std::as_const(offers)) {
        TableReading& reading = document.tables[offer.grid];
        reading.kind = offer.evidence == Evidence::Cards ? TableReading::Kind::Cards : TableReading::Kind::Rows;
        reading.requirements += offer.items.size();
        if (offer.isUncertain && !std::exchange(reading.isUncertain, true))
            document.warnings.append({Message{
                "mapping.uncertain",
                {reading.name.isEmpty() ? document.file : reading.name, reading.chosen.value(MappedPart::Statement)}}});
        items += offer.items;
    }
    if (items.isEmpty())
        return;
    dropAccompanyingProse(document.items, items, std::ranges::any_of(offers, &Offer::isLettered));
    document.items += items;
}

} // namespace shallot
