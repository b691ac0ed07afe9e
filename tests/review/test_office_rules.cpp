#include "core/formats/format.h"
#include "core/text/diff.h"
#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace shallot::test {

namespace {

const QString slowFan = "The fan shall start quickly.";
const QString timedFan = "The fan shall start within 2 s.";

QString wordRun(const QString& text, const QString& properties = {})
{
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

QString wordControl(const QString& properties, const QString& content)
{
    return "<w:sdt><w:sdtPr>" + properties + "</w:sdtPr><w:sdtContent>" + content + "</w:sdtContent></w:sdt>";
}

QString wordCell(const QString& text)
{
    return "<w:tc>" + wordParagraph(text) + "</w:tc>";
}

QByteArray wordRows(const QString& rows)
{
    return wordFile("<w:tbl><w:tr>" + wordCell("ID") + wordCell("Requirement") + "</w:tr>" + rows + "</w:tbl>");
}

QByteArray excelRow(const QStringList& texts, const QString& ofRow = {}, const QString& ofLastCell = {})
{
    QString row = "<row " + ofRow + '>';
    for (const QString& text : texts)
        row += "<c t='inlineStr' " + (&text == &texts.last() ? ofLastCell : QString()) + "><is><t>" + text
               + "</t></is></c>";
    return row.toUtf8() + "</row>";
}

// Its style 1 is unlocked, and 2 is struck.
QByteArray excelRows(const QByteArray& rows, const QByteArray& following = {})
{
    return excelFile({{"Fans", "<sheetData>" + excelRow({"ID", "Requirement"}) + rows + "</sheetData>" + following}},
                     {},
                     "<fonts><font><strike val='0'/></font><font><strike/></font></fonts><cellXfs><xf fontId='0'/>"
                     "<xf fontId='0'><protection locked='0'/></xf><xf fontId='1'/></cellXfs>");
}

// FR-1 under an entry of the hierarchy, with these attributes and children for the parent and for its own entry.
QByteArray nestedReqIf(const QByteArray& parent, const QByteArray& child)
{
    return reqIfFile({slowFan})
        .replace("<SPEC-HIERARCHY IDENTIFIER='h1'>", "<SPEC-HIERARCHY " + parent + "<CHILDREN><SPEC-HIERARCHY " + child)
        .replace("</SPEC-HIERARCHY>", "</SPEC-HIERARCHY></CHILDREN></SPEC-HIERARCHY>");
}

// The bytes with the first requirement reworded, or else the refusal, which must be known beforehand too.
std::pair<QByteArray, QByteArray> rewordedOffice(const QString& file, const QByteArray& bytes, const QString& statement)
{
    const ReviewPtr review = Folder{{file, bytes}}.review();
    const Document& document = review->project().document(0);
    if (document.items.isEmpty())
        return {{}, "no requirement"};
    const Item& item = document.items.first();
    const TextEdits edits = wordDifference(item.text(), statement);
    const MessageId refusal = document.format->refusalOf(document, item, edits, false);
    const auto written = document.source().edited(document.format->reword(document, item, edits)).bytes("tester");
    if (written.has_value() == (refusal != nullptr))
        return {{},
                written ? "written though refused"
                        : "not foreseen: " + QByteArray(written.error().cause.id.name().data())};
    return {written.value_or(QByteArray()), refusal.name().data()};
}

QStringList capturedIn(const QByteArray& xml, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromUtf8(xml)))
        found << match.captured(1);
    return found;
}

} // namespace

class TestOfficeRules : public QObject {
    Q_OBJECT

    static void refusalRow(const char* name, const char* file, const QByteArray& bytes, const QByteArray& refusal,
                           const QString& statement = timedFan)
    {
        QTest::newRow(name) << file << bytes << statement << refusal;
    }

