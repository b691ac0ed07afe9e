#include "tests/support/office_files.h"

#include "core/base/files.h"
#include "core/formats/packaged/archive.h"
#include "core/formats/tables/grid.h"
#include "tests/support/hwp_files.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <zip.h>

namespace shallot::test {

namespace {

const QByteArray relationshipTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

QByteArray relationshipsTo(const QList<std::pair<QByteArray, QByteArray>>& typesAndTargets)
{
    QByteArray xml = "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>";
    for (int id = 0; const auto& [type, target] : typesAndTargets)
        xml += "<Relationship Id='rId" + QByteArray::number(++id) + "' Type='" + relationshipTypes + '/' + type
               + "' Target='" + target + "'/>";
    return xml + "</Relationships>";
}

QByteArray contentTypesOf(const QList<std::pair<QByteArray, QByteArray>>& partsAndTypes)
{
    QByteArray xml =
        "<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>"
        "<Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
        "<Default Extension='xml' ContentType='application/xml'/>";
    for (const auto& [part, type] : partsAndTypes)
        xml += "<Override PartName='" + part + "' ContentType='application/vnd.openxmlformats-officedocument." + type
               + "+xml'/>";
    return xml + "</Types>";
}

struct SketchCell {
    QStringList paragraphs; // escaped
    int row = 0;
    int column = 0;
    int rows = 1;
    int columns = 1;
    bool isCovered = false;
};
using SketchTable = QList<QList<SketchCell>>;

SketchTable tableOf(const QString& sketch)
{
    QList<QStringList> texts;
    for (const QString& line : sketch.split('\n'))
        texts.append(line.split('|'));
    SketchTable table(texts.size());
    for (int row = 0; row < texts.size(); ++row) {
        for (int column = 0; column < texts[row].size(); ++column) {
            const QString text = texts[row][column];
            if (text == "<")
                continue;
            SketchCell cell{text == "^" ? QStringList(QString()) : text.toHtmlEscaped().split(u'¶'),
                            row,
                            column,
                            1,
                            1,
                            text == "^"};
            while (texts[row].value(column + cell.columns) == "<")
                ++cell.columns;
            while (texts.value(row + cell.rows).value(column) == "^")
                ++cell.rows;
            table[row].append(cell);
        }
    }
    return table;
}

template<class Write>
QString joined(const SketchTable& table, const QString& rowStart, const QString& rowEnd, Write write)
{
    QString text;
    for (const QList<SketchCell>& row : table) {
        text += rowStart;
        for (const SketchCell& cell : row)
            text += write(cell);
        text += rowEnd;
    }
    return text;
}

QString wordTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) {
        const char* merge = cell.rows > 1 ? "<w:vMerge w:val='restart'/>" : "";
        return QString("<w:tc><w:tcPr><w:gridSpan w:val='%1'/>%2</w:tcPr><w:p><w:r><w:t>%3</w:t></w:r></w:p></w:tc>")
            .arg(QString::number(cell.columns), cell.isCovered ? "<w:vMerge/>" : merge,
                 cell.paragraphs.join("</w:t></w:r></w:p><w:p><w:r><w:t>"));
    };
    return "<w:tbl>" + joined(table, "<w:tr>", "</w:tr>", write) + "</w:tbl><w:p/>";
}

QString hwpxTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) {
        return cell.isCovered
                   ? QString()
                   : QString("<hp:tc><hp:subList><hp:p><hp:run><hp:t>%5</hp:t></hp:run></hp:p></hp:subList>"
                             "<hp:cellAddr colAddr='%1' rowAddr='%2'/><hp:cellSpan colSpan='%3' rowSpan='%4'/></hp:tc>")
                         .arg(cell.column)
                         .arg(cell.row)
                         .arg(cell.columns)
                         .arg(cell.rows)
                         .arg(cell.paragraphs.join("</hp:t></hp:run></hp:p><hp:p><hp:run><hp:t>"));
    };
    return "<hp:p><hp:run><hp:tbl>" + joined(table, "<hp:tr>", "</hp:tr>", write) + "</hp:tbl></hp:run></hp:p>";
}

