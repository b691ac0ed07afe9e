#include "core/formats/excel/workbook.h"

#include "core/formats/excel/number_format.h"

#include <QDateTime>

namespace shallot {

namespace {

RunLook lookOfFont(XmlNode font)
{
    return {.baseline = baselineNamed(attributeOf(childOf(font, "vertAlign"), "val")),
            .isBold = isSwitchedOn(childOf(font, "b")),
            .isItalic = isSwitchedOn(childOf(font, "i")),
            .isStruck = isSwitchedOn(childOf(font, "strike"))};
}

// Of the indexed colours only the greys are known, which headers mostly have.
Colour colourIn(XmlNode colour, XmlNode theme)
{
    static constexpr std::array slotNames{"lt1",     "dk1",     "lt2",     "dk2",     "accent1",
                                          "accent2", "accent3", "accent4", "accent5", "accent6"};
    static const QHash<int, Colour> greys{{22, 0xFFC0C0C0}, {23, 0xFF808080}, {55, 0xFF969696}};
    const uint slot = attributeOf(colour, "theme").toUInt();
    if (rawAttributeOf(colour, "theme").empty() || slot >= slotNames.size())
        return greys.value(attributeOf(colour, "indexed").toInt(), colourOf(attributeOf(colour, "rgb")));
    const XmlNode named = childOf(theme, {"themeElements", "clrScheme", slotNames.at(slot)});
    const Colour base =
        colourOf(attributeOf(childOf(named, "srgbClr"), "val") + attributeOf(childOf(named, "sysClr"), "lastClr"));
    const double tint = std::clamp(attributeOf(colour, "tint").toDouble(), -1.0, 1.0);
    Colour tinted = base & 0xFF000000U;
    for (const uint shift : {0U, 8U, 16U}) {
        const double part = (base >> shift) & 0xFFU;
        tinted |= static_cast<uint>(part + (tint * (tint < 0 ? part : 255 - part))) << shift;
    }
    return base == 0 ? 0 : tinted;
}

RunInk inkOfFont(XmlNode font, XmlNode theme = {})
{
    return {colourIn(childOf(font, "color"), theme), attributeOf(childOf(font, "sz"), "val").toFloat(),
            !childOf(font, "u").empty() && attributeOf(childOf(font, "u"), "val") != u"none"};
}

} // namespace

std::pair<const Xml*, XmlNode> Workbook::stringOf(const Cell& cell) const
{
    if (const XmlNode index = childOf(cell.node, "v"); attributeOf(cell.node, "t") == u"s" && !index.empty())
        return {strings.get(), shared.value(shallot::textOf(index).toInt())};
    return {cell.sheet.get(), childOf(cell.node, "is")};
}

std::optional<QString> Workbook::shownValueOf(XmlNode cell) const
{
    const QString type = attributeOf(cell, "t");
    if (type == u"s" || type == u"str" || type == u"inlineStr")
        return std::nullopt;
    const QString value = shallot::textOf(childOf(cell, "v")).trimmed();
    if (type == u"b")
        return isXmlTrue(value) ? u"TRUE"_s : u"FALSE"_s;
    const QString format = styleOf(cell).numberFormat;
    if (const QDate day = type == u"d" ? QDate::fromString(value.left(10), Qt::ISODate) : QDate(); day.isValid()) {
        const QTime time = QTime::fromString(value.mid(11, 8), Qt::ISODate);
        return formattedNumber(static_cast<double>(QDate(1899, 12, 30).daysTo(day))
                                   + time.msecsSinceStartOfDay() / 864e5,
                               format.isEmpty() || format == u"General" ? u"yyyy-mm-dd"_s : format);
    }
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber ? std::optional(formattedNumber(number, format, countsFrom1904)) : std::nullopt;
}

XmlText Workbook::textOf(const Cell& cell) const
{
    const auto [part, string] = stringOf(cell);
    const CellStyle style = styleOf(cell.node);
    const TextRun cellRun{.look = style.look, .ink = style.ink};
    XmlText text(string.empty() ? *cell.sheet : *part, XmlText::Dialect::Spreadsheet);
    const auto add = [&text](XmlNode element, const TextRun& run) {
        text.beginRun(run);
        for (const XmlNode node : element.children())
            text.addText(node);
    };
    const auto addFixed = [&](const QString& words) {
        text.beginRun(cellRun);
        text.addFixed(words, cell.node);
    };
    if (const auto value = string.empty() ? shownValueOf(cell.node) : std::nullopt) {
        addFixed(*value);
        return text;
    }
    const QString& format = style.numberFormat;
    const bool hasAffixes = format.size() > 1 && format.contains(u'@')
                            && !shallot::textOf(string.empty() ? childOf(cell.node, "v") : string).isEmpty();
    const auto [before, after] = textAffixesOf(hasAffixes ? format : QString());
    addFixed(before);
    const QList<XmlNode> runs = childrenOf(string, "r");
    // Plain text beside runs has no run that other words could be written into.
    add(string.empty() ? childOf(cell.node, "v") : childOf(string, "t"),
        {.look = style.look, .refusal = runs.isEmpty() ? nullptr : XmlText::fixedText, .ink = style.ink});
    // A run's own font replaces the cell's, and does not add to it.
    for (const XmlNode run : runs) {
        const XmlNode font = childOf(run, "rPr");
        add(childOf(run, "t"), font.empty() ? cellRun : TextRun{.look = lookOfFont(font), .ink = inkOfFont(font)});
    }
    addFixed(after);
    text.finish();
    return text;
}

QList<Workbook::CellStyle> cellStylesIn(XmlNode styleSheet, XmlNode theme)
{
    const QList<XmlNode> fills = childrenOf(childOf(styleSheet, "fills"), "fill");
    const QList<XmlNode> fonts = descendantsOf(childOf(styleSheet, "fonts"), "font");
    QHash<int, QString> codes;
    for (const XmlNode code : childrenOf(childOf(styleSheet, "numFmts"), "numFmt"))
        codes.insert(attributeOf(code, "numFmtId").toInt(), attributeOf(code, "formatCode"));
    QList<Workbook::CellStyle> styles;
    for (const XmlNode format : descendantsOf(childOf(styleSheet, "cellXfs"), "xf")) {
        const QString locked = attributeOf(childOf(format, "protection"), "locked");
        const int code = attributeOf(format, "numFmtId").toInt();
        const XmlNode font = fonts.value(attributeOf(format, "fontId").toInt());
        const XmlNode fill = childOf(fills.value(attributeOf(format, "fillId").toInt()), "patternFill");
        styles.append({lookOfFont(font), locked.isEmpty() || isXmlTrue(locked),
                       codes.value(code, builtInNumberFormat(code)), inkOfFont(font, theme),
                       attributeOf(fill, "patternType") == u"solid" ? colourIn(childOf(fill, "fgColor"), theme) : 0,
                       alignmentNamed(attributeOf(childOf(format, "alignment"), "horizontal"))});
    }
    return styles;
}

} // namespace shallot
