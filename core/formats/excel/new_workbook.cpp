#include "core/formats/excel/new_workbook.h"

#include "core/formats/excel/workbook.h"
#include "core/formats/tables/grid.h"

namespace shallot {

namespace {

constexpr QByteArrayView ownApplication = "<Application>Shallot</Application>";

QByteArray partWith(const QByteArray& root, const QByteArray& space, const QByteArray& content)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<" + root
           + " xmlns=\"http://schemas.openxmlformats.org/" + space + "\">" + content + "</" + root + '>';
}

QByteArray spreadsheetPart(const QByteArray& root, const QByteArray& content)
{
    return partWith(root, "spreadsheetml/2006/main", content);
}

// By type and target.
QByteArray relationshipsPart(const QList<std::pair<QByteArray, QByteArray>>& related)
{
    QByteArray content;
    for (const auto& [type, target] : related)
        content += "<Relationship Id=\"" + type
                   + R"(" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/)" + type
                   + "\" Target=\"" + target + "\"/>";
    return partWith("Relationships", "package/2006/relationships", content);
}

QByteArray contentTypesPart()
{
    QByteArray content =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)";
    for (const auto& [name, type] : {std::pair{"xl/workbook", "spreadsheetml.sheet.main"},
                                     {"xl/sheet", "spreadsheetml.worksheet"},
                                     {"xl/styles", "spreadsheetml.styles"},
                                     {"docProps/app", "extended-properties"}})
        content += "<Override PartName=\"/" + QByteArray(name)
                   + R"(.xml" ContentType="application/vnd.openxmlformats-officedocument.)" + type + "+xml\"/>";
    return partWith("Types", "package/2006/content-types", content);
}

// Style 1 is for cells, and 2 for the header.
QByteArray stylesPart()
{
    const QByteArray wrapped = R"( applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>)";
    return spreadsheetPart(
        "styleSheet",
        R"(<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
        R"(<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>)"
        R"(<fill><patternFill patternType="solid"><fgColor rgb="FFEADCE8"/></patternFill></fill></fills>)"
        R"(<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49")"
            + wrapped + R"(<xf numFmtId="49" fontId="1" fillId="2")" + wrapped
            + R"(</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)");
}

// In digits: Hangul is twice as wide.
qsizetype widthOfColumn(const QList<QStringList>& rows, qsizetype column)
{
    qsizetype widest = 0;
    for (const QStringList& row : rows) {
        const QString text = row.value(column);
        widest = std::max(widest, text.size() + std::ranges::count_if(text, [](QChar c) {
                                      return c.script() == QChar::Script_Hangul;
                                  }));
    }
    return std::clamp<qsizetype>(widest + 4, 8, 70);
}

QByteArray sheetPart(const QList<QStringList>& rows)
{
    constexpr qsizetype longestCell = 32767;
    const qsizetype columns = rows.value(0).size();
    QByteArray content =
        R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols>)";
    for (qsizetype column = 0; column < columns; ++column)
        content += uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(column + 1)
                       .arg(widthOfColumn(rows, column))
                       .toLatin1();
    content += "</cols><sheetData>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QByteArray number = QByteArray::number(row + 1);
        content += "<row r=\"" + number + "\">";
        for (int column = 0; column < rows[row].size(); ++column)
            content += "<c r=\"" + columnName(column).toLatin1() + number + "\" s=\"" + (row == 0 ? '2' : '1')
                       + R"(" t="inlineStr"><is><t xml:space="preserve">)"
                       + escapedForCell(rows[row][column].left(longestCell)) + "</t></is></c>";
        content += "</row>";
    }
    const QByteArray last = columnName(static_cast<int>(columns) - 1).toLatin1() + QByteArray::number(rows.size());
    return spreadsheetPart("worksheet", content + "</sheetData><autoFilter ref=\"A1:" + last + "\"/>");
}

} // namespace

Result<QByteArray> newWorkbook(const NewSheet& sheet)
{
    const QByteArray emptyArchive = QByteArray("PK\x05\x06").leftJustified(22, '\0');
    const QByteArray tab =
        "<sheets><sheet name=\"" + escapedForXml(sheet.name)
        + R"(" sheetId="1" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id="worksheet"/></sheets>)";
    return Archive::open(emptyArchive).and_then([&](const Archive& archive) {
        return archive.with(
            {{u"[Content_Types].xml"_s, contentTypesPart()},
             {u"_rels/.rels"_s,
              relationshipsPart({{"officeDocument", "xl/workbook.xml"}, {"extended-properties", "docProps/app.xml"}})},
             {u"docProps/app.xml"_s,
              partWith("Properties", "officeDocument/2006/extended-properties", ownApplication.toByteArray())},
             {u"xl/_rels/workbook.xml.rels"_s,
              relationshipsPart({{"worksheet", "sheet.xml"}, {"styles", "styles.xml"}})},
             {u"xl/workbook.xml"_s, spreadsheetPart("workbook", "<bookViews><workbookView/></bookViews>" + tab)},
             {u"xl/styles.xml"_s, stylesPart()},
             {u"xl/sheet.xml"_s, sheetPart(sheet.rows)}});
    });
}

bool isOwnWorkbook(const Archive& archive)
{
    return archive.read(u"docProps/app.xml"_s).value_or(QByteArray()).contains(ownApplication);
}

} // namespace shallot