QString odfTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) -> QString {
        const QString covered = "<table:covered-table-cell/>";
        return cell.isCovered ? covered.repeated(cell.columns)
                              : QString("<table:table-cell table:number-columns-spanned='%1' "
                                        "table:number-rows-spanned='%2'><text:p>%3</text:p></table:table-cell>")
                                        .arg(cell.columns)
                                        .arg(cell.rows)
                                        .arg(cell.paragraphs.join("</text:p><text:p>"))
                                    + covered.repeated(cell.columns - 1);
    };
    return "<table:table table:name='Sheet@'><table:table-column table:number-columns-repeated='"
           + QString::number(table.first().last().column + table.first().last().columns) + "'/>"
           + joined(table, "<table:table-row>", "</table:table-row>", write) + "</table:table>";
}

QString asciiDocTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) {
        const QString words = QTextDocumentFragment::fromHtml(cell.paragraphs.join("<br><br>")).toPlainText();
        const QString spans =
            cell.rows * cell.columns > 1 ? QString("%1.%2+").arg(cell.columns).arg(cell.rows) : QString();
        return cell.isCovered ? QString() : QString(spans + "| " + words + '\n');
    };
    return QString("[cols=%1]\n|===").arg(table.first().last().column + table.first().last().columns)
           + joined(table, "\n", {}, write) + "|===\n\n";
}

QString htmlTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) {
        return cell.isCovered ? QString()
                              : QString("<td colspan='%1' rowspan='%2'>%3</td>")
                                    .arg(cell.columns)
                                    .arg(cell.rows)
                                    .arg(cell.paragraphs.join("<br>"));
    };
    return "<table border='1' cellpadding='6' cellspacing='3'>\n" + joined(table, "<tr>", "</tr>\n", write)
           + "</table>\n\n";
}

QString excelSheet(const SketchTable& table)
{
    QString merges;
    const auto write = [&](const SketchCell& cell) {
        const QString address = columnName(cell.column) + QString::number(cell.row + 1);
        if (!cell.isCovered && cell.rows * cell.columns > 1)
            merges += "<mergeCell ref='" + address + ':' + columnName(cell.column + cell.columns - 1)
                      + QString::number(cell.row + cell.rows) + "'/>";
        return QString("<c r='%1' t='inlineStr'><is><t>%2</t></is></c>").arg(address, cell.paragraphs.join('\n'));
    };
    const QString rows = joined(table, "<row>", "</row>", write);
    return "<sheetData>" + rows + "</sheetData>"
           + (merges.isEmpty() ? QString() : "<mergeCells>" + merges + "</mergeCells>");
}

QString csvTable(const SketchTable& table)
{
    const auto write = [](const SketchCell& cell) {
        return (cell.column > 0 ? ",\"" : "\"") + cell.paragraphs.join('\n') + '"' + QString(cell.columns - 1, ',');
    };
    return joined(table, {}, "\r\n", write) + "\r\n";
}

} // namespace

