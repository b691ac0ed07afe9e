#include "core/formats/hwp/hwp_xml.h"

namespace shallot {

namespace {

qint64 numberIn(XmlNode node, const char* attribute)
{
    return node.attribute(attribute).as_llong();
}

QString unitsOf(XmlNode node)
{
    if (node.type() == pugi::node_pcdata)
        return textOf(node);
    if (node.attribute("units").empty())
        return isNamed(node, "lineBreak") ? QString(QChar(hwp::code::lineBreak)) : QString();
    const QByteArray bytes = QByteArray::fromHex(node.attribute("units").value());
    return unitsAt(bytes, 0, bytes.size());
}

// The text of a paragraph element, and what the records say of its positions.
struct WrittenText {
    QString units;
    quint32 controlMask = 0;
    QByteArray shapes;
    QByteArray ranges;

    explicit WrittenText(XmlNode paragraph)
    {
        QList<std::pair<qsizetype, qint64>> starts;
        for (const XmlNode run : childrenOf(paragraph, "run")) {
            if (!starts.isEmpty() && starts.last().first == units.size())
                starts.removeLast();
            if (const qint64 shape = numberIn(run, "charPrIDRef"); starts.isEmpty() || starts.last().second != shape)
                starts.append({units.size(), shape});
            for (const XmlNode node : run.children()) {
                add(node);
                for (const XmlNode piece : (isNamed(node, "t") ? node : XmlNode()).children())
                    add(piece);
            }
        }
        for (const auto& [at, shape] : std::as_const(starts)) {
            appendNumber<quint32>(shapes, at);
            appendNumber<quint32>(shapes, shape);
        }
    }

private:
    void add(XmlNode node)
    {
        const qint64 range = numberIn(node, "range");
        if (isNamed(node, "markpenBegin")) {
            m_openRanges.insert(range, units.size());
            m_rangeTags.insert(range, numberIn(node, "tag"));
        } else if (isNamed(node, "markpenEnd") && m_openRanges.value(range, units.size()) < units.size()) {
            for (const qint64 value : {qint64{m_openRanges.take(range)}, qint64{units.size()}, m_rangeTags[range]})
                appendNumber<quint32>(ranges, value);
        }
        const QString piece = unitsOf(node);
        if (!piece.isEmpty() && piece.front() < u' ')
            controlMask |= 1U << piece.front().unicode();
        units += piece;
    }

    QHash<qint64, qsizetype> m_openRanges;
    QHash<qint64, qint64> m_rangeTags;
};

// The elements that stand for records, by their indexes.
using RecordElements = QHash<qsizetype, XmlNode>;

// Without the cells of a table, and the lists within lists.
void collectLists(XmlNode parent, RecordElements& lists)
{
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "subList"))
            lists.insert(numberIn(node, "record"), node);
        else if (!isNamed(node, "tr"))
            collectLists(node, lists);
    }
}

class SectionWriter {
public:
    SectionWriter(XmlNode section, const HwpRecords& records) : m_records(records)
    {
        writeParagraphs(section, 0);
        copy(records.appendixStart(), records.count(), 0);
    }

    QByteArray stream;

private:
    QByteArray dataOf(XmlNode element) const { return m_records[numberIn(element, "record")].data.toByteArray(); }

    void copy(qsizetype first, qsizetype end, int levelsDown)
    {
        for (qsizetype index = first; index < end; ++index)
            appendRecord(stream, m_records[index].tag, m_records[index].level + levelsDown, m_records[index].data);
    }

    void writeParagraphs(XmlNode list, int level)
    {
        const QList<XmlNode> paragraphs = childrenOf(list, "p");
        for (const XmlNode& paragraph : paragraphs)
            writeParagraph(paragraph, level, &paragraph == &paragraphs.last());
    }

    void writeParagraph(XmlNode paragraph, int level, bool isLast)
    {
        QByteArray header = dataOf(paragraph);
        const auto setLength = [&](qint64 length) {
            setNumberAt<quint32>(header, hwp::paragraph::length, length | (isLast ? hwp::paragraph::isLastInList : 0));
        };
        const qsizetype index = numberIn(paragraph, "record");
        const bool isAsRead = !childOf(paragraph, "linesegarray").empty();
        // Only a copy has an id. It starts no page, column or section, as its model may.
        const bool isCopy = !paragraph.attribute("id").empty();
        if (isAsRead) {
            setLength(numberAt<quint32>(header, hwp::paragraph::length) & ~hwp::paragraph::isLastInList);
            appendRecord(stream, HwpTag::Paragraph, level, header);
        } else {
            const WrittenText text(paragraph);
            setLength(text.units.size() + 1);
            if (isCopy)
                setNumberAt<quint8>(header, hwp::paragraph::breakBefore, 0);
            writeText(header, text, level);
        }
        RecordElements controls;
        for (const XmlNode run : childrenOf(paragraph, "run")) {
            for (const XmlNode node : run.children()) {
                if (!node.attribute("record").empty())
                    controls.insert(numberIn(node, "record"), node);
            }
        }
        for (const qsizetype child : m_records.childrenOf(index)) {
            const HwpRecord& record = m_records[child];
            const bool isRewritten = record.tag >= HwpTag::Text && record.tag <= HwpTag::Control;
            if (controls.contains(child))
                writeControl(controls[child], level + 1);
            else if (isAsRead || (!isRewritten && !isCopy))
                copy(child, record.end, level - m_records[index].level);
        }
    }

