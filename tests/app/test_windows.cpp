#include "core/base/boundary.h"
#include "core/base/files.h"
#include "core/base/git.h"
#include "core/gitlab/connection.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <qt6keychain/keychain.h>

#include <future>
#include <share.h>

namespace shallot::test {

namespace {

// As another program holds a file: Word lets others read it, and a virus scanner may not.
class Holder {
public:
    Holder(const QString& path, int sharing) : m_file(_wfsopen(path.toStdWString().c_str(), L"r+b", sharing)) {}

    // The test goes on in the meantime.
    std::future<void> letGoSoon(const QByteArray& saved = {})
    {
        return std::async(std::launch::async, [this, saved] {
            QThread::msleep(400);
            std::fwrite(saved.constData(), 1, saved.size(), m_file.get());
            m_file.reset();
        });
    }

private:
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::unique_ptr<std::FILE, Closer> m_file;
};

} // namespace

class TestWindows : public QObject {
    Q_OBJECT

    static QByteArray weak() { return "- FR-1: The fan should run.\n"; }
    static QByteArray mended() { return "- FR-1: The fan shall run.\n"; }

    static void addHolders()
    {
        QTest::addColumn<int>("sharing");
        QTest::newRow("others may read") << _SH_DENYWR;
        QTest::newRow("others may not") << _SH_DENYRW;
    }

private slots:
    void aFileThatIsHeldBrieflyIsWritten_data() { addHolders(); }
    void aFileThatIsHeldBrieflyIsWritten()
    {
        QFETCH(int, sharing);
        const Folder folder{{"a.md", weak()}};
        const auto session = folder.open();
        Holder holder(folder.path("a.md"), sharing);
        const auto held = holder.letGoSoon();
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(folder.bytes("a.md"), mended());
    }

    void aFileThatStaysHeldLosesNothing_data() { addHolders(); }
    void aFileThatStaysHeldLosesNothing()
    {
        QFETCH(int, sharing);
        const Folder folder{{"a.md", weak()}};
        const auto session = folder.open();
        {
            const Holder holder(folder.path("a.md"), sharing);
            const QString error = decide(*session, "P2", {});
            QVERIFY2(error.contains("a.md") && error.contains("Another program holds"), qPrintable(error));
        }
        QCOMPARE(folder.bytes("a.md"), weak());
        QCOMPARE(folder.entries().filter("a.md"), QStringList{"a.md"});
        QCOMPARE(statesOf(*folder.review()).count("P2 open"), 1);
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(folder.bytes("a.md"), mended());
    }

    void whatTheHolderSavesIsKept()
    {
        const Folder folder{{"a.md", weak()}};
        const QByteArray saved = "- FR-1: The fan should run at 40 rpm.\n";
        Holder holder(folder.path("a.md"), _SH_DENYWR);
        const auto held = holder.letGoSoon(saved);
        const auto written = writeFile(folder.path("a.md"), mended());
        QVERIFY(!written);
        QCOMPARE(written.error().cause.in(Language::English), say("file.changedOnDisk", Language::English));
        held.wait();
        QCOMPARE(folder.bytes("a.md"), saved);
    }

    void aHeldLogIsWaitedFor()
    {
        const Folder folder{{"a.jsonl", "1\n"}};
        Holder holder(folder.path("a.jsonl"), _SH_DENYRW);
        const auto held = holder.letGoSoon();
        QFile log(folder.path("a.jsonl"));
        QVERIFY(openToAppend(log) && writeAll(log, "2\n"));
        QCOMPARE(folder.bytes("a.jsonl"), "1\n2\n");
    }

    void aHeldFileIsNamedAndTheOthersAreReviewed()
    {
        const Folder folder{{"a.md", weak()}, {"b.md", "- FR-2: The lid should close.\n"}};
        const Holder holder(folder.path("a.md"), _SH_DENYRW);
        const Output output = runCli(folder, "review @");
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains("a.md: Another program holds") && output.out.contains("b.md"),
                 output.errors + output.out);
    }

    void aDriveOrAShareIsAProject_data()
    {
        QTest::addColumn<QString>("top");
        QTest::newRow("a drive") << qEnvironmentVariable("SHALLOT_TEST_DRIVE");
        QTest::newRow("a share") << qEnvironmentVariable("SHALLOT_TEST_SHARE");
    }

