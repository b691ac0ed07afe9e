#include "core/formats/odf/mathml.h"
#include "core/formats/odf/odf_file.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isOdfParagraph(XmlNode node)
{
    return isNamed(node, {"p", "h"});
}

bool isOdfShape(XmlNode node)
{
    return QByteArrayView(node.name()).startsWith("draw:") || isNamed(node, "frame");
}

QString partNameOf(XmlNode link)
{
    const QString name = attributeOf(link, "href");
    return name.startsWith(u"./") ? name.sliced(2) : name;
}

// Nothing if the frame holds no formula.
std::optional<QString> formulaIn(const OdfFile& file, XmlNode frame)
{
    const XmlNode object = childOf(frame, "object");
    const XmlPtr part = file.archive && !object.empty()
                            ? Xml::parse(*file.archive, partNameOf(object) + u"/content.xml"_s).value_or(nullptr)
                            : nullptr;
    const XmlNode math = part ? part->root() : childOf(object, "math");
    return isNamed(math, "math") ? std::optional(linearMathMl(math)) : std::nullopt;
}

class OdfTextReader {
public:
    OdfTextReader(const OdfFile& file, InsetNodes* insets)
        : text(*file.content, XmlText::Dialect::OpenDocument), m_file(file), m_insets(insets)
    {
    }

    void addParagraph(XmlNode paragraph, const TextRun& around)
    {
        addChildren(paragraph, m_file.styles.runIn("paragraph", attributeOf(paragraph, "style-name"), around));
    }

    XmlText text;

private:
    void addChildren(XmlNode parent, const TextRun& run)
    {
        for (const XmlNode node : parent.children()) {
            text.beginRun(run);
            if (node.type() != pugi::node_element)
                text.addText(node);
            else if (isNamed(node, {"s", "tab", "line-break"}))
                text.addSign(isNamed(node, "line-break") ? u'\n' : u' ', node);
            else if (isOdfShape(node) || isNamed(node, "note"))
                addInset(node, run);
            else
                addElement(node, run);
        }
    }

    void addElement(XmlNode node, TextRun run)
    {
        const qsizetype at = text.text().size();
        if (isNamed(node, "annotation")) {
            text.annotate(
                {Annotation::Kind::Comment, {at, at}, textOf(childOf(node, "creator")), m_file.wordsIn(node)});
        } else if (isNamed(node, "span")) {
            addChildren(node, m_file.styles.runIn("text", attributeOf(node, "style-name"), run));
        } else if (isNamed(node, {"a", "meta", "ruby", "ruby-base", "content-control"})) {
            run.look.link = isNamed(node, "a") ? attributeOf(node, "href") : run.look.link;
            addChildren(node, run);
        } else if (!isNamed(node, {"number", "ruby-text", "placeholder", "script", "event-listeners"})
                   && attributeOf(node, "is-hidden") != u"true") {
            // A field, such as a reference or a caption's number, with its last result.
            text.addFixed(textOf(node), node);
        }
    }

    void addInset(XmlNode node, const TextRun& run)
    {
        if (m_insets && run.look.isLive())
            m_insets->append({node, text.text().size()});
        if (const auto formula = formulaIn(m_file, node))
            text.addFixed(*formula, node);
        else if (isNamed(node, "note") || attributeOf(node, "anchor-type").endsWith(u"char"))
            text.addObject();
    }

    const OdfFile& m_file;
    InsetNodes* m_insets;
};

XmlText::Tags odfTagsOf(const Xml& xml, XmlNode node)
{
    XmlText::Tags tags;
    for (XmlNode outer = node.parent(); isNamed(outer, {"span", "a"}); outer = outer.parent())
        tags.prepend({startTagLike(xml, outer), endTagOf(outer)});
    return tags;
}

XmlNode paragraphHolding(XmlNode node)
{
    while (!node.empty() && !isOdfParagraph(node))
        node = node.parent();
    return node;
}

