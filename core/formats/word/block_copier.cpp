#include "core/formats/word/block_copier.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A copy of a counting field would move the numbers of all that follows, and half a field would spoil the file.
bool canKeepFieldsOf(XmlNode paragraph)
{
    static const QRegularExpression counter(uR"(\b(SEQ|AUTONUM\w*|LISTNUM)\b)"_s);
    QString codes;
    int open = 0;
    for (const XmlNode code : descendantsOf(paragraph, "instrText"))
        codes += textOf(code);
    for (const XmlNode field : descendantsOf(paragraph, "fldSimple"))
        codes += u' ' + attributeOf(field, "instr");
    for (const XmlNode step : descendantsOf(paragraph, "fldChar"))
        open += int{attributeOf(step, "fldCharType") == u"begin"} - int{attributeOf(step, "fldCharType") == u"end"};
    return open == 0 && !codes.contains(counter);
}

bool continuesMerge(XmlNode cell)
{
    const XmlNode merge = childOf(cell, {"tcPr", "vMerge"});
    return !merge.empty() && attributeOf(merge, "val") != u"restart";
}

QMap<int, XmlNode> cellsByColumn(XmlNode row)
{
    QMap<int, XmlNode> cells;
    int column = attributeOf(childOf(row, {"trPr", "gridBefore"}), "val").toShort();
    for (const XmlNode cell : descendantsOf(row, "tc")) {
        cells.insert(column, cell);
        column += std::max<int>(1, attributeOf(childOf(cell, {"tcPr", "gridSpan"}), "val").toShort());
    }
    return cells;
}

} // namespace

QList<XmlNode> liveRowsOf(XmlNode table)
{
    QList<XmlNode> rows = descendantsOf(table, "tr");
    rows.removeIf([](XmlNode row) { return !childOf(row, {"trPr", "del"}).empty(); });
    return rows;
}

WordBlockCopier::WordBlockCopier(const WordFile& file, const WordMarkup& markup, const BlockCopy& copy, QByteArray time)
    : m_file(file), m_xml(*file.main), m_markup(markup), m_cells(copy.cells), m_time(std::move(time))
{
    for (auto value = copy.values.cbegin(); value != copy.values.cend(); ++value)
        m_values[file.paragraphs[value.key()].last()] = value.value();
}

QByteArray WordBlockCopier::childrenBut(XmlNode parent, std::initializer_list<std::string_view> names) const
{
    QByteArray bytes;
    for (const XmlNode node : parent.children()) {
        const bool isTracking = !rawAttributeOf(node, "author").empty() || localNameOf(node).ends_with("Change");
        if (node.type() == pugi::node_element && !isNamed(node, names) && !isTracking)
            bytes += m_xml.bytesOf(m_xml.outer(node));
    }
    return bytes;
}

QByteArray WordBlockCopier::runPropertiesOf(XmlNode owner) const
{
    const QByteArray properties = childrenBut(childOf(owner, "rPr"), {});
    return properties.isEmpty() ? properties : m_markup.element("rPr", properties);
}

QByteArray WordBlockCopier::inserted(const QByteArray& content) const
{
    return m_markup.element("ins", content, m_markup.signature(m_markup.newId(), m_time));
}

QByteArray WordBlockCopier::runsIn(XmlNode parent, XmlNode paragraph, bool keepsFields) const
{
    QByteArray runs;
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "r") && m_file.styles.lookOf(node, paragraph).isLive()) {
            QByteArray pieces;
            for (const XmlNode piece : node.children()) {
                const bool isLineBreak = isNamed(piece, "br") && attributeOf(piece, "type") != u"page";
                if (isLineBreak || isNamed(piece, {"t", "tab", "ptab", "cr", "noBreakHyphen", "sym", "ruby"})
                    || (keepsFields && isNamed(piece, {"fldChar", "instrText"})))
                    pieces += m_xml.bytesOf(m_xml.outer(piece));
            }
            runs += pieces.isEmpty() ? pieces : inserted(m_markup.element("r", runPropertiesOf(node) + pieces));
        } else if (isNamed(node, {"oMath", "oMathPara"})) {
            runs += inserted(m_xml.bytesOf(m_xml.outer(node)));
        } else if (!node.first_child().empty()
                   && (isNamed(node, "hyperlink") || (keepsFields && isNamed(node, "fldSimple")))) {
            runs +=
                m_xml.bytesOf(m_xml.startTag(node)) + runsIn(node, paragraph, keepsFields) + "</" + node.name() + '>';
        } else if (isNamed(node,
                           {"ins", "moveTo", "smartTag", "sdt", "sdtContent", "customXml", "dir", "bdo", "fldSimple"})
                   && !isSwitchedOn(childOf(node, {"sdtPr", "showingPlcHdr"}))) {
            runs += runsIn(node, paragraph, keepsFields);
        }
    }
    return runs;
}

