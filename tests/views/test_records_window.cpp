#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestRecordsWindow : public QObject {
    Q_OBJECT

    static void exportSheet(OpenedWindow& app, const QString& file)
    {
        app.find<QAction>("exportFindings")->trigger();
        QTest::mouseClick(app.find<QPushButton>("exportSave"), Qt::LeftButton);
        auto* dialog = app.find<QFileDialog>();
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(!app.find<QFileDialog>() && !app.find<QPushButton>("exportSave"));
    }

private slots:
    void anExportReplacesNoDocumentAndIsNoNewOne()
    {
        const QByteArray table = "ID,Requirement\nFR-1,The fan shall run quickly.\n";
        OpenedWindow app{{"spec.csv", table}};
        const QSignalSpy news(&app.shell.workspace().disk(), &DiskSync::filesAddedOrRemoved);
        exportSheet(app, "spec.csv");
        QTRY_VERIFY2(app.banner("export").contains("was not replaced"), qPrintable(app.banner("export")));
        QCOMPARE(app.folder.bytes("spec.csv"), table);
        exportSheet(app, "sheet.csv");
        QTRY_VERIFY(app.banner("export").startsWith("The report is in"));

        // Once this change has been seen, so has the new file.
        const QSignalSpy reloads(&app.shell.workspace().disk(), &DiskSync::reloaded);
        app.folder.write("spec.csv", table + "FR-2,The lamp shall glow.\n");
        QTRY_COMPARE(reloads.size(), 1);
        QCOMPARE(news.size(), 0);

        const QSignalSpy failures(&app.shell.workspace(), &Workspace::openingFailed);
        app.shell.window().open({app.folder.path("sheet.csv")});
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].value<Error>().in(Language::English).contains("own reports"));
    }

    void aDecisionFromAnotherFolderIsShownReopenedAndUndone()
    {
        OpenedWindow app({});
        app.folder.write("docs/a.md", "- FR-1: The fan shall run quickly.\n");
        QCOMPARE(decide(*app.folder.open("docs"), "R7", {.verdict = Verdict::Reject}), "");
        app.shell.window().open({app.folder.path()});
        QVERIFY(app.waitForProject());
        Workspace& workspace = app.shell.workspace();
        const Finding* rejected = findingOf(workspace.review(), "R7", State::Rejected);
        QVERIFY(rejected);
        workspace.decide({{rejected->id()}, Verdict::Reopen}, "Reopen", this);
        QVERIFY(app.states().contains("R7 open") && statesOf(*app.folder.open("docs")->review()).contains("R7 open"));
        workspace.undo();
        QVERIFY(app.states().contains("R7 rejected"));
    }

    void aRejectionComesBackWithItsText()
    {
        OpenedWindow app({});
        app.folder.write("docs/a.md", "- FR-1: The fan must run quickly.\n");
        QCOMPARE(decide(*app.folder.open("docs"), "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(decide(*app.folder.open("docs"), "P2", {}), "");
        app.shell.window().open({app.folder.path()});
        QVERIFY(app.waitForProject() && app.states().contains("R7 open"));
        Workspace& workspace = app.shell.workspace();
        workspace.decide({{findingOf(workspace.review(), "P2", State::Accepted)->id()}, Verdict::Reopen}, "Reopen",
                         this);
        OpenedWindow::settle();
        QVERIFY(app.states().contains("R7 rejected") && app.states().contains("P2 open"));
        workspace.undo();
        QVERIFY(app.states().contains("R7 open") && app.states().contains("P2 accepted"));
    }

    void verifyingNothingIsNoSuccess()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan shall run.\n"}};
        app.find<QAction>("showRecord")->trigger();
        app.find<QPushButton>("verifyRecord")->click();
        QVERIFY(app.banner("verify").contains("nothing was verified"));
    }
};

SHALLOT_SUITE(TestRecordsWindow)

} // namespace shallot::test

#include "test_records_window.moc"