QByteArray zipOf(const Entries& entries)
{
    const QTemporaryDir folder;
    zip_t* archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : entries) {
        const auto index = zip_file_add(archive, qPrintable(name),
                                        zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, name == "mimetype" ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return readFile(folder.filePath("a.zip")).value();
}

Entries entriesOf(const QByteArray& archive)
{
    const Archive opened = Archive::open(archive).value();
    Entries entries;
    for (const QString& name : opened.names())
        entries.append({name, opened.read(name).value()});
    return entries;
}

QByteArray withReplaced(const QByteArray& archive, const QString& entry, const QByteArray& old, const QByteArray& fresh)
{
    Entries entries = entriesOf(archive);
    if (old.isEmpty())
        return zipOf(entries << std::pair(entry, fresh));
    for (auto& [name, content] : entries) {
        if (name == entry && content.contains(old)) {
            content.replace(content.indexOf(old), old.size(), fresh);
            return zipOf(entries);
        }
    }
    qFatal("%s has no %s", qPrintable(entry), old.constData());
}

QByteArray entryOf(const QByteArray& archive, const QString& name)
{
    return Archive::open(archive).value().read(name).value();
}

QString wordParagraph(const QString& text, const QString& properties)
{
    return "<w:p><w:pPr>" + properties + "</w:pPr><w:r><w:t>" + text.toHtmlEscaped() + "</w:t></w:r></w:p>";
}

QByteArray wordFile(const QString& body, const Entries& parts)
{
    const auto wrapped = [](const QByteArray& root, const QByteArray& xml) -> QByteArray {
        return "<w:" + root + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>" + xml
               + "</w:" + root + '>';
    };
    Entries entries{{"_rels/.rels", relationshipsTo({{"officeDocument", "word/document.xml"}})},
                    {"word/document.xml", wrapped("document", "<w:body>" + body.toUtf8() + "</w:body>")}};
    QList<std::pair<QByteArray, QByteArray>> related;
    for (const auto& [name, xml] : parts) {
        entries.append({"word/" + name + ".xml", wrapped(name.toUtf8(), xml)});
        related.append({name.toUtf8(), name.toUtf8() + ".xml"});
    }
    entries.append({"word/_rels/document.xml.rels", relationshipsTo(related)});
    entries.prepend(
        {"[Content_Types].xml", contentTypesOf({{"/word/document.xml", "wordprocessingml.document.main"}})});
    return zipOf(entries);
}

QByteArray excelFile(const Entries& sheets, const QByteArray& sharedStrings, const QByteArray& styles)
{
    const QByteArray space = " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
    Entries entries{{"[Content_Types].xml", contentTypesOf({{"/xl/workbook.xml", "spreadsheetml.sheet.main"},
                                                            {"/xl/sharedStrings.xml", "spreadsheetml.sharedStrings"}})},
                    {"_rels/.rels", relationshipsTo({{"officeDocument", "xl/workbook.xml"}})},
                    {"xl/sharedStrings.xml", "<sst" + space + '>' + sharedStrings + "</sst>"}};
    QList<std::pair<QByteArray, QByteArray>> related;
    QByteArray tabs;
    for (const auto& [name, xml] : sheets) {
        const QByteArray number = QByteArray::number(related.size() + 1);
        tabs += "<sheet name='" + name.toUtf8() + "' sheetId='" + number + "' r:id='rId" + number + "'/>";
        related.append({"worksheet", "worksheets/sheet" + number + ".xml"});
        entries.append({"xl/" + related.last().second, "<worksheet" + space + '>' + xml + "</worksheet>"});
    }
    related.emplace_back("sharedStrings", "sharedStrings.xml");
    if (!styles.isEmpty()) {
        related.emplace_back("styles", "styles.xml");
        entries.append({"xl/styles.xml", "<styleSheet" + space + '>' + styles + "</styleSheet>"});
    }
    entries.append({"xl/workbook.xml", "<workbook" + space + " xmlns:r='" + relationshipTypes + "'><sheets>" + tabs
                                           + "</sheets></workbook>"});
    entries.append({"xl/_rels/workbook.xml.rels", relationshipsTo(related)});
    return zipOf(entries);
}

QByteArray hwpxFile(const QString& paragraphs)
{
    return zipOf(
        {{"mimetype", "application/hwp+zip"},
         {"Contents/content.hpf", "<opf:package xmlns:opf='http://www.idpf.org/2007/opf/'><opf:manifest><opf:item "
                                  "id='section0' href='Contents/section0.xml'/></opf:manifest><opf:spine><opf:itemref "
                                  "idref='section0'/></opf:spine></opf:package>"},
         {"Contents/section0.xml", "<hs:sec xmlns:hs='http://www.hancom.co.kr/hwpml/2011/section' "
                                   "xmlns:hp='http://www.hancom.co.kr/hwpml/2011/paragraph'>"
                                       + paragraphs.toUtf8() + "</hs:sec>"}});
}

QByteArray odfFile(const QString& suffix, const QString& body, const QString& styles)
{
    const QByteArray kind = suffix == "odt" ? "text" : "spreadsheet";
    const QByteArray type = "application/vnd.oasis.opendocument." + kind;
    QByteArray namespaces =
        " xmlns:xlink='http://www.w3.org/1999/xlink' xmlns:of='urn:oasis:names:tc:opendocument:xmlns:of:1.2'";
    for (const auto& [prefix, name] : {std::pair{"office", "office"},
                                       {"text", "text"},
                                       {"table", "table"},
                                       {"style", "style"},
                                       {"draw", "drawing"},
                                       {"fo", "xsl-fo-compatible"}})
        namespaces += QByteArray(" xmlns:") + prefix + "='urn:oasis:names:tc:opendocument:xmlns:" + name + ":1.0'";
    return zipOf(
        {{"mimetype", type},
         {"content.xml", "<office:document-content office:version='1.2'" + namespaces + "><office:automatic-styles>"
                             + styles.toUtf8() + "</office:automatic-styles><office:body><office:" + kind + '>'
                             + body.toUtf8() + "</office:" + kind + "></office:body></office:document-content>"},
         {"META-INF/manifest.xml",
          "<manifest xmlns='urn:oasis:names:tc:opendocument:xmlns:manifest:1.0' "
          "xmlns:m='urn:oasis:names:tc:opendocument:xmlns:manifest:1.0' m:version='1.2'>"
          "<file-entry m:full-path='/' m:media-type='"
              + type + "'/><file-entry m:full-path='content.xml' m:media-type='text/xml'/></manifest>"}});
}

QByteArray reqIfFile(const QStringList& statements)
{
    QString objects;
    QString hierarchy;
    for (int i = 1; i <= statements.size(); ++i) {
        objects +=
            QString(
                "<SPEC-OBJECT IDENTIFIER='o%1' "
                "LAST-CHANGE='2020-01-01T00:00:00Z'><TYPE><SPEC-OBJECT-TYPE-REF>t</SPEC-OBJECT-TYPE-REF></TYPE><VALUES>"
                "<ATTRIBUTE-VALUE-STRING "
                "THE-VALUE='FR-%1'><DEFINITION><ATTRIBUTE-DEFINITION-STRING-REF>i</ATTRIBUTE-DEFINITION-STRING-REF></"
                "DEFINITION></ATTRIBUTE-VALUE-STRING>"
                "<ATTRIBUTE-VALUE-XHTML><DEFINITION><ATTRIBUTE-DEFINITION-XHTML-REF>x</"
                "ATTRIBUTE-DEFINITION-XHTML-REF></DEFINITION>"
                "<THE-VALUE><h:div>%2</h:div></THE-VALUE></ATTRIBUTE-VALUE-XHTML></VALUES></SPEC-OBJECT>\n")
                .arg(i)
                .arg(statements[i - 1]);
        hierarchy +=
            QString("<SPEC-HIERARCHY "
                    "IDENTIFIER='h%1'><OBJECT><SPEC-OBJECT-REF>o%1</SPEC-OBJECT-REF></OBJECT></SPEC-HIERARCHY>")
                .arg(i);
    }
    return ("<REQ-IF xmlns='http://www.omg.org/spec/ReqIF/20110401/reqif.xsd' "
            "xmlns:h='http://www.w3.org/1999/xhtml'><CORE-CONTENT><REQ-IF-CONTENT>"
            "<SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER='t' "
            "LONG-NAME='Requirement'><SPEC-ATTRIBUTES><ATTRIBUTE-DEFINITION-STRING IDENTIFIER='i' "
            "LONG-NAME='ReqIF.ForeignID'/>"
            "<ATTRIBUTE-DEFINITION-XHTML IDENTIFIER='x' "
            "LONG-NAME='ReqIF.Text'/></SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE></SPEC-TYPES>\n<SPEC-OBJECTS>\n"
            + objects + "</SPEC-OBJECTS><SPECIFICATIONS><SPECIFICATION IDENTIFIER='s' LONG-NAME='Fans'><CHILDREN>"
            + hierarchy + "</CHILDREN></SPECIFICATION></SPECIFICATIONS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>\n")
        .toUtf8();
}

QByteArray pdfFile(const QString& html)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    QTextDocument document;
    document.setDefaultFont(QFont("NanumGothic", 10));
    document.setHtml(html);
    document.print(&writer);
    return buffer.data();
}

QByteArray fileFromSketch(const QString& suffix, const QString& sketch)
{
    static const QHash<QString, QString (*)(const SketchTable&)> writers{
        {"docx", wordTable}, {"hwpx", hwpxTable}, {"xlsx", excelSheet}, {"csv", csvTable},
        {"hwp", hwpxTable},  {"odt", odfTable},   {"ods", odfTable},    {"adoc", asciiDocTable}};
    QString text;
    Entries sheets;
    for (const QString& table : sketch.split("\n===\n")) {
        const QString content = writers.value(suffix, htmlTable)(tableOf(table));
        sheets.emplace_back("Sheet" + QString::number(sheets.size() + 1), content.toUtf8());
        text += QString(content).replace("Sheet@", sheets.last().first);
    }
    if (suffix == "docx")
        return wordFile(text);
    if (suffix == "hwpx")
        return hwpxFile(text);
    if (suffix == "hwp")
        return hwpFromHwpx(hwpxFile(text));
    if (suffix.startsWith("od"))
        return odfFile(suffix, text);
    if (suffix == "xlsx")
        return excelFile(sheets);
    return suffix == "pdf" ? pdfFile(text) : text.toUtf8();
}

} // namespace shallot::test
