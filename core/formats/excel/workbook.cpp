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
    const RunLook cellLook = styleOf(cell.node).look;
    XmlText text(string.empty() ? *cell.sheet : *part, XmlText::Dialect::Spreadsheet);
    const auto add = [&text](XmlNode element, const TextRun& run) {
        text.beginRun(run);
        for (const XmlNode node : element.children())
            text.addText(node);
    };
    const auto addFixed = [&](const QString& words) {
        text.beginRun({.look = cellLook});
        text.addFixed(words, cell.node);
    };
    if (const auto value = string.empty() ? shownValueOf(cell.node) : std::nullopt) {
        addFixed(*value);
        return text;
    }
    const QString format = styleOf(cell.node).numberFormat;
    const bool hasAffixes = format.size() > 1 && format.contains(u'@')
                            && !shallot::textOf(string.empty() ? childOf(cell.node, "v") : string).isEmpty();
    const auto [before, after] = textAffixesOf(hasAffixes ? format : QString());
    addFixed(before);
    const QList<XmlNode> runs = childrenOf(string, "r");
    // Plain text beside runs has no run that other words could be written into.
    add(string.empty() ? childOf(cell.node, "v") : childOf(string, "t"),
        {.look = cellLook, .refusal = runs.isEmpty() ? nullptr : XmlText::fixedText});
    // A run's own font replaces the cell's, and does not add to it.
    for (const XmlNode run : runs)
        add(childOf(run, "t"), {.look = childOf(run, "rPr").empty() ? cellLook : lookOfFont(childOf(run, "rPr"))});
    addFixed(after);
    text.finish();
    return text;
}

QList<Workbook::CellStyle> cellStylesIn(XmlNode styleSheet)
{
    const QList<XmlNode> fonts = descendantsOf(childOf(styleSheet, "fonts"), "font");
    QHash<int, QString> codes;
    for (const XmlNode code : childrenOf(childOf(styleSheet, "numFmts"), "numFmt"))
        codes.insert(attributeOf(code, "numFmtId").toInt(), attributeOf(code, "formatCode"));
    QList<Workbook::CellStyle> styles;
    for (const XmlNode format : descendantsOf(childOf(styleSheet, "cellXfs"), "xf")) {
        const QString locked = attributeOf(childOf(format, "protection"), "locked");
        const int code = attributeOf(format, "numFmtId").toInt();
        styles.append({lookOfFont(fonts.value(attributeOf(format, "fontId").toInt())),
                       locked.isEmpty() || isXmlTrue(locked), codes.value(code, builtInNumberFormat(code))});
    }
    return styles;
}

} // namespace shallot
