#include "core/formats/reqif/xhtml.h"

#include "core/formats/packaged/xhtml_looks.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// An id stays with the element that has it, and is left out of the copies.
XmlText::Tags inlineTagsOf(const Xml& xml, XmlNode node)
{
    XmlText::Tags tags;
    for (XmlNode outer = node.parent(); isInlineTag(outer); outer = outer.parent()) {
        QByteArray open = '<' + QByteArray(outer.name());
        for (const pugi::xml_attribute attribute : outer.attributes()) {
            const Span value = xml.valueOf(attribute);
            if (qstrcmp(attribute.name(), "id") != 0)
                open += ' ' + QByteArray(attribute.name()) + '=' + xml.bytesOf({value.begin - 1, value.end + 1});
        }
        tags.prepend({open + '>', "</" + QByteArray(outer.name()) + '>'});
    }
    return tags;
}

} // namespace

void addXhtml(XmlText& text, XmlNode parent, const RunLook& around)
{
    for (const XmlNode node : parent.children()) {
        const RunLook look = xhtmlLookInside(node, around);
        const bool isBlock = isNamed(
            node, {"p", "div", "li", "tr", "dt", "dd", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"});
        text.beginRun({.look = look});
        if (isBlock || isNamed(node, {"br", "td", "th"}))
            text.addSign(isNamed(node, {"td", "th"}) ? u' ' : u'\n', node, !isNamed(node, "br"));
        if (isNamed(node, "li")) {
            text.addSign(u'-', node, true);
            text.addSign(u' ', node, true);
        }
        if (isNamed(node, {"object", "img"})) {
            text.addObject();
        } else {
            text.addText(node);
            addXhtml(text, node, look);
        }
        if (!isBlock)
            continue;
        // A list entry that is struck out leaves no dash behind.
        text.dropEmptyEntry();
        text.beginRun({.look = around});
        text.addSign(u'\n', node, true);
    }
}

QList<Inset> xhtmlInsetsOf(XmlNode parent)
{
    static const QRegularExpression picture(uR"((?i)^image/|\.(png|jpe?g|gif|svg|bmp|[ew]mf)$)"_s);
    QList<Inset> insets;
    for (const XmlNode object : descendantsOf(parent, "object")) {
        const QString name = attributeOf(object, "data");
        const bool isPicture = attributeOf(object, "type").contains(picture) || name.contains(picture);
        insets.append({isPicture ? ContentKind::Picture : ContentKind::EmbeddedPart, name, !isPicture, 0,
                       isPicture ? name : QString()});
    }
    return insets;
}

ByteEdit changedXhtml(const Xml& xml, XmlNode parent, const XmlText& text, const ParagraphChange& change)
{
    static const QRegularExpression emptied(
        uR"(<((?:[\w.-]+:)?(?:a|b|code|del|em|font|i|ins|s|span|strike|strong|sub|sup|tt|u))(?:\s(?![^<>]*\bid=)[^<>]*)?(?<!/)></\1>)"_s);
    const auto escape = [](const QString& words, XmlNode like) {
        return escapedForXml(words).replace('\n', '<' + prefixOf(like.parent()) + "br/>");
    };
    const Span inner = xml.inner(parent);
    const ByteEdits edits = text.spliced(change, escape, [&](XmlNode node) { return inlineTagsOf(xml, node); });
    return {inner, withoutEmptied(xml.edited(inner, edits), xml.bytesOf(inner), emptied)};
}

} // namespace shallot
