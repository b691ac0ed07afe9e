#include "core/formats/hwpx/hangul_file.h"
#include "core/formats/packaged/row_moves.h"
#include "core/formats/packaged/xml_blocks.h"

#include <map>

namespace shallot {

namespace {

RowRange rowsOfCell(XmlNode cell)
{
    const int top = attributeOf(childOf(cell, "cellAddr"), "rowAddr").toShort() + 1;
    return {top, top + std::max<int>(1, attributeOf(childOf(cell, "cellSpan"), "rowSpan").toShort()) - 1};
}

QByteArray closing(XmlNode element)
{
    return "</" + QByteArray(element.name()) + '>';
}

// A copy has the live words with their shapes, links and equations, and no layout cache.
class HangulCopier {
public:
    HangulCopier(const HangulFile& file, const BlockCopy& copy, const QByteArray& section, qint64& lastId)
        : m_file(file), m_xml(*file.paragraphs[copy.model.paragraphs.first()].section), m_cells(copy.cells),
          m_section(section), m_lastId(lastId)
    {
        for (auto value = copy.values.cbegin(); value != copy.values.cend(); ++value)
            m_values[file.paragraphs[value.key()].node] = value.value();
    }

    // Empty if the copy leaves it out.
    QByteArray paragraphLike(XmlNode paragraph, bool takesTables)
    {
        if (const auto value = m_values.find(paragraph); value != m_values.end() && !wordsUnder(paragraph).isEmpty())
            return value->second.isEmpty() ? QByteArray() : paragraphSaying(paragraph, value->second);
        QByteArray runs;
        for (const XmlNode run : childrenOf(paragraph, "run")) {
            QByteArray content;
            for (const XmlNode node : run.children())
                content +=
                    isNamed(node, "tbl") && takesTables ? tableLike(node) : pieceLike(node, lookOf(run).isLive());
            runs += content.isEmpty() ? content : m_xml.bytesOf(m_xml.startTag(run)) + content + closing(run);
        }
        return runs.isEmpty() ? paragraphSaying(paragraph, {}) : paragraphRound(paragraph, runs);
    }

    QByteArray paragraphWithTable(XmlNode table)
    {
        const XmlNode run = table.parent();
        return paragraphRound(run.parent(), m_xml.bytesOf(m_xml.startTag(run)) + tableLike(table) + closing(run));
    }

    // Without the cells that are merged on below the model, which take in the copy.
    QByteArray rowLike(XmlNode row, int distance, int bottom)
    {
        QByteArray cells;
        qsizetype position = 0;
        for (const XmlNode cell : childrenOf(row, "tc")) {
            const XmlNode list = childOf(cell, "subList");
            if (rowsOfCell(cell).bottom > bottom || list.first_child().empty())
                continue;
            QByteArray paragraphs;
            for (const XmlNode paragraph : m_cells.isEmpty() ? childrenOf(list, "p") : QList<XmlNode>())
                paragraphs += paragraphLike(paragraph, true);
            if (paragraphs.isEmpty())
                paragraphs = paragraphSaying(childOf(list, "p"), m_cells.value(position));
            ++position;
            cells += m_xml.edited(m_xml.outer(cell),
                                  {{m_xml.inner(list), paragraphs},
                                   m_xml.setting(childOf(cell, "cellAddr"), "rowAddr",
                                                 QByteArray::number(rowsOfCell(cell).top - 1 + distance))});
        }
        return '<' + QByteArray(row.name()) + '>' + cells + closing(row);
    }

private:
    RunLook lookOf(XmlNode run) const { return m_file.looks.value(attributeOf(run, "charPrIDRef")).look; }

    QByteArray newId()
    {
        while (m_section.contains('"' + QByteArray::number(++m_lastId) + '"')) {
        }
        return QByteArray::number(m_lastId);
    }

    QByteArray paragraphRound(XmlNode model, const QByteArray& runs)
    {
        return m_xml
                   .edited(m_xml.startTag(model),
                           {m_xml.setting(model, "id", newId()), m_xml.setting(model, "pageBreak", "0")})
                   .replace("/>", ">")
               + runs + closing(model);
    }

    // In the shape of the model's longest run.
    QByteArray paragraphSaying(XmlNode model, const QString& text)
    {
        const auto weight = [this](XmlNode run) { return lookOf(run).isLive() ? textOf(childOf(run, "t")).size() : 0; };
        const QList<XmlNode> runs = childrenOf(model, "run");
        const QString shape = runs.isEmpty() ? u"0"_s : attributeOf(std::ranges::max(runs, {}, weight), "charPrIDRef");
        const QByteArray prefix = prefixOf(model);
        return paragraphRound(model, '<' + prefix + "run charPrIDRef=\"" + escapedForXml(shape) + "\"><" + prefix + "t>"
                                         + escapedForHangul(text, model.first_child()) + "</" + prefix + "t></" + prefix
                                         + "run>");
    }

