#include "core/review/log_chain.h"
#include "core/review/review_log.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>
#include <QThread>
#include <QThreadPool>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace shallot::test {

namespace {

QByteArray faulty(const QByteArray& id)
{
    return "- " + id + ": The " + id + " fan must run.\n";
}

[[noreturn]] void decideForEver(Session& session, QRandomGenerator random)
{
    for (QList<Step> steps;; session.refresh()) {
        QStringList open;
        for (const Finding& finding : session.review()->findings()) {
            if (finding.state == State::Open)
                open << finding.id();
        }
        const bool undoes = open.isEmpty() || (!steps.isEmpty() && random.bounded(2) == 0);
        const bool isDone =
            undoes
                ? session.revert(steps.takeLast()).has_value()
                : decide(session, {}, {random.bounded(2) == 0 ? open : open.first(1)}, &steps.emplace_back()).isEmpty();
        if (!isDone)
            _exit(1);
    }
}

} // namespace

class TestWriteFailures : public QObject {
    Q_OBJECT

private slots:
    void aTerminalShowsThatACommandIsStillAtWork()
    {
        const Folder folder{{"a.md", faulty("A-1")}};
        // Nobody reads the pipe until the terminal has shown it, so the command cannot end sooner.
        const QString script =
            "import os, pty, subprocess, sys\n"
            "cli, project, pipe = sys.argv[1:]\n"
            "os.mkfifo(pipe)\n"
            "terminal, errors = pty.openpty()\n"
            "run = subprocess.Popen([cli, 'review', project, '--lang', 'en', '--output', pipe], stderr=errors)\n"
            "shown = b''\n"
            "while b'Working' not in shown: shown += os.read(terminal, 99)\n"
            "report = open(pipe, 'rb').read()\n"
            "run.wait()\n"
            "while not shown.endswith(b' \\r'): shown += os.read(terminal, 99)\n"
            "print(run.returncode, b'A-1' in report, b'Working' in report, b'\\n' in shown)\n";
        const Output output = run(python(), {"-c", script, cliPath(), folder.path("a.md"), folder.path("pipe")});
        QCOMPARE(output.out, "0 True False False\n");
    }

