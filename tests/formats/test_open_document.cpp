#include "core/formats/format.h"
#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestOpenDocument : public QObject {
    Q_OBJECT

    static QString p(const QString& content) { return "<text:p>" + content + "</text:p>"; }
    static QString entry(const QString& content) { return "<text:list-item>" + content + "</text:list-item>"; }

    static QString cell(const QString& text, const QString& attributes = {})
    {
        return "<table:table-cell " + attributes + '>' + p(text) + "</table:table-cell>";
    }

    static QString row(const QString& cells, const QString& attributes = {})
    {
        return "<table:table-row " + attributes + '>' + cells + "</table:table-row>";
    }

    static QString sheet(const QString& rows, const QString& attributes = {})
    {
        return "<table:table table:name='Fans' " + attributes
               + "><table:table-column table:number-columns-repeated='3'/>"
               + row(cell("ID") + cell("Requirement") + cell("Length")) + rows + "</table:table>";
    }

    static QString split(const Folder& folder, const QStringList& parts)
    {
        return decide(*folder.open(), "P2",
                      {.verdict = Verdict::Edit, .statement = parts.first(), .newParts = parts.mid(1)});
    }

private slots:
    void showsWhatItsAuthorSees_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("view");
        QTest::newRow("white space") << p("a\n   b<text:s text:c='3'/>c<text:tab/>d<text:line-break/>e")
                                     << "¶ a b c d\ne";
        QTest::newRow("tracked changes, as if accepted")
            << "<text:tracked-changes><text:changed-region text:id='c'><text:deletion>" + p("old")
                   + "</text:deletion></text:changed-region></text:tracked-changes>"
                   + p("a <text:change text:change-id='c'/><text:change-start/>new<text:change-end/>")
            << "¶ a new";
        QTest::newRow("fields, comments and notes")
            << p("Table <text:sequence>4</text:sequence><office:annotation>" + p("why?")
                 + "</office:annotation> here<text:note><text:note-citation>1</text:note-citation><text:note-body>"
                 + p("see") + "</text:note-body></text:note>")
            << "¶ Table 4 here";
        QTest::newRow("a hidden section and the contents")
            << "<text:section text:display='none'>" + p("no")
                   + "</text:section><text:table-of-content><text:index-body>" + p("no")
                   + "</text:index-body></text:table-of-content><text:section>" + p("yes") + "</text:section>"
            << "¶ yes";
        QTest::newRow("numbers") << "<text:list text:style-name='L'>"
                                        + entry(p("a") + "<text:list>" + entry(p("b")) + "</text:list>")
                                        + "</text:list>" + p("c")
                                        + "<text:list text:style-name='L' text:continue-numbering='true'>"
                                        + entry(p("d")) + "</text:list><text:list text:style-name='L'>" + entry(p("e"))
                                        + "</text:list>"
                                 << "¶ FAN-7 a\n¶   7.a) b\n\n¶ c\n¶ FAN-8 d\n¶ FAN-7 e";
        QTest::newRow("an inherited strike") << p("a <text:span text:style-name='child'>b </text:span>c") << "¶ a c";
        QTest::newRow("a formula") << p(
            "at most "
            "<draw:frame><draw:object><math><msup><mn>10</mn><mn>6</mn></msup></math></draw:object></draw:frame> l")
                                   << "¶ at most 10⁶ l";
        QTest::newRow("a text box") << p("a<draw:frame><draw:text-box>" + p("The fan shall run.")
                                         + "</draw:text-box></draw:frame>")
                                    << "¶ a\n\n¶ The fan shall run.";
    }

    void showsWhatItsAuthorSees()
    {
        QFETCH(QString, body);
        const QString styles = "<text:list-style style:name='L'><text:list-level-style-number text:level='1' "
                               "style:num-prefix='FAN-' style:num-format='1' text:start-value='7'/>"
                               "<text:list-level-style-number text:level='2' style:num-suffix=')' style:num-format='a' "
                               "text:display-levels='2'/></text:list-style>"
                               "<style:style style:name='gone' style:family='text'><style:text-properties "
                               "style:text-line-through-style='solid'/></style:style>"
                               "<style:style style:name='child' style:family='text' style:parent-style-name='gone'/>";
        QTEST(formatFor("a.odt")->open(odfFile("odt", body, styles), Lexicon::builtIn())->text(), "view");
    }

    void aSheetLeavesOutWhatIsHiddenAndCountsWhatRepeats()
    {
        const Folder folder{
            {"a.ods",
             odfFile("ods", sheet(row("<table:table-cell/>", "table:number-rows-repeated='5'")
                                  + row(cell("FR-1") + cell("The fan shall run."))
                                  + row(cell("FR-2") + cell("The lid shall close."), "table:visibility='filter'")
                                  + row("<table:table-cell table:number-columns-repeated='16384'/>",
                                        "table:number-rows-repeated='1048000'")))}};
        const ReviewPtr review = folder.review();
        const Document& document = review->project().document(0);
        QCOMPARE(itemsOf(*review), QStringList{"FR-1: The fan shall run."});
        QCOMPARE(document.format->placeInWords(document, document.items[0].statement().sourceSpan().begin,
                                               Language::English),
                 "Fans!B7");
        QVERIFY(document.warnings.value(0).in(Language::English).contains("starting at B8"));
    }

    void aCellThatRepeatsWithoutEndIsReadOnlySoOften()
    {
        const auto text = formatFor("a.ods")->open(
            odfFile("ods", sheet(row(cell(QString(500, 'x'), "table:number-columns-repeated='999999'"),
                                     "table:number-rows-repeated='999999'"))),
            Lexicon::builtIn());
        QVERIFY(text && text->text().size() < 40'000'000);
    }

    void refusesWhatItsAuthorHasClosed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const QString fan = "The fan should run.";
        const auto ods = [&](const QString& ofCell, const QString& ofSheet = {}) {
            return odfFile("ods", sheet(row(cell("FR-1") + cell(fan, ofCell)), ofSheet));
        };
        QTest::newRow("a formula") << "a.ods" << ods("table:formula='of:=[.C2]'") << "is a formula";
        QTest::newRow("a protected sheet") << "a.ods" << ods({}, "table:protected='true'") << "locked";
        QTest::newRow("equal neighbours") << "a.ods" << ods("table:number-columns-repeated='2'") << "equal neighbours";
        QTest::newRow("a protected section")
            << "a.odt" << odfFile("odt", "<text:section text:protected='true'>" + p("FR-1: " + fan) + "</text:section>")
            << "not editable";
        QTest::newRow("a signature") << "a.odt"
                                     << withReplaced(odfFile("odt", p("FR-1: " + fan)),
                                                     "META-INF/documentsignatures.xml", {}, "<SignatureValue/>")
                                     << "signed";
    }

    void refusesWhatItsAuthorHasClosed()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const Folder folder{{file, bytes}};
        const QString error = split(folder, {"The fan shall run."});
        QVERIFY2(error.contains(words), qPrintable(error));
        QCOMPARE(folder.bytes(file), bytes);
    }

    void formulasFollowASplitRow()
    {
        const auto length = [](int number) {
            return cell("0", QString("table:formula='of:=LEN([.B%1])' office:value-type='float'").arg(number));
        };
        const Folder folder{
            {"a.ods", odfFile("ods", sheet(row(cell("FR-1") + cell("The fan should run.") + length(2))
                                           + row(cell("FR-2") + cell("The lid shall close.") + length(3))
                                           + row("<table:table-cell table:number-columns-repeated='2'/>"
                                                 + cell("0", "table:formula='of:=SUM([$Fans.$C$2:.C3])+LEN(&quot;[.C3]&"
                                                             "quot;)' office:value-type='float'"))))}};
        QCOMPARE(split(folder, {"The fan shall run.", "The fan shall hum, too."}), "");
        QCOMPARE(savedByLibreOffice("a.ods", folder.bytes("a.ods"), "csv"),
                 "ID,Requirement,Length\nFR-1,The fan shall run.,18\nFR-3,\"The fan shall hum, too.\",23\nFR-2,The lid "
                 "shall close.,20\n,,66\n");
    }

    void libreOfficeShowsJustTheChangeInItsOwnFiles_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("packed") << "odt";
        QTest::newRow("flat") << "fodt";
    }

    void libreOfficeShowsJustTheChangeInItsOwnFiles()
    {
        QFETCH(QString, suffix);
        const QString file = "a." + suffix;
        const Folder folder{
            {file,
             savedByLibreOffice(
                 "a.html",
                 "<h1>Requirements</h1><ol><li>FR-1: The <b>fan</b> should run.<li>FR-2: The lid shall close.</ol>",
                 suffix + (suffix == "odt" ? ":writer8" : ":OpenDocument Text Flat XML"))}};
        QCOMPARE(split(folder, {"The fan shall run & <stop>.", "The fan shall hum."}), "");
        QCOMPARE(QString::fromUtf8(savedByLibreOffice(file, folder.bytes(file), "txt:Text")).simplified(),
                 "Requirements 1. FR-1: The fan shall run & <stop>. 2. FR-3: The fan shall hum. 3. FR-2: The lid shall "
                 "close.");
    }
};

SHALLOT_SUITE(TestOpenDocument)

} // namespace shallot::test

#include "test_open_document.moc"