    // With no layout cache, which Hancom Office works out anew. It takes an empty paragraph with a text for damage.
    void writeText(QByteArray header, const WrittenText& text, int level)
    {
        setNumberAt<quint32>(header, hwp::paragraph::controlMask, text.controlMask);
        setNumberAt<quint16>(header, hwp::paragraph::shapeCount, text.shapes.size() / 8);
        setNumberAt<quint16>(header, hwp::paragraph::rangeCount, text.ranges.size() / 12);
        setNumberAt<quint16>(header, hwp::paragraph::lineCount, 0);
        appendRecord(stream, HwpTag::Paragraph, level, header);
        if (!text.units.isEmpty())
            appendRecord(stream, HwpTag::Text, level + 1, bytesOfUnits(text.units + QChar(hwp::code::paragraphEnd)));
        appendRecord(stream, HwpTag::Shapes, level + 1, text.shapes);
        if (!text.ranges.isEmpty())
            appendRecord(stream, HwpTag::Ranges, level + 1, text.ranges);
    }

    void writeControl(XmlNode element, int level)
    {
        const qsizetype index = numberIn(element, "record");
        QByteArray data = dataOf(element);
        if (const XmlNode field = childOf(element, "fieldBegin"); !field.empty())
            setNumberAt<quint32>(data,
                                 hwp::field::command + 2 + (2 * m_records[index].textAt(hwp::field::command).size()),
                                 numberIn(field, "id"));
        else if (!element.attribute("id").empty())
            setNumberAt<quint32>(data, hwp::object::id, numberIn(element, "id"));
        appendRecord(stream, HwpTag::Control, level, data);
        RecordElements lists;
        collectLists(element, lists);
        writeUnder(index, level + 1, lists, isNamed(element, "tbl") ? element : XmlNode());
    }

    // Lists come from their elements, and one that has none is left out.
    void writeUnder(qsizetype parent, int level, const RecordElements& lists, XmlNode table)
    {
        for (const qsizetype child : m_records.childrenOf(parent)) {
            const HwpRecord& record = m_records[child];
            if (lists.contains(child)) {
                writeList(lists[child], dataOf(lists[child]), level);
            } else if (record.tag == HwpTag::Table && !table.empty()) {
                writeTable(std::exchange(table, {}), record, level);
            } else if (record.tag != HwpTag::List && record.tag != HwpTag::Paragraph) {
                appendRecord(stream, record.tag, level, record.data);
                writeUnder(child, level + 1, lists, {});
            }
        }
    }

    void writeList(XmlNode list, QByteArray header, int level)
    {
        setNumberAt<quint16>(header, hwp::cell::paragraphCount, childrenOf(list, "p").size());
        appendRecord(stream, HwpTag::List, level, header);
        writeParagraphs(list, level);
    }

    void writeTable(XmlNode table, const HwpRecord& record, int level)
    {
        const QList<XmlNode> rows = childrenOf(table, "tr");
        const QByteArray old = record.data.toByteArray();
        QByteArray data = old.left(hwp::table::cellCounts);
        setNumberAt<quint16>(data, hwp::table::rowCount, rows.size());
        for (const XmlNode row : rows)
            appendNumber<quint16>(data, childrenOf(row, "tc").size());
        qsizetype zoneAt = data.size() + 4;
        data += old.mid(hwp::table::cellCounts + (qsizetype{2} * record.at<quint16>(hwp::table::rowCount)));
        for (const XmlNode zone : childOf(table, "cellzoneList").children()) {
            setNumberAt<quint16>(data, zoneAt, numberIn(zone, "startRowAddr"));
            setNumberAt<quint16>(data, zoneAt + 4, numberIn(zone, "endRowAddr"));
            zoneAt += hwp::table::zoneSize;
        }
        appendRecord(stream, HwpTag::Table, level, data);
        for (const XmlNode row : rows) {
            for (const XmlNode cell : childrenOf(row, "tc")) {
                QByteArray header = dataOf(childOf(cell, "subList"));
                setNumberAt<quint16>(header, hwp::cell::row, numberIn(childOf(cell, "cellAddr"), "rowAddr"));
                setNumberAt<quint16>(header, hwp::cell::rowSpan, numberIn(childOf(cell, "cellSpan"), "rowSpan"));
                writeList(childOf(cell, "subList"), header, level);
            }
        }
    }

    const HwpRecords& m_records;
};

} // namespace

QByteArray hwpStreamOf(XmlNode section, const HwpRecords& records)
{
    return SectionWriter(section, records).stream;
}

} // namespace shallot
