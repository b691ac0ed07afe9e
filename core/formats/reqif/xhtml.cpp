#include "core/formats/reqif/xhtml.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isInlineTag(XmlNode node)
{
    return isNamed(node, {"a",    "abbr",   "acronym", "b",   "big", "cite", "code", "del",  "dfn",
                          "em",   "font",   "i",       "ins", "kbd", "q",    "s",    "samp", "small",
                          "span", "strike", "strong",  "sub", "sup", "tt",   "u",    "var"});
}

void applyCss(RunLook& look, const QString& property, const QString& value, bool isInline)
{
    constexpr int lightestBold = 600;
    if (property == u"text-decoration" || property == u"text-decoration-line")
        look.isStruck = look.isStruck || value.contains(u"line-through");
    else if ((property == u"display" && value.startsWith(u"none"))
             || (property == u"visibility" && value.startsWith(u"hidden")))
        look.isHidden = true;
    else if (isInline && property == u"vertical-align" && baselineNamed(value) != Baseline::Normal)
        look.baseline = baselineNamed(value);
    else if (isInline && property == u"font-weight")
        look.isBold = value.startsWith(u"bold") || value.toInt() >= lightestBold;
    else if (isInline && property == u"font-style")
        look.isItalic = value.startsWith(u"italic");
}

RunLook lookInside(XmlNode element, RunLook look)
{
    if (isNamed(element, {"sup", "sub"}))
        look.baseline = isNamed(element, "sup") ? Baseline::Raised : Baseline::Lowered;
    else if (isNamed(element, "a") && !attributeOf(element, "href").isEmpty())
        look.link = attributeOf(element, "href");
    look.isBold = look.isBold || isNamed(element, {"b", "strong"});
    look.isItalic = look.isItalic || isNamed(element, {"i", "em"});
    look.isStruck = look.isStruck || isNamed(element, {"del", "s", "strike"});
    for (const QString& declaration : attributeOf(element, "style").toLower().split(u';', Qt::SkipEmptyParts))
        applyCss(look, declaration.section(u':', 0, 0).trimmed(), declaration.section(u':', 1).trimmed(),
                 isInlineTag(element));
    return look;
}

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
        const RunLook look = lookInside(node, around);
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
