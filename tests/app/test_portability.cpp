#include "core/base/boundary.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/formats/format.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

// What users of Windows depend on, and every system can check.
class TestPortability : public QObject {
    Q_OBJECT

    static QByteArray weak() { return "- FR-1: The fan should run.\n"; }

private slots:
    void aPathIsBelowItsFolders()
    {
        QVERIFY(isBelow("/a/b", "/a") && isBelow("/a", "/") && isBelow("D:/a", "D:/") && isBelow("//s/t/a", "//s/t"));
        QVERIFY(!isBelow("/ab", "/a") && !isBelow("/a", "/a") && !isBelow("D:/", "D:/") && !isBelow("E:/a", "D:/"));
    }

    void climbingEnds()
    {
        const Folder folder{{"a/b/c.md", ""}};
        QDir dir(folder.path("a/b"));
        QVERIFY(climb(dir));
        QCOMPARE(dir.path(), folder.path("a"));
        int steps = 0;
        while (climb(dir))
            QVERIFY(++steps <= folder.path("a").count('/'));
    }

    void anyNameIsReadAndWritten_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Hangul and spaces") << "새 폴더 (2)/요구 사항 명세서.md";
        QTest::newRow("outside CP949") << "größe 😀/仕様.md";
        QTest::newRow("over 260 characters") << QString("요구사항 " + QString(60, 'x') + '/').repeated(5) + "명세서.md";
    }

    void anyNameIsReadAndWritten()
    {
        QFETCH(QString, name);
        const Folder folder{{name, weak()}};
        const QString id = findingOf(*folder.open(name)->review(), "P2")->id();
        const Output output = run(cliPath(), {"decide", QDir::toNativeSeparators(folder.path(name)), id, "accept"});
        QVERIFY2(output.status == 0, output.errors);
        QCOMPARE(folder.bytes(name), "- FR-1: The fan shall run.\n");
        QCOMPARE(folder.review()->project().document(0).file, name);
        QCOMPARE(statesOf(*folder.review()).count("P2 accepted"), 1);
    }

    void aLinkedFolderLeadsOutside()
    {
        const Folder folder{{"project/a.md", weak()}, {"other/b.md", weak()}};
        QVERIFY(folder.link("project/out", "../other"));
        const Boundary boundary(folder.path("project"));
        QVERIFY(boundary.allowsWriting(folder.path("project/new/a.md")));
        QVERIFY(!boundary.allowsReading(folder.path("project/out/b.md")));
        QVERIFY(!boundary.allowsWriting(folder.path("project/out/new/c.md")));
    }

    void aLinkedFolderIsNotWalked()
    {
        const Folder folder{{"project/a.md", weak()}, {"other/b.md", weak()}};
        QVERIFY(folder.link("project/out", "../other"));
        SHALLOT_NEEDS_VISIBLE_LINK(folder.path("project/out"));
        QCOMPARE(folder.open("project")->review()->project().documents().size(), 1);
    }

    void theRecycleBinIsNotReviewed()
    {
        const Folder folder{
            {"a.md", weak()}, {"$RECYCLE.BIN/S-1-5/$R1.md", weak()}, {"System Volume Information/b.md", weak()}};
        QCOMPARE(folder.review()->project().documents().size(), 1);
    }

    void aPipeCarriesUtf8AndTheSameLineEnds()
    {
        const QByteArray korean =
            "- FR-1: 제어기는 적절히 동작해야 한다.\r\n- FR-2: 펌프는 \x1A 빠르게 멈춰야 한다.\r\n";
        const Folder folder{{"a.md", korean}};
        const Output piped = run(cliPath(), {"review", "-", "--lang", "ko"}, korean);
        QVERIFY2(piped.out.contains("적절히") && piped.out.contains("빠르게"), piped.out + piped.errors);
        QVERIFY(!piped.out.contains('\r'));
        runCli(folder, "review @/a.md --format csv --output @/out.csv");
        QVERIFY(folder.bytes("out.csv").contains("\r\n"));
        QCOMPARE(runCli(folder, "review @/a.md --format csv").out, folder.bytes("out.csv"));
    }

    void aThreadsOwnObjectsAreWholeWhenTheyAreDestroyed() const
    {
        static std::atomic<qint64> seen = 0;
        struct Witness {
            qint64 value = 0;
            ~Witness() { seen = value; }
        };
        const std::unique_ptr<QThread> thread(QThread::create([] {
            thread_local Witness witness;
            witness.value = 42;
        }));
        thread->start();
        QVERIFY(thread->wait());
        QTRY_COMPARE(seen.load(), 42);
    }

    void theInstallerOffersEveryFormat()
    {
        const QString script = readFile(SHALLOT_SOURCE_DIR "/packaging/win32/installer.nsi").value();
        QStringList offered;
        for (const auto& match : QRegularExpression(R"(\$\{action\} \.(\w+))").globalMatch(script))
            offered << match.captured(1);
        QStringList read = readableSuffixes();
        read.removeDuplicates();
        read.sort();
        QCOMPARE(offered.join(' '), read.join(' '));
    }
};

SHALLOT_SUITE(TestPortability)

} // namespace shallot::test

#include "test_portability.moc"
