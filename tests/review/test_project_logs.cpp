#include "core/assess/proposals.h"
#include "core/assess/sign_off.h"
#include "tests/support/command_line.h"
#include "tests/support/frs_sample.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestProjectLogs : public QObject {
    Q_OBJECT

    static constexpr const char* fan = "- FR-1: The fan must run quickly.\n";

    static QStringList decidedAt(const Folder& folder, const QString& opened)
    {
        const ReviewPtr review = folder.open(opened)->review();
        QStringList lines;
        for (const Finding& finding : review->findings()) {
            if (finding.state != State::Open)
                lines << review->locationOf(finding).file + ' ' + finding.rule()->id + ' '
                             + stateNames.nameOf(finding.state);
        }
        return lines;
    }

    static QString reopen(const Folder& folder, const QString& opened, const QString& rule, State state)
    {
        const auto session = folder.open(opened);
        const Finding* finding = findingOf(*session->review(), rule, state);
        return finding ? decide(*session, {}, {{finding->id()}, Verdict::Reopen}) : "not found";
    }

private slots:
    void decisionsHoldAndAreReopenedFromAnywhere_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("file");
        QTest::newRow("one level up") << "docs"
                                      << "."
                                      << "docs/sub/a.md";
        QTest::newRow("a sub-folder") << "."
                                      << "docs/sub"
                                      << "a.md";
        QTest::newRow("a single file") << "docs"
                                       << "docs/sub/a.md"
                                       << "a.md";
        QTest::newRow("from a single file") << "docs/sub/a.md"
                                            << "docs"
                                            << "sub/a.md";
        QTest::newRow("through a link") << "."
                                        << "link"
                                        << "a.md";
    }

    void decisionsHoldAndAreReopenedFromAnywhere()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, file);
        const Folder folder{{"docs/sub/a.md", fan}};
        QVERIFY(folder.link("link", "docs/sub"));
        QCOMPARE(decide(*folder.open(first), "P2", {}), "");
        QCOMPARE(decide(*folder.open(first), "R7", {.verdict = Verdict::Reject}), "");
        const QStringList before = folder.entries();
        QCOMPARE(decidedAt(folder, second), QStringList({file + " P2 accepted", file + " R7 rejected"}));
        QVERIFY(runCli(folder, "verify @/" + second).out.startsWith("The hash chain holds for 6 records"));
        QCOMPARE(folder.entries(), before);

        QCOMPARE(reopen(folder, second, "R7", State::Rejected), "");
        QCOMPARE(decidedAt(folder, first).size(), 1);
        QCOMPARE(reopen(folder, second, "P2", State::Accepted), "");
        QCOMPARE(folder.bytes("docs/sub/a.md"), fan);
        QCOMPARE(decidedAt(folder, first) + decidedAt(folder, second), QStringList());

        // An undo uncovers what the other folder's log says.
        QCOMPARE(decide(*folder.open(first), "R7", {.verdict = Verdict::Reject}), "");
        const auto session = folder.open(second);
        Step step;
        QCOMPARE(decide(*session, {}, {{findingOf(*session->review(), "R7", State::Rejected)->id()}, Verdict::Reopen},
                        &step),
                 "");
        QVERIFY(session->revert(step));
        QCOMPARE(decidedAt(folder, second), QStringList{file + " R7 rejected"});
    }

    void everyKindOfFindingIsFoundAgain_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("needs with a repeated id")
            << "a.rst" << need("A_1", "The fan should run.") + need("A_1", "The fan should run.");
        QTest::newRow("an FRS") << "a.md"
                                << frsWith({"-Form Fields",
                                            "## Functional Requirements\n\n| ID | Requirement |\n|---|---|\n"
                                            "| FR-PM-01-01 | The system shall answer quickly. |"});
        QTest::newRow("the same words in two steps")
            << "a.feature"
            << featureWith("When the baker waits 9 seconds\nAnd the cook waits 9 seconds\nThen it works");
    }

    void everyKindOfFindingIsFoundAgain()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Folder folder{{"docs/" + file, bytes}};
        const auto session = folder.open("docs");
        const qsizetype count = session->review()->findings().size();
        QVERIFY(count > 1);
        for (qsizetype i = 0; i < count; ++i) {
            QCOMPARE(decide(*session, {}, {{session->review()->findings()[i].id()}, Verdict::Reject, "x"}), "");
            QCOMPARE(statesOf(*folder.review()), statesOf(*session->review()));
        }
    }

    void filesOfOneNameKeepTheirOwnDecisions()
    {
        const Folder folder{{"a.md", fan}, {"v1/a.md", fan}, {"v2/a.md", fan}};
        QCOMPARE(decide(*folder.open("v1"), "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(decidedAt(folder, "."), QStringList{"v1/a.md R7 rejected"});
        QCOMPARE(decide(*folder.open("v1"), "P2", {}) + decide(*folder.open("v2"), "P2", {}), "");
        QCOMPARE(decidedAt(folder, "."), QStringList({"v1/a.md P2 accepted", "v2/a.md P2 accepted"}));
        QCOMPARE(reopen(folder, ".", "P2", State::Accepted), "");
        QCOMPARE(folder.bytes("v1/a.md"), fan);
        QCOMPARE(decidedAt(folder, "v2"), QStringList{"a.md P2 accepted"});
    }

    void aLogAboveSpeaksOnlyOfWhatItNames()
    {
        const Folder folder{{"v1/a.md", fan}, {"v2/a.md", fan}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(decidedAt(folder, "v2"), QStringList());
        QCOMPARE(runCli(folder, "verify @/v2").status, 1);
        QCOMPARE(decidedAt(folder, "v1"), QStringList{"a.md R7 rejected"});
        // Another repository is another project.
        folder.write("v1/.git/HEAD", {});
        QCOMPARE(decidedAt(folder, "v1"), QStringList());
    }

    void aReleasedLogIsReadWhereItLies()
    {
        const Folder folder;
        copyReleased("log", folder, "docs");
        const QStringList logs = folder.entries();
        QCOMPARE(decidedAt(folder, "."), decidedAt(folder, "docs").replaceInStrings(QRegularExpression("^"), "docs/"));
        QCOMPARE(decidedAt(folder, ".").size(), 6);
        QCOMPARE(runCli(folder, "signoff @ --check").status, 0);
        const DecisionPtr proposal = pendingProposals(*folder.review()).value(0);
        QCOMPARE(runCli(folder, "proposals @ --reason no --answer " + proposal->subjectId).status, 0);
        QCOMPARE(pendingProposals(*folder.open("docs")->review()).size(), 0);
        QCOMPARE(reopen(folder, ".", "R7", State::Deferred) + reopen(folder, ".", "R7", State::Deferred), "");
        QCOMPARE(decidedAt(folder, "docs").filter("deferred"), QStringList());
        for (const QString& log : logs.filter(".shallot"))
            QCOMPARE(folder.bytes(log), releasedBytes("log" + log.mid(4)));
    }

    void aMarkerFromAnotherFolderGoesWithItsFault()
    {
        const Folder folder{
            {"docs/a.md", fan + QByteArray("- FR-2: The lamp shall glow.\n- FR-3: The lamp shall glow.\n")}};
        for (const QString rule : {"P2", "SET-DUPLICATE"})
            QCOMPARE(decide(*folder.open("docs"), rule, {.verdict = Verdict::Defer}), "");
        QCOMPARE(folder.bytes("docs/a.md").count("shallot:"), 2);
        const auto session = folder.open();
        const auto deferred = [&](const QString& rule) {
            return findingOf(*session->review(), rule, State::Deferred)->id();
        };
        QCOMPARE(decide(*session, {}, {{deferred("P2")}}), "");
        QCOMPARE(decide(*session, {}, {{deferred("SET-DUPLICATE")}, Verdict::Edit, {}, "The horn shall sound."}), "");
        QCOMPARE(folder.bytes("docs/a.md").count("shallot:"), 0);
    }

    void anAnswerAboutASubFolderIsNoneAboutTheWhole()
    {
        const Folder folder{{"docs/a.md", fan}};
        const QString question = questionsOfSet(*folder.review()).first().id;
        QCOMPARE(runCli(folder, "answer @/docs " + question + " yes").status, 0);
        QVERIFY(questionsOfSet(*folder.review()).first().answer);
        folder.write("b.md", "- FR-2: The lamp shall glow.\n");
        QVERIFY(!questionsOfSet(*folder.review()).first().answer);
    }

    void verifyFailsOnNothingAndOnDamageAnywhere()
    {
        const Folder folder{{"docs/a.md", fan}};
        const Output empty = runCli(folder, "verify @");
        QCOMPARE(empty.status, 1);
        QVERIFY2(empty.out.contains("nothing was verified"), empty.out);
        QCOMPARE(decide(*folder.open("docs"), "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(runCli(folder, "verify @/docs/gone.md").status, 2);
        const QString log = folder.entries().filter(".jsonl").first();
        folder.write(log, folder.bytes(log).replace("quickly", "slowly"));
        const Output damaged = runCli(folder, "verify @");
        QCOMPARE(damaged.status, 1);
        QVERIFY2(damaged.out.startsWith(log.toUtf8() + ":2:"), damaged.out);
    }
};

SHALLOT_SUITE(TestProjectLogs)

} // namespace shallot::test

#include "test_project_logs.moc"
