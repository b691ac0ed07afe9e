#include "core/formats/excel/sheet_layout.h"

#include "core/formats/packaged/relationships.h"
#include "core/formats/tables/grid.h"

namespace shallot {

namespace {

QList<QRect> cellRangesOf(XmlNode node)
{
    QList<QRect> ranges;
    for (const QString& range : attributeOf(node, "sqref").split(u' ', Qt::SkipEmptyParts))
        ranges << cellRangeOf(range);
    return ranges;
}

bool isOutOfSight(XmlNode rowOrColumn, std::string_view size)
{
    bool isGiven = false;
    return isXmlTrue(attributeOf(rowOrColumn, "hidden"))
           || (attributeOf(rowOrColumn, size).toDouble(&isGiven) == 0 && isGiven);
}

} // namespace

QPoint cellAddressOf(QStringView reference)
{
    const qsizetype digits = std::ranges::find_if(reference, [](QChar c) { return c.isDigit(); }) - reference.begin();
    return {columnNamed(reference.first(digits)), std::clamp(reference.sliced(digits).toInt(), 0, lastSheetRow)};
}

QRect cellRangeOf(const QString& range)
{
    return {cellAddressOf(range.section(u':', 0, 0)), cellAddressOf(range.section(u':', -1))};
}

QList<std::pair<int, XmlNode>> numberedRowsOf(const Xml& sheet)
{
    QList<std::pair<int, XmlNode>> rows;
    int number = 0;
    for (const XmlNode row : childrenOf(childOf(sheet.root(), "sheetData"), "row")) {
        number = std::clamp(attributeOf(row, "r").toInt(), number + 1, std::max(number + 1, lastSheetRow));
        rows.append({number, row});
    }
    return rows;
}

SheetLayout::SheetLayout(const Archive& archive, const Xml& sheet)
    : m_isProtected(isXmlTrue(attributeOf(childOf(sheet.root(), "sheetProtection"), "sheet")))
{
    for (const XmlNode merge : childrenOf(childOf(sheet.root(), "mergeCells"), "mergeCell")) {
        const QRect range = cellRangeOf(attributeOf(merge, "ref"));
        m_merges.insert({range.left(), range.top()}, range.size());
    }
    for (const auto& [number, row] : numberedRowsOf(sheet)) {
        if (isOutOfSight(row, "ht"))
            m_hiddenRows << number;
    }
    for (const XmlNode column : childrenOf(childOf(sheet.root(), "cols"), "col")) {
        if (isOutOfSight(column, "width"))
            m_hiddenColumns.append(
                {qsizetype{attributeOf(column, "min").toInt()} - 1, attributeOf(column, "max").toInt()});
    }
    // An array formula stands only in the first of the cells that it fills.
    for (const XmlNode formula : descendantsOf(childOf(sheet.root(), "sheetData"), "f")) {
        if (attributeOf(formula, "t") == u"array")
            m_restrictions.append({cellRangeOf(attributeOf(formula, "ref")), "write.formula"});
    }
    // A table's definition repeats its headers, and Excel calls the file damaged if they differ.
    for (const Relationship& related : relationshipsOf(archive, sheet.part())) {
        if (const auto table =
                related.type == u"table" ? Xml::parse(archive, related.target).value_or(nullptr) : nullptr) {
            const QRect range = cellRangeOf(attributeOf(table->root(), "ref"));
            m_restrictions.append({QRect(range.topLeft(), QSize(range.width(), 1)), "write.notText"});
        }
    }
    for (const XmlNode range : childrenOf(childOf(sheet.root(), "protectedRanges"), "protectedRange")) {
        if (attributeOf(range, "password").isEmpty() && attributeOf(range, "hashValue").isEmpty())
            m_unprotected += cellRangesOf(range);
    }
    readValidations(childOf(sheet.root(), "dataValidations"));
}

// Only those that would stop a person's typing.
void SheetLayout::readValidations(XmlNode validations)
{
    for (const XmlNode rule : childrenOf(validations, "dataValidation")) {
        const QString style = attributeOf(rule, "errorStyle");
        if (!isXmlTrue(attributeOf(rule, "showErrorMessage")) || (!style.isEmpty() && style != u"stop"))
            continue;
        const QString type = attributeOf(rule, "type");
        const QString comparison = attributeOf(rule, "operator");
        qsizetype longest = 0;
        if (type == u"textLength" && comparison.startsWith(u"lessThan"))
            longest = qsizetype{textOf(childOf(rule, "formula1")).toInt()} - int{comparison == u"lessThan"};
        else if (type == u"textLength" && (comparison.isEmpty() || comparison == u"between"))
            longest = textOf(childOf(rule, "formula2")).toInt();
        for (const QRect& cells : cellRangesOf(rule))
            m_restrictions.append({cells, type == u"list" ? MessageId("write.choice") : nullptr, longest});
    }
}

bool SheetLayout::hides(QPoint at) const
{
    const QSize span = spanAt(at);
    int rows = 0;
    while (rows < span.height() && m_hiddenRows.contains(at.y() + rows))
        ++rows;
    qsizetype column = at.x();
    for (const Span hidden : m_hiddenColumns)
        column = hidden.contains(column) ? hidden.end : column;
    return rows == span.height() || column - at.x() >= span.width();
}

MessageId SheetLayout::refusalAt(QPoint at, bool isLocked) const
{
    for (const Restriction& restriction : m_restrictions) {
        if (restriction.refusal && restriction.cells.contains(at))
            return restriction.refusal;
    }
    const auto opens = [at](const QRect& cells) { return cells.contains(at); };
    return m_isProtected && isLocked && std::ranges::none_of(m_unprotected, opens) ? MessageId("write.lockedCell")
                                                                                   : nullptr;
}

MessageId SheetLayout::refusalOfRowAfter(int row) const
{
    const auto isArrayHere = [row](const Restriction& restriction) {
        return restriction.refusal == MessageId("write.formula") && restriction.cells.height() > 1
               && restriction.cells.top() <= row && row <= restriction.cells.bottom();
    };
    if (m_isProtected)
        return "write.lockedCell";
    return std::ranges::any_of(m_restrictions, isArrayHere) ? MessageId("write.formula") : nullptr;
}

QList<int> SheetLayout::columnWidths(const Xml& sheet, int count) const
{
    constexpr double pointsPerDigit = 5.5;
    constexpr double usualDigits = 9;
    const auto points = [](const QString& digits) {
        return qRound(std::min(digits.isEmpty() ? usualDigits : digits.toDouble(), 255.0) * pointsPerDigit);
    };
    QList<int> widths(count, points(attributeOf(childOf(sheet.root(), "sheetFormatPr"), "defaultColWidth")));
    for (const XmlNode column : childrenOf(childOf(sheet.root(), "cols"), "col")) {
        for (int i = std::max(1, attributeOf(column, "min").toInt());
             i <= std::min(count, attributeOf(column, "max").toInt()); ++i)
            widths[i - 1] = hides({i - 1, 0}) ? 0 : points(attributeOf(column, "width"));
    }
    return widths;
}

qsizetype SheetLayout::longestAt(QPoint at) const
{
    constexpr qsizetype longestCell = 32767;
    qsizetype longest = longestCell;
    for (const Restriction& restriction : m_restrictions) {
        if (restriction.longest > 0 && restriction.cells.contains(at))
            longest = std::min(longest, restriction.longest);
    }
    return longest;
}

} // namespace shallot
