#include "tests/support/opened_window.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"
#include "views/gather/gather_dialog.h"

namespace shallot::test {

class TestGatherWindow : public QObject {
    Q_OBJECT

    static void click(OpenedWindow& app, const char* name)
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(app.find<QPushButton>(name), Qt::LeftButton);
    }

    static void begin(OpenedWindow& app)
    {
        app.find<QAction>("gather")->trigger();
        app.find<QLineEdit>("storyRoot")->setText(app.folder.path());
        QTest::keyClicks(app.find<QComboBox>("storyId"), "S-1");
        click(app, "storyInterview");
    }

    static void fill(OpenedWindow& app, const QString& key, const QString& text)
    {
        for (const QString& line : text.split('\n')) {
            QTest::keyClicks(app.find<QWidget>("field-" + key), line);
            if (text.contains('\n'))
                QTest::keyClick(app.find<QWidget>("field-" + key), Qt::Key_Return);
        }
    }

    static void nextCategory(OpenedWindow& app)
    {
        QTest::keyClick(app.find<QListWidget>("formCategories"), Qt::Key_Down);
    }

private slots:
    void fromAnIdeaToAReviewedStory()
    {
        OpenedWindow app({});
        begin(app);
        click(app, "storySave");
        QVERIFY(app.banner("gather").contains("at least one functional"));
        fill(app, "description", "When a user chooses Google, the app must sign the user in.");
        QVERIFY(app.find<QTextBrowser>("entryCheck")->toPlainText().contains("P2"));
        fill(app, "priority", "P1");
        const auto grade = [&] {
            return app.find<QListWidget>("formEntries")->item(0)->data(Qt::AccessibleDescriptionRole).toString();
        };
        QCOMPARE(grade(), "Needs work");
        click(app, "entryRewrite");
        click(app, "storyClose");
        QTRY_VERIFY(!app.find<GatherDialog>());

        begin(app);
        QVERIFY(app.find<QPlainTextEdit>("field-description")->toPlainText().contains("the app shall sign"));
        fill(app, "priority", "P0");
        nextCategory(app);
        fill(app, "description", "The app shall use OAuth 2.0.");
        click(app, "formAdd");
        fill(app, "description", "The app shall store no passwords.");
        nextCategory(app);
        fill(app, "description", "The app should complete the sign-in within 3 seconds.");
        fill(app, "category", "Performance");
        nextCategory(app);
        QVERIFY(app.find<QTextBrowser>("entryCheck")->toPlainText().contains("When a user chooses Google, then"));
        fill(app, "acceptance",
             "Given the user is on the login page\nWhen the user clicks \"Sign in with Google\"\nThen the user is "
             "redirected to Google\nAnd the user is signed in after authorising");
        click(app, "storySave");

        QVERIFY(app.waitForProject());
        QCOMPARE(schemaComplaints(app.folder.path(storyPath)), "");
        const QJsonDocument story = QJsonDocument::fromJson(app.folder.bytes(storyPath));
        QCOMPARE(story["functional"][0]["acceptance"].toArray().size(), 1);
        QCOMPARE(story["constraints"][1]["id"], "CON-2");
        app.activate();
        QTRY_COMPARE(app.shell.window().selection().file(), storyPath);
        app.shell.window().selection().selectFinding(findingOf(app.shell.workspace().review(), "P2")->id());
        OpenedWindow::press(QKeySequence("Ctrl+Return"));
        app.click("Change it");
        QVERIFY(app.folder.bytes(storyPath).contains("The app shall complete"));
    }

    void aPrdIsPrunedAndCompleted()
    {
        OpenedWindow app({});
        app.folder.write("prd.md", samplePrd());
        begin(app);
        app.find<GatherDialog>()->openPrd(app.folder.path("prd.md"));
        auto* entries = app.find<QTreeWidget>("prdEntries");
        QCOMPARE(entries->topLevelItem(0)->childCount(), 1);
        entries->setCurrentItem(entries->topLevelItem(1)->child(0));
        QTest::keyClick(entries, Qt::Key_Space);
        QCOMPARE(entries->topLevelItem(0)->childCount(), 2);

        QVERIFY(app.find<CodeView>("prdSource")->find("The app shall sell helmets."));
        app.find<QPushButton>("prdAdd")->menu()->actions().first()->trigger();
        QVERIFY(app.find<QLabel>("prdState")->text().endsWith('3'));
        click(app, "prdSelectOpen");
        app.find<QPushButton>("prdPriority")->menu()->actions().last()->trigger();
        click(app, "prdTake");
        click(app, "storySave");
        const QByteArray story = app.folder.bytes(storyPath);
        QVERIFY(story.contains("helmets") && !story.contains("FR1"));
        QCOMPARE(schemaComplaints(app.folder.path(storyPath)), "");
    }
};

SHALLOT_SUITE(TestGatherWindow)

} // namespace shallot::test

#include "test_gather_window.moc"
