#include "core/kinds/frs/frs.h"
#include "tests/support/folder.h"
#include "tests/support/frs_sample.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestOffice : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("items");
        const auto row = [](const char* name, const char* file, const QByteArray& bytes, const QStringList& items) {
            QTest::newRow(name) << file << bytes << items;
        };
        row("Word's runs, as if accepted", "a.docx",
            wordFile("<w:p><w:pPr><w:rPr><w:del w:id='9'/></w:rPr></w:pPr><w:r><w:t>FR-1: The "
                     "f</w:t></w:r><w:hyperlink><w:r><w:t xml:space='preserve'>an </w:t></w:r></w:hyperlink>"
                     "<w:del><w:r><w:delText>may</w:delText></w:r></w:del><w:ins><w:r><w:t>shall</w:t></w:r></"
                     "w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>(tag)</w:t></w:r></w:p>"
                     "<w:p><w:r><w:tab/><w:instrText>REF "
                     "x</w:instrText><w:t>re</w:t><w:noBreakHyphen/><w:t>start.</w:t></w:r></w:p>"),
            {"FR-1: The fan shall re-start."});
        const QString numbered = "<w:numPr><w:ilvl w:val='0'/><w:numId w:val='1'/></w:numPr>";
        row("Word's automatic numbers", "a.docx",
            wordFile(
                wordParagraph("The fan shall run.", numbered) + wordParagraph("The lid closes in 2 s.", numbered),
                {{"numbering", "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'><w:start w:val='7'/><w:numFmt "
                               "w:val='decimalZero'/><w:lvlText w:val='FAN-%1'/></w:lvl></w:abstractNum><w:num "
                               "w:numId='1'><w:abstractNumId w:val='0'/></w:num>"}}),
            {"FAN-07: The fan shall run.", "FAN-08: The lid closes in 2 s."});
        row("Excel's rich and shared text", "a.xlsx",
            excelFile({{"Fans",
                        "<sheetData><row r='8'><c r='B8' t='s'><v>0</v></c><c r='C8' t='s'><v>1</v></c></row><row "
                        "r='9'><c r='B9'><v>1.1000000000000001</v></c><c r='C9' t='s'><v>2</v></c></row></sheetData>"}},
                      "<si><t>ID</t></si><si><t>Requirement</t></si><si><r><t>The fan sh</t></r><r><t>all "
                      "run._x000D_</t></r><rPh><t>fan</t></rPh></si>"),
            {"1.1: The fan shall run."});
        row("HWPX's mixed text", "a.hwpx",
            hwpxFile("<hp:p><hp:run><hp:t>FR-1: 팬은<hp:fwSpace/><hp:deleteBegin/>빨리 <hp:deleteEnd/>돌아야 "
                     "한다.</hp:t></hp:run></hp:p>"),
            {"FR-1: 팬은 돌아야 한다."});
        const QByteArray exchange =
            reqIfFile({"The <h:b>fan</h:b><!-- x --> shall<h:br/>run.", "Lids &amp; fans are grey."});
        row("ReqIF", "a.reqif", exchange, {"FR-1: The fan shall run.", "FR-2: Lids & fans are grey."});
        row("ReqIF in an archive", "a.reqifz", zipOf({{"__MACOSX/._a.reqif", "x"}, {"deep/a.reqif", exchange}}),
            {"FR-1: The fan shall run.", "FR-2: Lids & fans are grey."});
        const QString longText = "The fan shall run" + QString(" on and on").repeated(14) + '.';
        row("a PDF's columns", "a.pdf",
            fileFromSketch("pdf", "ID|Requirement|Rationale\nFR-1|" + longText + "|Heat"
                                      + QString(" builds up").repeated(14) + "\nFR-2|The fan shall stop.|Noise"),
            {"FR-1: " + longText, "FR-2: The fan shall stop."});
        row("a PDF's prose", "a.pdf",
            pdfFile("<h1>Fans</h1><p>FR-1: " + longText + "</p><p>FR-2: The fan shall stop.</p>"),
            {"FR-1: " + longText, "FR-2: The fan shall stop."});
        row("StrictDoc", "a.sdoc",
            "[DOCUMENT]\nTITLE: Fans\n\n[TEXT]\nSTATEMENT: >>>\nIt shall be "
            "read.\n[REQUIREMENT]\n<<<\n\n[REQUIREMENT]\nUID: FR-1\nSTATEMENT: >>>\nThe **fan** "
            "shall\nrun.\n<<<\nRATIONALE: Heat.\n",
            {"FR-1: The fan shall run."});
        row("StrictDoc's blank ids", "a.sdoc",
            "[DOCUMENT]\nTITLE: Fans\n\n[REQUIREMENT]\nUID:\nSTATEMENT: The fan shall run.\n\n"
            "[REQUIREMENT]\nUID: \nSTATEMENT: The lid shall close.\n",
            {"?: The fan shall run.", "?: The lid shall close."});
        row("an export's blank id", "needs.json",
            R"({"versions": {"1": {"needs": {"": {"type": "req", "content": "The fan shall run."}}}}})",
            {"?: The fan shall run."});
    }

    void reads()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QTEST(itemsOf(*Folder{{file, bytes}}.review()), "items");
    }

    void readsDoorstopByLevel()
    {
        const Folder folder{{".doorstop.yml", "settings: {prefix: FAN, sep: ''}\n"},
                            {"FAN001.yml", "level: 1.10\ntext: |\n  The fan **shall** stop.\n"},
                            {"FAN002.yml", "level: 1.9\ntext: The fan shall run.\n"},
                            {"FAN003.yml", "level: 2\nactive: false\ntext: It shall be read.\n"},
                            {"FAN004.yml", "text: [\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(itemsOf(*review), QStringList({"FAN002: The fan shall run.", "FAN001: The fan shall stop."}));
        QCOMPARE(review->errors().value(0).file, "FAN004.yml");
    }

    void anFrsIsReviewedAsOne_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("Word") << "docx";
        QTest::newRow("PDF") << "pdf";
    }

    void anFrsIsReviewedAsOne()
    {
        QFETCH(QString, suffix);
        const QByteArray markdown = frsWith({});
        const QByteArray made =
            run("pandoc", {"-f", "gfm", "-t", suffix == "pdf" ? "html" : "docx", "-o", "-"}, markdown).out;
        const ReviewPtr review = Folder{
            {"a." + suffix,
             suffix == "pdf" ? pdfFile(QString(made).replace("<table", "<table border=1 cellpadding=6"))
                             : made}}.review();
        QVERIFY(frsOf(review->project().document(0)));
        QCOMPARE(statesOf(*review), QStringList());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* file, const QByteArray& bytes, const char* words) {
            QTest::newRow(file) << file << bytes << words;
        };
        const QByteArray compound = QByteArray::fromHex("d0cf11e0a1b11ae1") + QByteArray(600, '\0');
        row("locked.docx", compound, "password");
        row("cut.xlsx", excelFile({}).first(200), "cut short");
        row("other.docx", zipOf({{"a.txt", "x"}}), "has no");
        row("broken.docx", wordFile("<w:p>"), "not well-formed");
        row("deep.docx", wordFile(QString("<w:sdt>").repeated(100'000) + QString("</w:sdt>").repeated(100'000)),
            "256 levels");
        QByteArray bomb = wordFile({});
        bomb.replace(bomb.indexOf("PK\x01\x02") + 24, 4, "\x01\x01\x01\x7F");
        row("bomb.docx", bomb, "512 MiB");
        QBuffer scan;
        scan.open(QIODevice::WriteOnly);
        QPdfWriter writer(&scan);
        QPainter(&writer).drawEllipse(0, 0, 500, 500);
        row("scan.pdf", scan.data(), "no text");
        row("not.pdf", "text", "no PDF");
    }

    void refuses()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const QString error = Folder{{file, bytes}}.review()->errors().value(0).in(Language::English);
        QVERIFY2(error.startsWith(file) && error.contains(words), qPrintable(error));
    }

    void entitiesAreNotRead()
    {
        const Folder folder{{"secret", "hidden"}};
        folder.write("a.reqif", "<!DOCTYPE REQ-IF [<!ENTITY e SYSTEM 'file://" + folder.path("secret").toUtf8() + "'>]>"
                                    + reqIfFile({"The fan shall show &e;."}));
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: The fan shall show &e;."});
    }
};

SHALLOT_SUITE(TestOffice)

} // namespace shallot::test

#include "test_office.moc"
