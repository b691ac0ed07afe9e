#include "core/formats/excel/moved_references.h"
#include "core/formats/excel/sheet_layout.h"
#include "core/formats/tables/grid.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QList<std::pair<int, XmlNode>> cellsWithColumnsOf(XmlNode row)
{
    QList<std::pair<int, XmlNode>> cells;
    int column = -1;
    for (const XmlNode cell : childrenOf(row, "c")) {
        column = std::max(column + 1, cellAddressOf(attributeOf(cell, "r")).x());
        cells.append({column, cell});
    }
    return cells;
}

QByteArray addressOf(int column, int row)
{
    return columnName(column).toLatin1() + QByteArray::number(row);
}

// Copies and removes the rows of one sheet, and keeps the formulas in its cells right.
class SheetRowWriter {
public:
    SheetRowWriter(const Workbook& book, const Xml& sheet, MovedReferences& references)
        : m_book(book), m_xml(sheet), m_references(references), m_rows(numberedRowsOf(sheet))
    {
        for (const auto& [number, row] : std::as_const(m_rows)) {
            for (const auto& [column, cell] :
                 book.hasFormulas ? cellsWithColumnsOf(row) : QList<std::pair<int, XmlNode>>()) {
                if (const XmlNode formula = childOf(cell, "f"); isShared(formula) && !textOf(formula).isEmpty())
                    m_shared.insert(attributeOf(formula, "si"), {textOf(formula), {column, number}});
            }
        }
    }

    void moveRows()
    {
        const SheetMoves* moves = m_references.movesOf(&m_xml);
        for (const auto& [number, row] : std::as_const(m_rows)) {
            const int now = moves ? moves->rows().moved(number) : number;
            if (moves && moves->rows().isRemoved(number))
                add({{m_xml.outer(row), {}}});
            else if (now != number || m_book.hasFormulas)
                add(editsOfRow(row, number, now, {}));
        }
    }

    void copy(RowRange model, int distance, const std::map<XmlNode, QString>& values)
    {
        QByteArray bytes;
        qsizetype at = 0;
        for (const auto& [number, row] : std::as_const(m_rows)) {
            if (!model.holds({number, number}))
                continue;
            bytes += m_xml.edited(m_xml.outer(row), editsOfRow(row, number, number + distance, values));
            at = m_xml.outer(row).end;
        }
        add({ByteEdit::insert(at, bytes)});
        for (const XmlNode node : mergesAndLinks()) {
            const QRect cells = cellRangeOf(attributeOf(node, "ref"));
            const QByteArray range = copiedFormula(attributeOf(node, "ref"), {0, distance}).toLatin1();
            if (model.holds({cells.top(), cells.bottom()}))
                add({ByteEdit::insert(m_xml.outer(node).end,
                                      m_xml.edited(m_xml.outer(node), {m_xml.setting(node, "ref", range)}))});
        }
    }

    // The count is optional, and would be wrong.
    void dropCountOfMerges()
    {
        const pugi::xml_attribute count = childOf(m_xml.root(), "mergeCells").attribute("count");
        if (count.empty())
            return;
        const Span tag = m_xml.startTag(childOf(m_xml.root(), "mergeCells"));
        add({{{tag.begin + m_xml.bytesOf(tag).indexOf("count"), m_xml.valueOf(count).end + 1}, {}}});
    }

private:
    struct SharedFormula {
        QString text;
        QPoint cell;
    };

    static bool isShared(XmlNode formula) { return attributeOf(formula, "t") == u"shared"; }

    void add(const ByteEdits& edits)
    {
        if (!edits.isEmpty())
            m_references.edits[&m_xml] += edits;
    }

    QList<XmlNode> mergesAndLinks() const
    {
        return childrenOf(childOf(m_xml.root(), "mergeCells"), "mergeCell")
               + childrenOf(childOf(m_xml.root(), "hyperlinks"), "hyperlink");
    }

    // Cells that shared a formula each get their own, since they may no longer lie alike to what it names.
    ByteEdits editsOfFormula(XmlNode formula, QPoint cell, int row)
    {
        const SheetMoves* moves = m_references.movesOf(&m_xml);
        const SharedFormula first = m_shared.value(attributeOf(formula, "si"));
        const QString old = isShared(formula) ? copiedFormula(first.text, cell - first.cell) : textOf(formula);
        if (!moves && !old.contains(u'!'))
            return {};
        const QPoint copied(0, row - (moves ? moves->rows().moved(cell.y()) : cell.y()));
        const QString now = copiedFormula(m_references.formula(old, &m_xml, cell), copied);
        const QByteArray name = formula.name();
        if (isShared(formula))
            return {{m_xml.outer(formula), '<' + name + '>' + escapedForXml(now) + "</" + name + '>'}};
        ByteEdits edits = now == old ? ByteEdits() : ByteEdits{{m_xml.inner(formula), escapedForXml(now)}};
        if (const QString filled = attributeOf(formula, "ref"); !filled.isEmpty() && row != cell.y())
            edits << m_xml.setting(formula, "ref", copiedFormula(filled, {0, row - cell.y()}).toLatin1());
        return edits;
    }

