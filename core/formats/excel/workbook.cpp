#include "core/formats/excel/workbook.h"

namespace shallot {

namespace {

RunLook lookOfFont(XmlNode font)
{
    return {.baseline = baselineNamed(attributeOf(childOf(font, "vertAlign"), "val")),
            .isBold = isSwitchedOn(childOf(font, "b")),
            .isItalic = isSwitchedOn(childOf(font, "i")),
            .isStruck = isSwitchedOn(childOf(font, "strike"))};
}

} // namespace

std::pair<const Xml*, XmlNode> Workbook::stringOf(const Cell& cell) const
{
    if (const XmlNode index = childOf(cell.node, "v"); attributeOf(cell.node, "t") == u"s" && !index.empty())
        return {strings.get(), shared.value(shallot::textOf(index).toInt())};
    return {cell.sheet.get(), childOf(cell.node, "is")};
}

XmlText Workbook::textOf(const Cell& cell) const
{
    const auto [part, string] = stringOf(cell);
    const RunLook own = styleOf(cell.node).look;
    XmlText text(string.empty() ? *cell.sheet : *part, XmlText::Dialect::Spreadsheet);
    const auto add = [&text](XmlNode element, const TextRun& run) {
        text.beginRun(run);
        for (const XmlNode node : element.children())
            text.addText(node);
    };
    const QList<XmlNode> runs = childrenOf(string, "r");
    // Plain text beside runs has no run that other words could be written into.
    add(string.empty() ? childOf(cell.node, "v") : childOf(string, "t"),
        {.look = own, .refusal = runs.isEmpty() ? nullptr : XmlText::fixedText});
    // A run's own font replaces the cell's, and does not add to it.
    for (const XmlNode run : runs)
        add(childOf(run, "t"), {.look = childOf(run, "rPr").empty() ? own : lookOfFont(childOf(run, "rPr"))});
    text.trim();
    return text;
}

QList<Workbook::CellStyle> cellStylesIn(XmlNode styleSheet)
{
    const QList<XmlNode> fonts = descendantsOf(childOf(styleSheet, "fonts"), "font");
    QList<Workbook::CellStyle> styles;
    for (const XmlNode format : descendantsOf(childOf(styleSheet, "cellXfs"), "xf")) {
        const QString locked = attributeOf(childOf(format, "protection"), "locked");
        styles.append(
            {lookOfFont(fonts.value(attributeOf(format, "fontId").toInt())), locked.isEmpty() || isXmlTrue(locked)});
    }
    return styles;
}

} // namespace shallot
