#include "core/formats/packaged/xhtml_looks.h"

namespace shallot {

namespace {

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

} // namespace

bool isInlineTag(XmlNode node)
{
    return isNamed(node, {"a",    "abbr",   "acronym", "b",   "big", "cite", "code", "del",  "dfn",
                          "em",   "font",   "i",       "ins", "kbd", "q",    "s",    "samp", "small",
                          "span", "strike", "strong",  "sub", "sup", "tt",   "u",    "var"});
}

RunLook xhtmlLookInside(XmlNode element, RunLook look)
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

} // namespace shallot
