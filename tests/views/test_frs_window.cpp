#include "tests/support/opened_window.h"

#include "tests/support/frs_sample.h"
#include "tests/support/mock_gitlab.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestFrsWindow : public QObject {
    Q_OBJECT

    static bool click(OpenedWindow& app, const char* name)
    {
        auto* button = app.find<QPushButton>(name);
        if (!QTest::qWaitFor([button] { return button->isVisible() && button->isEnabled(); }, 20'000))
            return false;
        QTest::mouseClick(button, Qt::LeftButton);
        return true;
    }

    static QString report(OpenedWindow& app)
    {
        const auto* view = app.find<QPlainTextEdit>("frsReport");
        return QTest::qWaitFor([view] { return view->isVisible(); }, 20'000) ? view->toPlainText() : QString();
    }

private slots:
    void backTakesStepsBackAndASkeletonIsFilledIn()
    {
        OpenedWindow app{{"a.md", frsWith({"-Trigger", "-Form Fields"})}};
        app.find<QAction>("showFrs")->trigger();
        const auto progress = [&] { return app.find<QLabel>("frsProgress")->text(); };
        QVERIFY(click(app, "frsStart") && click(app, "frsWalk"));
        QTRY_VERIFY(progress().startsWith("Finding 1 of 2"));
        QTest::keyClicks(app.find<QLineEdit>("frsReason"), "it has none");
        QVERIFY(click(app, "frsReject"));
        QTRY_VERIFY(progress().startsWith("Finding 2 of 2"));
        QVERIFY(click(app, "frsBack"));
        QVERIFY(progress().startsWith("Finding 1 of 2"));

        OpenedWindow::type("The Tenant");
        OpenedWindow::press(Qt::Key_Tab);
        OpenedWindow::type("notices a defect");
        QVERIFY(click(app, "frsEdit") && click(app, "frsAccept"));
        QTRY_VERIFY(app.find<QPushButton>("frsApprove")->isVisible());
        app.find<QAction>("undo")->trigger();
        QVERIFY(progress().startsWith("Finding 2 of 2"));
        QTest::keyClicks(app.find<QLineEdit>("frsReason"), "no form");
        QVERIFY(click(app, "frsReject") && click(app, "frsApprove"));
        QVERIFY2(report(app).contains("“Trigger” is missing. — fixed with the reviewer's text"),
                 qPrintable(report(app)));
        QVERIFY(report(app).section("Waived blockers:", 1).contains("“Form Fields” is missing. — waived: no form"));
        QVERIFY(app.folder.bytes("a.md").contains("Trigger\n\nThe Tenant notices a defect.\n"));
    }

    void fromAMilestoneToTheFinalReport()
    {
        MockGitLab gitlab;
        gitlab.change([](MockGitLab::State& state) {
            state.issues[1] = {"FRS-PM-01: Report",
                               frsWith({"-Form Fields", "## Non-Functional Requirements\n\n- It uses TLS."})};
            state.issues[2] = {"FRS-PM-02: Withdraw", frsWith({"-Form Fields"}, 17, "FRS-PM-02")};
        });
        gitlab.fail("PUT", "/2", 1, {403, "{}"});
        QString folder;
        {
            OpenedWindow app({});
            app.find<QAction>("fetchIssues")->trigger();
            const Connection connection = gitlab.connection();
            for (const auto& [field, text] : {std::pair{"instance", connection.instance},
                                              {"gitlabProject", connection.project},
                                              {"token", connection.token},
                                              {"reference", "%\"C++ Homes\""}})
                QTest::keyClicks(app.find<QLineEdit>(field), text);
            QVERIFY(click(app, "fetch"));
            QVERIFY(click(app, "frsStart") && click(app, "frsWalk"));
            QVERIFY(app.find<QListWidget>("frsOutline")->currentItem()->text().endsWith("Form Fields (missing)"));
            QVERIFY(!app.find<QPushButton>("frsDefer")->isEnabled());
            QVERIFY(click(app, "frsAccept"));
            QTest::keyClicks(app.find<QLineEdit>("frsReason"), "ask operations");
            QVERIFY(click(app, "frsDefer"));
            QVERIFY(app.find<CodeView>("frsAfter")->text().contains("ask operations"));
            QCOMPARE(gitlab.state().issues[1].updates, 0);
            QVERIFY(click(app, "frsApprove") && click(app, "frsAcceptAll") && click(app, "frsApprove"));
            QVERIFY2(report(app).contains("HALTED"), qPrintable(report(app)));
            folder = app.shell.workspace().session().settings().root;
        }
        OpenedWindow restarted({});
        restarted.shell.window().open({folder});
        QVERIFY(click(restarted, "frsResume"));
        QVERIFY2(report(restarted).contains("Fixed & synced: 2"), qPrintable(report(restarted)));
        QCOMPARE(gitlab.state().issues[1].labels, QStringList{"Discussion"});
        QCOMPARE(gitlab.state().issues[1].updates + gitlab.state().issues[2].updates, 2);
        const QSettings settings;
        for (const QString& key : settings.allKeys())
            QVERIFY(!settings.value(key).toString().contains(gitlab.connection().token));
    }

    void aLargeBatchAsksFirstAndCanBeNarrowed()
    {
        OpenedWindow app({});
        for (int number = 10; number < 21; ++number)
            app.folder.write(QString("%1.md").arg(number), frsWith({"-Trigger"}, 17, QString("FRS-PM-%1").arg(number)));
        app.folder.write("a.feature", "Feature: No candidate\n Scenario: A\n  Given a fan\n");
        app.shell.window().open({app.folder.path()});
        QVERIFY(app.waitForProject());
        app.find<QAction>("showFrs")->trigger();
        QVERIFY(click(app, "frsStart"));
        QCOMPARE(app.find<QTreeWidget>("frsSources")->topLevelItemCount(), 11);
        QVERIFY(app.find<QLabel>("frsQuestion")->text().contains("11 FRS"));
        QTest::keyClicks(app.find<QLineEdit>("frsFilter"), "PM-20");
        QVERIFY(click(app, "frsStart") && click(app, "frsWalk"));
        app.find<CodeView>("frsAfter")->selectAll();
        QTest::keyClicks(app.find<CodeView>("frsAfter"), "## 6. Trigger");
        QTest::keyClick(app.find<CodeView>("frsAfter"), Qt::Key_Return);
        QTest::keyClicks(app.find<CodeView>("frsAfter"), "A defect shows.");
        QVERIFY(click(app, "frsEdit") && click(app, "frsApprove"));
        QVERIFY(report(app).contains("Scope: 1 FRS reviewed"));
        QVERIFY(app.folder.bytes("20.md").contains("## 6. Trigger\nA defect shows.\n\n## 7."));
    }
};

SHALLOT_SUITE(TestFrsWindow)

} // namespace shallot::test

#include "test_frs_window.moc"
#include <QAction>
#include <QTreeWidget>