    QByteArray textLike(XmlNode text)
    {
        QByteArray content;
        for (const XmlNode node : text.children()) {
            if (isNamed(node, {"deleteBegin", "deleteEnd"}))
                m_isDeleted = isNamed(node, "deleteBegin");
            else if (!m_isDeleted && !isNamed(node, {"insertBegin", "insertEnd", "markpenBegin", "markpenEnd"}))
                content += m_xml.bytesOf(m_xml.outer(node));
        }
        return content.isEmpty() ? content : m_xml.bytesOf(m_xml.startTag(text)) + content + closing(text);
    }

    QByteArray pieceLike(XmlNode node, bool isLive)
    {
        const auto with = [&](XmlNode element, const char* attribute, const QByteArray& id) {
            return m_xml.edited(m_xml.outer(node), {m_xml.setting(element, attribute, id)});
        };
        if (const XmlNode link = childOf(node, "fieldBegin"); attributeOf(link, "type") == u"HYPERLINK")
            return with(link, "id", m_links[attributeOf(link, "id")] = newId());
        if (const XmlNode end = childOf(node, "fieldEnd"); m_links.contains(attributeOf(end, "beginIDRef")))
            return with(end, "beginIDRef", m_links.take(attributeOf(end, "beginIDRef")));
        if (isNamed(node, "t")) {
            const QByteArray text = textLike(node);
            return isLive ? text : QByteArray();
        }
        if (isNamed(node, "equation") && !m_isDeleted)
            return with(node, "id", newId());
        const bool isWords = isNamed(node, {"dutmal", "compose"}) || !childOf(node, "autoNum").empty();
        return isWords && !m_isDeleted ? m_xml.bytesOf(m_xml.outer(node)) : QByteArray();
    }

    QByteArray tableLike(XmlNode table)
    {
        ByteEdits edits{m_xml.setting(table, "id", newId())};
        for (const XmlNode caption : childrenOf(table, "caption"))
            edits.append({m_xml.outer(caption), {}});
        for (const XmlNode row : childrenOf(table, "tr"))
            edits.append({m_xml.outer(row), rowLike(row, 0, std::numeric_limits<int>::max())});
        return m_xml.edited(m_xml.outer(table), edits);
    }

    const HangulFile& m_file;
    const Xml& m_xml;
    QStringList m_cells;
    const QByteArray& m_section;
    qint64& m_lastId;
    std::map<XmlNode, QString> m_values;
    QHash<QString, QByteArray> m_links; // the new ids of the open ones
    bool m_isDeleted = false;
};

class HangulBlockWriter {
public:
    explicit HangulBlockWriter(const HangulFile& file) : m_file(file) {}

    SectionEdits write(const BlockChanges& changes)
    {
        for (const Blocks& blocks : changes.removals)
            remove(blocks);
        for (const BlockCopy& copy : changes.copies) {
            if (copy.model.unit == BlockUnit::Rows)
                tableOf(copy.model).moves.copy(rangeOf(copy.model));
        }
        for (const BlockCopy& copy : changes.copies)
            add(copy);
        for (const auto& [table, change] : m_tables)
            renumber(table, change);
        return m_edits;
    }

private:
    struct ChangedTable {
        const Xml* section = nullptr;
        RowMoves moves;
        qsizetype copiesWritten = 0;
    };

    const Xml& sectionOf(qsizetype paragraph) const { return *m_file.paragraphs[paragraph].section; }
    XmlNode firstRowOf(const Blocks& blocks) const
    {
        return outermostRowOf(m_file.paragraphs[blocks.paragraphs.first()].node);
    }
    QList<XmlNode> rowsOf(const Blocks& blocks) const
    {
        return childrenOf(firstRowOf(blocks).parent(), "tr").mid(rangeOf(blocks).top - 1, blocks.rows);
    }

    RowRange rangeOf(const Blocks& blocks) const
    {
        const XmlNode first = firstRowOf(blocks);
        const int top = static_cast<int>(childrenOf(first.parent(), "tr").indexOf(first)) + 1;
        return {top, top + blocks.rows - 1};
    }

    ChangedTable& tableOf(const Blocks& blocks)
    {
        ChangedTable& table = m_tables[firstRowOf(blocks).parent()];
        table.section = &sectionOf(blocks.paragraphs.first());
        return table;
    }

