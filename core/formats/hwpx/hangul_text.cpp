#include "core/formats/hwpx/hangul_text.h"

#include "core/formats/hwpx/hangul_equation.h"
#include "core/formats/hwpx/hangul_numbering.h"

namespace shallot {

namespace {

// The open fields decide whether text is a link, or is filled in by the program.
TextRun runInFields(XmlNode node, TextRun run, const QList<XmlNode>& fields)
{
    static const QStringList computed =
        u"CROSSREF FORMULA DATE DOC_DATE PATH SUMMARY SUMMERY USER_INFO MAILMERGE"_s.split(u' ');
    for (const XmlNode field : fields) {
        const QString type = attributeOf(field, "type");
        if (computed.contains(type))
            run.refusal = XmlText::fixedText;
        const auto parameter = [field](const char* name) {
            return textOf(childOf(field, "parameters").find_child_by_attribute("name", name));
        };
        // A field that nobody has filled in shows its prompt.
        if (type == u"CLICK_HERE" && !isXmlTrue(attributeOf(field, "dirty")) && !parameter("Direction").isEmpty()
            && textOf(node) == parameter("Direction"))
            run.look.isHidden = true;
        if (type != u"HYPERLINK")
            continue;
        run.look.link = parameter("Path").isEmpty() ? u'#' + parameter("Command") : parameter("Path");
        run.isPinned = true;
    }
    return run;
}

void addHangulText(XmlText& text, XmlNode element, bool& isDeleted)
{
    qsizetype insertedFrom = -1;
    for (const XmlNode node : element.children()) {
        const qsizetype at = text.text().size();
        if (isNamed(node, {"deleteBegin", "deleteEnd"}))
            isDeleted = isNamed(node, "deleteBegin");
        else if (isDeleted)
            text.annotate({Annotation::Kind::Deleted, {at, at}, {}, textOf(node)});
        else if (isNamed(node, "insertBegin"))
            insertedFrom = at;
        else if (isNamed(node, "insertEnd") && insertedFrom >= 0)
            text.annotate({Annotation::Kind::Inserted, {insertedFrom, at}});
        else if (isNamed(node, {"fwSpace", "nbSpace", "tab"}))
            text.addSign(u' ', node);
        else if (isNamed(node, {"lineBreak", "hyphen"}))
            text.addSign(isNamed(node, "hyphen") ? u'-' : u'\n', node);
        else
            text.addText(node);
    }
}

// What the program draws in the line, though it is in no text element.
QString drawnWordsOf(XmlNode node)
{
    if (isNamed(node, "equation"))
        return linearHangulEquation(textOf(childOf(node, "script")));
    if (isNamed(node, {"dutmal", "compose"}))
        return textOf(childOf(node, "mainText")) + attributeOf(node, "composeText");
    const XmlNode number = childOf(node, "autoNum");
    if (const QString counted = attributeOf(number, "numType");
        counted != u"TABLE" && counted != u"PICTURE" && counted != u"EQUATION")
        return {};
    return hangulNumeralOf(attributeOf(number, "num").toInt(), attributeOf(childOf(number, "autoNumFormat"), "type"));
}

} // namespace

HangulLooks hangulLooksIn(XmlNode header)
{
    HangulLooks looks;
    for (const XmlNode shape : descendantsOf(header, "charPr")) {
        const auto has = [shape](std::string_view name) { return !childOf(shape, name).empty(); };
        // Files give a "3D" shape to text that shows no line.
        const QString line = attributeOf(childOf(shape, "strikeout"), "shape");
        const QString underline = attributeOf(childOf(shape, "underline"), "type");
        TextRun& run = looks[attributeOf(shape, "id")];
        run.ink = {colourOf(attributeOf(shape, "textColor")),
                   attributeOf(shape, "height").toFloat() / hangulUnitsPerPoint, underline == u"BOTTOM"};
        RunLook& look = run.look;
        look = {.isBold = has("bold"),
                .isItalic = has("italic"),
                .isStruck = !line.isEmpty() && line != u"NONE" && !line.contains(u"3D")};
        if (has("supscript") || has("subscript"))
            look.baseline = has("supscript") ? Baseline::Raised : Baseline::Lowered;
    }
    return looks;
}

XmlText hangulTextOf(const Xml& section, XmlNode paragraph, const HangulLooks& looks, bool& isDeleted,
                     InsetNodes* insets)
{
    XmlText text(section);
    QList<XmlNode> fields;
    for (const XmlNode run : childrenOf(paragraph, "run")) {
        for (const XmlNode node : run.children()) {
            const XmlNode control = isNamed(node, "ctrl") ? node : XmlNode();
            text.beginRun(runInFields(node, looks.value(attributeOf(run, "charPrIDRef")), fields));
            if (isNamed(node, "t")) {
                addHangulText(text, node, isDeleted);
                continue;
            }
            if (insets && node.type() == pugi::node_element && (!isDeleted || isNamed(node, "tbl")))
                insets->append({node, text.text().size()});
            if (isNamed(node, {"pic", "ole"}) || !childOf(control, "footNote").empty()
                || !childOf(control, "endNote").empty())
                text.addObject();
            else if (!isDeleted)
                text.addFixed(drawnWordsOf(node), node);
            fields += childrenOf(control, "fieldBegin");
            if (const XmlNode field = childOf(control, "fieldBegin"); attributeOf(field, "type") == u"MEMO")
                text.annotate(
                    {Annotation::Kind::Comment, {text.text().size(), text.text().size()}, {}, wordsUnder(field)});
            if (!childOf(control, "fieldEnd").empty() && !fields.isEmpty())
                fields.removeLast();
        }
    }
    text.finish();
    return text;
}

} // namespace shallot
