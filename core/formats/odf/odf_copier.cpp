#include "core/formats/odf/odf_copier.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The attribute by which others refer to a frame or a counted number.
std::string_view ownNameOf(XmlNode node)
{
    if (isNamed(node, "frame"))
        return "name";
    return isNamed(node, "sequence") ? "ref-name" : "";
}

} // namespace

OdfCopier::OdfCopier(const OdfFile& file, const BlockCopy& copy, OdfReferences& references, QSet<QString>& tableNames)
    : m_file(file), m_xml(*file.content), m_references(references), m_tableNames(tableNames), m_cells(copy.cells)
{
    for (auto value = copy.values.cbegin(); value != copy.values.cend(); ++value)
        m_values[file.texts[value.key()].node] = value.value();
    for (const qsizetype index :
         copy.model.unit == BlockUnit::Paragraphs ? copy.model.paragraphs : QList<qsizetype>()) {
        for (XmlNode node = file.texts[index].node; !node.empty(); node = node.parent())
            m_chosen.insert(node);
    }
}

QByteArray OdfCopier::blocksIn(XmlNode parent)
{
    QByteArray bytes;
    for (const XmlNode node : parent.children()) {
        if (m_chosen.empty() || m_chosen.contains(node))
            bytes += blockLike(node);
    }
    return bytes;
}

QByteArray OdfCopier::blockLike(XmlNode block)
{
    if (isNamed(block, {"p", "h"})) {
        if (const auto value = m_values.find(block); value != m_values.end() && !textOf(block).isEmpty())
            return value->second.isEmpty() ? QByteArray() : paragraphSaying(block, value->second);
        return startTagLike(m_xml, block, {"start-value", "restart-numbering"}) + wordsLike(block, {})
               + endTagOf(block);
    }
    if (isNamed(block, "table") && m_chosen.empty())
        return tableLike(block);
    const QByteArray content = blocksIn(block);
    // The paragraphs of a section or a frame come without it.
    if (content.isEmpty() || !isNamed(block, {"list", "list-item", "list-header", "numbered-paragraph"}))
        return isNamed(block, "annotation") ? QByteArray() : content;
    QByteArray tag = startTagLike(m_xml, block, {"start-value"});
    // Numbered headings, and numbers alone in their cells, count on where a list under a paragraph starts again.
    const bool countsOn = !descendantsOf(block, "h").isEmpty() || isNamed(block.parent(), "table-cell");
    if (isNamed(block, "list") && !isNamed(block.parent(), "list-item") && !tag.contains("continue-") && countsOn
        && descendantsOf(block, "p").size() <= 1)
        tag.insert(tag.size() - 1, ' ' + prefixOf(block) + "continue-numbering=\"true\"");
    return tag + content + endTagOf(block);
}

QByteArray OdfCopier::wordsLike(XmlNode parent, const TextRun& run) const
{
    QByteArray bytes;
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, {"span", "a", "meta", "content-control"})
            && !QByteArrayView(node.name()).startsWith("draw:")) {
            const QByteArray words = wordsLike(node, m_file.styles.runIn("text", attributeOf(node, "style-name"), run));
            bytes += words.isEmpty() ? words : startTagLike(m_xml, node) + words + endTagOf(node);
            continue;
        }
        const bool isFormula = m_file.insetOf(node).value_or(Inset()).kind == ContentKind::Equation;
        const bool isAside =
            QByteArrayView(node.name()).startsWith("draw:") || isNamed(node, {"note", "annotation", "number"});
        if (!run.look.isLive() || (isAside && !isFormula))
            continue;
        if (node.type() != pugi::node_element || isNamed(node, {"s", "tab", "line-break"}))
            bytes += m_xml.bytesOf(m_xml.outer(node));
        else if (isFormula || !textOf(node).isEmpty())
            bytes += startTagLike(m_xml, node, {ownNameOf(node)}) + m_xml.bytesOf(m_xml.inner(node)) + endTagOf(node);
    }
    return bytes;
}