// Like the longest of the paragraph's plain runs, so that a bold label or a link does not set the tone.
QByteArray WordBlockCopier::newRunIn(XmlNode paragraph, const QString& text) const
{
    const auto weight = [&](XmlNode run) {
        const RunLook look = m_file.styles.lookOf(run, paragraph);
        const bool isPlain = look.isLive() && look.baseline == Baseline::Normal && !isNamed(run.parent(), "hyperlink");
        return isPlain ? textOf(childOf(run, "t")).size() : 0;
    };
    const QList<XmlNode> runs = descendantsOf(paragraph, "r");
    const XmlNode model = runs.isEmpty() ? XmlNode() : std::ranges::max(runs, {}, weight);
    return inserted(
        m_markup.element("r", runPropertiesOf(weight(model) > 0 ? model : XmlNode()) + m_markup.typed(text)));
}

std::optional<QByteArray> WordBlockCopier::contentOf(const WordParagraph& paragraph) const
{
    // A paragraph with no words shows its automatic number, which the copy gets by itself.
    if (const auto value = m_values.find(paragraph.last());
        value != m_values.end() && !m_file.textOf(paragraph).text.text().isEmpty())
        return value->second.isEmpty() ? std::nullopt : std::optional(newRunIn(paragraph.last(), value->second));
    QByteArray content;
    for (const XmlNode node : paragraph)
        content += runsIn(node, paragraph.last(), canKeepFieldsOf(node));
    return content;
}

QByteArray WordBlockCopier::layoutOf(XmlNode paragraph) const
{
    return childrenBut(childOf(paragraph, "pPr"), {"rPr", "sectPr"});
}

QByteArray WordBlockCopier::paragraphLike(XmlNode model, const QByteArray& content, bool isMarkNew,
                                          const QByteArray& more) const
{
    const QByteArray mark = (isMarkNew ? inserted({}) : QByteArray()) + childrenBut(childOf(model, {"pPr", "rPr"}), {});
    return m_markup.element("p",
                            m_markup.element("pPr", layoutOf(model) + m_markup.element("rPr", mark) + more) + content);
}

QByteArray WordBlockCopier::blocksIn(XmlNode parent) const
{
    QByteArray blocks;
    WordParagraph open;
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "p")) {
            open << node;
            if (!childOf(node, {"pPr", "rPr", "del"}).empty() || !childOf(node, {"pPr", "rPr", "moveFrom"}).empty())
                continue;
            if (const auto content = contentOf(std::exchange(open, {})))
                blocks += paragraphLike(node, *content);
        } else if (isNamed(node, "tbl")) {
            blocks += tableLike(node);
        } else if (isNamed(node, {"sdt", "sdtContent", "customXml", "ins", "moveTo"})) {
            blocks += blocksIn(node);
        }
    }
    return blocks;
}

QByteArray WordBlockCopier::cellLike(XmlNode cell, bool isMergedUp, qsizetype position) const
{
    const XmlNode first = descendantsOf(cell, "p").value(0);
    QByteArray properties = childrenBut(childOf(cell, "tcPr"), {});
    QByteArray blocks;
    if (isMergedUp)
        properties.replace(m_xml.bytesOf(m_xml.outer(childOf(cell, {"tcPr", "vMerge"}))),
                           m_markup.element("vMerge", {}));
    else if (m_cells.isEmpty())
        blocks = blocksIn(cell);
    else if (!m_cells.value(position).isEmpty())
        blocks = paragraphLike(first, newRunIn(first, m_cells[position]));
    // A cell must end with a paragraph.
    if (blocks.isEmpty() || blocks.endsWith("tbl>"))
        blocks += paragraphLike(first, {});
    return m_markup.element("tc", m_markup.element("tcPr", properties) + blocks);
}

QByteArray WordBlockCopier::rowsLike(const QList<XmlNode>& rows, XmlNode below) const
{
    QByteArray copies;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QMap<int, XmlNode> cells = cellsByColumn(rows[i]);
        QByteArray content;
        qsizetype position = 0;
        for (auto cell = cells.cbegin(); cell != cells.cend(); ++cell) {
            const auto goesOnIn = [&](XmlNode row) { return continuesMerge(cellsByColumn(row).value(cell.key())); };
            const bool isMergedUp =
                !childOf(*cell, {"tcPr", "vMerge"}).empty()
                && (continuesMerge(*cell)
                    || (goesOnIn(below) && std::all_of(rows.begin() + i + 1, rows.end(), goesOnIn)));
            content += cellLike(*cell, isMergedUp, position++);
        }
        const XmlNode exceptions = childOf(rows[i], "tblPrEx");
        copies += m_markup.element(
            "tr", (exceptions.empty() ? QByteArray() : m_markup.element("tblPrEx", childrenBut(exceptions, {})))
                      + m_markup.element("trPr", childrenBut(childOf(rows[i], "trPr"), {"tblHeader"}) + inserted({}))
                      + content);
    }
    return copies;
}

QByteArray WordBlockCopier::tableLike(XmlNode table) const
{
    return m_markup.element("tbl", m_markup.element("tblPr", childrenBut(childOf(table, "tblPr"), {}))
                                       + m_markup.element("tblGrid", childrenBut(childOf(table, "tblGrid"), {}))
                                       + rowsLike(liveRowsOf(table), {}));
}

} // namespace shallot
