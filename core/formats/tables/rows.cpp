#include "core/formats/tables/rows.h"

#include "core/formats/common/typed_text.h"
#include "core/formats/prose/wording.h"
#include "core/formats/tables/row_filter.h"
#include "core/language/obligation.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

class RowReader {
public:
    RowReader(const RowTable& table, const GridScene& scene)
        : m_table(table), m_scene(scene), m_above(table.columns.size())
    {
        const GridColumn& statement = table.columnOf(MappedPart::Statement);
        m_idsAreUsual =
            table.columnOf(MappedPart::Id).filled * 10 >= statement.filled * 8 && !table.chosen.id.isEmpty();
        m_idsLead = table.chosen.id.isEmpty() && statement.leads * 2 > statement.filled;
        m_hasPlainHeader =
            table.columns.size() - std::ranges::count(table.columns, LabelRole::None, &GridColumn::role) > 2;
        static constexpr WordList kinds{"reqif-kinds"};
        for (int i = 0; i < table.columns.size() && scene.grid.headers.isEmpty(); ++i) {
            if (scene.lexicon.contains(kinds, squeezedLabel(table.columns[i].header)))
                m_kindColumns << i;
        }
    }

    Offer read(const Mapping& mapping)
    {
        const QSet<int> filteredOut = rowsFilteredOut(m_table, mapping, m_scene) + rowsOfValues();
        Offer offer;
        for (const GridRow& row : m_table.rows) {
            // The rows that a mapping asks for are read, whatever the file calls them.
            if (filteredOut.contains(row.number)
                || (mapping.only.isEmpty() && (row.isAside || isOfOtherKind(row) || isChapter(row))))
                offer.setAside << m_scene.sourceOf(row);
            else if (readRow(row))
                offer.explained += explainedIn(row);
            else if (const GridCell* cell = leftOverIn(row))
                offer.leftOver.append({m_scene.sourceOf(*cell), UnreadReason::LeftOverRow});
            for (qsizetype i = 0; i < m_above.size(); ++i) {
                if (const GridCell* cell = m_table.cellOf(row, i, m_scene))
                    m_above[i] = {cell, row.number + cell->rowSpan};
            }
        }
        // Ids that were filled in ahead, down to the end of a form.
        while (!m_items.isEmpty() && m_items.last().text().isEmpty() && m_items.last().fields.isEmpty())
            m_items.removeLast();
        offer.items = m_items;
        return offer;
    }

private:
    // A statement is joined anew with each row, which must not take quadratic time.
    static constexpr qsizetype mostRowsJoined = 100;

    struct Above {
        const GridCell* cell = nullptr;
        int end = 0; // the first row that it does not cover
    };

    const GridCell* covering(const GridRow& row, const QList<int>& columns) const
    {
        return !columns.isEmpty() && row.number < m_above[columns.first()].end ? m_above[columns.first()].cell
                                                                               : nullptr;
    }

    QString idOf(const GridCell* cell) const
    {
        QString text = m_scene.textOf(cell);
        if (!m_scene.grid.headers.isEmpty())
            return text;
        const QString id = idOrLeadingIdIn(text);
        const GridColumn& column = m_table.columnOf(MappedPart::Id);
        return id.isEmpty() && column.ids * 2 <= column.filled && !text.contains(u' ') ? text : id;
    }

    // Under the requirements and set off from them, a sheet may have a matrix or a legend, which holds single words.
    QSet<int> rowsOfValues() const
    {
        const GridColumn& column = m_table.columnOf(MappedPart::Statement);
        QSet<int> numbers;
        QList<int> run;
        qsizetype phrases = 0;
        for (auto row = m_table.rows.rbegin(); row != m_table.rows.rend() && column.words > column.filled * 3; ++row) {
            run << row->number;
            const bool hasId = !idOf(m_table.firstFilled(*row, m_table.chosen.id, m_scene)).isEmpty();
            phrases += int{
                hasId || m_scene.textOf(m_table.firstFilled(*row, m_table.chosen.statement, m_scene)).contains(u' ')};
            if (phrases > 1)
                break;
            if (row + 1 != m_table.rows.rend() && (row + 1)->number + 1 < row->number && run.size() > 2)
                numbers = {run.cbegin(), run.cend()};
        }
        return numbers;
    }