    void add(const BlockCopy& copy)
    {
        const Xml* section = &sectionOf(copy.model.paragraphs.first());
        if (!m_bytes.contains(section))
            m_bytes[section] = section->bytesOf(section->outer(section->root()));
        HangulCopier copier(m_file, copy, m_bytes[section], m_lastId);
        XmlNode beside;
        QByteArray bytes;
        if (copy.model.unit == BlockUnit::Table) {
            beside = enclosing(firstRowOf(copy.model), "p");
            bytes = copier.paragraphWithTable(firstRowOf(copy.model).parent());
        } else if (copy.model.unit == BlockUnit::Rows) {
            ChangedTable& table = tableOf(copy.model);
            const int distance = table.moves.distanceOf(table.copiesWritten++);
            for (const XmlNode row : rowsOf(copy.model))
                bytes += copier.rowLike(beside = row, distance, rangeOf(copy.model).bottom);
        } else {
            section = &sectionOf(copy.anchor);
            beside = blockLevelWith(m_file.paragraphs[copy.model.paragraphs.first()].node,
                                    m_file.paragraphs[copy.anchor].node);
            for (const qsizetype index : copy.model.paragraphs)
                bytes += copier.paragraphLike(m_file.paragraphs[index].node, false);
        }
        if (!beside.empty())
            m_edits[section] << ByteEdit::insert(
                copy.goesBefore ? section->outer(beside).begin : section->outer(beside).end, bytes);
    }

    void remove(const Blocks& blocks)
    {
        const Xml& section = sectionOf(blocks.paragraphs.first());
        QList<XmlNode> nodes;
        if (blocks.unit == BlockUnit::Rows) {
            tableOf(blocks).moves.remove(rangeOf(blocks));
            nodes = rowsOf(blocks);
        } else {
            const bool isTable = blocks.unit == BlockUnit::Table;
            const XmlNode paragraph =
                enclosing(isTable ? firstRowOf(blocks) : m_file.paragraphs[blocks.paragraphs.first()].node, "p");
            // A paragraph stays for whatever else it holds, such as a picture or the section's settings.
            bool holdsMore = false;
            for (const XmlNode run : childrenOf(paragraph, "run")) {
                for (const XmlNode node : run.children()) {
                    if (isTable ? node == firstRowOf(blocks).parent() : isNamed(node, "t"))
                        nodes << node;
                    else
                        holdsMore = holdsMore || !node.first_child().empty();
                }
            }
            nodes = holdsMore ? nodes + childrenOf(paragraph, "linesegarray") : QList{paragraph};
        }
        for (const XmlNode node : std::as_const(nodes))
            m_edits[&section].append({section.outer(node), {}});
    }

    void renumber(XmlNode table, const ChangedTable& change)
    {
        const Xml& xml = *change.section;
        ByteEdits& edits = m_edits[&xml];
        const auto set = [&](XmlNode node, const char* attribute, int value) {
            if (!node.empty() && attributeOf(node, attribute).toInt() != value)
                edits << xml.setting(node, attribute, QByteArray::number(value));
        };
        const QList<XmlNode> rows = childrenOf(table, "tr");
        set(table, "rowCnt", change.moves.moved(static_cast<int>(rows.size()) + 1) - 1);
        for (int number = 1; number <= rows.size(); ++number) {
            for (const XmlNode cell :
                 change.moves.isRemoved(number) ? QList<XmlNode>() : childrenOf(rows[number - 1], "tc")) {
                const RowRange now =
                    change.moves.moved(rowsOfCell(cell), RowMoves::Growth::IfItStartsAbove).value_or(rowsOfCell(cell));
                set(childOf(cell, "cellAddr"), "rowAddr", now.top - 1);
                set(childOf(cell, "cellSpan"), "rowSpan", now.height());
            }
        }
        for (const XmlNode zone : childrenOf(childOf(table, "cellzoneList"), "cellzone")) {
            const RowRange old{attributeOf(zone, "startRowAddr").toShort() + 1,
                               attributeOf(zone, "endRowAddr").toShort() + 1};
            const RowRange now =
                change.moves.moved(old, RowMoves::Growth::Always).value_or(RowRange{old.top - 1, old.top - 1});
            set(zone, "startRowAddr", now.top - 1);
            set(zone, "endRowAddr", now.bottom - 1);
        }
    }

    const HangulFile& m_file;
    SectionEdits m_edits;
    std::map<const Xml*, QByteArray> m_bytes;
    std::map<XmlNode, ChangedTable> m_tables;
    qint64 m_lastId = 1'000'000'000;
};

} // namespace

SectionEdits blockEditsOf(const HangulFile& file, const BlockChanges& changes)
{
    return HangulBlockWriter(file).write(changes);
}

} // namespace shallot
