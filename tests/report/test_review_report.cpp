#include "core/report/action_list.h"
#include "core/report/export_file.h"
#include "tests/support/command_line.h"
#include "tests/support/safety_concept.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QtTest/QtTest>

namespace shallot::test {

class TestReviewReport : public QObject {
    Q_OBJECT

    static QStringList pagesOf(const Folder& folder, const QString& options = {})
    {
        const Output made = runCli(folder, "report @ --pdf @/r.pdf " + options);
        const QString text =
            QString(run("pdftotext", {"-layout", folder.path("r.pdf"), "-"}).out).replace(QChar::Nbsp, ' ');
        return made.status == 0 ? text.split('\f', Qt::SkipEmptyParts) : QStringList{made.errors};
    }

private slots:
    void aHundredAndThirtyRequirementsTakeFifteenPagesAtMost_data()
    {
        QTest::addColumn<int>("faultyEvery");
        QTest::addColumn<QString>("language");
        QTest::newRow("a third at fault") << 3 << "en";
        QTest::newRow("all at fault") << 1 << "en";
        QTest::newRow("in Korean") << 1 << "ko";
    }

    void aHundredAndThirtyRequirementsTakeFifteenPagesAtMost()
    {
        QFETCH(int, faultyEvery);
        QFETCH(QString, language);
        const QStringList pages = pagesOf(Folder{{"a.md", safetyConcept(130, faultyEvery)}}, "--lang " + language);
        QVERIFY2(pages.size() > 5 && pages.size() <= 15, qPrintable(QString::number(pages.size())));
        QVERIFY(pages[1].contains(language == "en" ? "Not covered" : "검토하지 않음") && pages[1].contains("ASIL D"));
        QVERIFY(!pages.join(' ').contains(QRegularExpression(R"(\b(R\d\d?|TEXT-[A-Z]+|SAFE-[A-Z]+)\b)")));
    }

    void theGravestComesFirstAndAHabitIsOneEntry()
    {
        QByteArray text = "- FR-1: The lamp shall glow quickly.\n- FR-2: The horn shall sound if possible.\n- FR-2: "
                          "The bell shall ring quickly.\n";
        for (int i = 3; i < 12; ++i)
            text += QString("- FR-%1: The kiln will record the value V%1.\n").arg(i).toUtf8();
        const Folder folder{{"a.md", text}};
        QCOMPARE(runCli(folder, "remark @ FR-5 finding --reason \"wrong value\" --words V5").status, 0);
        const ReviewPtr review = folder.review();
        QStringList entries;
        for (const ActionEntry& entry : actionsOf(*review))
            entries << entry.findings.first()->rule()->id + ' ' + QString::number(entry.items.size());
        QCOMPARE(entries, QStringList({"ID-DUPLICATE 1", "REVIEWER 1", "R7 2", "R8 1", "STYLE-HABIT 9"}));
        const QString conclusion = pagesOf(folder)[1].simplified();
        QVERIFY2(conclusion.contains("Not acceptable as it stands")
                     && conclusion.contains("1 Blocker Id used twice: FR-2"),
                 qPrintable(conclusion));
    }

    void theCoverIsRememberedAndEndsNoSignOff()
    {
        const Folder folder{{"a.md", safetyConcept(10)}};
        QImage logo(40, 20, QImage::Format_RGB32);
        logo.fill(Qt::blue);
        const Folder elsewhere;
        QVERIFY(logo.save(elsewhere.path("logo.png")));
        QVERIFY(pagesOf(folder)[0].contains("Brake controller"));
        QCOMPARE(
            runCli(folder, "signoff @ --verdict conditional --reason \"Add the tests.\" --reviewer assessor").status,
            0);
        QCOMPARE(
            runCli(folder, "cover @ \"title=<b>Audit</b>\" customer=OEM number=QA-7 logo=" + elsewhere.path("logo.png"))
                .status,
            0);
        QCOMPARE(runCli(folder, "cover @ revision=C \"remarks=Sound work.\"").status, 0);
        QCOMPARE(runCli(folder, "cover @ colour=red").status + runCli(folder, "cover @ logo=@/a.md").status, 4);
        const QStringList pages = pagesOf(folder);
        for (const char* words : {"<b>Audit</b>", "OEM", "QA-7", "assessor", "Passed with conditions"})
            QVERIFY2(pages[0].contains(words), words);
        QVERIFY(pages[1].contains("Add the tests.") && pages[1].contains("Sound work."));
        QVERIFY(run("pdfimages", {"-list", folder.path("r.pdf")}).out.contains(" 40 "));
    }

    void theContentsAndTheBookmarksNameTheRightPages()
    {
        const Folder folder{{"a.md", safetyConcept(60, 3)}};
        const QStringList pages = pagesOf(folder, "--both --paper letter --plan VP-7");
        QVERIFY(pages.join(' ').contains("VP-7"));
        QVERIFY2(pages[1].contains(QRegularExpression("Rework needed.* {3,}승인 전 수정 필요")), qPrintable(pages[1]));
        const Output outline = run("pdftohtml", {"-xml", "-stdout", "-i", folder.path("r.pdf")});
        QCOMPARE(outline.errors, "");
        int entries = 0;
        for (const auto& entry :
             QRegularExpression("(?m)^ *(\\S.*?) {4,}(\\d+)$").globalMatch(pages[0].section("Contents", 1))) {
            QVERIFY2(pages.value(entry.captured(2).toInt() - 1).simplified().contains(entry.captured(1).simplified()),
                     qPrintable(entry.captured()));
            QVERIFY(outline.out.contains(
                QString("<item page=\"%1\">%2<").arg(entry.captured(2), entry.captured(1).simplified()).toUtf8()));
            ++entries;
        }
        QCOMPARE(entries, 5);
    }

    void theWordReportOpensAndIsNotReadBack()
    {
        const Folder folder{{"a.md", "- FR-1: The <fan> & lamp shall run quickly.\n"}};
        for (int time = 0; time < 2; ++time)
            QCOMPARE(runCli(folder, "report @ --docx @/r.docx").status, 0);
        const QByteArray text = savedByLibreOffice("r.docx", folder.bytes("r.docx"), "txt");
        QVERIFY2(text.contains("Rework needed") && text.contains("& lamp shall run quickly."), text);
        QCOMPARE(itemsOf(*folder.review()).size(), 1);
        folder.write("r.docx", editedByLibreOffice("docx", folder.bytes("r.docx"), "doc.Text.End.String = \"Seen.\""));
        QCOMPARE(itemsOf(*folder.review()).size(), 1);
        QVERIFY(!mayExportTo(folder.path("r.docx")));
    }
};

SHALLOT_SUITE(TestReviewReport)

} // namespace shallot::test

#include "test_review_report.moc"