    // An export says in a column of its own which rows are headings and remarks.
    bool isOfOtherKind(const GridRow& row) const
    {
        static constexpr WordList others{"other-row-kinds"};
        return std::ranges::any_of(m_kindColumns, [&](int column) {
            return m_scene.lexicon.contains(others,
                                            squeezedLabel(m_scene.textOf(m_table.cellOf(row, column, m_scene))));
        });
    }

    // DOORS gives its headings ids too.
    bool isChapter(const GridRow& row) const
    {
        static const QRegularExpression numberedTitle(uR"(^\d+(\.\d+)* \p{Lu}[^.:\n]{0,50}$)"_s);
        const GridCell* cell = m_table.firstFilled(row, m_table.chosen.statement, m_scene);
        if (!cell || cell->texts.length() > 1 || !m_table.columnOf(MappedPart::Statement).binds()
            || !m_scene.grid.headers.isEmpty())
            return false;
        const GridText& words = m_scene.texts[cell->texts.begin];
        return ((words.isHeading && readsAsTitle(words.text.text())) || words.text.text().contains(numberedTitle))
               && !hasObligation(words.text, m_scene.lexicon);
    }

    // Without a plain header, a row that starts with a label is better explained as part of a card.
    qsizetype explainedIn(const GridRow& row) const
    {
        const bool isOfCard =
            !m_hasPlainHeader && roleOfLabel(m_scene.textOf(&row.cells.first()), m_scene.lexicon) != LabelRole::None;
        return isOfCard ? 1 : m_scene.lengthOf(row);
    }

    // Of a row that gave no item: the cell that reads like a requirement all the same.
    const GridCell* leftOverIn(const GridRow& row) const
    {
        constexpr qsizetype fewestWords = 7;
        const GridCell* cell = m_table.firstFilled(row, m_table.chosen.statement, m_scene);
        const QString text = m_scene.textOf(cell);
        return cell && cell->columnSpan == 1 && text.count(u' ') >= fewestWords - 1 && !text.startsWith(u'※')
                       && cell->column > m_table.columns.first().first
                   ? cell
                   : nullptr;
    }

    // False if nothing was made of it.
    bool readRow(const GridRow& row)
    {
        const GridColumns& chosen = m_table.chosen;
        const GridCell* title = m_table.firstFilled(row, chosen.title, m_scene);
        const GridCell* statement = m_table.firstFilled(row, chosen.statement, m_scene);
        Item item{.id = idOf(m_table.firstFilled(row, chosen.id, m_scene)), .source = m_scene.sourceOf(row)};
        item.hasOwnId = !item.id.isEmpty();
        if (statement && squeezedLabel(m_scene.textOf(statement)).isEmpty())
            statement = nullptr;
        if (title && m_scene.textOf(title) == item.id)
            title = nullptr;
        // A statement that is merged down serves each id beside it, but is read once.
        if (!statement
            && ((covering(row, chosen.statement) && !(item.hasOwnId && title)) || !m_scene.grid.headers.isEmpty()))
            return false;
        qsizetype from = 0;
        if (const auto lead = statement && m_idsLead ? m_scene.leadOf(*statement) : std::nullopt)
            std::tie(item.id, item.hasOwnId, from) = std::tuple(lead->id, true, lead->rest);
        if (statement && completesLeadIn(item, *statement))
            return joinToLast(row, *statement);
        if (!item.hasOwnId && statement && !title && continuesLast(row, *statement) && joinToLast(row, *statement))
            return true;
        if (item.hasOwnId ? isBlankForm(row, item.id, statement, title) : !statesSomething(row, statement, title))
            return false;

        item.title = m_scene.textOf(title ? title : covering(row, chosen.title)).simplified();
        // A group's id is shown with each of its rows, which are no duplicates for that.
        if (!item.hasOwnId && (covering(row, chosen.id) || (!m_idsAreUsual && !chosen.id.isEmpty())))
            item.id = idOf(m_above[chosen.id.first()].cell);
        m_cells = {statement ? statement : title};
        m_cells.removeAll(nullptr);
        m_scene.setStatement(item, m_cells, from);
        addFields(item, row);
        // FR-1 with only a title, over FR-1.1, is a heading.
        if (m_lastIsBare && isUnderLast(item.id))
            m_items.removeLast();
        m_lastIsBare = item.hasOwnId && (!statement || (!title && isBareName(item, row)));
        m_items.append(std::move(item));
        return true;
    }

