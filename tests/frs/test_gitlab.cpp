#include "core/kinds/frs/frs_inputs.h"
#include "tests/support/mock_gitlab.h"

#include "core/frs/guided_review.h"
#include "core/gitlab/issues.h"
#include "core/report/frs_report.h"
#include "tests/support/folder.h"
#include "tests/support/frs_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestGitLab : public QObject {
    Q_OBJECT

    // An instance whose issues each lack a section, and a folder to fetch them into.
    struct Site {
        explicit Site(int count, const QStringList& changes = {"-Form Fields"})
        {
            const QString text = QString::fromUtf8(frsWith(changes)).section('\n', 2);
            gitlab.change([&](MockGitLab::State& state) {
                for (int number = 1; number <= count; ++number)
                    state.issues[number] = {QString("FRS-PM-%1: Report").arg(number), text, {"TO DO", "Discussion"}};
            });
        }

        QString fetch(const QString& reference = "C++ Homes") const
        {
            const auto count = fetchIssues(connection, reference, folder.path());
            return count ? QString::number(*count) : count.error().in(Language::English);
        }

        // Accepts what has a fix, and defers the rest.
        void approveAll() const
        {
            const auto session = folder.open();
            GuidedReview guided(session,
                                frsRunOf(*session->review(), frsInputsOf(session->settings()).issues.byFile.keys(),
                                         OutputMode::Interactive, true));
            while (guided.stage() != GuidedReview::Stage::Done) {
                QVERIFY(guided.triage(Triage::WalkThrough));
                while (guided.stage() == GuidedReview::Stage::Finding)
                    QVERIFY(guided.decide(guided.finding().fix() ? Verdict::Accept : Verdict::Defer));
                QVERIFY(guided.conclude(Approval::Approve));
            }
        }

        // From the folder alone, as after a restart.
        QString sync() const
        {
            const auto run = syncIssues(connection, folder.path(), FrsRun::read(folder.path()).value(), {"Discussion"});
            return run ? frsReportOf(*run, Language::English) : run.error().in(Language::English);
        }

        QList<int> updates() const
        {
            QList<int> counts;
            for (const MockGitLab::Issue& issue : gitlab.state().issues)
                counts << issue.updates;
            return counts;
        }

        MockGitLab gitlab;
        Connection connection = gitlab.connection();
        Folder folder;
    };

