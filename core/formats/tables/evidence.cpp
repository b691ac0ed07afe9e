#include "core/formats/tables/evidence.h"

#include "core/formats/markdown/ids.h"

namespace shallot {

namespace {

// What the cells hold: up to 3 for the wording, and up to 4 for the ids.
int weightOfCells(const Offer& offer, const RowTable& table, const GridScene& scene)
{
    static constexpr WordList prefixes{"requirement-prefixes"};
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    const QString id = offer.items[offer.items.size() / 2].id;
    int weight = offer.binds ? 3 : int{statement.sentences * 2 > statement.filled};
    weight += int{std::ranges::any_of(offer.items, &Item::hasOwnId)};
    if (!offer.isLettered())
        return weight;
    if (scene.lexicon.contains(prefixes, seriesOf(id)))
        return weight + 3;
    const bool isForeign = isOfOtherSeries(id, scene.lexicon) && offer.topic != Topic::Requirements
                           && !mentionsRequirements(table.columnOf(MappedPart::Id).header + u' ' + statement.header)
                           && (statement.obligations + statement.stories) * 3 <= statement.filled * 2;
    return isForeign ? weight - 6 : weight;
}

int weightOfHeaders(const Offer& offer, const RowTable& table, const GridScene& scene)
{
    static constexpr WordList functions{"function-headers"};
    static constexpr WordList priorities{"priority-headers"};
    static constexpr WordList subjects{"other-subject-headers"};
    static constexpr WordList foreign{"other-table-headers"};
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    const GridColumn& title = table.columnOf(MappedPart::Title);
    const GridColumn& id = table.columnOf(MappedPart::Id);
    const auto isIn = [&](WordList list, const GridColumn& column) {
        return !column.header.isEmpty() && scene.lexicon.contains(list, squeezedLabel(column.header));
    };
    const bool namesStatement = namesWording(statement.role) && statement.role != LabelRole::Title;
    int weight = (offer.isNamed ? 3 : int{isIn(functions, statement) || isIn(functions, title)}) + int{namesStatement};
    weight += int{std::ranges::any_of(table.columns, [&](const GridColumn& c) { return isIn(priorities, c); })};
    // A column that names a term, an actor or a field says what each row is about, unless another names a requirement.
    const bool hasOtherSubject = !offer.isNamed && !isIn(functions, title) && !isIn(functions, statement)
                                 && std::ranges::any_of(table.columns, [&](const GridColumn& column) {
                                        return column.first < statement.first && isIn(subjects, column)
                                               && column.distinct * 10 >= statement.filled * 7;
                                    });
    const bool hasForeign = std::ranges::any_of(table.columns, [&](const GridColumn& c) { return isIn(foreign, c); });
    const bool isHistory = !offer.isLettered() && !offer.binds && (!namesStatement || title.filled == 0)
                           && !offer.isNamed
                           && std::ranges::count(table.columns, LabelRole::History, &GridColumn::role) > 0;
    if (hasOtherSubject || isHistory || (hasForeign && id.role != LabelRole::RequirementId && !offer.binds))
        weight -= 6;
    return weight;
}

// One that counts the requirements by their kinds, or explains their ids.
bool isSummary(const Offer& offer, const RowTable& table, const GridScene& scene)
{
    static constexpr WordList counts{"count-headers"};
    return std::ranges::any_of(table.columns,
                               [&](const GridColumn& column) {
                                   return isIdPattern(column.sample) || isIdPattern(idInCell(column.sample))
                                          || (!offer.binds
                                              && scene.lexicon.contains(counts, squeezedLabel(column.header)));
                               })
           && !std::ranges::any_of(offer.items,
                                   [](const Item& item) { return isLetteredId(item.id) && item.id.back().isDigit(); });
}

// No other column could be the statement, and the table is either well attested or most of what there is.
bool isPlain(const Offer& offer, const RowTable& table, const GridScene& scene)
{
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    const bool hasRival = std::ranges::any_of(table.columns, [&](const GridColumn& other) {
        return &other != &statement && other.role == LabelRole::None && other.letters * 2 > statement.letters;
    });
    if (statement.role == LabelRole::None)
        return offer.weight >= Offer::sure && !hasRival;
    const bool isMostOfFile = scene.grid.isSheet || offer.source.length() * 2 > scene.texts.last().source.end;
    return offer.weight >= Offer::likely || (isMostOfFile && !hasRival);
}

} // namespace

void weighRows(Offer& offer, const RowTable& table, const GridScene& scene)
{
    const GridColumn& id = table.columnOf(MappedPart::Id);
    const GridColumn& statement = table.columnOf(MappedPart::Statement);
    offer.binds = statement.binds();
    offer.isNamed =
        mentionsRequirements(id.header + u' ' + statement.header + u' ' + table.columnOf(MappedPart::Title).header);
    if (const Topic byCaption = topicOf(table.caption, scene.lexicon);
        byCaption != Topic::Unknown && offer.topic != Topic::Other)
        offer.topic = byCaption;
    const std::array ofTopic{-3, 0, 1, 2};
    offer.weight = weightOfCells(offer, table, scene) + weightOfHeaders(offer, table, scene)
                   + ofTopic.at(static_cast<std::size_t>(offer.topic));
    // Names from a program, such as Pump_Start, are no ids of requirements.
    if (!offer.binds && !offer.isNamed && id.filled > 0 && std::ranges::none_of(offer.items, [](const Item& item) {
            return std::ranges::any_of(item.id, [](QChar c) { return c.isDigit(); }) || item.id == item.id.toUpper();
        }))
        offer.weight -= 2;
    // Single words are values, and state nothing.
    if (statement.words * 2 < statement.filled * 3 && id.role != LabelRole::RequirementId)
        offer.weight -= 3;
    // A table that names no column has to show by its ids or its wording what it is.
    if (statement.role == LabelRole::None && !offer.binds && !offer.isNamed && id.filled == 0)
        offer.weight = std::min(offer.weight, Offer::possible);
    // A sheet has no prose that could hold the requirements instead.
    const bool isOutline =
        offer.weight == 0 && offer.shape.isEmpty() && offer.items.size() > 4 && statement.words >= statement.filled * 3;
    if (scene.grid.isSheet && (offer.weight == 1 || isOutline))
        offer.weight = Offer::possible;
    offer.isSummary = isSummary(offer, table, scene);
    if (offer.isSummary)
        offer.weight = -1;
    static constexpr WordList tracking{"tracking-headers"};
    if (std::ranges::any_of(table.columns, [&](const GridColumn& column) {
            return scene.lexicon.contains(tracking, squeezedLabel(column.header));
        }))
        offer.topic = Topic::Other;
    static constexpr WordList tracing{"tracing-headers"};
    if (!offer.binds && table.columns.size() < 4
        && scene.lexicon.contains(tracing, squeezedLabel(table.columns.last().header)))
        offer.topic = Topic::Other;
    offer.isUncertain = !offer.binds && !isPlain(offer, table, scene);
}

} // namespace shallot