    bool isUnderLast(const QString& id) const
    {
        QString outer = m_items.last().id;
        outer.chop(outer.endsWith(u".0") ? 2 : 0);
        return !outer.isEmpty() && id.startsWith(outer) && id.size() > outer.size() && !id[outer.size()].isDigit();
    }

    bool isBareName(const Item& item, const GridRow& row) const
    {
        const GridColumn& column = m_table.columnOf(MappedPart::Statement);
        return m_scene.grid.headers.isEmpty() && row.cells.size() <= 2 && item.text().count(u' ') < 5
               && (column.binds() || column.sentences * 2 > column.filled) && !item.text().endsWith(u'.')
               && !item.text().endsWith(u'다') && !hasObligation(item.statement(), m_scene.lexicon);
    }

    // "The fan shall stop when:" over rows that are no sentences of their own.
    bool completesLeadIn(const Item& item, const GridCell& statement) const
    {
        if (m_items.isEmpty() || m_cells.isEmpty() || m_cells.size() >= mostRowsJoined
            || !m_scene.textOf(m_cells.first()).endsWith(u':')
            || hasObligation(m_scene.texts[statement.texts.begin].text, m_scene.lexicon))
            return false;
        const QString text = m_scene.textOf(&statement);
        const bool isFragment = text.front().isLower() || bulletLengthIn(text) > 0 || !text.endsWith(u'.');
        // The cases of "… when any of the following occurs:" are whole sentences.
        static constexpr WordList cases{"condition-lists"};
        const bool isCase = item.hasOwnId && m_scene.lexicon.mentions(cases, m_scene.textOf(m_cells.first()));
        return (isFragment || isCase) && (item.hasOwnId ? isUnderLast(item.id) : m_items.last().hasOwnId);
    }

    bool joinToLast(const GridRow& row, const GridCell& statement)
    {
        if (m_cells.size() >= mostRowsJoined)
            return false;
        m_scene.setStatement(m_items.last(), m_cells << &statement);
        m_items.last().source.end = m_scene.sourceOf(row).end;
        m_lastIsBare = false;
        return true;
    }

    // A number or a priority of its own makes a row a requirement of its own, even under a shared id.
    bool isRatedAlone(const GridRow& row) const
    {
        for (qsizetype i = 0; i < m_table.columns.size(); ++i) {
            const LabelRole role = m_table.columns[i].role;
            if ((role == LabelRole::RowNumber || role == LabelRole::Attribute) && m_table.cellOf(row, i, m_scene))
                return true;
        }
        return false;
    }

    // Further lines of a statement: under an id that is merged down, or as a list.
    bool continuesLast(const GridRow& row, const GridCell& statement) const
    {
        const QString text = m_scene.textOf(&statement);
        // Korean sheets put no section names into that column, and their lines need no bullet.
        const bool isListed =
            m_idsAreUsual && row.cells.size() == 1
            && (isSyllable(text.back())
                    ? statement.column > 0 && statement.columnSpan == 1
                    : text.front().isLower() || (bulletLengthIn(text) > 0 && !text.front().isDigit()));
        return !m_items.isEmpty() && (isListed || (covering(row, m_table.chosen.id) && !isRatedAlone(row)));
    }

    bool isBlankForm(const GridRow& row, const QString& id, const GridCell* statement, const GridCell* title) const
    {
        return isIdPattern(id)
               || (!statement && !title && (!isLetteredId(id) || (row.cells.size() == 1 && m_items.isEmpty())));
    }