private slots:
    void aMilestoneComesWhole()
    {
        Site site(253);
        site.gitlab.change([](MockGitLab::State& state) {
            state.issues[7].isClosed = true;
            state.issues[8].title = "Fix the printer";
            state.issues[9].milestone = "Other";
            state.issues[10].description.clear();
        });
        QCOMPARE(site.fetch(), "250");
        QCOMPARE(FetchedIssues::read(site.folder.path())->frsIds.size(), 252);
        QCOMPARE(site.gitlab.state().calls.size(), 7);
    }

    void referencesAreUnderstood_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("outcome");
        for (const char* one : {"#2", "homes/app#2", "@/homes/app/-/issues/2#note_5", "@/homes/app/-/work_items/2",
                                "@/homes/app/issues/2"})
            QTest::newRow(one) << one << "1";
        QTest::newRow("milestone") << "@/homes/app/-/milestones/3"
                                   << "2";
        QTest::newRow("misspelt") << "C Homes"
                                  << "The project has no milestone";
        QTest::newRow("absent") << "#99"
                                << "GET /projects/homes%2Fapp/issues/99: it does not exist";
    }

    void referencesAreUnderstood()
    {
        QFETCH(QString, reference);
        QFETCH(QString, outcome);
        const Site site(2);
        QCOMPARE(site.fetch(reference.replace('@', site.connection.instance)).left(outcome.size()), outcome);
    }

    void failuresAreNamedAndOnlySomeRetried_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("attempts");
        QTest::addColumn<QString>("cause");
        const auto row = [](int status, const QByteArray& body, int attempts, const QString& cause) {
            QTest::addRow("%d", status) << status << body << attempts << cause;
        };
        row(401, "{}", 1, "does not accept the token");
        row(403, R"({"error":"insufficient_scope of made-up-token"})", 1, "insufficient_scope of …");
        row(404, "{}", 1, "may not see it");
        row(429, "Retry later", 3, "rate limit");
        row(502, "<html>Bad Gateway</html>", 3, "answered 502");
        row(200, "<html>Sign in</html>", 1, "sign-on page");
        row(MockGitLab::silence, "", 3, "no answer came in time");
    }

    void failuresAreNamedAndOnlySomeRetried()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        Site site(1);
        if (status == MockGitLab::silence)
            site.connection.timeout = std::chrono::milliseconds(400);
        site.gitlab.fail("GET", "/1", 9, {status, body});
        const QString error = site.fetch("#1");
        QVERIFY2(error.contains(cause), qPrintable(error));
        QTEST(int(site.gitlab.state().calls.size()), "attempts");
        QCOMPARE(site.folder.entries(), QStringList());
    }

    void aShortLimitIsWaitedOutAndALongOneIsNot()
    {
        Site site(1);
        site.gitlab.fail("GET", "/1", 1, {429, "", "Retry-After: 900\r\n"});
        QVERIFY(site.fetch("#1").contains("Try again in 900 s"));
        site.gitlab.fail("GET", "/1", 2, {429, "", "Retry-After: 0\r\n"});
        QCOMPARE(site.fetch("#1"), "1");
    }

    void theTokenGoesToTheConfirmedInstanceOnly()
    {
        Site site(1);
        const MockGitLab other;
        const QString elsewhere = other.connection().instance;
        site.gitlab.fail("GET", "/1", 1,
                         {302, "", "Location: " + elsewhere.toUtf8() + "/api/v4/projects/7/issues/1\r\n"});
        QVERIFY(site.fetch("#1").contains("The token was not sent there"));
        QVERIFY(site.fetch(elsewhere + "/homes/app/-/issues/1").contains("only to the instance that you confirmed"));
        site.gitlab.fail("GET", "/1", 1, {301, "", "Location: /tools/git/api/v4/projects/7/issues/1\r\n"});
        QCOMPARE(site.fetch("#1"), "1");
        site.approveAll();
        for (const QString& file : site.folder.entries())
            QVERIFY(!site.folder.bytes(file).contains(site.connection.token.toUtf8()));
        site.folder.write(
            ".shallot/gitlab.json",
            site.folder.bytes(".shallot/gitlab.json").replace(site.connection.instance.toUtf8(), elsewhere.toUtf8()));
        QVERIFY(site.sync().contains("only to the instance that you confirmed"));
        QCOMPARE(other.state().calls.size(), 0);
        QVERIFY(Connection{"http://git.example.com"}.objection());
    }

    void oneUpdateKeepsCommandsAsTextAndOtherLabelsAsTheyAre()
    {
        const Site site(1, {"-Form Fields", "## Scope\r\n\r\nA closing line reads:\r\n/close"});
        QCOMPARE(site.fetch(), "1");
        site.approveAll();
        QCOMPARE(site.updates(), QList{0});
        QVERIFY(site.sync().contains("Fixed & synced: 1"));
        const MockGitLab::Issue issue = site.gitlab.state().issues[1];
        QVERIFY(!issue.isClosed && issue.description.contains("\n\\/close\n")
                && issue.description.contains("Form Fields"));
        QCOMPARE(issue.labels, QStringList{"TO DO"});
        site.sync();
        QCOMPARE(site.updates(), QList{1});
    }

    void aDeferralCallsForDiscussion()
    {
        for (const bool mayEditLabels : {true, false}) {
            Site site(1, {"## Non-Functional Requirements\n\n- It uses TLS."});
            site.gitlab.change([=](MockGitLab::State& state) {
                state.issues[1].labels.clear();
                state.mayEditLabels = mayEditLabels;
            });
            QCOMPARE(site.fetch(), "1");
            site.approveAll();
            QCOMPARE(site.sync().contains("could not be changed"), !mayEditLabels);
            QCOMPARE(site.gitlab.state().issues[1].labels.contains("Discussion"), mayEditLabels);
        }
    }

    void anUpdateWhoseAnswerIsLostIsNotRepeated()
    {
        Site site(1);
        QCOMPARE(site.fetch(), "1");
        site.approveAll();
        site.gitlab.fail("PUT", "/1", 1, {MockGitLab::doneButLost});
        QVERIFY(site.sync().contains("Fixed & synced: 1"));
        QCOMPARE(site.updates(), QList{1});
    }

    void aColleaguesEditIsNeverOverwritten()
    {
        Site site(3);
        QCOMPARE(site.fetch(), "3");
        site.approveAll();
        site.gitlab.change([](MockGitLab::State& state) {
            state.issues[1].description += "\nOne more thought.";
            state.issues[2].title += " Twice";
            state.issues[3].labels << "Urgent";
        });
        QCOMPARE(site.sync().count("changed in GitLab after it was fetched"), 2);
        QCOMPARE(site.updates(), (QList{0, 0, 1}));
        QCOMPARE(site.gitlab.state().issues[3].labels, (QStringList{"TO DO", "Urgent"}));
    }

    void aHaltResumesWithNoIssueUpdatedTwice()
    {
        Site site(3);
        QCOMPARE(site.fetch(), "3");
        site.approveAll();
        site.gitlab.fail("PUT", "/2", 3, {503});
        const QString halted = site.sync();
        QVERIFY2(halted.contains("Halt point: sync of FRS-PM-2")
                     && halted.contains("Last action: PUT /projects/7/issues/2"),
                 qPrintable(halted));
        QCOMPARE(site.updates(), (QList{1, 0, 0}));

        qputenv("GITLAB_TOKEN", site.connection.token.toUtf8());
        const Output resumed = run(QCoreApplication::applicationDirPath() + "/shallot-cli",
                                   {"sync", site.folder.path(), "--gitlab", site.connection.instance, "--lang=en"});
        QVERIFY2(resumed.status == 0 && resumed.out.contains("Fixed & synced: 3"), resumed.out + resumed.errors);
        QCOMPARE(site.updates(), (QList{1, 1, 1}));
    }

    void theProjectComesFromTheFolder()
    {
        QCOMPARE(gitlabProjectIn(Folder{{"CLAUDE.md", "- **gitlab_project_id**: `4711`\n"}}.path()), "4711");
    }
};

SHALLOT_SUITE(TestGitLab)

} // namespace shallot::test

#include "test_gitlab.moc"
