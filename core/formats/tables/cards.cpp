#include "core/formats/tables/cards.h"

#include "core/formats/markdown/ids.h"
#include "core/formats/tables/labels.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

struct LabelledValue {
    QString label;
    LabelRole role = LabelRole::None;
    QList<const GridCell*> cells;
    const GridRow* row = nullptr;
    bool isBeside = true;
};

// Cuts a table into labels and their values.
class PairReader {
public:
    explicit PairReader(const GridScene& scene) : m_scene(scene) {}

    QList<LabelledValue> read()
    {
        const QList<GridRow>& rows = m_scene.grid.rows;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            if (i + 1 < rows.size() && standsOver(rows[i], rows[i + 1])) {
                readDown(rows[i], rows[i + 1]);
                ++i;
            } else {
                readAcross(rows[i]);
            }
        }
        return m_pairs;
    }

private:
    LabelRole roleOf(const GridCell& cell) const
    {
        const QString text = m_scene.textOf(&cell);
        const LabelRole role = roleOfLabel(text, m_scene.lexicon);
        // 화면 ID is one of a row's attributes, but it is what names a card.
        return role == LabelRole::Attribute && text.endsWith(u"ID") ? LabelRole::Id : role;
    }

    // 요구사항 분류 | 기능 요구사항 looks like two labels as well.
    bool standsOver(const GridRow& labels, const GridRow& values) const
    {
        const auto isLabel = [this](const GridCell& cell) { return roleOf(cell) != LabelRole::None; };
        if (labels.cells.size() == 1)
            return values.cells.size() == 1 && namesWording(roleOf(labels.cells.first()))
                   && !isLabel(values.cells.first());
        return std::ranges::all_of(labels.cells, isLabel)
               && std::ranges::any_of(labels.cells, [this](const GridCell& cell) { return namesAnId(roleOf(cell)); });
    }

    void readDown(const GridRow& labels, const GridRow& values)
    {
        for (const GridCell& label : labels.cells) {
            const auto value = std::ranges::find(values.cells, label.column, &GridCell::column);
            if (value != values.cells.end())
                m_pairs.append({m_scene.textOf(&label), roleOf(label), {&*value}, &labels, false});
        }
    }

    // Whatever its label, the first value of a card is its id if it looks like one.
    bool holdsRequirementId(const LabelledValue& pair) const
    {
        static constexpr WordList prefixes{"requirement-prefixes"};
        const QString id = idInCell(m_scene.textOf(pair.cells.first()));
        return !namesAnId(pair.role) && pair.role != LabelRole::Links && isLetteredId(id) && id.back().isDigit()
               && m_scene.lexicon.contains(prefixes, seriesOf(id));
    }

    void readAcross(const GridRow& row)
    {
        const QList<GridCell>& cells = row.cells;
        // A table within the value has labels of its own.
        const LabelRole first = roleOf(cells.first());
        const bool opensPair = cells.size() == 2 && (namesWording(first) || first == LabelRole::Note);
        const bool continuesValue = !m_pairs.isEmpty() && !opensPair && !namesAnId(first)
                                    && cells.first().column > m_labelColumn && namesWording(m_pairs.last().role);
        if (continuesValue) {
            for (const GridCell& cell : cells)
                m_pairs.last().cells.append(&cell);
            return;
        }
        // A card may open with its id alone, or with its id and title.
        if (const QString id = idInCell(m_scene.textOf(&cells.first()).section(u' ', 0, 0));
            isLetteredId(id) && id.back().isDigit() && cells.size() <= 2
            && cells.first().column <= m_scene.grid.rows.first().cells.first().column) {
            m_pairs.append({{}, LabelRole::Id, {&cells.first()}, &row, cells.size() == 1});
            if (cells.size() == 2)
                m_pairs.append({{}, LabelRole::Title, {&cells.last()}, &row});
            return;
        }
        for (qsizetype at = 0; at + 1 < cells.size(); at += 2) {
            // 상세설명 reaches over 정의 and 세부 내용; and an empty value leaves two labels side by side.
            const LabelRole inner = roleOf(cells[at + 1]);
            const bool isOverLabel =
                ((inner == LabelRole::Statement || inner == LabelRole::Definition) && cells[at].rowSpan > 1)
                || (inner != LabelRole::None && (cells.size() - at) % 2 == 1
                    && (namesWording(inner) ? inner != LabelRole::Requirement && inner != LabelRole::Title
                                            : roleOf(cells[at + 2]) == LabelRole::None));
            at += int{isOverLabel};
            if (at + 1 < cells.size())
                m_pairs.append({m_scene.textOf(&cells[at]), roleOf(cells[at]), {&cells[at + 1]}, &row});
            m_labelColumn = cells[at].column;
        }
        if (cells.size() == 2 && m_pairs.size() == 1 && holdsRequirementId(m_pairs.last()))
            m_pairs.last().role = LabelRole::Id;
    }

    const GridScene& m_scene;
    QList<LabelledValue> m_pairs;
    int m_labelColumn = 0;
};

