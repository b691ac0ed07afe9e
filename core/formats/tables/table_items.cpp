#include "core/formats/tables/table_items.h"

#include "core/formats/markdown/house_styles.h"
#include "core/formats/prose/wording.h"
#include "core/formats/tables/cards.h"
#include "core/formats/tables/readings.h"
#include "core/formats/tables/repeats.h"
#include "core/language/obligation.h"
#include "core/project/settings.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool hasNumberedId(const Item& item)
{
    return item.hasOwnId && !item.id.isEmpty() && item.id.back().isDigit() && !item.id.front().isLower();
}

template<class Test>
qsizetype itemsOffered(const QList<Offer>& offers, Test test)
{
    qsizetype count = 0;
    for (const Offer& offer : offers)
        count += test(offer) ? offer.items.size() : 0;
    return count;
}

bool isNumbered(const Offer& offer)
{
    return offer.isLettered() && std::ranges::count_if(offer.items, hasNumberedId) * 2 > offer.items.size();
}

// A tender puts every requirement on a card. Its other tables and its prose are the terms of the contract.
bool keepsToCards(const QList<Offer>& offers)
{
    constexpr qsizetype fewestCards = 8;
    return itemsOffered(offers,
                        [](const Offer& offer) {
                            return offer.isCards
                                   && (offer.isNamed
                                       || (offer.weight >= Offer::sure && isNumbered(offer)
                                           && hasHangul(offer.items.first().text())));
                        })
           >= fewestCards;
}

// Tables that are built alike are read alike.
void shareWeights(QList<Offer>& offers)
{
    QHash<QString, int> weights;
    for (const Offer& offer : std::as_const(offers))
        weights[offer.shape] = std::max(weights.value(offer.shape), offer.weight);
    for (Offer& offer : offers) {
        if (!offer.shape.isEmpty() && offer.weight > 0 && offer.topic != Topic::Other
            && weights.value(offer.shape) >= Offer::sure)
            offer.weight = std::max(offer.weight, Offer::sure);
    }
}

// Use cases restate the functional requirements, where a document has any.
void settleUseCases(QList<Offer>& offers, Document& document, const TopicSections& sections, bool admitsDoubt)
{
    const auto isFunctional = [&](qsizetype at) { return !sections.at(at).isOfQualities; };
    const qsizetype others =
        itemsOffered(
            offers,
            [&](const Offer& offer) { return offer.weight >= Offer::likely && isFunctional(offer.source.begin); })
        + std::ranges::count_if(document.items, [&](const Item& item) { return isFunctional(item.source.begin); });
    const bool standIn = admitsDoubt && others * 2 < itemsOffered(offers, std::mem_fn(&Offer::isOfUseCases));
    for (Offer& offer : offers) {
        if (offer.isOfUseCases() && standIn)
            offer.weight = Offer::sure;
        else if (offer.isOfUseCases())
            document.setAside << offer.source;
    }
    offers.removeIf(std::mem_fn(&Offer::isOfUseCases));
}

// Doubtful tables are read only where nothing else holds the requirements. One that comes close is reported.
class DoubtSettler {
public:
    DoubtSettler(const QList<Offer>& offers, Document& document, bool admitsDoubt, const Lexicon& lexicon)
        : m_document(document), m_best(std::ranges::max(offers, {}, rankOf)),
          m_numbered(std::ranges::count_if(document.items, hasNumberedId)),
          m_prose(std::ranges::count_if(document.items, [&](const Item& item) { return !isOnlyTitle(item, lexicon); })),
          m_bestLeads(itemsOffered(offers, [this](const Offer& other) { return other.shape == m_best.shape; })
                      >= m_prose),
          m_isTender(keepsToCards(offers)),
          m_numbersItsCards(
              itemsOffered(offers, [](const Offer& offer) { return offer.isCards && isNumbered(offer); })
              > 3 * itemsOffered(offers, [](const Offer& offer) { return offer.isCards && !isNumbered(offer); })),
          m_admitsDoubt(admitsDoubt)
    {
    }

