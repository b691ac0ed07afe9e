#include "core/formats/excel/new_workbook.h"

#include "core/formats/excel/workbook.h"
#include "core/formats/packaged/new_package.h"
#include "core/formats/tables/grid.h"

namespace shallot {

namespace {

constexpr QByteArrayView ownForm = "<Application>Shallot form</Application>";

QByteArray spreadsheetPart(const QByteArray& root, const QByteArray& content)
{
    return partWith(root, "spreadsheetml/2006/main", content);
}

// Style 1 is for cells, 2 for the header, and 3 for cells that are to be filled in.
QByteArray stylesPart()
{
    const QByteArray wrapped = R"( applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>)";
    return spreadsheetPart(
        "styleSheet",
        R"(<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
        R"(<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>)"
        R"(<fill><patternFill patternType="solid"><fgColor rgb="FFEADCE8"/></patternFill></fill>)"
        R"(<fill><patternFill patternType="solid"><fgColor rgb="FFFFF8DC"/></patternFill></fill></fills>)"
        R"(<borders><border/><border><left style="hair"/><right style="hair"/><top style="hair"/><bottom style="hair"/></border></borders>)"
        R"(<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" borderId="1")"
            + wrapped + R"(<xf numFmtId="49" fontId="1" fillId="2" borderId="1")" + wrapped
            + R"(<xf numFmtId="49" fillId="3" borderId="1")" + wrapped
            + R"(</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)");
}

// In digits: Hangul is twice as wide.
qsizetype widthOfText(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Hangul; });
}

// In points. Not every program fits a row to its wrapped text when it opens the file.
qsizetype heightOfRow(const QStringList& row, const QList<qsizetype>& widths)
{
    constexpr qsizetype lineHeight = 15;
    constexpr qsizetype highestRow = 409;
    qsizetype most = 1;
    for (qsizetype column = 0; column < row.size(); ++column) {
        qsizetype lines = 0;
        for (const QString& line : row[column].split(u'\n'))
            lines += 1 + widthOfText(line) / (widths.value(column, 8) - 3);
        most = std::max(most, lines);
    }
    return std::min(most * lineHeight, highestRow);
}

qsizetype widthOfColumn(const NewSheet& sheet, qsizetype column)
{
    const bool isForm = sheet.choiceColumn >= 0;
    qsizetype widest = isForm && column == sheet.choiceColumn + 1 ? 36 : (column == sheet.choiceColumn ? 10 : 0);
    for (const QStringList& row : sheet.rows)
        widest = std::max(widest, widthOfText(row.value(column)));
    return std::clamp<qsizetype>(widest + 4, 8, isForm ? 34 : 70);
}

QByteArray choiceListOf(const NewSheet& sheet)
{
    if (sheet.choiceColumn < 0)
        return {};
    const QByteArray column = columnName(static_cast<int>(sheet.choiceColumn)).toLatin1();
    return R"(<dataValidations count="1"><dataValidation type="list" allowBlank="1" showInputMessage="1" prompt=")"
           + escapedForXml(sheet.hint) + "\" sqref=\"" + column + "2:" + column + QByteArray::number(sheet.rows.size())
           + "\"><formula1>" + escapedForXml(u'"' + sheet.choices.join(u',') + u'"')
           + "</formula1></dataValidation></dataValidations>";
}

QByteArray sheetPart(const NewSheet& sheet)
{
    const QList<QStringList>& rows = sheet.rows;
    const auto styleOf = [&](qsizetype row, qsizetype column) {
        const bool isBlank =
            sheet.choiceColumn >= 0 && Span{sheet.choiceColumn, sheet.choiceColumn + 2}.contains(column);
        return row == 0 ? '2' : (isBlank ? '3' : '1');
    };
    constexpr qsizetype longestCell = 32767;
    QList<qsizetype> widths;
    const qsizetype columns = rows.value(0).size();
    QByteArray content =
        R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols>)";
    for (qsizetype column = 0; column < columns; ++column)
        content += uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(column + 1)
                       .arg(widths.emplace_back(widthOfColumn(sheet, column)))
                       .toLatin1();
    content += "</cols><sheetData>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QByteArray number = QByteArray::number(row + 1);
        content += "<row r=\"" + number + "\" ht=\"" + QByteArray::number(heightOfRow(rows[row], widths)) + "\">";
        for (int column = 0; column < rows[row].size(); ++column)
            content += "<c r=\"" + columnName(column).toLatin1() + number + "\" s=\"" + styleOf(row, column)
                       + R"(" t="inlineStr"><is><t xml:space="preserve">)"
                       + escapedForCell(rows[row][column].left(longestCell)) + "</t></is></c>";
        content += "</row>";
    }
    const QByteArray last = columnName(static_cast<int>(columns) - 1).toLatin1() + QByteArray::number(rows.size());
    return spreadsheetPart("worksheet",
                           content + "</sheetData><autoFilter ref=\"A1:" + last + "\"/>" + choiceListOf(sheet));
}

} // namespace

Result<QByteArray> newWorkbook(const QList<NewSheet>& sheets)
{
    QMap<QString, QByteArray> parts;
    NamedTypes related{{"styles", "styles.xml"}};
    NamedTypes types{{"xl/workbook", "spreadsheetml.sheet.main"},
                     {"xl/styles", "spreadsheetml.styles"},
                     {"docProps/app", "extended-properties"}};
    QByteArray tabs;
    for (const NewSheet& sheet : sheets) {
        const QByteArray number = QByteArray::number(parts.size() + 1);
        const QByteArray name = "sheet" + number + ".xml";
        types.append({"xl/sheet" + number, "spreadsheetml.worksheet"});
        parts.insert(QString::fromLatin1("xl/" + name), sheetPart(sheet));
        related.append({"worksheet", name});
        tabs += "<sheet name=\"" + escapedForXml(sheet.name) + "\" sheetId=\"" + number
                + R"(" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id=")" + name
                + "\"/>";
    }
    const QByteArrayView application = sheets.first().choiceColumn < 0 ? ownApplication : ownForm;
    parts.insert({{u"[Content_Types].xml"_s, contentTypesPart(types)},
                  {u"_rels/.rels"_s, relationshipsPart({{"officeDocument", "xl/workbook.xml"},
                                                        {"extended-properties", "docProps/app.xml"}})},
                  {u"docProps/app.xml"_s, applicationPart(application)},
                  {u"xl/_rels/workbook.xml.rels"_s, relationshipsPart(related)},
                  {u"xl/workbook.xml"_s,
                   spreadsheetPart("workbook", "<bookViews><workbookView/></bookViews><sheets>" + tabs + "</sheets>")},
                  {u"xl/styles.xml"_s, stylesPart()}});
    return packageOf(parts);
}

bool isOwnForm(const Archive& archive)
{
    return archive.read(u"docProps/app.xml"_s).value_or(QByteArray()).contains(ownForm);
}

bool isOwnWorkbook(const Archive& archive)
{
    return archive.read(u"docProps/app.xml"_s).value_or(QByteArray()).contains(ownApplication);
}

} // namespace shallot
