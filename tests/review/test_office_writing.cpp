#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

namespace {

// Those that differ, or are no longer in their place.
QStringList changedEntries(const QByteArray& before, const QByteArray& after)
{
    const Entries old = entriesOf(before);
    QStringList names;
    for (qsizetype i = 0; const auto& entry : entriesOf(after)) {
        if (entry != old.value(i++))
            names << entry.first;
    }
    return names;
}

QByteArray sheetWith(const QByteArray& cell)
{
    return excelFile(
        {{"Fans", "<sheetData><row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' t='s'><v>1</v></c></row><row r='2'><c "
                  "r='A2'><v>1</v></c>"
                      + cell
                      + "</row><row r='3'><c r='A3'><v>2</v></c><c r='B3' t='s'><v>2</v></c></row></sheetData>"}},
        "<si><t>ID</t></si><si><t>Requirement</t></si><si><t>The fan should run.</t></si>");
}

QByteArray randomFile(const QString& suffix, QRandomGenerator& random)
{
    static const QStringList bodies{"The fan should run.",
                                    "The fan shall be able to stop the air and open the lid.",
                                    "The fan shall run quickly, if possible.",
                                    "Each frame shall be logged by the fan.",
                                    "팬은 공기를 보내고 덮개를 연다.",
                                    "팬은 가능하면 적절히 회전할 것."};
    QStringList statements;
    QString sketch = "ID|Requirement";
    QString nodes = "[DOCUMENT]\nTITLE: T\n";
    for (int i = 1; i <= 5; ++i) {
        statements << bodies[random.bounded(bodies.size())];
        sketch += QString("\nFR-%1|%2").arg(i).arg(statements.last());
        nodes += QString("\n[REQUIREMENT]\nUID: FR-%1\nSTATEMENT: >>>\n%2\n<<<\n").arg(i).arg(statements.last());
    }
    if (suffix == "sdoc")
        return nodes.toUtf8();
    return suffix == "reqif" ? reqIfFile(statements) : fileFromSketch(suffix, sketch);
}

} // namespace

class TestOfficeWriting : public QObject {
    Q_OBJECT

private slots:
    void anArchiveIsWrittenAlikeAtAnyTime()
    {
        const auto written = [](const QByteArray& bytes) {
            return Archive::open(bytes).value().with({{"word/document.xml", "a"}, {"new.xml", "b"}}).value();
        };
        const QByteArray original = wordFile({});
        const QByteArray first = written(original);
        const QByteArray second = written(first);
        // A ZIP file's clock counts in steps of two seconds.
        QTest::qSleep(2100);
        QCOMPARE(written(original), first);
        QCOMPARE(written(first), second);
    }