    bool drops(const Offer& offer) const
    {
        if (offer.isStated)
            return false;
        if (offer.topic == Topic::Other && !offer.isCards) {
            // A trace table quotes the requirements of another document.
            const bool quotes = offer.isLettered() && m_numbered > 4;
            if (quotes)
                m_document.setAside << offer.source;
            if (quotes || (m_best.topic == Topic::Requirements && !offer.binds && !offer.isLettered()))
                return true;
        }
        // The header of its summary, or a form to fill in, may look like a card.
        const auto isTerse = [](const Item& item) { return item.text().count(u' ') < 3; };
        if (m_isTender && offer.isCards && m_best.isLettered() && !offer.isLettered())
            return (!offer.hasIdLabel && m_numbersItsCards) || std::ranges::all_of(offer.items, isTerse);
        // Its legend has the ids' letters alone.
        if (m_isTender && !offer.isCards && (!offer.isLettered() || (m_numbersItsCards && !isNumbered(offer))))
            return !isPlaced(offer) || !offer.binds || !offer.isNamed;
        if (isDetail(offer))
            return true;
        if (isAdmitted(offer))
            return false;
        if (offer.weight >= Offer::likely
            || (m_admitsDoubt && offer.weight >= m_best.weight && offer.items.size() > m_prose))
            m_document.unread.append({offer.items.first().source, UnreadReason::LeftOverTable});
        return true;
    }

private:
    static bool isPlaced(const Offer& offer) { return offer.topic == Topic::Requirements; }

    static std::tuple<int, bool, qsizetype> rankOf(const Offer& offer)
    {
        return {std::min(offer.weight, Offer::sure),
                offer.isLettered() && offer.isNamed && offer.binds && isPlaced(offer), offer.items.size()};
    }

    // Beside tables with ids, it has none and is not called requirements.
    bool isUnmarked(const Offer& offer) const
    {
        return m_best.isLettered() && !offer.isNamed && !isPlaced(offer)
               && std::ranges::none_of(offer.items, hasNumberedId);
    }

    // It only details one of the numbered requirements, or is part of the design outside their chapters.
    bool isDetail(const Offer& offer) const
    {
        return (!offer.binds && !isPlaced(offer) && offer.items.size() * 3 < m_numbered
                && std::ranges::none_of(offer.items, hasNumberedId))
               || (isUnmarked(offer) && m_best.binds && isPlaced(m_best) && offer.topic < Topic::WithinRequirements);
    }

    bool isAdmitted(const Offer& offer) const
    {
        const bool isLikely = offer.weight >= Offer::likely;
        const bool isLikeBest = offer.shape == m_best.shape;
        return offer.weight >= Offer::sure + int{isUnmarked(offer) && !isLikeBest}
               || (m_best.weight < Offer::sure && isLikeBest && m_bestLeads && (m_admitsDoubt || isLikely))
               || (isPlaced(offer) && isLikely && (offer.isCards || !m_best.isLettered()));
    }

    Document& m_document;
    Offer m_best;
    qsizetype m_numbered;
    qsizetype m_prose;
    bool m_bestLeads;
    bool m_isTender;
    bool m_numbersItsCards;
    bool m_admitsDoubt;
};

void dropDoubtful(QList<Offer>& offers, Document& document, bool admitsDoubt, const Lexicon& lexicon)
{
    if (offers.isEmpty())
        return;
    const DoubtSettler settler(offers, document, admitsDoubt, lexicon);
    offers.removeIf([&](const Offer& offer) { return settler.drops(offer); });
}