    // Asked only of a row with no id.
    bool statesSomething(const GridRow& row, const GridCell* statement, const GridCell* title) const
    {
        static const QRegularExpression noStatement(uR"(^(\d+(\.\d+)+ |※|(합 ?계|총 ?계|소 ?계|(?i)total)$))"_s);
        if (!statement)
            return title && !m_idsAreUsual && !m_idsLead && (row.cells.size() > 1 || covering(row, {0}))
                   && m_table.columnOf(MappedPart::Title).distinct * 3 > m_table.columnOf(MappedPart::Statement).filled;
        const GridText& first = m_scene.texts[statement->texts.begin];
        const QString text = m_scene.textOf(statement);
        if (!m_scene.grid.headers.isEmpty())
            return true;
        if (first.isHeading || text.contains(noStatement)
            || std::ranges::none_of(text, [](QChar c) { return c.isLetter(); }))
            return false;
        const bool isMergedAcross =
            statement->column + statement->columnSpan - 1 > m_table.columnOf(MappedPart::Statement).last;
        if (row.cells.size() == 1 && (m_idsAreUsual || m_idsLead || isMergedAcross))
            return hasObligation(first.text, m_scene.lexicon);
        // Among sentences, a few words alone in their row name a group.
        const GridColumn& column = m_table.columnOf(MappedPart::Statement);
        if (row.cells.size() == 1 && column.sentences * 2 > column.filled && text.count(u' ') < 3
            && first.text.text().back().isLower())
            return hasObligation(first.text, m_scene.lexicon);
        return text.contains(u' ')
               || (!m_idsAreUsual && (row.cells.size() > 1 || statement->column > m_table.columns.first().first));
    }

    void addFields(Item& item, const GridRow& row) const
    {
        const GridColumns& chosen = m_table.chosen;
        const std::array taken{m_table.firstFilled(row, chosen.id, m_scene),
                               m_table.firstFilled(row, chosen.statement, m_scene),
                               m_table.firstFilled(row, chosen.title, m_scene)};
        for (int i = 0; i < m_table.columns.size(); ++i) {
            const GridColumn& column = m_table.columns[i];
            const GridCell* inColumn = m_table.cellOf(row, i, m_scene);
            const GridCell* cell =
                inColumn || chosen.id.contains(i) || chosen.title.contains(i) ? inColumn : covering(row, {i});
            // The name is what makes the project take it for a link.
            const QString name =
                chosen.links.contains(i) && column.role != LabelRole::Links ? u"parent"_s : column.header;
            if (cell && !name.isEmpty() && std::ranges::find(taken, cell) == taken.end())
                item.fields.append(m_scene.fieldOf(name, *cell));
        }
    }

    const RowTable& m_table;
    const GridScene& m_scene;
    QList<Above> m_above; // the last cell of each column
    bool m_idsAreUsual = false;
    bool m_idsLead = false;
    bool m_hasPlainHeader = false;
    QList<int> m_kindColumns;
    QList<Item> m_items;
    QList<const GridCell*> m_cells; // of the last item's statement
    bool m_lastIsBare = false;
};

// A further column of obligations, such as the non-functional requirements beside the functional ones.
void reportLeftOverColumns(Offer& offer, const RowTable& table, const GridScene& scene)
{
    for (int i = 0; i < table.columns.size(); ++i) {
        const GridColumn& column = table.columns[i];
        if ((column.role != LabelRole::None && column.role != LabelRole::Requirement) || !column.binds()
            || column.obligations < 2 || table.chosen.statement.first() == i || table.chosen.title.contains(i))
            continue;
        const auto row = std::ranges::find_if(
            table.rows, [&](const GridRow& candidate) { return table.cellOf(candidate, i, scene); });
        offer.leftOver.append(
            {scene.sourceOf(*table.cellOf(*row, i, scene)), UnreadReason::LeftOverColumn,
             (column.header.isEmpty() ? columnName(column.first) : column.header) + u": "_s + column.sample});
    }
}

} // namespace

Offer readRows(const RowTable& table, const Mapping& mapping, const GridScene& scene)
{
    if (table.chosen.statement.isEmpty() || table.rows.empty())
        return {};
    Offer offer = RowReader(table, scene).read(mapping);
    offer.source = {scene.sourceOf(table.rows.front()).begin, scene.sourceOf(table.rows.back()).end};
    reportLeftOverColumns(offer, table, scene);
    return offer;
}

} // namespace shallot