// A card ends where one of its labels comes again.
QList<QList<LabelledValue>> cutIntoCards(const QList<LabelledValue>& pairs)
{
    QList<QList<LabelledValue>> cards;
    for (const LabelledValue& pair : pairs) {
        const auto isSame = [&](const LabelledValue& other) {
            return other.role == pair.role && squeezedLabel(other.label) == squeezedLabel(pair.label);
        };
        // One card may name its class twice before it says anything.
        const auto isBody = [](const LabelledValue& other) {
            return namesWording(other.role) && other.role != LabelRole::Title;
        };
        const bool opens =
            namesAnId(pair.role) || pair.role == LabelRole::Title
            || (pair.role == LabelRole::Attribute && !cards.isEmpty() && std::ranges::any_of(cards.last(), isBody));
        if (cards.isEmpty() || (opens && std::ranges::any_of(cards.last(), isSame)))
            cards.emplace_back();
        cards.last().append(pair);
    }
    return cards;
}

const LabelledValue* statementIn(const QList<LabelledValue>& card, const GridScene& scene)
{
    const auto rank = [&](const LabelledValue& pair) {
        const bool isFull = pair.role == LabelRole::Statement
                            || (pair.role == LabelRole::Requirement
                                && hasObligation(scene.texts[pair.cells.first()->texts.begin].text, scene.lexicon));
        return std::tuple(pair.role == LabelRole::Statement || pair.role == LabelRole::Requirement
                              || pair.role == LabelRole::Definition,
                          isFull, scene.textOf(pair.cells.first()).size());
    };
    const LabelledValue& best = *std::ranges::max_element(card, {}, rank);
    return std::get<0>(rank(best)) ? &best : nullptr;
}

bool isUseCase(const QList<LabelledValue>& card, const GridScene& scene)
{
    static constexpr WordList labels{"use-case-labels"};
    return std::ranges::count_if(
               card,
               [&](const LabelledValue& pair) { return scene.lexicon.contains(labels, squeezedLabel(pair.label)); })
           > 1;
}

// On a card that is plainly a requirement's, the longest text is its statement, whatever its label. On a use case's
// it is the name or the summary.
const LabelledValue* longestIn(const QList<LabelledValue>& card, const GridScene& scene, bool isTitle)
{
    const auto rank = [&](const LabelledValue& pair) {
        return (pair.role == LabelRole::None && !isTitle) || pair.role == LabelRole::Title
                   ? scene.lengthOf(*pair.cells.first())
                   : 0;
    };
    const LabelledValue& best = *std::ranges::max_element(card, {}, rank);
    return rank(best) > 0 ? &best : nullptr;
}

QString idOfPair(const LabelledValue& pair, const GridScene& scene)
{
    const QString text = scene.textOf(pair.cells.first());
    return pair.label.isEmpty() ? idInCell(text.section(u' ', 0, 0)) : idOrLeadingIdIn(text);
}

bool hasIdLabel(const QList<LabelledValue>& card)
{
    return std::ranges::count(card, LabelRole::RequirementId, &LabelledValue::role) > 0;
}

const LabelledValue* idIn(const QList<LabelledValue>& card, const GridScene& scene)
{
    const LabelledValue* best = nullptr;
    for (const LabelledValue& pair : card) {
        if (namesAnId(pair.role) && (!best || pair.role < best->role) && !idOfPair(pair, scene).isEmpty())
            best = &pair;
    }
    // Its author has put the id beside the label of its class.
    const auto misplaced = std::ranges::find_if(card, [&](const LabelledValue& pair) {
        const QString id =
            pair.role == LabelRole::Attribute && mentionsRequirements(pair.label) ? idOfPair(pair, scene) : QString();
        return isLetteredId(id) && id.back().isDigit();
    });
    return best || misplaced == card.end() ? best : &*misplaced;
}