    static void addWordRefusals()
    {
        const auto row = [](const char* name, const QByteArray& bytes, const char* refusal) {
            refusalRow(name, "a.docx", bytes, refusal);
        };
        const QString paragraph = wordParagraph("FR-1: " + slowFan);
        const QString bound = "<w:dataBinding w:xpath='/a'/>";
        const auto inRun = [](const QString& properties) {
            return wordFile("<w:p>" + wordRun("FR-1: ") + wordControl(properties, wordRun(slowFan)) + "</w:p>");
        };
        row("bound run", inRun(bound), "write.boundControl");
        row("bound block", wordFile(wordControl(bound, paragraph)), "write.boundControl");
        row("bound cell", wordRows("<w:tr>" + wordCell("FR-1") + wordControl(bound, wordCell(slowFan)) + "</w:tr>"),
            "write.boundControl");
        row("bound row", wordRows(wordControl(bound, "<w:tr>" + wordCell("FR-1") + wordCell(slowFan) + "</w:tr>")),
            "write.boundControl");
        row("locked content", inRun("<w:lock w:val='sdtContentLocked'/>"), "write.lockedControl");
        row("locked block", wordFile(wordControl("<w:lock w:val='contentLocked'/>", paragraph)), "write.lockedControl");
        row("a control that only cannot be deleted", inRun("<w:lock w:val='sdtLocked'/>"), "");
        row("a drop-down list", inRun("<w:dropDownList/>"), "write.fixedText");
        const auto guarded = [](const QString& body, const QByteArray& edit, const QByteArray& enforcement = "1") {
            return wordFile(body, {{"settings", "<w:documentProtection w:edit='" + edit + "' w:enforcement='"
                                                    + enforcement + "'/>"}});
        };
        const auto permitted = [&](const QString& who) -> QString {
            return "<w:permStart w:id='1' " + who + "/>" + paragraph + "<w:permEnd w:id='1'/>";
        };
        row("read-only", guarded(paragraph, "readOnly"), "write.protected");
        row("not enforced", guarded(paragraph, "readOnly", "0"), "");
        row("comments only", guarded(paragraph, "comments"), "write.commentsOnly");
        row("tracked changes only", guarded(paragraph, "trackedChanges"), "");
        row("a range for everyone", guarded(permitted("w:edGrp='everyone'"), "readOnly"), "");
        row("a range for another", guarded(permitted("w:ed='owner'"), "readOnly"), "write.protected");
        row("a form", guarded(paragraph, "forms"), "write.protected");
        row("a form's control", guarded(wordControl({}, paragraph), "forms"), "");
        row("a form's open section", guarded(paragraph + "<w:sectPr><w:formProt w:val='0'/></w:sectPr>", "forms"), "");
        row("write protection", wordFile(paragraph, {{"settings", "<w:writeProtection w:hashValue='x'/>"}}),
            "write.readOnly");
        row("signed", withReplaced(wordFile(paragraph), "_xmlsignatures/sig1.xml", {}, "<Signature/>"), "write.signed");
        const auto ending = [](const QString& end) {
            return wordFile("<w:p>" + wordRun("FR-1: The big fan of the boiler shall start above ") + end + wordRun(".")
                            + "</w:p>");
        };
        const QByteArray field = ending("<w:fldSimple w:instr='REF a'>" + wordRun("T1") + "</w:fldSimple>");
        refusalRow("in a field", "a.docx", field, "write.fixedText", "The big fan of the boiler shall start above T2.");
        refusalRow("round a field", "a.docx", field, "", "Above T1, the big fan of the boiler shall start.");
        const QByteArray note = ending(wordRun("T1") + "<w:r><w:footnoteReference w:id='1'/></w:r>");
        refusalRow("away from a note", "a.docx", note, "write.objectInside",
                   "Above T1, the big fan of the boiler shall start.");
        refusalRow("before a note", "a.docx", note, "", "The big fan of the boiler shall stop above T1.");
        refusalRow("across paragraphs", "a.docx",
                   fileFromSketch("docx", "ID|Requirement\nFR-1|The fan shall start.¶It shall run."),
                   "write.acrossParagraphs", "The fan shall start and run.");
    }

private slots:
    void refusesWhatTheFileForbids_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QByteArray>("refusal");
        addWordRefusals();
        const QByteArray row = excelRow({"FR-1", slowFan});
        const QByteArray guard = "<sheetProtection sheet='1'/>";
        const auto open = [](const QByteArray& more) -> QByteArray {
            return "<protectedRanges><protectedRange sqref='D1 B2:B9' " + more + "/></protectedRanges>";
        };
        const auto validated = [&](const QByteArray& type) {
            return excelRows(
                row,
                "<dataValidations><dataValidation showErrorMessage='1' sqref='B2' operator='lessThanOrEqual' type='"
                    + type + "'><formula1>30</formula1></dataValidation></dataValidations>");
        };
        refusalRow("a locked cell", "a.xlsx", excelRows(row, guard), "write.lockedCell");
        refusalRow("an unlocked cell", "a.xlsx", excelRows(excelRow({"FR-1", slowFan}, {}, "s='1'"), guard), "");
        refusalRow("only objects protected", "a.xlsx", excelRows(row, "<sheetProtection objects='1'/>"), "");
        refusalRow("an open range", "a.xlsx", excelRows(row, guard + open({})), "");
        refusalRow("a range with a password", "a.xlsx", excelRows(row, guard + open("password='CC1A'")),
                   "write.lockedCell");
        refusalRow("a limited length", "a.xlsx", validated("textLength"), "write.overLimit");
        refusalRow("a list", "a.xlsx", validated("list"), "write.choice");
        refusalRow("a reserved workbook", "a.xlsx",
                   withReplaced(excelRows(row), "xl/workbook.xml", "<sheets>",
                                "<fileSharing reservationPassword='CC1A'/><sheets>"),
                   "write.readOnly");
        refusalRow(
            "a protected Hangul cell", "a.hwpx",
            hwpxFile("<hp:p><hp:run><hp:tbl><hp:tr><hp:tc protect='1'><hp:subList><hp:p><hp:run><hp:t>FR-1: " + slowFan
                     + "</hp:t></hp:run></hp:p></hp:subList></hp:tc></hp:tr></hp:tbl></hp:run></hp:p>"),
            "write.lockedCell");
        const auto only = [](const QByteArray& definition) -> QByteArray {
            return "><EDITABLE-ATTS><ATTRIBUTE-DEFINITION-XHTML-REF>" + definition
                   + "</ATTRIBUTE-DEFINITION-XHTML-REF></EDITABLE-ATTS>";
        };
        const QByteArray locked = "IS-EDITABLE='false'";
        refusalRow("another attribute editable", "a.reqif", nestedReqIf(">", locked + only("i")), "write.notEditable");
        refusalRow("the text editable", "a.reqif", nestedReqIf(">", locked + only("x")), "");
        refusalRow("an inherited lock", "a.reqif", nestedReqIf(locked + '>', ">"), "write.notEditable");
        refusalRow("a lifted lock", "a.reqif", nestedReqIf(locked + '>', "IS-EDITABLE='true'>"), "");
        refusalRow("an inherited list", "a.reqif", nestedReqIf(only("i"), ">"), "write.notEditable");
        refusalRow("a locked definition", "a.reqif",
                   reqIfFile({slowFan}).replace("IDENTIFIER='x'", "IDENTIFIER='x' IS-EDITABLE='0'"),
                   "write.notEditable");
    }

    void refusesWhatTheFileForbids()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, statement);
        QTEST(rewordedOffice(file, bytes, statement).second, "refusal");
    }

    void aDeferralIsACommentOnlyWhereOneIsAllowed()
    {
        for (const QByteArray edit : {"readOnly", "comments"}) {
            const QByteArray original =
                wordFile(wordParagraph("FR-1: " + slowFan),
                         {{"settings", "<w:documentProtection w:enforcement='1' w:edit='" + edit + "'/>"}});
            const Folder folder{{"a.docx", original}};
            QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Defer, .reason = "ask"}), "");
            QVERIFY(findingOf(*folder.review(), "R7", State::Deferred));
            QCOMPARE(folder.bytes("a.docx") == original, edit == "readOnly");
        }
    }

    void readsOnlyWhatShows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("items");
        QTest::addColumn<bool>("warns");
        const QString live = "FR-1: " + timedFan;
        const auto row = [&](const char* name, const char* file, const QByteArray& bytes, bool warns = false) {
            QTest::newRow(name) << file << bytes << QStringList{live} << warns;
        };
        const Entries styles{{"styles", "<w:style w:styleId='Gone'><w:rPr><w:strike/></w:rPr></w:style><w:style "
                                        "w:styleId='Old'><w:basedOn w:val='Gone'/></w:style>"}};
        const QString old = "<w:pStyle w:val='Old'/>";
        row("a struck paragraph style", "a.docx",
            wordFile(wordParagraph(live) + wordParagraph("FR-2: " + slowFan, old), styles));
        row("a strike switched off", "a.docx",
            wordFile("<w:p><w:pPr>" + old + "</w:pPr>" + wordRun(live, "<w:strike w:val='0'/>") + "</w:p>", styles));
        row("a struck character style and a double strike", "a.docx",
            wordFile("<w:p>" + wordRun(live) + wordRun("It shall.", "<w:rStyle w:val='Old'/>")
                         + wordRun("So.", "<w:dstrike/>") + "</w:p>",
                     styles));
        QTest::newRow("a control's prompt")
            << "a.docx"
            << wordRows("<w:tr>" + wordCell("FR-1") + wordCell(timedFan) + "</w:tr><w:tr>" + wordCell("FR-2")
                        + wordControl("<w:showingPlcHdr/>", wordCell("Click here to enter text.")) + "</w:tr>")
            << QStringList{live} << false;
        QTest::newRow("the Symbol font") << "a.docx"
                                         << wordFile("<w:p>" + wordRun("FR-1: The fan shall start at ")
                                                     + wordRun("\uF0A3", "<w:rFonts w:ascii='Symbol'/>")
                                                     + "<w:r><w:sym w:font='Symbol' w:char='F02D'/></w:r>"
                                                     + wordRun("40 °C.") + "</w:p>")
                                         << QStringList{"FR-1: The fan shall start at ≤−40 °C."} << false;
        const QByteArray first = excelRow({"FR-1", timedFan});
        row("a struck cell", "a.xlsx", excelRows(first + excelRow({"FR-2", slowFan}, {}, "s='2'")));
        row("a hidden row", "a.xlsx", excelRows(first + excelRow({"FR-2", slowFan}, "hidden='1'")), true);
        row("a hidden column", "a.xlsx",
            excelFile({{"Fans", "<cols><col min='2' max='2' hidden='1'/></cols><sheetData>"
                                    + excelRow({"ID", "Requirement", "Text"}) + excelRow({"FR-1", slowFan, timedFan})
                                    + "</sheetData>"}}),
            true);
        const auto sheet = [](const QByteArray& rows) -> QByteArray {
            return "<sheetData>" + excelRow({"ID", "Requirement"}) + rows + "</sheetData>";
        };
        row("a hidden sheet", "a.xlsx",
            withReplaced(excelFile({{"Fans", sheet(first)}, {"Old", sheet(excelRow({"FR-2", slowFan}))}}),
                         "xl/workbook.xml", "name='Old'", "name='Old' state='veryHidden'"),
            true);
        row("struck by a style or a tag", "a.reqif",
            reqIfFile({timedFan
                       + "<h:s>a</h:s><h:strike>b</h:strike><h:ul><h:li><h:span style='color: red; text-decoration: "
                         "line-through'>c</h:span></h:li></h:ul>"}));
    }

    void readsOnlyWhatShows()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const ReviewPtr review = Folder{{file, bytes}}.review();
        QTEST(itemsOf(*review), "items");
        QTEST(!review->project().document(0).warnings.isEmpty(), "warns");
    }

    void revisionsKeepTheirOwnIdsAuthorsAndDates()
    {
        const QString earlier = " w:date='2020-01-01T00:00:00Z'";
        const QByteArray original = wordFile(
            "<w:p>"
                + wordRun("FR-1: The fan shall start quickly after ",
                          "<w:i/><w:rPrChange w:id='1' w:author='other'" + earlier + "><w:rPr/></w:rPrChange>")
                + "<w:ins w:id='2' w:author='tester'" + earlier + '>' + wordRun("a reset.") + "</w:ins></w:p>",
            {{"footnotes", "<w:footnote><w:ins w:id='3'/></w:footnote>"}, {"header", "<w:p><w:del w:id='4'/></w:p>"}});
        const auto [bytes, refusal] =
            rewordedOffice("a.docx", original, "The fan shall start within 2 s after a cold reset.");
        QCOMPARE(refusal, "");
        const QByteArray xml = entryOf(bytes, "word/document.xml");
        QStringList ids = capturedIn(xml, "w:id=.(\\d+)") << "3"
                                                          << "4";
        QCOMPARE(ids.removeDuplicates(), 0);
        QCOMPARE(capturedIn(xml, "<w:rPrChange [^>]*(other)[^>]*2020").size(), 3);
        QCOMPARE(capturedIn(xml, "<w:ins [^>]*2020-01[^>]*>.*?<w:t [^>]*>([^<]*)"), QStringList({"a", " reset."}));
    }

    void aLaterSaveKeepsTheDatesOfTheSitting()
    {
        const QStringList statements{slowFan, "The lid shall close quickly."};
        const Folder folder{
            {"a.docx", wordFile(wordParagraph("FR-1: " + statements[0]) + wordParagraph("FR-2: " + statements[1]))},
            {"a.reqif", reqIfFile(statements)}};
        const auto dates = [&] {
            const QString date = "(?:date|LAST-CHANGE)=.([^'\"]+)";
            return std::array{capturedIn(entryOf(folder.bytes("a.docx"), "word/document.xml"), date),
                              capturedIn(folder.bytes("a.reqif"), date)};
        };
        const std::array sessions{folder.open("a.docx"), folder.open("a.reqif")};
        for (const auto& session : sessions)
            QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Edit, .statement = timedFan}), "");
        const auto first = dates();
        QTRY_VERIFY(QDateTime::currentDateTimeUtc().toString(Qt::ISODate) > first[1].first());
        for (const auto& session : sessions)
            QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Edit, .statement = "The lid shall close in 1 s."}),
                     "");
        for (const std::size_t i : {0U, 1U}) {
            QCOMPARE(dates().at(i).first(), first.at(i).first());
            QVERIFY(dates().at(i).last() > first.at(i).first());
        }
    }

    void aDeclaredEncodingHolds_data()
    {
        QTest::addColumn<QByteArray>("declared");
        QTest::addColumn<QByteArray>("converter");
        QTest::addColumn<QString>("thing");
        const auto row = [](const char* declared, const char* converter, const QString& thing) {
            QTest::newRow(declared) << QByteArray(declared) << QByteArray(converter) << thing;
        };
        row("ISO-8859-1", "ISO-8859-1", "fan");
        row("US-ASCII", "US-ASCII", "fan");
        row("windows-1252", "windows-1252", "€ fan");
        row("ISO-8859-2", "ISO-8859-2", "Łódź fan");
        row("EUC-KR", "CP949", "냉각 fan");
        row("UTF-16", "UTF-16", "냉각 fan");
    }

    void aDeclaredEncodingHolds()
    {
        QFETCH(QByteArray, declared);
        QFETCH(QByteArray, converter);
        QFETCH(QString, thing);
        const auto encoded = [&](const QByteArray& xml) -> QByteArray {
            return run("iconv", {"-f", "UTF-8", "-t", converter},
                       "<?xml version='1.0' encoding='" + declared + "'?>" + xml)
                .out;
        };
        const QString before = "The " + thing + " shall start.";
        const QString after = "The " + thing + " shall start at ≥ 40 °C 똠.";
        const auto read = [](const QByteArray& xml) {
            return QString(run("xmllint", {"--xpath", "string(/)", "-"}, xml).out);
        };
        QVERIFY(read(rewordedOffice("a.reqif", encoded(reqIfFile({before})), after).first).contains(after));
        const QString part = "word/document.xml";
        const QByteArray word = wordFile(wordParagraph("FR-1: " + before));
        const QByteArray recoded = withReplaced(word, part, entryOf(word, part), encoded(entryOf(word, part)));
        QVERIFY(read(entryOf(rewordedOffice("a.docx", recoded, after).first, part)).contains(after));
    }

    void formulasAreWorkedOutAgain()
    {
        const QByteArray original =
            excelRows(excelRow({"FR-1", slowFan}).replace("</row>", "<c><f>LEN(B2)</f><v>28</v></c></row>"));
        for (const QByteArray settings : {"", "<calcPr calcId='1'/>"}) {
            const QByteArray file =
                withReplaced(original, "xl/workbook.xml", "</sheets>", "</sheets><definedNames/>" + settings);
            const auto [bytes, refusal] = rewordedOffice("a.xlsx", file, timedFan);
            QCOMPARE(refusal, "");
            const QByteArray written = entryOf(bytes, "xl/workbook.xml");
            QCOMPARE(capturedIn(written, "<definedNames/><calcPr fullCalcOnLoad=.(1)[^>]*></workbook>"),
                     QStringList{"1"});
        }
    }

    void aPhoneticHintFollowsItsWordsOrGoes()
    {
        const QByteArray original = withReplaced(
            excelRows(excelRow({"FR-1", "The fan shall start 早急 on 起動."})), "xl/worksheets/sheet1.xml", "起動.</t>",
            "起動.</t><rPh sb='20' eb='22'><t>サッキュウ</t></rPh><rPh sb='26' eb='28'><t>キドウ</t></rPh>");
        const QByteArray sheet = entryOf(rewordedOffice("a.xlsx", original, "The fan shall start on 起動.").first,
                                         "xl/worksheets/sheet1.xml");
        QCOMPARE(capturedIn(sheet, "<rPh (.*?)</t>"), QStringList{"sb='23' eb='25'><t>キドウ"});
    }

    void theHangulPreviewFollows()
    {
        const QByteArray original = fileFromSketch("hwpx", "ID|Requirement\nFR-1|" + slowFan + "\nFR-2|" + slowFan);
        const auto after = [&](const QString& preview) {
            const QByteArray file = withReplaced(original, "Preview/PrvText.txt", {}, preview.toUtf8());
            return QString(entryOf(rewordedOffice("a.hwpx", file, timedFan).first, "Preview/PrvText.txt"));
        };
        const QString start = "<ID><Requirement>\r\n<FR-1><";
        QCOMPARE(after(start + slowFan + "><FR-2><" + slowFan), start + timedFan + "><FR-2><" + slowFan);
        QCOMPARE(after(start + slowFan.chopped(3)), start + timedFan);
    }
};

SHALLOT_SUITE(TestOfficeRules)

} // namespace shallot::test

#include "test_office_rules.moc"