    void wordGetsTrackedChangesAndComments()
    {
        const QByteArray original = wordFile(
            "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>FR-1: The fan sho</w:t></w:r><w:r><w:t>uld run.</w:t></w:r></w:p>"
            + wordParagraph("FR-2: The lid shall close quickly."));
        const Folder folder{{"a.docx", original}};
        const auto read = [&](const QString& changes, const char* as = "plain") {
            return QString(run("pandoc", {"--track-changes=" + changes, "-t", as, folder.path("a.docx")}).out)
                .simplified();
        };
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(changedEntries(original, folder.bytes("a.docx")), QStringList{"word/document.xml"});
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Defer, .reason = "ask <the> lab"}), "");
        QCOMPARE(read("accept"), "FR-1: The fan shall run. FR-2: The lid shall close quickly.");
        QCOMPARE(read("reject"), "FR-1: The fan should run. FR-2: The lid shall close quickly.");
        QVERIFY(read("all", "html").contains("class=\"insertion\" data-author=\"tester\""));
        QVERIFY(read("all", "html").contains("ask &lt;the&gt; lab"));

        QVERIFY(read("all", "html").contains("Deferred: “quickly” (R7). ask &lt;the&gt; lab"));
        // The comment alone carries the deferral to whoever gets the file.
        const Folder other{{"a.docx", folder.bytes("a.docx")}};
        const auto session = other.open();
        const Finding* deferred = findingOf(*session->review(), "R7", State::Deferred);
        QVERIFY(deferred);
        QCOMPARE(decide(*session, {}, {{deferred->id()}, Verdict::Reopen}), "");
        QVERIFY(findingOf(*other.review(), "R7"));
    }

    void aChangeInsideAnothersInsertionKeepsBoth()
    {
        const Folder folder{
            {"a.docx",
             wordFile(
                 "<w:p><w:r><w:t xml:space='preserve'>FR-1: The fan </w:t></w:r><w:ins w:id='1' "
                 "w:author='author'><w:r><w:t>always should run</w:t></w:r></w:ins><w:r><w:t>.</w:t></w:r></w:p>")}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Edit, .statement = "The fan always shall run."}),
                 "");
        QCOMPARE(run("pandoc", {"--track-changes=accept", "-t", "plain", folder.path("a.docx")}).out,
                 "FR-1: The fan always shall run.\n");
        QCOMPARE(run("pandoc", {"--track-changes=reject", "-t", "plain", folder.path("a.docx")}).out,
                 "FR-1: The fan .\n");
    }

    void excelChangesOneCellAndNoSharedString()
    {
        const QByteArray original = sheetWith("<c r='B2' t='s'><v>2</v></c>");
        const Folder folder{{"a.xlsx", original}};
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(changedEntries(original, folder.bytes("a.xlsx")), QStringList{"xl/worksheets/sheet1.xml"});
        const char* script =
            "import openpyxl, sys; print([c.value for c in openpyxl.load_workbook(sys.argv[1]).active['B']])";
        QCOMPARE(run(python(), {"-c", script, folder.path("a.xlsx")}).out,
                 "['Requirement', 'The fan shall run.', 'The fan should run.']\n");
    }

    void aLineEndOfExcelIsReplacedWhole()
    {
        const Folder folder{
            {"a.xlsx", sheetWith("<c r='B2' t='inlineStr'><is><t>The fan should run_x000D_\r\nNow.</t></is></c>")}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Edit, .statement = "The fan shall run. Now."}), "");
        QVERIFY(entriesOf(folder.bytes("a.xlsx"))[3].second.contains(">The fan shall run. Now.<"));
    }

    void aChangeLateInALargeArchiveIsWritten()
    {
        QByteArray picture(100'000, '\0');
        std::ranges::generate(picture,
                              [random = QRandomGenerator(1)]() mutable { return static_cast<char>(random()); });
        const QByteArray original =
            zipOf(Entries{{"picture", picture}} + entriesOf(wordFile(wordParagraph("FR-1: The fan should run."))));
        const Folder folder{{"a.docx", original}};
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(changedEntries(original, folder.bytes("a.docx")), QStringList{"word/document.xml"});
    }

    void hwpxDropsTheParagraphsLayoutCache()
    {
        const QString paragraph = "<hp:p><hp:run charPrIDRef='3'><hp:t>%1</hp:t></hp:run>%2</hp:p>";
        const QString cache = "<hp:linesegarray><hp:lineseg textpos='0'/></hp:linesegarray>";
        const QString second = paragraph.arg("FR-2: 문은 닫혀야 한다.", cache);
        const Folder folder{{"a.hwpx", hwpxFile(paragraph.arg("FR-1: 팬은 공기를 보낼 것.", cache) + second)}};
        QCOMPARE(decide(*folder.open(), "KO-ENDING", {}), "");
        const Entries written = entriesOf(folder.bytes("a.hwpx"));
        QCOMPARE(written, entriesOf(hwpxFile(paragraph.arg("FR-1: 팬은 공기를 보내야 한다.", "") + second)));
        QCOMPARE(folder.bytes("a.hwpx").mid(30, 27), "mimetypeapplication/hwp+zip");
        QCOMPARE(run("xmllint", {"--noout", "-"}, written.last().second).status, 0);
    }

    void reqIfKeepsItsTagsAndDatesTheObject()
    {
        const Folder folder{{"a.reqif", reqIfFile({"The fan <h:b>should</h:b> run.", "The lid shall close."})}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Edit, .statement = "The fan shall run < 2 s."}), "");
        QString written = folder.bytes("a.reqif");
        QCOMPARE(written.count("2020-01-01T00:00:00Z"), 1);
        QCOMPARE(written.replace(QRegularExpression("[0-9-]{10}T[^']+"), "2020-01-01T00:00:00Z").toUtf8(),
                 reqIfFile({"The fan <h:b>shall</h:b> run &lt; 2 s.", "The lid shall close."}));
        QCOMPARE(run("xmllint", {"--noout", folder.path("a.reqif")}).status, 0);
    }

    void valuesChangeInPlace_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* file, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(file) << file << before << after;
        };
        row("commas.csv", "\xEF\xBB\xBFID,Text\r\nFR-1,The fan should run.\n",
            "\xEF\xBB\xBFID,Text\r\nFR-1,\"The fan shall run: \"\"on\"\", too.\"\n");
        row("a.sdoc", "[DOCUMENT]\nTITLE: T\n\n[REQUIREMENT]\nUID: A-1\nSTATEMENT: The fan should run.\n",
            "[DOCUMENT]\nTITLE: T\n\n[REQUIREMENT]\nUID: A-1\nSTATEMENT: The fan shall run: \"on\", too.\n");
        row("FAN001.yml", "reviewed: abc\ntext: |\n  The fan should run.\n",
            "reviewed: abc\ntext: |\n  The fan shall run: \"on\", too.\n");
        row("FAN002.yml", "text: \"The fan should run.\"\n", "text: \"The fan shall run: \\\"on\\\", too.\"\n");
    }

    void valuesChangeInPlace()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        const Folder folder{{file, before}, {".doorstop.yml", "settings: {prefix: FAN}\n"}};
        QCOMPARE(
            decide(*folder.open(), "P2", {.verdict = Verdict::Edit, .statement = "The fan shall run: \"on\", too."}),
            "");
        QTEST(folder.bytes(file), "after");
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QTest::newRow("formula") << "a.xlsx" << sheetWith("<c r='B2' t='str'><f>B3</f><v>The fan should run.</v></c>")
                                 << "P2"
                                 << "Fans!B2 is a formula";
        QTest::newRow("split") << "a.xlsx"
                               << fileFromSketch("xlsx", "ID|FR-1|FR-2\nRequirement|The fan shall cool the coil and "
                                                         "open the lid.|The lamp shall glow.\nPriority|High|Low")
                               << "R18"
                               << "shares its row";
        QTest::newRow("PDF") << "a.pdf" << pdfFile("FR-1: The fan should run.") << "P2"
                             << "only read";
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, rule);
        QFETCH(QString, words);
        const Folder folder{{file, bytes}};
        const QString error = decide(*folder.open(), rule, {});
        QVERIFY2(error.contains(words), qPrintable(error));
        QCOMPARE(folder.bytes(file), bytes);
    }

    void waitsForOfficeAndKeepsOneBackup()
    {
        const QByteArray original = sheetWith("<c r='B2' t='s'><v>2</v></c>");
        const Folder folder{{"a.xlsx", original}, {"~$a.xlsx", "owner"}};
        QVERIFY(decide(*folder.open(), "P2", {}).contains("open in an office program"));
        QCOMPARE(folder.bytes("a.xlsx"), original);
        QVERIFY(QFile::remove(folder.path("~$a.xlsx")));
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        const QStringList backups = folder.entries().filter(QRegularExpression("backups/.*xlsx$"));
        QCOMPARE(backups.size(), 1);
        QCOMPARE(folder.bytes(backups.first()), original);
    }

    void randomDecisionsTouchNothingElse_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix :
             {"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "csv", "md", "mdx", "adoc", "reqif", "sdoc"})
            QTest::newRow(suffix) << suffix;
    }

    void randomDecisionsTouchNothingElse()
    {
        QFETCH(QString, suffix);
        const QString file = "a." + suffix;
        for (quint32 seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray original = randomFile(suffix, random);
            const Folder folder{{file, original}};
            const auto session = folder.open();
            QList<Step> steps;
            for (int i = 0; i < 10; ++i) {
                const ReviewPtr review = session->review();
                const Finding& finding = review->findings()[random.bounded(review->findings().size())];
                if (finding.state != State::Open || !finding.location().isInStatement())
                    continue;
                const bool accepts = finding.fix() && !finding.fix()->isSplit() && random.bounded(4) > 0;
                QStringList expected = itemsOf(*review);
                if (accepts)
                    expected[finding.where.item] = review->itemOf(finding)->id + ": " + review->previewOf(finding);
                QCOMPARE(decide(*session, {}, {{finding.id()}, accepts ? Verdict::Accept : Verdict::Defer},
                                &steps.emplace_back()),
                         "");
                const ReviewPtr reopened = folder.review();
                QCOMPARE(itemsOf(*reopened), expected);
                QCOMPARE(statesOf(*reopened), statesOf(*session->review()));
            }
            QVERIFY(!steps.isEmpty());
            while (!steps.isEmpty())
                QVERIFY(session->revert(steps.takeLast()));
            QCOMPARE(folder.bytes(file), original);
        }
    }
};

SHALLOT_SUITE(TestOfficeWriting)

} // namespace shallot::test

#include "core/formats/packaged/archive.h"
#include "test_office_writing.moc"
