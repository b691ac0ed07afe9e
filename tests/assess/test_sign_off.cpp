#include "core/assess/file_hashes.h"
#include "core/assess/sign_off.h"
#include "core/base/hash.h"
#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSignOff : public QObject {
    Q_OBJECT

    static QByteArray withFootnote(const QByteArray& note)
    {
        return wordFile(
            wordParagraph("FR-1: The fan must run."),
            {{"footnotes", "<w:footnote w:id='2'><w:p><w:r><w:t>" + note + "</w:t></w:r></w:p></w:footnote>"}});
    }

    static QString signOff(Session& session)
    {
        const auto given =
            planSignOff(session, Conclusion::Passed, {}).and_then([&](Step step) { return session.apply(step); });
        session.refresh();
        return given ? QString() : given.error().in(Language::English);
    }

    static bool holdsIn(const Review& review)
    {
        return !signOffsOf(review).isEmpty() && signOffsOf(review).first().holdsFor(review);
    }

private slots:
    void onlyLineEndsMayDiffer_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<bool>("holds");
        const auto crlf = [](QByteArray text) { return text.replace("\n", "\r\n"); };
        const QByteArray list = "- FR-1: The fan shall run.\n";
        const QByteArray table = "ID,Requirement\nFR-1,The fan shall run.\n";
        const QByteArray reqIf = reqIfFile({"The fan shall run."}) + '\n';
        QTest::newRow("to CRLF") << "a.md" << list << crlf(list) << true;
        QTest::newRow("from CRLF") << "a.csv" << crlf(table) << table << true;
        QTest::newRow("ReqIF's line ends") << "a.reqif" << reqIf << crlf(reqIf) << true;
        QTest::newRow("a footnote") << "a.docx" << withFootnote("At 5 V.") << withFootnote("At 50 V.") << false;
        QTest::newRow("an XML comment") << "a.reqif" << reqIf << reqIf + "<!-- void -->\n" << false;
        QTest::newRow("a byte order mark") << "a.md" << list << "\xEF\xBB\xBF" + list << false;
    }

    void onlyLineEndsMayDiffer()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(bool, holds);
        const Folder folder{{file, before}};
        QCOMPARE(signOff(*folder.open()), "");
        const QJsonDocument snapshot =
            QJsonDocument::fromJson(folder.bytes(folder.entries().filter("signoff-").first()));
        QCOMPARE(snapshot["files"][0]["sha256"], sha256(before));
        folder.write(file, after);
        const Output output = runCli(folder, "signoff @ --check");
        QCOMPARE(output.status, holds ? 0 : 1);
        QCOMPARE(output.out.contains("Changed or gone: " + file.toUtf8()), !holds);
        QVERIFY(!output.out.contains("not their bytes"));
        const ReviewPtr review = folder.review();
        QCOMPARE(Changes(*review, ReviewBaseline::named(*review, "signoff").value()).changedElsewhere,
                 holds ? QStringList() : QStringList{file});
    }

    void thePdfHasTheHashesOfTheBytes()
    {
        const Folder folder{{"a.docx", withFootnote("At 5 V.")},
                            {"b.md", "- FR-2: The lamp shall glow.\r\n"},
                            {"shallot.yaml", "version: 1\r\n"}};
        QCOMPARE(runCli(folder, "report @ --summary --pdf @/r.pdf").status, 0);
        const QString text = textOfPdf(folder.path("r.pdf"));
        for (const QString file : {"a.docx", "b.md", "shallot.yaml"})
            QVERIFY2(text.contains(file + ' ' + sha256(folder.bytes(file))), qPrintable(file));
    }

    void whatThisSittingHasSavedIsSignedAsItIsOnDisk()
    {
        const Folder folder{{"a.docx", withFootnote("At 5 V.")}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(fileHashesOf(session->review()->project())["a.docx"].bytes, sha256(folder.bytes("a.docx")));
        QCOMPARE(signOff(*session), "");
        QVERIFY(holdsIn(*session->review()) && holdsIn(*folder.review()));
    }

    void whatWasNotReviewedCannotBeSigned()
    {
        const Folder folder{{"a.docx", withFootnote("At 5 V.")}};
        const auto session = folder.open();
        folder.write("a.docx", withFootnote("At 50 V."));
        QVERIFY(signOff(*session).startsWith("a.docx: The file has changed on disk"));
    }

    void aReleasedSignOffSaysWhatItCovers()
    {
        const Folder folder;
        copyReleased("log", folder);
        QVERIFY(runCli(folder, "signoff @ --check").out.contains("text as Shallot read it, not their bytes"));
        folder.write("kiln.md", folder.bytes("kiln.md").replace("20 kg", "25 kg"));
        QVERIFY(!holdsIn(*folder.review()));
    }

    void aSignOffCountsWhereverItCoversAllThatIsOpen()
    {
        const Folder folder{{"a/a.md", "- FR-1: The fan shall run.\n"}, {"b/b.md", "- FR-2: The lamp shall glow.\n"}};
        QCOMPARE(signOff(*folder.open("a")), "");
        QVERIFY(signOffsOf(*folder.review()).isEmpty());
        QCOMPARE(signOff(*folder.open()), "");
        const ReviewPtr part = folder.open("b/b.md")->review();
        QVERIFY(holdsIn(*part));
        QCOMPARE(Changes(*part, ReviewBaseline::named(*part, "signoff").value()).removedIds, QStringList());
        folder.write("b/c.md", "- FR-3: The horn shall sound.\n");
        QVERIFY(runCli(folder, "signoff @/b --check").out.contains("It does not cover: c.md"));
        folder.write("b/b.md", "- FR-2: The lamp shall flash.\n");
        QVERIFY(holdsIn(*folder.open("a")->review()) && !holdsIn(*folder.review()));
    }
};

SHALLOT_SUITE(TestSignOff)

} // namespace shallot::test

#include "test_sign_off.moc"
