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
    LabelRole roleOf(const GridCell& cell) const { return roleOfLabel(m_scene.textOf(&cell), m_scene.lexicon); }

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

    void readAcross(const GridRow& row)
    {
        const QList<GridCell>& cells = row.cells;
        const bool continuesValue = !m_pairs.isEmpty() && roleOf(cells.first()) == LabelRole::None
                                    && cells.first().column > m_labelColumn && namesWording(m_pairs.last().role);
        if (continuesValue) {
            for (const GridCell& cell : cells)
                m_pairs.last().cells.append(&cell);
            return;
        }
        // A card may open with its id alone, or with its id and title.
        if (const QString id = idInCell(m_scene.textOf(&cells.first()).section(u' ', 0, 0));
            isLetteredId(id) && cells.size() <= 2) {
            m_pairs.append({{}, LabelRole::Id, {&cells.first()}, &row, cells.size() == 1});
            if (cells.size() == 2)
                m_pairs.append({{}, LabelRole::Title, {&cells.last()}, &row});
            return;
        }
        for (qsizetype at = 0; at + 1 < cells.size(); at += 2) {
            // 상세설명 reaches over 정의 and 세부 내용.
            const LabelRole inner = roleOf(cells[at + 1]);
            const bool isOverLabel = (inner == LabelRole::Statement || inner == LabelRole::Definition)
                                     && (cells.size() - at == 3 || cells[at].rowSpan > 1);
            at += int{isOverLabel};
            if (at + 1 < cells.size())
                m_pairs.append({m_scene.textOf(&cells[at]), roleOf(cells[at]), {&cells[at + 1]}, &row});
            m_labelColumn = cells[at].column;
        }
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
        const bool opens = namesAnId(pair.role) || pair.role == LabelRole::Title || pair.role == LabelRole::Attribute;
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
                                && hasObligation(scene.texts[pair.cells.first()->texts.begin].text));
        return std::tuple(pair.role == LabelRole::Statement || pair.role == LabelRole::Requirement
                              || pair.role == LabelRole::Definition,
                          isFull, scene.textOf(pair.cells.first()).size());
    };
    const LabelledValue& best = *std::ranges::max_element(card, {}, rank);
    return std::get<0>(rank(best)) ? &best : nullptr;
}

const LabelledValue* idIn(const QList<LabelledValue>& card, const GridScene& scene)
{
    const LabelledValue* best = nullptr;
    for (const LabelledValue& pair : card) {
        if (namesAnId(pair.role) && (!best || pair.role < best->role)
            && !idInCell(scene.textOf(pair.cells.first()).section(u' ', 0, pair.label.isEmpty() ? 0 : -1)).isEmpty())
            best = &pair;
    }
    return best;
}

// In "3.1 FR-01 Login" or "Login (FR-01)".
QString idInHeading(const QString& heading)
{
    const QStringList words = heading.split(u' ');
    for (const QString& word : words.size() < 12 ? words : QStringList()) {
        if (QString id = idInCell(word); shapeOf(id) == IdShape::Lettered)
            return id;
    }
    return {};
}

Item itemOfCard(const QList<LabelledValue>& card, const LabelledValue& statement, const LabelledValue* id,
                const GridScene& scene)
{
    Item item{.source = {scene.sourceOf(*card.first().row).begin, scene.sourceOf(*card.last().cells.last()).end}};
    if (id) {
        const QString text = scene.textOf(id->cells.first());
        item.id = idInCell(id->label.isEmpty() ? text.section(u' ', 0, 0) : text);
        item.title = id->label.isEmpty() ? text.section(u' ', 1) : QString();
    }
    QList<const GridCell*> cells;
    for (const LabelledValue& pair : card) {
        // A label is repeated where its value runs over a page.
        if (pair.label == statement.label && pair.role == statement.role)
            cells += pair.cells;
        else if (item.title.isEmpty() && (pair.role == LabelRole::Title || pair.role == LabelRole::Requirement))
            item.title = scene.textOf(pair.cells.first()).simplified();
        else if (&pair != id && !pair.label.isEmpty())
            item.fields.append(scene.fieldOf(pair.label, *pair.cells.first()));
    }
    scene.setStatement(item, cells);
    return item;
}

} // namespace

Cards cardsIn(const GridScene& scene)
{
    Cards found;
    const QList<QList<LabelledValue>> cards = cutIntoCards(PairReader(scene).read());
    for (const QList<LabelledValue>& card : cards) {
        const LabelledValue* statement = statementIn(card, scene);
        const LabelledValue* id = idIn(card, scene);
        if (!statement)
            continue;
        Item item = itemOfCard(card, *statement, id, scene);
        if (!id && cards.size() == 1)
            item.id = idInHeading(scene.grid.caption);
        item.hasOwnId = !item.id.isEmpty();
        const bool isNamed = std::ranges::any_of(card, [](const LabelledValue& pair) {
            return pair.role != LabelRole::Links && pair.role != LabelRole::None && mentionsRequirements(pair.label);
        });
        const bool isOne = isLetteredId(item.id) ? (id && id->role == LabelRole::RequirementId)
                                                       || !isOfOtherSeries(item.id, scene.lexicon)
                                                 : card.size() > 1 && (id || statement->role == LabelRole::Statement)
                                                       && (isNamed || (id && hasObligation(item.statement())));
        if (isOne && !isIdPattern(item.id)) {
            found.isCertain = found.isCertain || (id && id->isBeside && !id->label.isEmpty());
            found.items.append(std::move(item));
        }
    }
    return found;
}

} // namespace shallot
