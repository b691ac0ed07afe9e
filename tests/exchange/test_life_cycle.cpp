#include "core/assess/remarks.h"
#include "core/base/json.h"
#include "core/report/thread_lines.h"
#include "tests/support/author.h"
#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestLifeCycle : public QObject {
    Q_OBJECT

    static QByteArray spec(const QByteArray& first, const QByteArray& second = "FR-2: The lid shall close within 2 s.")
    {
        return "- " + first + "\n- " + second + "\n- FR-9: The lamp shall light within 1 s.\n";
    }

    static const Finding& threaded(const Review& review)
    {
        return *std::find_if(review.findings().begin(), review.findings().end(),
                             [](const Finding& one) { return one.thread != nullptr; });
    }

    static QString move(const Folder& folder, Verdict verdict, const QString& reason = {})
    {
        const auto session = folder.open();
        return decide(*session, {}, {{threaded(*session->review()).id()}, verdict, reason});
    }

    static inline const QByteArray vague = "FR-1: The fan shall supply adequate air to the cabin within 2 s.";
    static inline const QByteArray mended = "FR-1: The fan shall supply 5 l/s of air to the cabin within 2 s.";

private slots:
    void aConfirmedFindingFollowsItsRequirement_data()
    {
        QTest::addColumn<QByteArray>("next");
        QTest::addColumn<QString>("stage");
        QTest::addColumn<bool>("isFound");
        QTest::newRow("unchanged") << spec(vague) << "FR-1 adequate confirmed" << true;
        QTest::newRow("mended") << spec(mended) << "FR-1 adequate to_verify" << false;
        QTest::newRow("another word changed")
            << spec(QByteArray(vague).replace("2 s", "3 s")) << "FR-1 adequate to_verify" << true;
        QTest::newRow("as vague as before")
            << spec(QByteArray(vague).replace("adequate", "sufficient")) << "FR-1 sufficient to_verify" << true;
        QTest::newRow("renumbered") << spec("FR-1: The lid shall close within 2 s.",
                                            QByteArray(vague).replace("FR-1", "FR-2"))
                                    << "FR-2 adequate confirmed" << true;
        QTest::newRow("renumbered and mended")
            << spec("FR-1: The lid shall close within 2 s.", QByteArray(mended).replace("FR-1", "FR-2"))
            << "FR-2 adequate to_verify" << false;
        QTest::newRow("deleted") << spec("FR-3: The horn shall sound within 1 s.") << "- adequate to_verify" << false;
    }

    void aConfirmedFindingFollowsItsRequirement()
    {
        QFETCH(QByteArray, next);
        QFETCH(QString, stage);
        QFETCH(bool, isFound);
        const Folder folder{{"a.md", spec(vague)}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(folder.bytes("a.md"), spec(vague));
        folder.write("a.md", next);
        const ReviewPtr review = folder.review();
        QCOMPARE(stagesOf(*review), QStringList{stage});
        QCOMPARE(threaded(*review).isFound, isFound);
        QCOMPARE(threaded(*review).state, State::Open);
    }

    void oneWithoutAnIdIsKnownByItsWords()
    {
        const Folder folder{{"a.md", spec(vague).replace("FR-1: ", "").replace("FR-2: ", "").replace("FR-9: ", "")}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Confirm}), "");
        folder.write("a.md", folder.bytes("a.md").replace("adequate", "5 l/s of"));
        const ReviewPtr review = folder.review();
        QVERIFY(review->itemOf(threaded(*review))->text().contains("5 l/s"));
        const QString lines = plainThreadLines(*review, threaded(*review), Language::English).join('\n');
        QVERIFY2(lines.contains("no longer finds") && lines.contains("Before: The fan shall supply adequate"),
                 qPrintable(lines));
    }

    void onlyAPersonClosesIt()
    {
        const Folder folder{{"a.md", spec(vague)}};
        QVERIFY(decide(*folder.open(), "R7", {.verdict = Verdict::Close}).contains("never confirmed"));
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Confirm}), "");
        folder.write("a.md", spec(mended));
        QCOMPARE(move(folder, Verdict::Confirm, "Which air?"), "");
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate confirmed"});
        QCOMPARE(move(folder, Verdict::Verify), "");
        QCOMPARE(threaded(*folder.review()).state, State::Accepted);
        folder.write("a.md", spec(QByteArray(mended).replace("5 l", "6 l")));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate to_verify"});
        QCOMPARE(move(folder, Verdict::Close), "");
        folder.write("a.md", spec(mended));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate closed"});
        QCOMPARE(move(folder, Verdict::Reopen), "");
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate confirmed"});
        QCOMPARE(move(folder, Verdict::Close), "");
        // The fault has come back, and nothing hides it.
        folder.write("a.md", spec(vague));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate open"});
    }

    void closingWhatStillStandsHoldsForThoseWords()
    {
        const Folder folder{{"a.md", spec(vague)}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(move(folder, Verdict::Close, "Defined in the contract"), "");
        QCOMPARE(threaded(*folder.review()).state, State::Rejected);
        folder.write("a.md", spec(QByteArray(vague).replace("2 s", "3 s")));
        QCOMPARE(threaded(*folder.review()).state, State::Open);
    }

    void theReviewersOwnFixClosesIt()
    {
        const Folder folder{{"a.md", spec("FR-1: The fan should stop within 2 s.")}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 should closed"});
    }

    void aRaisedFindingOutlivesARewording()
    {
        const Folder folder{{"a.md", spec(mended)}};
        const auto session = folder.open();
        auto step = raiseFinding(*session->review(), {0, 0}, {{4, 7}, Severity::Major, "Which one?"}, "A");
        QVERIFY(step && session->apply(*step));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 fan confirmed"});
        folder.write("a.md", spec(QByteArray(mended).replace("2 s", "3 s")));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 fan to_verify"});
    }

    void aThreadStaysOutOfAnotherFileOfTheFolder()
    {
        const Folder folder{{"a.md", spec(vague)}, {"b.md", spec(mended)}};
        QCOMPARE(decide(*folder.open("a.md"), "R7", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(stagesOf(*folder.open("b.md")->review()), QStringList());
        QVERIFY(QFile::remove(folder.path("a.md")));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate to_verify"});
    }

    void aFileThatCannotBeReadMendsNothing()
    {
        const Folder folder{{"a.docx", wordFile(wordParagraph(vague))}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Confirm}), "");
        folder.write("a.docx", "damaged");
        QCOMPARE(stagesOf(*folder.review()), QStringList());
        folder.write("a.docx", wordFile(wordParagraph(mended)));
        QCOMPARE(stagesOf(*folder.review()), QStringList{"FR-1 adequate to_verify"});
        QVERIFY(move(folder, Verdict::Defer).contains("no longer finds"));
    }

    void aRejectionSurvivesRenumbering()
    {
        const Folder folder{{"a.md", spec(vague)}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Reject}), "");
        folder.write("a.md",
                     spec("FR-1: The lid shall give adequate shade.", QByteArray(vague).replace("FR-1", "FR-2")));
        QCOMPARE(statesOf(*folder.review()).filter("R7"), (QStringList{"R7 open", "R7 rejected"}));
    }

    void twoReviewersLogsMergeIntoOneThread()
    {
        const Folder folder{{"a.md", spec(vague)}};
        const auto one = folder.open();
        const auto other = folder.open();
        one->setReviewer("A");
        other->setReviewer("B");
        QCOMPARE(decide(*one, "R7", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(decide(*other, "R7", {.verdict = Verdict::Confirm, .reason = "Me too"}), "");
        const QByteArray out = runCli(folder, "review @ --format json --filter stage=confirmed").out;
        const Json findings = Json::parse(out.toStdString())["findings"];
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0]["state"] == "open" && findings[0]["stage"] == "confirmed");
        QVERIFY(findings[0]["thread"][0]["by"] == "A" && findings[0]["thread"][1]["reason"] == "Me too");
        QCOMPARE(runCli(folder, "report @ --pdf @/r.pdf").status, 0);
        QVERIFY(textOfPdf(folder.path("r.pdf")).contains("Me too"));
    }
};

SHALLOT_SUITE(TestLifeCycle)

} // namespace shallot::test

#include "test_life_cycle.moc"
