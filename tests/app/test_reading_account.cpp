#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include "core/base/files.h"
#include "core/base/git.h"
#include "core/review/own_reports.h"
#include "core/text/merge_conflict.h"

#include <filesystem>

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestReadingAccount : public QObject {
    Q_OBJECT

    static QByteArray sound() { return "- LK-1: The lock shall log each entry.\n"; }
    static QByteArray withGap() { return "- LK-1: The lock shall open as LK-2 says.\n- LK-3: The lock shall close.\n"; }

    static QJsonObject jsonOf(const Folder& folder)
    {
        return QJsonDocument::fromJson(runCli(folder, "review @ --format json").out).object();
    }

    static QStringList skippedIn(const Folder& folder)
    {
        QStringList files;
        for (const QJsonValueConstRef entry : jsonOf(folder).value("skipped").toArray())
            files << entry.toObject().value("file").toString();
        return files;
    }

private slots:
    void aFileThatIsPassedOverIsNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isNamed");
        const auto row = [](const char* file, const QByteArray& bytes, bool isNamed) {
            QTest::newRow(file) << file << bytes << isNamed;
        };
        row("safety.tex", "= Safety\nThe lock shall release in a fire.\n", true);
        row("safety.tex", "\\section{Requirements}\nIt opens.\n", true);
        row("safety.html", "<p>잠금장치는 화재 시 열려야 한다.</p>", true);
        row("slides.pptx", "PK", true);
        row("old.rtf", "x", true);
        row("fan.tex", "\\section{Functional Requirements}\nThe fan runs.\n", true);
        row("fan.trlc", "Requirement fan { text = \"The fan shall run.\" }\n", true);
        row("requirements.yaml", "- id: FR-1\n  text: The fan shall run.\n", true);
        row("lock.pdf", "%PDF-", true);
        row("requirements.zip", "PK", true);
        row("install.tex", "= Installing\nRun the installer.\n", false);
        row("index.html", "<!-- IN NO EVENT SHALL THE AUTHORS BE LIABLE -->", false);
        row("lock.cpp", "// The lock shall open.", false);
        row("requirements.yaml", "roles: [web]", false);
        row("logo.png", "x", false);
    }

    void aFileThatIsPassedOverIsNamed()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isNamed);
        const Folder folder{{"lock.md", sound()}, {file, bytes}};
        QCOMPARE(skippedIn(folder), isNamed ? QStringList{file} : QStringList());
    }

    void everyOutputSaysWhatWasNotRead()
    {
        const Folder folder{{"lock.md", withGap()}, {"fire.tex", "The lock shall release."}};
        const QJsonObject json = jsonOf(folder);
        const QJsonObject unread = json["documents"][0]["unread"][0].toObject();
        QCOMPARE(unread["reason"], "id_gap");
        QCOMPARE(unread["line"], 1);
        QCOMPARE(unread["text"], "LK-2 says.");
        QCOMPARE(json["items"][0]["role"], "obligation");
        QCOMPARE(json["notices"][0], "1 passage looks like a requirement and was not read.");
        const Folder out;
        QCOMPARE(runCli(folder, "report @ --pdf " + out.path("r.pdf")).status, 0);
        for (const QString& text : {QString(runCli(folder, "review @").out), textOfPdf(out.path("r.pdf")),
                                    QString(runCli(folder, "review @ --format markdown").out)}) {
            for (const char* words : {"fire.tex", "2 says.", "1 file that may hold requirements was not read."})
                QVERIFY2(text.simplified().contains(words), qPrintable(text));
        }
    }

    void aReportIsSkippedAndNotReadBack()
    {
        const Folder folder{{"lock.md", "- LK-1: The lock shall log the entry.\n"}, {"fire.tex", "It shall open."}};
        for (const QString language : {"en", "ko"}) {
            const QByteArray report = runCli(folder, "review @ --lang " + language).out;
            QCOMPARE(provenanceOf(report.mid(report.indexOf("fire.tex"))), Provenance::Report);
        }
        QCOMPARE(runCli(folder, "review @ --format markdown --output @/out.md").status, 0);
        QCOMPARE(skippedIn(folder), (QStringList{"fire.tex", "out.md"}));
    }

    void theFlagFailsUntilAllIsSettled()
    {
        const Folder folder{{"lock.md", withGap()}, {"fire.tex", "The lock shall release."}};
        QCOMPARE(runCli(folder, "review @").status, 0);
        QCOMPARE(runCli(folder, "review @ --fail-on-unread").status, 1);
        folder.write("shallot.yaml", "exclude: [fire.tex]");
        QCOMPARE(runCli(folder, "review @ --fail-on-unread --fail-on never").status, 1);
        folder.write("shallot.yaml", "exclude: [fire.tex]\nroles: {lock.md#LK-2: none}");
        QCOMPARE(runCli(folder, "review @ --fail-on-unread").status, 0);
    }

    void aRunThatReadNothingSaysWhy()
    {
        const Folder folder;
        QVERIFY(runCli(folder, "review @").out.contains("Nothing was checked: there is no file"));
        folder.write("a.rst", ".. error:: Skipped\n   :id: ER_1\n\n   A document is not read.\n");
        folder.write("conf.py", "needs_types = [dict(directive='error', title='Error', prefix='ER_')]");
        const Output output = runCli(folder, "review @");
        QVERIFY2(output.out.contains("counts as a requirement (error)"), output.out);
        QCOMPARE(output.status, 0);
        QCOMPARE(runCli(folder, "review @ --fail-on-unread").status, 1);
        QVERIFY(runCli(folder, "review @ --format sarif").errors.contains("Nothing was checked"));
        const Folder out;
        runCli(folder, "report @ --pdf " + out.path("r.pdf"));
        QVERIFY(textOfPdf(out.path("r.pdf")).section('\f', 0, 0).contains("Nothing was checked"));
    }

    void anUnfinishedMergeIsAnError()
    {
        const QByteArray merge =
            "<<<<<<< HEAD\nA-2,The fan shall stop.\n=======\nA-3,The fan shall log.\n>>>>>>> topic\n";
        for (const QString file : {"a.md", "a.csv", "a.rst", "a.txt", "a.feature", "a.sdoc", "a.reqif"}) {
            const Folder folder{{file, "ID,Requirement\n" + merge}};
            const ReviewPtr review = folder.review();
            QVERIFY2(review->errors().value(0).in(Language::English).startsWith(file + ":2: an unfinished merge"),
                     qPrintable(file));
            QCOMPARE(itemsOf(*review), QStringList());
        }
        QVERIFY(unfinishedMergeIn(u"The fan shall stop.\n>>>>>>> topic\n"_s));
        QVERIFY(unfinishedMergeIn("```{req} Fan\n" + QString(merge) + "```\n"));
        for (const QString& alike : {"```\n" + QString(merge) + "```\n", u"Heading\n=======\n"_s,
                                     u"<<<<<<< Safety >>>>>>>\n"_s, u"<<<<<<<<<<<< Safety\n"_s})
            QVERIFY2(!unfinishedMergeIn(alike), qPrintable(alike));
    }

    void aNameInCp949IsRead()
    {
#ifndef Q_OS_LINUX
        QSKIP("only Linux lets a name be any bytes");
#endif
        const Folder folder{{"d/a.md", sound()}, {"b.md", sound()}};
        const std::string top = folder.path().toStdString();
        std::filesystem::rename(top + "/d/a.md", top + "/d/\xb8\xed\xbc\xbc.md");
        std::filesystem::rename(top + "/d", top + "/\xb8\xed");
        std::filesystem::rename(top + "/b.md", top + "/caf\xe9.md");
        QCOMPARE(jsonOf(folder).value("items")[0]["file"], "명/명세.md");
        QCOMPARE(skippedIn(folder).size(), 1);
        const auto written = writeFile(folder.path("명/명세.md"), "x");
        QVERIFY(!written && written.error().in(Language::English).contains("CP949"));
        std::filesystem::remove_all(top + "/\xb8\xed");
        std::filesystem::remove(top + "/caf\xe9.md");
    }

    void aBaselineIsReadThroughGitsFilters()
    {
        const auto docx = [](const QString& verb) {
            return fileFromSketch("docx", "ID|Requirement\nFR-1|The fan should " + verb + '.');
        };
        const Folder folder{
            {"docs/a b.docx", docx("run")}, {"docs/b.md", sound()}, {".gitattributes", "docs/*.docx filter=coded\n"}};
        for (const char* call :
             {"init -q", "config filter.coded.clean base64", "config filter.coded.smudge \"base64 -d\"", "add .",
              "-c user.name=a -c user.email=a@example.org commit -qm first"})
            QVERIFY2(runGit(folder.path(), QProcess::splitCommand(QString(call))), call);
        const auto changedItems = [&] {
            const QByteArray json = runCli(folder, "review @/docs --since HEAD --format json").out;
            return QJsonDocument::fromJson(json).object().value("items");
        };
        QCOMPARE(changedItems(), QJsonArray());
        folder.write("docs/a b.docx", docx("stop"));
        QCOMPARE(changedItems()[0]["change"], "changed");
        QVERIFY(runGit(folder.path(), {"config", "filter.coded.smudge", "false"}));
        QVERIFY(runGit(folder.path(), {"config", "filter.coded.required", "true"}));
        const Output broken = runCli(folder, "review @/docs --since HEAD");
        QCOMPARE(broken.status, 2);
        QVERIFY2(broken.errors.contains("a b.docx: git's filter"), broken.errors);
    }
};

SHALLOT_SUITE(TestReadingAccount)

} // namespace shallot::test

#include "test_reading_account.moc"