// In a spreadsheet's cell each line is a paragraph.
QByteArray escapedForCell(const Xml& xml, const QString& text, XmlNode like)
{
    const XmlNode paragraph = paragraphHolding(like);
    QByteArray lineEnd = endTagOf(paragraph) + startTagLike(xml, paragraph);
    for (const auto& [open, close] : odfTagsOf(xml, like))
        lineEnd = close + lineEnd + open;
    QByteArrayList lines;
    for (const QString& line : text.split(u'\n'))
        lines << escapedForOdf(line, like);
    return lines.join(lineEnd);
}

} // namespace

XmlText OdfFile::textOf(const Text& text, InsetNodes* insets) const
{
    OdfTextReader reader(*this, insets);
    if (isOdfParagraph(text.node))
        reader.addParagraph(text.node, text.around);
    for (const XmlNode paragraph : isOdfParagraph(text.node) ? QList<XmlNode>() : childrenOf(text.node, "p")) {
        reader.text.beginRun(text.around);
        reader.text.addSign(u'\n', paragraph, true);
        reader.addParagraph(paragraph, text.around);
    }
    reader.text.finish();
    return std::move(reader.text);
}

std::optional<Inset> OdfFile::insetOf(XmlNode frame) const
{
    if (const auto formula = formulaIn(*this, frame))
        return Inset{ContentKind::Equation, *formula};
    const XmlNode object = frame.find_child([](XmlNode node) { return isNamed(node, {"object", "object-ole"}); });
    const QString part = partNameOf(object);
    const bool isChart = !rawAttributeOf(object, "notify-on-update-of-ranges").empty()
                         || (archive && !object.empty()
                             && archive->read(part + u"/content.xml"_s).value_or(QByteArray()).contains(":chart>"));
    if (!object.empty())
        return Inset{isChart ? ContentKind::Picture : ContentKind::EmbeddedPart,
                     part.isEmpty() ? attributeOf(frame, "name") : part, !isChart};
    const XmlNode image = childOf(frame, "image");
    if (image.empty())
        return std::nullopt;
    return Inset{.text = attributeOf(frame, "name"),
                 .picture = partNameOf(image),
                 .size = {pointsOfLength(attributeOf(frame, "width")), pointsOfLength(attributeOf(frame, "height"))}};
}

QString OdfFile::wordsIn(XmlNode node) const
{
    QStringList lines;
    for (const XmlNode child : node.children())
        lines << (isOdfParagraph(child) ? textOf({child}).text().simplified() : wordsIn(child));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QByteArray escapedForOdf(const QString& text, XmlNode anchor)
{
    const QByteArray prefix = '<' + prefixOf(paragraphHolding(anchor));
    return escapedForXml(text)
        .replace("  ", ' ' + prefix + "s/>")
        .replace('\t', prefix + "tab/>")
        .replace('\n', prefix + "line-break/>");
}

Result<QByteArray> withChangedParagraphs(const OdfFile& file, const QList<ParagraphChange>& changes)
{
    static const QRegularExpression emptied(uR"(<([\w.-]+:(?:span|a))(?:\s[^<>]*)?(?<!/)></\1>)"_s);
    const Xml& xml = *file.content;
    ByteEdits edits;
    for (const ParagraphChange& change : changes) {
        const OdfFile::Text& text = file.texts[change.index];
        const bool isCell = !isOdfParagraph(text.node);
        const auto escape = [&](const QString& words, XmlNode like) {
            return isCell ? escapedForCell(xml, words, like) : escapedForOdf(words, like);
        };
        InsetNodes insets;
        const ByteEdits spliced =
            file.textOf(text, &insets).spliced(change, escape, [&](XmlNode node) { return odfTagsOf(xml, node); });
        const Span inner = xml.inner(text.node);
        // The paragraphs of a text box lie within this one, and may have edits of their own.
        if (insets.isEmpty())
            edits.append({inner, withoutEmptied(xml.edited(inner, spliced), xml.bytesOf(inner), emptied)});
        else
            edits += spliced;
        // It would stand for the cell's old text.
        if (!rawAttributeOf(text.node, "string-value").empty())
            edits.append({xml.startTag(text.node), startTagLike(xml, text.node, {"string-value"})});
    }
    return file.edited(edits);
}

} // namespace shallot