    void aDriveOrAShareIsAProject()
    {
        QFETCH(QString, top);
        QDir root(top);
        if (top.isEmpty() || !root.isEmpty())
            QSKIP("SHALLOT_TEST_DRIVE and SHALLOT_TEST_SHARE must name an empty drive and an empty share");
        const auto clear = qScopeGuard([&root] {
            QDir(root.filePath("docs")).removeRecursively();
            QDir(root.filePath(".shallot")).removeRecursively();
            root.remove("shallot.yaml");
        });
        QVERIFY(root.mkdir("docs") && writeFile(root.filePath("docs/a.md"), weak())
                && writeFile(root.filePath("shallot.yaml"), "version: 1\n"));
        QCOMPARE(findUpwards(root.filePath("docs"), "shallot.yaml"), root.filePath("shallot.yaml"));
        QCOMPARE(findUpwards(root.filePath("docs"), "no-such"), "");

        const auto whole = Session::open({.paths = {QDir::toNativeSeparators(top)}, .reviewer = "tester"});
        QVERIFY(whole);
        QCOMPARE((*whole)->review()->project().document(0).file, "docs/a.md");
        QCOMPARE(decide(**whole, "P2", {}), "");
        QCOMPARE(readFile(root.filePath("docs/a.md")).value(), mended());
        const auto part = Session::open({.paths = {root.filePath("docs")}, .reviewer = "tester"});
        QVERIFY(part);
        QCOMPARE(statesOf(*(*part)->review()).count("P2 accepted"), 1);
    }

    void aDriveThatIsNotThereIsReported()
    {
        QString drive = "Q:/";
        while (QFileInfo::exists(drive))
            drive[0] = QChar(drive[0].unicode() + 1);
        const Folder folder;
        QVERIFY(!Boundary(folder.path()).allowsWriting(drive + "a/b.md"));
        const Output output = runCli(folder, "review " + drive + "a/b.md");
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains("b.md"), output.errors);
    }

    void aNameInAnotherCaseIsTheSameFile()
    {
        const Folder folder{{"Docs/Spec.md", weak()}};
        QCOMPARE(decide(*folder.open("docs/SPEC.MD"), "P2", {.verdict = Verdict::Reject, .reason = "agreed"}), "");
        QCOMPARE(statesOf(*folder.open("Docs")->review()).count("P2 rejected"), 1);
    }

    void gitIsNotNeededAndNotTakenFromTheProject()
    {
        const Folder folder{{"a.md", weak()}};
        // Any program will do that succeeds with git's arguments.
        QVERIFY(QFile::copy(QStandardPaths::findExecutable("git"), folder.path("git.exe")));
        const auto restore = qScopeGuard([path = qgetenv("PATH"), current = QDir::currentPath()] {
            qputenv("PATH", path);
            QDir::setCurrent(current);
        });
        QVERIFY(runGit(folder.path(), {"--version"}));
        qputenv("PATH", "C:\\no-such");
        QDir::setCurrent(folder.path());
        QVERIFY(!runGit(folder.path(), {"--version"}));
        const auto session = Session::open({.paths = {"a.md"}});
        QVERIFY(session);
        QCOMPARE(decide(**session, "P2", {}), "");
        QCOMPARE(folder.bytes("a.md"), mended());
    }

    void theCredentialManagerKeepsTheToken()
    {
        Connection connection{"https://shallot-tests.invalid"};
        connection.token = "token-" + QUuid::createUuid().toString();
        std::optional<bool> isStored;
        storeToken(connection, this, [&](const Result<void>& result) { isStored = result.has_value(); });
        QTRY_COMPARE(isStored, true);
        qunsetenv("GITLAB_TOKEN");
        QString found;
        findToken(connection, this, [&](const QString& token) { found = token; });
        QTRY_COMPARE(found, connection.token);

        auto* removal = new QKeychain::DeletePasswordJob("Shallot GitLab");
        removal->setKey(connection.base());
        QSignalSpy removed(removal, &QKeychain::Job::finished);
        removal->start();
        QVERIFY(removed.wait());
    }
};

SHALLOT_SUITE(TestWindows)

} // namespace shallot::test

#include "test_windows.moc"