// Where tables hold the requirements, the prose around them explains, unless it has ids or a section of its own, or far
// outweighs them.
void dropAccompanyingProse(QList<Item>& prose, const QList<Offer>& offers, const TopicSections& sections,
                           const Lexicon& lexicon)
{
    QSet<QString> ids;
    QSet<qsizetype> sectionsWithTables;
    for (const Offer& offer : offers) {
        for (qsizetype at = offer.source.begin; at >= 0; at = sections.at(at).outer)
            sectionsWithTables << sections.at(at).begin;
        for (const Item& item : offer.items)
            ids.insert(comparableId(item.id));
    }
    const qsizetype inTables = itemsOffered(offers, [](const Offer&) { return true; });
    const bool isTender = keepsToCards(offers);
    const bool tablesLead =
        isTender || (std::ranges::any_of(offers, &Offer::isLettered) && inTables > 2) || prose.size() <= inTables * 2;
    prose.removeIf([&](const Item& item) {
        static const QRegularExpression appendixSection(uR"(^[A-Z](\.\d+)+$)"_s);
        const bool isSection =
            item.id.contains(appendixSection) && (!hasObligation(item.statement(), lexicon) || !item.title.isEmpty());
        if (item.hasOwnId && isLetteredId(item.id) && !isSection)
            return ids.contains(comparableId(item.id)) || (tablesLead && isOnlyTitle(item, lexicon));
        const TopicSections::Section& section = sections.at(item.source.end);
        const bool hasOwnSection = !isTender && !section.isInAnnex && !sectionsWithTables.contains(section.begin)
                                   && (section.isOfQualities || section.listsRequirements);
        return tablesLead && !hasOwnSection;
    });
}

// FR-1.2 stands under FR-1.
void warnOfUnknownFilters(Document& document, const TableReading& reading, const Mapping& mapping)
{
    for (const QString& name : mapping.only.keys() + mapping.except.keys()) {
        if (std::ranges::none_of(reading.columns,
                                 [&](const TableReading::Column& column) { return column.isCalled(name); }))
            document.warnings.append({Message{"mapping.noSuchColumn", {reading.keyIn(document.file), name}}});
    }
}

QList<Offer> offersIn(Document& document, const QList<Grid>& grids, const GridTexts& texts,
                      const TopicSections& sections, const Settings& settings)
{
    const QString file = settings.configName(document.file);
    const QList<Grid> joined = withSplitCardsJoined(grids, texts, settings.lexicon());
    QList<Offer> offers;
    TableReader reader;
    for (qsizetype i = 0; i < grids.size(); ++i) {
        const GridScene scene{joined[i], texts, settings.lexicon()};
        TableReading& reading = document.tables.emplace_back(TableReading{
            grids[i].name, {scene.sourceOf(grids[i].rows.first()).begin, scene.sourceOf(grids[i].rows.last()).end}});
        if (joined[i].rows.isEmpty())
            continue;
        const Mapping mapping = settings.config.mappings.value(reading.keyIn(file));
        for (Offer& offer : reader.offersOf(scene, sections.topicOf(grids[i]), mapping, reading)) {
            offer.grid = document.tables.size() - 1;
            document.setAside += offer.weight < 0 ? QList{offer.source} : offer.setAside;
            if (!offer.items.isEmpty())
                offers << offer;
        }
        warnOfUnknownFilters(document, reading, mapping);
    }
    return offers;
}

} // namespace

void addTableItems(Document& document, const QList<Grid>& grids, const GridTexts& texts, const Settings& settings)
{
    if (grids.isEmpty())
        return;
    const TopicSections sections(grids, texts, settings.lexicon());
    QList<Offer> offers = offersIn(document, grids, texts, sections, settings);
    shareWeights(offers);
    offers.removeIf([](const Offer& offer) { return offer.weight < Offer::possible; });
    const bool admitsDoubt = settings.named.contains(document.file) || mentionsRequirements(document.file)
                             || std::ranges::any_of(grids, mentionsRequirements, &Grid::name);
    settleUseCases(offers, document, sections, admitsDoubt);
    dropRepeats(offers, document, settings.lexicon());
    dropDoubtful(offers, document, admitsDoubt, settings.lexicon());

    QList<Item> items;
    for (const Offer& offer : std::as_const(offers)) {
        TableReading& reading = document.tables[offer.grid];
        reading.kind = offer.isCards ? TableReading::Kind::Cards : TableReading::Kind::Rows;
        reading.requirements += offer.items.size();
        if (offer.isUncertain && !std::exchange(reading.isUncertain, true))
            document.warnings.append({Message{
                "mapping.uncertain",
                {reading.name.isEmpty() ? document.file : reading.name, reading.chosen.value(MappedPart::Statement)}}});
        document.unread += offer.leftOver;
        items += offer.items;
    }
    if (items.isEmpty())
        return;
    linkParentsByNumber(items);
    dropAccompanyingProse(document.items, offers, sections, settings.lexicon());
    document.items += items;
}

} // namespace shallot
