#include "tests/support/formatted_office.h"

#include "tests/support/folder.h"
#include "tests/support/hwp_files.h"
#include "tests/support/office_files.h"

#include <QRegularExpression>

namespace shallot::test {

namespace {

// The formats' templates for a run, by its sign; a space for plain text. %T is the text and %L the link's target.
using RunTemplates = QHash<char, QString>;

QString sketchedLinkTarget(const QString& words)
{
    return "urn:doc:" + words.toLower().remove(' ');
}

QString sketchedRuns(const QString& sketch, const RunTemplates& templates)
{
    static const QRegularExpression piece(R"(\{(.)([^}]*)\}|([^{]+))");
    QString xml;
    for (const auto& match : piece.globalMatch(sketch)) {
        const QString words = match.captured(2) + match.captured(3);
        xml += templates.value(match.captured(1).isEmpty() ? ' ' : match.captured(1).at(0).toLatin1(), templates[' '])
                   .replace("%L", sketchedLinkTarget(words))
                   .replace("%T", words.toHtmlEscaped());
    }
    return xml;
}

QByteArray formattedWordFile(const QStringList& sketches)
{
    const auto run = [](const QString& properties) -> QString {
        return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>%T</w:t></w:r>";
    };
    const QString types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const RunTemplates templates{{' ', run({})},
                                 {'^', run("<w:vertAlign w:val='superscript'/>")},
                                 {'_', run("<w:vertAlign w:val='subscript'/>")},
                                 {'~', run("<w:strike/>")},
                                 {'?', run("<w:vanish/>")},
                                 {'*', run("<w:b/>")},
                                 {'@', "<w:hyperlink r:id='%L'>" + run({}) + "</w:hyperlink>"}};
    const RunTemplates links{
        {' ', {}}, {'@', "<Relationship Id='%L' Type='" + types + "/hyperlink' Target='%L' TargetMode='External'/>"}};
    QString body;
    for (int number = 0; const QString& sketch : sketches)
        body += "<w:p>" + sketchedRuns(QString("FR-%1: ").arg(++number) + sketch, templates) + "</w:p>";
    const QByteArray file =
        withReplaced(wordFile(body), "word/document.xml", "xmlns:w", "xmlns:r='" + types.toUtf8() + "' xmlns:w");
    return withReplaced(file, "word/_rels/document.xml.rels", "</Rel",
                        sketchedRuns(sketches.join(' '), links).toUtf8() + "</Rel");
}

QByteArray formattedExcelFile(const QStringList& sketches)
{
    const auto run = [](const QString& properties) -> QString {
        return "<r><rPr>" + properties + "<sz val='11'/></rPr><t xml:space='preserve'>%T</t></r>";
    };
    const RunTemplates templates{{' ', run({})},
                                 {'^', run("<vertAlign val='superscript'/>")},
                                 {'_', run("<vertAlign val='subscript'/>")},
                                 {'~', run("<strike/>")},
                                 {'*', run("<b/>")}};
    const QString row = "<row><c t='inlineStr'><is><t>%1</t></is></c><c t='s'><v>%2</v></c></row>";
    QString rows = row.arg("ID", "0");
    QString strings = "<si><t>Requirement</t></si>";
    for (int number = 1; number <= sketches.size(); ++number) {
        rows += row.arg("FR-" + QString::number(number), QString::number(number));
        strings += "<si>" + sketchedRuns(sketches[number - 1], templates) + "</si>";
    }
    return excelFile({{"Fans", "<sheetData>" + rows.toUtf8() + "</sheetData>"}}, strings.toUtf8());
}

QByteArray formattedHwpxFile(const QStringList& sketches)
{
    const auto run = [](int shape) {
        return "<hp:run charPrIDRef='" + QString::number(shape) + "'><hp:t>%T</hp:t></hp:run>";
    };
    const RunTemplates templates{
        {' ', run(0)},
        {'^', run(1)},
        {'_', run(2)},
        {'~', run(3)},
        {'*', run(4)},
        {'@', "<hp:run charPrIDRef='0'><hp:ctrl><hp:fieldBegin type='HYPERLINK'><hp:parameters><hp:stringParam "
              "name='Path'>%L</hp:stringParam></hp:parameters></hp:fieldBegin></hp:ctrl><hp:t>%T</hp:t><hp:ctrl>"
              "<hp:fieldEnd/></hp:ctrl></hp:run>"}};
    QString body;
    for (int number = 0; const QString& sketch : sketches)
        body += "<hp:p>" + sketchedRuns(QString("FR-%1: ").arg(++number) + sketch, templates) + "</hp:p>";
    return withReplaced(
        hwpxFile(body), "Contents/header.xml", {},
        "<hh:head xmlns:hh='http://www.hancom.co.kr/hwpml/2011/head'>"
        "<hh:charPr id='0'><hh:strikeout shape='NONE'/></hh:charPr><hh:charPr id='1'><hh:supscript/></hh:charPr>"
        "<hh:charPr id='2'><hh:subscript/></hh:charPr><hh:charPr id='3'><hh:strikeout shape='SOLID'/></hh:charPr>"
        "<hh:charPr id='4'><hh:bold/></hh:charPr></hh:head>");
}

QByteArray formattedOdfFile(const QString& suffix, const QStringList& sketches)
{
    const auto span = [](const QString& style) -> QString {
        return "<text:span text:style-name='" + style + "'>%T</text:span>";
    };
    const RunTemplates templates{{' ', "%T"},        {'^', span("sup")}, {'_', span("sub")},
                                 {'~', span("del")}, {'*', span("b")},   {'@', "<text:a xlink:href='%L'>%T</text:a>"}};
    const QString row = "<table:table-row><table:table-cell><text:p>%1</text:p></table:table-cell><table:table-cell>"
                        "<text:p>%2</text:p></table:table-cell></table:table-row>";
    const QString line = suffix == "ods" ? row : "<text:p>%1: %2</text:p>";
    QString body;
    for (int number = 0; const QString& sketch : sketches)
        body += line.arg("FR-" + QString::number(++number), sketchedRuns(sketch, templates));
    QString styles;
    for (const auto& [name, property] : {std::pair{"sup", "style:text-position='super 58%'"},
                                         {"sub", "style:text-position='-33% 58%'"},
                                         {"del", "style:text-line-through-style='solid'"},
                                         {"b", "fo:font-weight='bold'"}})
        styles += QString("<style:style style:name='") + name + "' style:family='text'><style:text-properties "
                  + property + "/></style:style>";
    if (suffix == "ods")
        body = "<table:table table:name='Fans'>" + row.arg("ID", "Requirement") + body + "</table:table>";
    return odfFile(suffix, body, styles);
}

QByteArray formattedReqIfFile(QStringList sketches)
{
    const RunTemplates templates{{' ', "%T"},
                                 {'^', "<h:sup>%T</h:sup>"},
                                 {'_', "<h:sub>%T</h:sub>"},
                                 {'~', "<h:del>%T</h:del>"},
                                 {'?', "<h:span style='display: none'>%T</h:span>"},
                                 {'*', "<h:b>%T</h:b>"},
                                 {'@', "<h:a href='%L'>%T</h:a>"}};
    for (QString& sketch : sketches)
        sketch = sketchedRuns(sketch, templates);
    return reqIfFile(sketches);
}

} // namespace

QByteArray formattedOfficeFile(const QString& suffix, const QStringList& sketches)
{
    if (suffix == "docx")
        return formattedWordFile(sketches);
    if (suffix == "xlsx")
        return formattedExcelFile(sketches);
    if (suffix == "hwp")
        return hwpFromHwpx(formattedHwpxFile(sketches));
    if (suffix.startsWith("od"))
        return formattedOdfFile(suffix, sketches);
    return suffix == "hwpx" ? formattedHwpxFile(sketches) : formattedReqIfFile(sketches);
}

QStringList officeSketchesIn(const QString& path)
{
    const Output read = run(python(), {SHALLOT_SOURCE_DIR "/tests/support/office_sketches.py", path});
    return QString::fromUtf8(read.out + read.errors).split('\n', Qt::SkipEmptyParts);
}

} // namespace shallot::test