// A card that runs over a page may say its id and its name again.
void joinRepeatedCards(QList<QList<LabelledValue>>& cards, const GridScene& scene)
{
    const auto namesOf = [&](const QList<LabelledValue>& card) {
        const LabelledValue* id = idIn(card, scene);
        const auto title = std::ranges::find(card, LabelRole::Title, &LabelledValue::role);
        return std::pair(id ? idOfPair(*id, scene) : QString(),
                         title == card.end() ? QString() : squeezedLabel(scene.textOf(title->cells.first())));
    };
    for (qsizetype i = cards.size() - 1; i > 0; --i) {
        const auto [id, title] = namesOf(cards[i]);
        const auto [idBefore, titleBefore] = namesOf(cards[i - 1]);
        if (id.isEmpty() || id != idBefore || titleBefore.isEmpty() || (!title.isEmpty() && title != titleBefore))
            continue;
        QList<LabelledValue> rest = cards.takeAt(i);
        rest.removeIf([](const LabelledValue& pair) {
            return namesAnId(pair.role) || pair.role == LabelRole::Title || pair.role == LabelRole::Attribute;
        });
        cards[i - 1] += rest;
    }
}

// In "3.1 FR-01 Login", "Login (FR-01)" or "3.1.2 Login".
QString idInHeading(const QString& heading)
{
    const QStringList words = heading.split(u' ');
    for (const QString& word : words.size() < 12 ? words : QStringList()) {
        if (QString id = idInCell(word); shapeOf(id) == IdShape::Lettered)
            return id;
    }
    const QString number = idInCell(words.first());
    return words.size() < 12 && shapeOf(number) == IdShape::Number && number.count(u'.') > 1 ? number : QString();
}

Item itemOfCard(const QList<LabelledValue>& card, const LabelledValue& statement, const LabelledValue* id,
                const GridScene& scene)
{
    Item item{.source = {scene.sourceOf(*card.first().row).begin, scene.sourceOf(*card.last().cells.last()).end}};
    if (id) {
        const QString text = scene.textOf(id->cells.first());
        item.id = idOfPair(*id, scene);
        item.title = id->label.isEmpty() ? text.section(u' ', 1) : QString();
    }
    QList<const GridCell*> cells;
    for (const LabelledValue& pair : card) {
        // A label is repeated where its value runs over a page.
        if (squeezedLabel(pair.label) == squeezedLabel(statement.label) && pair.role == statement.role)
            cells += pair.cells;
        else if (item.title.isEmpty() && (pair.role == LabelRole::Title || pair.role == LabelRole::Requirement))
            item.title = scene.textOf(pair.cells.first()).simplified();
        else if (&pair != id && !pair.label.isEmpty())
            item.fields.append(scene.fieldOf(pair.label, *pair.cells.first()));
    }
    scene.setStatement(item, cells);
    return item;
}

bool namesRequirement(const LabelledValue& pair)
{
    return pair.role != LabelRole::Links && pair.role != LabelRole::None && mentionsRequirements(pair.label);
}

// On the scale of Offer::weight.
int weightOfCard(const Item& item, const QList<LabelledValue>& card, const LabelledValue* id, Topic topic,
                 const GridScene& scene)
{
    static constexpr WordList foreign{"other-card-labels"};
    if (isIdPattern(item.id))
        return 0;
    if (id && id->role == LabelRole::RequirementId)
        return Offer::sure;
    const bool isForeign = std::ranges::any_of(
        card, [&](const LabelledValue& pair) { return scene.lexicon.contains(foreign, squeezedLabel(pair.label)); });
    const bool isNamed = !isForeign && std::ranges::any_of(card, namesRequirement);
    // Use cases are the requirements of a document that has no others.
    if (!isNamed && isUseCase(card, scene) && (!isLetteredId(item.id) || isOfOtherSeries(item.id, scene.lexicon)))
        return Offer::possible;
    if (isLetteredId(item.id))
        return isNamed || !isOfOtherSeries(item.id, scene.lexicon) ? Offer::sure : 0;
    // Categories down the side of a table are no labels of a card.
    const bool hasKindsOfLabels =
        std::ranges::any_of(
            card,
            [&](const LabelledValue& pair) { return pair.role != LabelRole::None && pair.role != card.first().role; })
        && card.first().role != LabelRole::None;
    // The header of a summary is labels side by side.
    if (!hasKindsOfLabels || (!id && item.title.isEmpty() && item.text().count(u' ') < 3))
        return 0;
    const bool hasBody = id || std::ranges::any_of(card, [](const LabelledValue& pair) {
                             return pair.role == LabelRole::Statement || pair.role == LabelRole::Definition;
                         });
    if ((isNamed && hasBody) || (id && hasObligation(item.statement(), scene.lexicon)))
        return Offer::sure;
    const bool isHeaded = item.hasOwnId || !item.title.isEmpty();
    return hasBody && isHeaded && topic >= Topic::WithinRequirements ? Offer::likely : 0;
}