    // SHALLOT_KILLS sets how many.
    void aKillLeavesEachFileWholeAndTheLogInStep()
    {
        const int kills =
            qEnvironmentVariableIsSet("SHALLOT_KILLS") ? qEnvironmentVariableIntValue("SHALLOT_KILLS") : 40;
        const int threads = QThreadPool::globalInstance()->maxThreadCount();
        // A forked process has no other threads.
        QThreadPool::globalInstance()->setMaxThreadCount(1);
        const auto restore = qScopeGuard([threads] { QThreadPool::globalInstance()->setMaxThreadCount(threads); });
        QRandomGenerator random(1);
        int cutShort = 0;
        for (int i = 0; i < kills; ++i) {
            const Folder folder{{"a.md", faulty("A-1")}, {"b.md", faulty("B-1")}, {"c.md", faulty("C-1")}};
            const auto session = folder.open();
            const pid_t child = fork();
            if (child == 0)
                decideForEver(*session, random);
            QThread::usleep(random.bounded(80'000));
            kill(child, SIGKILL);
            int status = 0;
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

            const ReviewPtr review = folder.review();
            for (qsizetype index = 0; index < 3; ++index) {
                const Document& document = review->project().document(index);
                const QByteArray old = faulty(document.items.first().id.toUtf8());
                const bool isNew = folder.bytes(document.file) != old;
                QCOMPARE(folder.bytes(document.file), isNew ? QByteArray(old).replace("must", "shall") : old);
                QCOMPARE(review->findingsOf({index, 0}).front().state, isNew ? State::Accepted : State::Open);
                const auto isHere = [&](const DecisionPtr& decision) { return decision->file == document.file; };
                QCOMPARE(std::ranges::count_if(review->record().all(), isHere), isNew ? 1 : 0);
            }
            QCOMPARE(verifyLogs({ReviewLog::folderIn(folder.path())}).breaks.size(), 0);
            cutShort += int{!review->settings().warnings.isEmpty()};
        }
        qInfo("%d of %d kills came between an intent and its last write", cutShort, kills);
    }

    void aFullDiskLosesNothing_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("for the log") << 100;
        QTest::newRow("for the file") << 8000;
    }

    void aFullDiskLosesNothing()
    {
        QFETCH(int, room);
        const QByteArray original = faulty("A-1") + "\n<!-- " + QByteArray(10'000, 'x') + " -->\n";
        const Folder folder{{"a.md", original}};
        const auto session = folder.open();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{static_cast<rlim_t>(room), usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const QString error = decide(*session, "P2", {});
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(error.contains(room == 100 ? ".jsonl" : "a.md"), qPrintable(error));
        QCOMPARE(folder.bytes("a.md"), original);
        QCOMPARE(statesOf(*folder.review()), QStringList{"P2 open"});
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(statesOf(*folder.review()), QStringList{"P2 accepted"});
        QCOMPARE(verifyLogs({ReviewLog::folderIn(folder.path())}).breaks.size(), 0);
    }

    void whatIsReadOnlyIsNamed_data()
    {
        QTest::addColumn<QString>("locked");
        QTest::newRow("file") << "a.md";
        QTest::newRow("folder") << ".";
    }

    void whatIsReadOnlyIsNamed()
    {
        QFETCH(QString, locked);
        const Folder folder{{"a.md", faulty("A-1")}};
        const auto session = folder.open();
        run("chmod", {"-R", "a+rwx", folder.path()});
        run("chmod", {"a-w", folder.path(locked)});
        // Permissions do not bind root.
        const uid_t self = getuid();
        const uid_t nobody = self == 0 ? 65534 : self;
        if (setresuid(nobody, nobody, self) != 0)
            QSKIP("this root cannot become another user");
        const QString error = decide(*session, "P2", {});
        QCOMPARE(setresuid(self, self, self), 0);
        run("chmod", {"u+w", folder.path(locked)});
        QVERIFY2(error.startsWith("a.md") && error.contains("read-only"), qPrintable(error));
        QCOMPARE(decide(*session, "P2", {}), "");
    }

    void aFileThatChangedUnderneathIsNotOverwritten_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("deleted") << "rm a.md";
        QTest::newRow("replaced") << "echo other >b && mv b a.md";
        QTest::newRow("switched by git")
            << "git init -q && mv a.md b && echo other >a.md && git add a.md && mv b a.md && git checkout -q a.md";
    }

    void aFileThatChangedUnderneathIsNotOverwritten()
    {
        QFETCH(QString, command);
        const Folder folder{{"a.md", faulty("A-1")}};
        const auto session = folder.open();
        QCOMPARE(run("sh", {"-c", "cd \"$0\" && " + command, folder.path()}).status, 0);
        const QByteArray theirs = folder.bytes("a.md");
        QVERIFY(decide(*session, "P2", {}).startsWith("a.md"));
        QCOMPARE(folder.bytes("a.md"), theirs);
        // A decision that writes no file is still kept.
        QCOMPARE(decide(*session, "P2", {.verdict = Verdict::Reject}), "");
        folder.write("a.md", faulty("A-1"));
        QCOMPARE(statesOf(*folder.review()), QStringList{"P2 rejected"});
    }

    void twoWindowsKeepEachOthersWork()
    {
        const Folder folder{{"요구 사항/명세 1.md", faulty("A-1") + "- A-2: The lid shall close smoothly.\n"}};
        const auto first = folder.open("요구 사항");
        const auto second = folder.open("요구 사항");
        QCOMPARE(decide(*first, "P2", {}), "");
        QVERIFY(decide(*second, "R7", {.verdict = Verdict::Defer}).startsWith("명세 1.md"));
        QCOMPARE(decide(*second, "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(statesOf(*folder.open("요구 사항")->review()).join(", "), "P2 accepted, P6 open, R7 rejected");
    }

    void linksThatLoopAreReported()
    {
        const Folder folder{{"a.md", faulty("A-1")}};
        QVERIFY(QFile::link(folder.path(), folder.path("again")) && QFile::link("loop.md", folder.path("loop.md")));
        const ReviewPtr review = folder.review();
        QCOMPARE(itemsOf(*review).size(), 1);
        QCOMPARE(review->errors().value(0).file, "loop.md");
    }

    void nothingOutsideTheProjectIsTouched()
    {
        const Folder folder{
            {"secret.md", faulty("S-1")},
            {"secret.toml", "[needs]\nid_length = 9\n"},
            {"needs.json", "{\"current_version\": \"1\", \"versions\": {\"1\": {\"needs\": {}}}}"},
            {"own/a.md", faulty("A-1")},
            {"own/conf.py",
             "needs_external_needs = [{'json_path': '../needs.json'}]\nneeds_from_toml = '../secret.toml'\n"}};
        QVERIFY(QFile::link("../secret.md", folder.path("own/b.md")) && QFile::link("..", folder.path("own/.shallot")));
        const QStringList before = folder.entries();
        const auto session = folder.open("own");
        QCOMPARE(itemsOf(*session->review()), QStringList{"A-1: The A-1 fan must run."});
        QCOMPARE(session->review()->project().indexOfFile("../needs.json"), -1);
        QCOMPARE(session->settings().needs.idLength, 5);
        QCOMPARE(session->settings().warnings.size(), 2);
        QVERIFY(decide(*session, "P2", {}).contains("out of the project"));
        QCOMPARE(folder.entries(), before);
        // What the user names is read.
        QCOMPARE(itemsOf(*folder.open("own/b.md")->review()).size(), 1);
        folder.write("own/shallot.yaml", "needs_json: [../needs.json]\n");
        QVERIFY(folder.open("own")->review()->project().indexOfFile("../needs.json") >= 0);
    }

    void limitsAreRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        QTest::newRow("statement") << "\n- A-1: The fan shall" + QByteArray(" run").repeated(30'000)
                                   << "a.md:2: The requirement that starts here has more than 100000";
        QTest::newRow("nesting") << "- a\n" + QByteArray(1001, ' ') + "- b"
                                 << "a.md:2: This line is indented by more than 1000";
    }

    void limitsAreRefusedByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        QCOMPARE((Folder{{"a.md", bytes}}.review()->errors().value(0).in(Language::English).left(start.size())), start);
    }
};

SHALLOT_SUITE(TestWriteFailures)

} // namespace shallot::test

#include "test_write_failures.moc"
#include "tests/support/command_line.h"