    // A number stays one, so that its format goes on showing it as "FAN-007", and a formula stays a formula.
    QByteArray cellSaying(XmlNode cell, const QByteArray& address, const QString& text, const QByteArray& formula) const
    {
        static const QRegularExpression lastDigits(uR"(\d{1,15}$)"_s);
        const QByteArray prefix = prefixOf(cell);
        const auto element = [&](const QByteArray& name, const QByteArray& content) {
            return '<' + prefix + name + '>' + content + "</" + prefix + name + '>';
        };
        const auto digits = lastDigits.match(text);
        const bool isNumber =
            m_book.shownValueOf(cell) && textOf(childOf(cell, "v")).toLongLong() > 0 && digits.hasMatch();
        QByteArray bytes =
            '<' + prefix + "c r=\"" + address + "\" s=\"" + QByteArray::number(attributeOf(cell, "s").toInt()) + '"';
        if (text.isEmpty())
            return bytes + "/>";
        if (isNumber)
            bytes += '>' + formula + element("v", QByteArray::number(digits.captured().toLongLong()));
        else if (!formula.isEmpty())
            bytes += " t=\"str\">" + formula + element("v", escapedForXml(text));
        else
            bytes += " t=\"inlineStr\">" + element("is", element("t", escapedForXml(text)));
        return bytes + "</" + prefix + "c>";
    }

    ByteEdits editsOfRow(XmlNode row, int number, int now, const std::map<XmlNode, QString>& values)
    {
        ByteEdits edits;
        if (now != number)
            edits << m_xml.setting(row, "r", QByteArray::number(now));
        for (const auto& [column, cell] : cellsWithColumnsOf(row)) {
            const XmlNode formula = childOf(cell, "f");
            const ByteEdits ofFormula = formula.empty() ? ByteEdits() : editsOfFormula(formula, {column, number}, now);
            if (values.contains(cell)) {
                const QByteArray kept = formula.empty() ? QByteArray() : m_xml.edited(m_xml.outer(formula), ofFormula);
                edits.append({m_xml.outer(cell), cellSaying(cell, addressOf(column, now), values.at(cell), kept)});
                continue;
            }
            edits += ofFormula;
            if (now != number)
                edits << m_xml.setting(cell, "r", addressOf(column, now));
        }
        return edits;
    }

    const Workbook& m_book;
    const Xml& m_xml;
    MovedReferences& m_references;
    QList<std::pair<int, XmlNode>> m_rows;
    QHash<QString, SharedFormula> m_shared;
};

} // namespace

Result<QByteArray> withChangedRows(const Workbook& book, const BlockChanges& changes)
{
    const auto sheetOf = [&](const Blocks& blocks) { return book.cells[blocks.paragraphs.first()].sheet.get(); };
    const auto rangeOf = [&](const Blocks& blocks) {
        const int top = book.cells[blocks.paragraphs.first()].row;
        return RowRange{top, top + blocks.rows - 1};
    };
    std::map<const Xml*, RowMoves> moves;
    for (const BlockCopy& copy : changes.copies)
        moves[sheetOf(copy.model)].copy(rangeOf(copy.model));
    for (const Blocks& blocks : changes.removals)
        moves[sheetOf(blocks)].remove(rangeOf(blocks));
    MovedReferences references(book, moves);
    for (const Workbook::Sheet& sheet : book.sheets) {
        SheetRowWriter writer(book, *sheet.xml, references);
        writer.moveRows();
        qsizetype written = 0;
        for (const BlockCopy& copy : changes.copies) {
            if (sheetOf(copy.model) != sheet.xml.get())
                continue;
            std::map<XmlNode, QString> values;
            for (auto value = copy.values.cbegin(); value != copy.values.cend(); ++value)
                values[book.cells[value.key()].node] = value.value();
            writer.copy(rangeOf(copy.model), moves[sheet.xml.get()].distanceOf(written++), values);
        }
        if (moves.contains(sheet.xml.get()))
            writer.dropCountOfMerges();
    }
    references.followEverywhere();
    if (references.hasLostCell)
        return failure(Message{"write.rowInUse"});
    if (book.hasFormulas)
        references.edits[book.main.get()] << recalculation(*book.main);
    return withEditedParts(book.archive, references.edits, references.parts);
}

} // namespace shallot
