#include "core/formats/tables/rows.h"

#include "core/formats/common/typed_text.h"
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
    }

    QList<Item> read()
    {
        for (const GridRow& row : m_table.rows) {
            if (!row.isAside)
                readRow(row);
            for (qsizetype i = 0; i < m_above.size(); ++i) {
                if (const GridCell* cell = m_table.cellOf(row, i, m_scene))
                    m_above[i] = {cell, row.number + cell->rowSpan};
            }
        }
        // Ids that were filled in ahead, down to the end of a form.
        while (!m_items.isEmpty() && m_items.last().text().isEmpty() && m_items.last().fields.isEmpty())
            m_items.removeLast();
        return m_items;
    }

private:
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

    void readRow(const GridRow& row)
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
        if (!statement && (covering(row, chosen.statement) || !m_scene.grid.headers.isEmpty()))
            return;
        qsizetype from = 0;
        if (const auto lead = statement && m_idsLead ? m_scene.leadOf(*statement) : std::nullopt)
            std::tie(item.id, item.hasOwnId, from) = std::tuple(lead->id, true, lead->rest);
        if (!item.hasOwnId && statement && !title && continuesLast(row, *statement))
            return;
        if (item.hasOwnId ? isBlankForm(row, item.id, statement, title) : !statesSomething(row, statement, title))
            return;

        item.title = m_scene.textOf(title ? title : covering(row, chosen.title)).simplified();
        // A group's id is shown with each of its rows, which are no duplicates for that.
        if (!item.hasOwnId && (covering(row, chosen.id) || (!m_idsAreUsual && !chosen.id.isEmpty())))
            item.id = idOf(m_above[chosen.id.first()].cell);
        m_cells = {statement ? statement : title};
        m_cells.removeAll(nullptr);
        m_scene.setStatement(item, m_cells, from);
        addFields(item, row);
        // FR-1 with only a title, over FR-1.1, is a heading.
        if (m_lastIsBare && item.id.startsWith(m_items.last().id) && item.id.size() > m_items.last().id.size()
            && !item.id[m_items.last().id.size()].isDigit())
            m_items.removeLast();
        m_lastIsBare = !statement && item.hasOwnId;
        m_items.append(std::move(item));
    }

    // Further lines of a statement: under an id that is merged down, or as a list.
    bool continuesLast(const GridRow& row, const GridCell& statement)
    {
        const QString text = m_scene.textOf(&statement);
        // Korean sheets put no section names into that column, and their lines need no bullet.
        const bool isListed =
            m_idsAreUsual && row.cells.size() == 1
            && (isSyllable(text.back())
                    ? statement.column > 0 && statement.columnSpan == 1
                    : text.front().isLower() || (bulletLengthIn(text) > 0 && !text.front().isDigit()));
        if (m_items.isEmpty() || (!covering(row, m_table.chosen.id) && !isListed))
            return false;
        // A statement is joined anew with each row, which must not take quadratic time.
        constexpr qsizetype mostRowsJoined = 100;
        if (m_cells.size() >= mostRowsJoined)
            return false;
        m_scene.setStatement(m_items.last(), m_cells << &statement);
        m_items.last().source.end = m_scene.sourceOf(row).end;
        return true;
    }

    bool isBlankForm(const GridRow& row, const QString& id, const GridCell* statement, const GridCell* title) const
    {
        return isIdPattern(id)
               || (!statement && !title && (!isLetteredId(id) || (row.cells.size() == 1 && m_items.isEmpty())));
    }

    // Of a row with no id.
    bool statesSomething(const GridRow& row, const GridCell* statement, const GridCell* title) const
    {
        static const QRegularExpression noStatement(uR"(^(\d+(\.\d+)+ |※|(합 ?계|총 ?계|소 ?계|(?i)total)$))"_s);
        if (!statement)
            return title && !m_idsAreUsual && !m_idsLead && title->columnSpan == 1 && row.cells.size() > 1
                   && m_table.columnOf(MappedPart::Title).distinct * 2 > m_table.columnOf(MappedPart::Statement).filled;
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
            return hasObligation(first.text);
        return text.contains(u' ') || (row.cells.size() > 1 && !m_idsAreUsual);
    }

    void addFields(Item& item, const GridRow& row) const
    {
        const GridColumns& chosen = m_table.chosen;
        const std::array taken{m_table.firstFilled(row, chosen.id, m_scene),
                               m_table.firstFilled(row, chosen.statement, m_scene),
                               m_table.firstFilled(row, chosen.title, m_scene)};
        for (int i = 0; i < m_table.columns.size(); ++i) {
            const GridColumn& column = m_table.columns[i];
            const GridCell* own = m_table.cellOf(row, i, m_scene);
            const GridCell* cell = own || chosen.id.contains(i) || chosen.title.contains(i) ? own : covering(row, {i});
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
    QList<Item> m_items;
    QList<const GridCell*> m_cells; // of the last item's statement
    bool m_lastIsBare = false;
};

} // namespace

QList<Item> itemsInRows(const RowTable& table, const GridScene& scene)
{
    return table.chosen.statement.isEmpty() ? QList<Item>() : RowReader(table, scene).read();
}

} // namespace shallot
