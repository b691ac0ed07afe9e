#include "core/report/export_file.h"
#include "core/report/renderers.h"
#include "core/review/own_reports.h"
#include "tests/support/command_line.h"
#include "tests/support/frs_sample.h"
#include "tests/support/office_files.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestExports : public QObject {
    Q_OBJECT

    static constexpr const char* fan = "- FR-1: The fan must run quickly.\n";

    static QString sheetHeader(Language language) { return say("assess.csvHeader", language); }
    static QString sheetRow()
    {
        return "5443855135f7,a.md,1,FR-1,The fan must run quickly.,P2,Minor,must,Say shall.,The fan shall run "
               "quickly.,Open,,,";
    }

private slots:
    void aReportIsReplacedAndNotReadBack_data()
    {
        QTest::addColumn<QString>("call");
        for (const QString language : {" --lang en", " --lang ko"}) {
            QStringList calls{
                "gate @/a.feature",           "gate @/a.feature --authoring", "gate @/a.feature --format json",
                "frs @/frs.md --mode report", "frs @/frs.md --answers r",     "frs @/frs.md --mode auto --answers r",
                "check \"A should run.\"",    "rules --format markdown",      "review @/clean.rst"};
            for (const QString& format : renderers().keys())
                calls << "review @ --format " + format;
            for (const QString& call : std::as_const(calls))
                QTest::newRow(qPrintable(call + language)) << call + language;
        }
    }

    void aReportIsReplacedAndNotReadBack()
    {
        QFETCH(QString, call);
        const Folder folder{{"a.md", fan},
                            {"clean.rst", need("A_1", "The fan shall have 3 blades.")},
                            {"frs.md", frsWith({"-Form Fields"})},
                            {"a.feature", featureWith("When the baker must wait 9 seconds\nThen it shall work")}};
        const QByteArray report = runCli(folder, call).out;
        QVERIFY2(provenanceOf(report) == Provenance::Report, report);
        const Folder project{{"a.md", fan}, {"r.md", report}, {"r.txt", QByteArray(report).replace("\n", "\r\n")}};
        QCOMPARE(project.review()->project().documents().size(), 1);
        QVERIFY(mayExportTo(project.path("r.txt")));
    }

    void releasedReportsAreKnown()
    {
        const Folder folder{{"a.md", fan}};
        copyReleased("exports", folder, "out");
        QCOMPARE(folder.review()->project().documents().size(), 1);
        const QStringList reports = folder.entries().filter("out/");
        QCOMPARE(reports.size(), 15);
        for (const QString& report : reports)
            QVERIFY2(mayExportTo(folder.path(report)), qPrintable(report));
        QVERIFY(runCli(folder, "review @/out/review-en.md").errors.contains("Shallot’s own reports"));
    }

    void anOwnReportIsNoUnreadFile()
    {
        const Folder folder{{"a.md", fan}};
        QCOMPARE(runCli(folder, "report @ --pdf @/review.pdf").status, 0);
        const Output output = runCli(folder, "review @ --fail-on-unread");
        QCOMPARE(output.status, 0);
        QVERIFY(output.out.contains("review.pdf: skipped") && !output.out.contains("may hold"));
    }

    void aPdfIsReplacedUntilSomebodySignsIt()
    {
        const Folder folder{{"a.md", fan}};
        for (int time = 0; time < 2; ++time)
            QCOMPARE(runCli(folder, "report @ --summary --pdf @/r.pdf").status, 0);
        folder.write("r.pdf", folder.bytes("r.pdf") + "9999 0 obj\n<< /Type /Sig >>\nendobj\n%%EOF\n");
        QVERIFY(!mayExportTo(folder.path("r.pdf")));
        QCOMPARE(folder.review()->project().documents().size(), 1);
    }

    void aReturnedSheetHoldsNoRequirements_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        const auto workbook = [](QString sheet) { return fileFromSketch("xlsx", sheet.replace(',', '|')); };
        for (const Language language : {Language::English, Language::Korean}) {
            const QString sheet = sheetHeader(language) + ",Answer\n" + sheetRow() + ",We shall fix it.\n";
            const auto row = [&](const char* name) -> QTestData& {
                return QTest::addRow("%s, %s", name, qPrintable(codeOf(language)));
            };
            row("commas") << "requirements.csv" << sheet.toUtf8();
            row("semicolons") << "requirements.csv" << ("sep=;\n" + QString(sheet).replace(',', ';')).toUtf8();
            row("Unicode text")
                << "requirements.txt"
                << Encoding{Charset::Utf16LE, true}.encode(QString(sheet).replace(',', '\t')).value_or("");
            row("a workbook with a title") << "requirements.xlsx" << workbook("Answers\n" + sheet);
        }
        QTest::newRow("most columns deleted")
            << "requirements.xlsx"
            << workbook("Requirement,Text,Finding,Answer\nFR-1,The fan must run quickly.,5443855135f7,Yes");
    }

    void aReturnedSheetHoldsNoRequirements()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Folder folder{{"a.md", fan}, {file, bytes}};
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: The fan must run quickly."});
        QCOMPARE(folder.review()->errors().size(), 0);
        QVERIFY(!mayExportTo(folder.path(file)));
    }

    void aLookAlikeIsReadAndKept_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray summary = "1 requirement in 1 document; 0 of 1 finding decided, notes included.\n"
                                   "Open: 0 blockers, 1 major, 0 minor.\n\n";
        const QString table = "ID|Requirement\nFR-1|The fan must run quickly.";
        QTest::newRow("the title") << "a.md" << QByteArray("# Requirements review\n\n") + fan;
        QTest::newRow("a quoted summary") << "a.md"
                                          << "# Requirements review\n\n" + summary + fan;
        QTest::newRow("a quoted finding")
            << "a.md" << QByteArray("a.md:1:1: major R7 FR-1: Vague. [5443855135f7]\n\n") + fan;
        QTest::newRow("some of the columns")
            << "a.csv"
            << QByteArray(
                   "ID,Requirement,Finding,Severity,State,Reviewer,Date\nFR-1,The fan must run quickly.,F-7,High,,,\n");
        QTest::newRow("beside the sheet")
            << "a.xlsx"
            << fileFromSketch("xlsx",
                              table + "\n===\n"
                                  + QString(sheetHeader(Language::English) + '\n' + sheetRow()).replace(',', '|'));
        QTest::newRow("Word") << "a.docx" << fileFromSketch("docx", table);
        QTest::newRow("another PDF") << "a.pdf" << pdfFile("<p>FR-1: The fan must run quickly.</p>");
    }

    void aLookAlikeIsReadAndKept()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Folder folder{{file, bytes}};
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: The fan must run quickly."});
        QVERIFY(!mayExportTo(folder.path(file)));
    }

    void noCommandReplacesAnotherFile_data()
    {
        QTest::addColumn<QString>("call");
        QTest::newRow("the document") << "review @ --output @/a.md";
        QTest::newRow("a link to it") << "review @ --format markdown --output @/link.md";
        QTest::newRow("the configuration") << "review @ --format json --output @/shallot.yaml";
        QTest::newRow("another tool's SARIF") << "review @ --format sarif --output @/other.sarif";
        QTest::newRow("a PDF") << "report @ --pdf @/a.md";
        QTest::newRow("an FRS's PDF") << "frs @/frs.md --mode report --pdf @/frs.md";
        QTest::newRow("the story itself") << QString("export @/%1 --output @/%1").arg(storyPath);
    }

    void noCommandReplacesAnotherFile()
    {
        QFETCH(QString, call);
        const Folder folder{
            {"a.md", fan},
            {"frs.md", frsWith({})},
            {"shallot.yaml", "version: 1\n"},
            {"other.sarif", R"({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "Other"}}}]})"},
            {storyPath, templateStory()}};
        QVERIFY(folder.link("link.md", "a.md"));
        const QString target = call.section("@/", -1);
        const QByteArray before = folder.bytes(target);
        const Output output = runCli(folder, call);
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains(target.toUtf8() + ": This file is not an export"), output.errors);
        QCOMPARE(folder.bytes(target), before);
    }

    void aStorysExportIsReplacedUntilItIsEdited_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"needs", "markdown", "feature", "frs"})
            QTest::newRow(kind) << kind;
    }

    void aStorysExportIsReplacedUntilItIsEdited()
    {
        QFETCH(QString, kind);
        const Folder folder{{storyPath, templateStory()}, {"out", {}}};
        const auto status = [&] {
            return runCli(folder, QString("export @/%1 --as %2 --output @/out").arg(storyPath, kind)).status;
        };
        QCOMPARE(status(), 0);
        // As the first release wrote it, with no checksum.
        folder.write("out", folder.bytes("out").left(folder.bytes("out").lastIndexOf("\n\n") + 1));
        QCOMPARE(status(), 0);
        folder.write(storyPath, templateStory().replace("receipt", "ticket"));
        QCOMPARE(status(), 0);
        const QByteArray exported = folder.bytes("out");
        QVERIFY(exported.contains("ticket") && !mayExportTo(folder.path("out")));
        for (const QByteArray& edited : {QByteArray(exported).replace("ticket", "bill"), exported + "More.\n"}) {
            folder.write("out", edited);
            QCOMPARE(status(), 2);
        }
    }

    void streamsTakeAnExportOrSayWhyNot_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("standard output") << "$0 review . --output /dev/stdout" << 0 << "major R7";
        QTest::newRow("added to a file") << "echo first >log; $0 review . --output /dev/stdout >>log && cat log" << 0
                                         << "first\na.md:1";
        QTest::newRow("a named pipe") << "mkfifo p; cat p & $0 review a.md --output p && wait" << 0 << "major R7";
        QTest::newRow("a PDF into a pipe") << "$0 report . --summary --pdf >(grep -ac %%EOF) && wait $!" << 0 << "1";
        QTest::newRow("a full device") << "$0 review . --output /dev/full" << 2 << "No space left";
        for (const char* call : {"review . --fail-on major", "rules", "--version", "check 'A shall run.'", "template"})
            QTest::newRow(call) << QString("$0 %1 >/dev/full").arg(call) << 2 << "in full: No space left";
        QTest::newRow("closed") << "$0 review . >&-" << 2 << "Bad file descriptor";
        QTest::newRow("nobody reads") << "set -o pipefail; $0 rules --format markdown | true" << 2 << "Broken pipe";
        QTest::newRow("cut short") << "ulimit -f 1; $0 rules >log" << 2 << "File too large";
        QTest::newRow("a file cut short")
            << "ulimit -f 1; $0 review . --format sarif --output r" << 2 << "is unchanged: File too large";
    }

    void streamsTakeAnExportOrSayWhyNot()
    {
        QFETCH(QString, script);
        QFETCH(QString, says);
        if (QSysInfo::kernelType() != "linux")
            QSKIP("these are Linux's devices");
        const Folder folder{{"a.md", fan}};
        const Output output = run("bash", {"-c", "export LC_ALL=C.UTF-8; cd \"$1\"; " + script.replace("$0", "\"$0\""),
                                           cliPath(), folder.path()});
        QTEST(output.status, "status");
        QVERIFY2((output.out + output.errors).contains(says.toUtf8()), output.out + output.errors);
    }
};

SHALLOT_SUITE(TestExports)

} // namespace shallot::test

#include "test_exports.moc"
