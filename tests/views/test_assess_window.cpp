#include "core/assess/proposals.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"
#include "views/assess/record_page.h"

namespace shallot::test {

class TestAssessWindow : public QObject {
    Q_OBJECT

    static bool reopen(OpenedWindow& app, const QString& root, const QString& log)
    {
        app.shell.workspace().open({.paths = {root}, .reviewer = "assessor", .assessmentFolder = log});
        return QTest::qWaitFor([&] { return app.find<QListView>("assessItems")->isVisible(); }, 20'000);
    }

private slots:
    void stepsThroughFromTheKeyboard()
    {
        const QByteArray text =
            "- FR-1: The fan should run.\n- FR-2: The lamp shall glow.\n- FR-3: The horn shall sound.\n";
        const Folder project{{"a.md", text}};
        const Folder log;
        {
            OpenedWindow app({});
            QVERIFY(reopen(app, project.path(), log.path()));
            const auto statement = [&] { return app.find<QPlainTextEdit>("assessStatement")->toPlainText(); };
            OpenedWindow::press(Qt::Key_PageDown);
            QCOMPARE(statement(), "The fan should run.");
            OpenedWindow::press(Qt::Key_1);
            OpenedWindow::press(Qt::Key_Tab);
            OpenedWindow::type("no source");
            OpenedWindow::press(Qt::Key_Return);
            OpenedWindow::press(Qt::Key_2);
            for (int left = app.find<QListWidget>("assessPoints")->count() - 2; left > 0; --left)
                OpenedWindow::press(Qt::Key_1);
            QCOMPARE(statement(), "The lamp shall glow.");

            const qsizetype open = Tally(app.shell.workspace().review()).unanswered;
            app.find<QListView>("assessItems")->selectAll();
            OpenedWindow::press(Qt::Key_3);
            QCOMPARE(Tally(app.shell.workspace().review()).unanswered, open - 2);
            QCOMPARE(Tally(app.shell.workspace().review()).denied, 1);

            QVERIFY(app.find<QPlainTextEdit>("assessStatement")->find("lamp"));
            QTest::mouseClick(app.find<QPushButton>("assessFinding"), Qt::LeftButton);
            QTest::keyClicks(app.find<QLineEdit>("remarkReason"), "<b>which</b> one?");
            QTest::keyClick(app.find<QLineEdit>("remarkReason"), Qt::Key_Return);
            QVERIFY(app.find<QListWidget>("assessPoints")->item(0)->text().contains("“lamp”: <b>which</b> one?"));
        }
        QCOMPARE(project.entries(), QStringList{"a.md"});
        QCOMPARE(project.bytes("a.md"), text);
        OpenedWindow restarted({});
        QVERIFY(reopen(restarted, project.path(), {}));
        QVERIFY(restarted.shell.workspace().isAssessing());
        QCOMPARE(restarted.find<QPlainTextEdit>("assessStatement")->toPlainText(), "The lamp shall glow.");
    }

    void theAuthorAppliesSignsOffAndSeesWhatChanged()
    {
        OpenedWindow app({{"a.md", "- FR-1: The fan should run.\n- FR-2: The lamp shall glow.\n"}});
        const Folder log;
        QCOMPARE(decide(*Session::open(
                             {.paths = {app.folder.path()}, .reviewer = "assessor", .assessmentFolder = log.path()})
                             .value(),
                        "P2", {}),
                 "");
        OpenedWindow::press(QKeySequence("Ctrl+7"));
        app.find<RecordPage>()->importLogsFrom(log.path());
        QCoreApplication::processEvents();
        QTest::mouseClick(app.find<QPushButton>("signOff"), Qt::LeftButton);
        QVERIFY(app.banner("question").contains("Undecided: 1 of 1"));
        app.click("Sign off as tester");
        QTRY_VERIFY(app.find<QLabel>("signOffStatus")->text().contains("are as they were"));
        QTest::mouseClick(app.find<QPushButton>("proposalApply"), Qt::LeftButton);
        QTRY_VERIFY(app.find<QLabel>("signOffStatus")->text().contains("no longer holds"));
        QVERIFY(app.folder.bytes("a.md").contains("fan shall"));
        QCOMPARE(app.find<QTableView>("history")->model()->rowCount(), 3);

        OpenedWindow::press(QKeySequence("Ctrl+6"));
        QTest::keyClick(app.find<QComboBox>("assessSince"), Qt::Key_Down);
        QTRY_COMPARE(app.find<QListView>("assessItems")->model()->rowCount(), 2);
        QVERIFY(app.find<QTextBrowser>("assessContext")->toPlainText().contains("The fan shouldshall run."));
    }
};

SHALLOT_SUITE(TestAssessWindow)

} // namespace shallot::test

#include "test_assess_window.moc"