// In the style of the model's longest span.
QByteArray OdfCopier::paragraphSaying(XmlNode model, const QString& text) const
{
    const QList<XmlNode> spans = childrenOf(model, "span");
    const auto length = [](XmlNode node) { return textOf(node).size(); };
    const XmlNode span = spans.isEmpty() ? XmlNode() : std::ranges::max(spans, {}, length);
    QByteArray words = escapedForOdf(text, model);
    if (length(span) * 2 > length(model)
        && m_file.styles.runIn("text", attributeOf(span, "style-name"), {}).look.isLive())
        words = startTagLike(m_xml, span) + words + endTagOf(span);
    return startTagLike(m_xml, model) + words + endTagOf(model);
}

QByteArray OdfCopier::tableLike(XmlNode table)
{
    const QString model = attributeOf(table, "name");
    QString name = model;
    for (int number = 2; m_tableNames.contains(name); ++number)
        name = model + u'_' + QString::number(number);
    m_tableNames << name;
    ByteEdits edits{{m_xml.startTag(table), startTagLike(m_xml, table, {"name"}).chopped(1) + ' ' + prefixOf(table)
                                                + "name=\"" + escapedForXml(name) + "\">"}};
    for (const OdfSeries& row : odfRowsOf(table))
        edits.append({m_xml.outer(row.node), rowLike(row, name, 0, std::numeric_limits<int>::max())});
    return m_xml.edited(m_xml.outer(table), edits);
}

QByteArray OdfCopier::rowLike(const OdfSeries& row, const QString& table, int rowsDown, int bottom)
{
    QByteArray cells;
    qsizetype position = 0;
    for (const OdfSeries& cell : odfCellsOf(row.node)) {
        if (!isNamed(cell.node, "table-cell") || row.first + odfSpanOf(cell.node).height() - 1 > bottom) {
            const QByteArray prefix = prefixOf(cell.node);
            cells += '<' + prefix + "covered-table-cell " + prefix + "number-columns-repeated=\""
                     + QByteArray::number(cell.count) + "\"/>";
        } else if (const auto value = m_values.find(cell.node); value != m_values.end()) {
            cells += cellLike(cell.node, table, rowsDown, value->second);
        } else {
            cells += cellLike(cell.node, table, rowsDown,
                              m_cells.isEmpty() ? std::nullopt : std::optional(m_cells.value(position++)));
        }
    }
    return startTagLike(m_xml, row.node) + cells + endTagOf(row.node);
}

// A number stays one, so that its format goes on showing it as "FAN-007", and a formula stays a formula.
QByteArray OdfCopier::cellLike(XmlNode cell, const QString& table, int rowsDown, std::optional<QString> text)
{
    static const QRegularExpression lastDigits(uR"(\d{1,15}$)"_s);
    const QString digits = lastDigits.match(text.value_or(QString())).captured();
    const bool staysNumber = !digits.isEmpty() && attributeOf(cell, "value-type") == u"float";
    QByteArray tag = '<' + QByteArray(cell.name());
    for (const pugi::xml_attribute attribute : cell.attributes()) {
        const QByteArray name = attribute.name();
        QString value = m_references.followed(attribute.name(), valueOf(attribute), table, rowsDown);
        if (text && name.endsWith(":value-type") && !staysNumber)
            value = text->isEmpty() ? QString() : u"string"_s;
        else if (text && name.endsWith("value"))
            value = staysNumber ? QString::number(digits.toLongLong()) : QString();
        else if (name.endsWith(":id") || (text == QString() && name.endsWith(":formula")))
            value.clear();
        if (!value.isEmpty())
            tag += ' ' + name + "=\"" + escapedForXml(value) + '"';
    }
    const XmlNode first = cell.find_node([](XmlNode node) { return isNamed(node, "p"); });
    QByteArray content = text ? QByteArray() : blocksIn(cell);
    // A text document's cell needs a paragraph.
    if (content.isEmpty() && !first.empty()
        && (text.value_or(QString()) != QString() || isNamed(m_file.body(), "text")))
        content = paragraphSaying(first, text.value_or(QString()));
    return tag + '>' + content + endTagOf(cell);
}

} // namespace shallot