// A value under a label that is not known is half explained.
qsizetype explainedByCard(const QList<LabelledValue>& card, const GridScene& scene)
{
    qsizetype length = 0;
    for (const LabelledValue& pair : card) {
        qsizetype pairLength = pair.isBeside ? pair.label.size() : 0;
        for (const GridCell* cell : pair.cells)
            pairLength += scene.lengthOf(*cell);
        length += pair.role == LabelRole::None ? pairLength / 2 : pairLength;
    }
    return length;
}

} // namespace

Offer cardsIn(const GridScene& scene, Topic topic)
{
    Offer offer{.shape = u"cards"_s, .isCards = true};
    QList<QList<LabelledValue>> cards = cutIntoCards(PairReader(scene).read());
    joinRepeatedCards(cards, scene);
    for (const QList<LabelledValue>& card : std::as_const(cards)) {
        const LabelledValue* id = idIn(card, scene);
        const LabelledValue* statement = statementIn(card, scene);
        if (!statement && ((id && id->isBeside && id->role == LabelRole::RequirementId) || isUseCase(card, scene)))
            statement = longestIn(card, scene, isUseCase(card, scene));
        if (!statement)
            continue;
        Item item = itemOfCard(card, *statement, id, scene);
        if (!id && cards.size() == 1)
            item.id = idInHeading(scene.grid.caption);
        item.hasOwnId = !item.id.isEmpty();
        const int weight = weightOfCard(item, card, id, topic, scene);
        if (weight == 0)
            continue;
        offer.weight = std::max(offer.weight, weight);
        offer.isNamed = offer.isNamed || std::ranges::count_if(card, namesRequirement) > 1;
        offer.hasIdLabel = offer.hasIdLabel || hasIdLabel(card);
        offer.binds = offer.binds || hasObligation(item.statement(), scene.lexicon);
        offer.explained += explainedByCard(card, scene);
        offer.items.append(std::move(item));
    }
    if (offer.weight < Offer::sure)
        offer.shape += offer.isOfUseCases() ? u" of use cases" : u"?";
    return offer;
}

QList<Grid> withSplitCardsJoined(QList<Grid> grids, const GridTexts& texts, const Lexicon& lexicon)
{
    const auto roleOf = [&](const GridCell& cell) { return roleOfLabel(textOf(cell, texts), lexicon); };
    const auto namesId = [&](const GridRow& row) {
        return std::ranges::any_of(row.cells, [&](const GridCell& cell) { return namesAnId(roleOf(cell)); });
    };
    const auto hasIdBesideLabel = [&](const GridRow& row) {
        return row.cells.size() > 1 && namesAnId(roleOf(row.cells[0]))
               && !idInCell(textOf(row.cells[1], texts)).isEmpty();
    };
    for (qsizetype i = grids.size() - 1; i > 0; --i) {
        const QList<GridRow>& rows = grids[i].rows;
        const QList<GridCell>& opening = rows.first().cells;
        const LabelRole first = roleOf(opening[std::max<qsizetype>(0, opening.size() - 2)]);
        // A page number may stand between them.
        const bool isAdjacent = std::ranges::none_of(grids[i].caption, [](QChar c) { return c.isLetter(); });
        const bool isRest =
            !grids[i].isSheet && isAdjacent && rows.first().cells.size() <= 3
            && (first == LabelRole::Statement || first == LabelRole::Definition || first == LabelRole::Note)
            && std::ranges::none_of(rows.mid(0, 3), namesId);
        if (!isRest || std::ranges::none_of(grids[i - 1].rows, hasIdBesideLabel))
            continue;
        const int offset = grids[i - 1].rows.last().number;
        for (GridRow& row : std::exchange(grids[i].rows, {})) {
            row.number += offset;
            grids[i - 1].rows << row;
        }
    }
    return grids;
}

} // namespace shallot
