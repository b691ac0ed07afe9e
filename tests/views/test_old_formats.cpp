#include "core/base/files.h"
#include "core/formats/legacy/conversion.h"
#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestOldFormats : public QObject {
    Q_OBJECT

    static QByteArray oldFile(const QString& from, const QString& to)
    {
        return savedByLibreOffice(
            "a." + from, fileFromSketch(from, "ID|Requirement\nFR-1|The fan should run.\nFR-2|The lid shall close."),
            to);
    }

    // With only this folder to find programs in.
    template<class Work>
    static auto withPath(const QString& folder, Work work)
    {
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", folder.toUtf8());
        return work();
    }

private slots:
    void aDocIsReviewedAndThenSavedAsDocx()
    {
        const QByteArray doc = oldFile("docx", "doc");
        OpenedWindow app{{"a.doc", doc}};
        QCOMPARE(app.currentRule(), "P2");
        QVERIFY(app.banner("problems").contains("LibreOffice has converted"));
        QCOMPARE(app.folder.entries(), QStringList{"a.doc"});
        app.click("Save as .docx and continue");
        QTRY_VERIFY(app.shell.workspace().isOpen()
                    && app.shell.workspace().review().project().document(0).file == "a.docx");
        QVERIFY(app.waitForProject());
        QCOMPARE(decide(*app.folder.open(), "P2", {}), "");
        QCOMPARE(itemsOf(*app.folder.review()),
                 (QStringList{"FR-1: The fan shall run.", "FR-2: The lid shall close."}));
        QCOMPARE(app.folder.bytes("a.doc"), doc);
    }

    void theCommandLineConvertsAndReplacesNothing()
    {
        const Folder folder{{"a.xls", oldFile("xlsx", "xls")}};
        QVERIFY(decide(*folder.open(), "P2", {}).contains("old format"));
        QCOMPARE(runCli(folder, "convert @/a.xls").status, 0);
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        const QByteArray edited = folder.bytes("a.xlsx");
        QVERIFY(runCli(folder, "convert @/a.xls").errors.contains("was not replaced"));
        QCOMPARE(folder.bytes("a.xlsx"), edited);
    }

    void withoutLibreOfficeItSaysWhatToDo()
    {
        const Folder folder{{"a.doc", "x"}};
        const QString error =
            withPath(folder.path(), [&] { return folder.review()->errors().value(0).in(Language::English); });
        QVERIFY2(error.startsWith("a.doc") && error.contains("not installed") && error.contains(".docx"),
                 qPrintable(error));
    }

    void aConverterThatHangsIsEndedWithItsChildren()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("the converter that hangs is a shell script, watched through /proc");
        const Folder folder;
        folder.write("soffice",
                     "#!/bin/sh\n/bin/sleep 600 &\necho $! > '" + folder.path("child").toUtf8() + "'\nwait\n");
        QFile::setPermissions(folder.path("soffice"), QFile::ReadOwner | QFile::ExeOwner);
        const auto result =
            withPath(folder.path(), [] { return convertedByLibreOffice("y", "doc", "docx", std::chrono::seconds(2)); });
        QVERIFY(!result && result.error().in(Language::English).contains("after 2 seconds"));
        const QString child = QString::fromUtf8(folder.bytes("child")).trimmed();
        QVERIFY(!child.isEmpty());
        QTRY_VERIFY(!readFile("/proc/" + child + "/cmdline").value_or(QByteArray()).contains("sleep"));
    }
};

SHALLOT_SUITE(TestOldFormats)

} // namespace shallot::test

#include "test_old_formats.moc"
