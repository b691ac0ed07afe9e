#include "models/preferences.h"
#include "models/project_model.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestOpening : public QObject {
    Q_OBJECT

    static void choose(OpenedWindow& app, const QString& menuText)
    {
        for (QAction* action : app.shell.window().findChildren<QAction*>()) {
            if (action->text() == menuText && action->isEnabled())
                action->trigger();
        }
    }

private slots:
    void theWindowFitsASmallScreen()
    {
        for (const Language language : {Language::Korean, Language::English}) {
            OpenedWindow app({{"a.md", "- FR-1: The fan should run.\n"}}, language);
            const QSize least = app.shell.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                     qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
        }
    }

    void init() { QSettings().clear(); }

    void theExampleOpensFromTheStartPage()
    {
        OpenedWindow app({});
        app.click("Open the Example");
        QVERIFY(app.waitForProject());
        QVERIFY(app.states().contains("R18 open") && app.states().contains("KO-SUBJECT open"));
        OpenedWindow::press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(app.find<QListWidget>("recent")->count(), 1);
    }

    // As docs/first-review.md tells it.
    void theExampleStartsWithASplit()
    {
        OpenedWindow app({});
        app.click("Open the Example");
        QVERIFY(app.waitForProject());
        QCOMPARE(app.states().first(), "R18 open");
    }

    void pastedTextIsReviewedLineByLine()
    {
        OpenedWindow app({});
        QApplication::clipboard()->setText("The fan runs.\n팬은 회전한다\n");
        QTest::keySequence(&app.shell.window(), QKeySequence::Paste);
        QVERIFY(app.waitForProject());
        QCOMPARE(app.states(), QStringList({"P2 open", "KO-ENDING open"}));
    }

    void aDroppedFileOpens()
    {
        OpenedWindow app({});
        app.folder.write("요구 사항.md", "- FR-1: A should run.\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.folder.path("요구 사항.md"))});
        QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.shell.window(), &enter);
        QApplication::sendEvent(&app.shell.window(), &drop);
        QVERIFY(app.waitForProject());
        QCOMPARE(app.states(), QStringList{"P2 open"});
    }

    void aFailureShowsOnTheStartPage()
    {
        OpenedWindow app({});
        app.folder.write("shallot.yaml", "rules:\n  R7: loud\n");
        app.shell.window().open({app.folder.path()});
        QTRY_VERIFY(app.banner("opening").contains("shallot.yaml:2: “R7” cannot be “loud”"));
    }

    void anUnreadableFileIsListedAndTheRestReviewed()
    {
        OpenedWindow app{{"a.md", "- FR-1: The <table> shall run quickly.\n"}, {"b.md", QByteArray("x\0\0y\0\0z", 7)}};
        QVERIFY(app.banner("problems").startsWith("b.md: This is not a text file"));
        auto* tree = app.find<QTreeView>("project");
        const QModelIndex unreadable = tree->model()->index(1, 0);
        QVERIFY(tree->model()
                    ->index(0, 0, tree->model()->index(0, 0))
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;table&gt;"));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(unreadable).center());
        QVERIFY(app.source()->isReadOnly() && app.source()->placeholderText().contains("zero bytes"));
    }

    void ownConventionsAreNamedAndCanBeSaved()
    {
        const QByteArray body = "\n\n   A shall run.\n\n";
        OpenedWindow app{{"a.rst", ".. req:: T\n   :id: A" + body + ".. req:: T\n   :id: B" + body}};
        QCOMPARE(app.states(), QStringList{"NEED-VERIFICATION open"});
        QVERIFY(app.banner("conventions").contains("judged from the wording"));
        QCOMPARE(app.folder.entries(), QStringList{"a.rst"});
        app.click("Save in shallot.yaml");
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\nverification: wording\nrequired_fields: [id]\n");
    }

    void aHabitIsConvertedOrKept()
    {
        QByteArray text;
        for (const QByteArray number : {"1", "2", "3", "4"})
            text += "- FR-" + number + ": The kiln will record the value V" + number + ".\n";
        OpenedWindow app{{"a.md", text}};
        QCOMPARE(app.currentRule(), "STYLE-HABIT");
        const QAbstractItemModel* tree = app.find<QTreeView>("project")->model();
        QCOMPARE(tree->index(0, 0, tree->index(0, 0)).data(ProjectModel::OpenCountRole).toInt(), 0);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.click("Convert all…");
        QTRY_VERIFY(app.find<QPushButton>("applyRewrites"));
        QCOMPARE(app.find<QTableView>("rewrites")->model()->index(3, 2).data().toString(),
                 "The kiln shall record the value V4.");
        app.find<QPushButton>("applyRewrites")->click();
        QTRY_COMPARE(app.folder.bytes("a.md"), QByteArray(text).replace("will", "shall"));
        app.activate();
        OpenedWindow::press(QKeySequence::Undo);
        QTRY_COMPARE(app.folder.bytes("a.md"), text);
        app.waitForWholeReview();
        OpenedWindow::press(Qt::CTRL | Qt::Key_J);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.click("Keep as house style");
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\nhouse_style:\n  a.md: [will]\n");
    }

    void anItemCanBeMarkedAsNoRequirement()
    {
        OpenedWindow app{{"a.rst", need("A", "A should run.").replace("   :verification: tc__TBD\n", "")}};
        choose(app, "This Item Is a Requirement");
        QTRY_COMPARE(app.states(), QStringList());
        QCOMPARE(statesOf(*app.folder.review()), QStringList());
    }

    void changingTheLanguageKeepsProjectLayoutAndUndo()
    {
        OpenedWindow app{{"a.rst", need("A", "A must run quickly.")}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.find<QSplitter>("workbench")->setSizes({200, 450});
        choose(app, "한국어");
        QTRY_VERIFY(app.find<QLabel>("status")->text().contains("지적 2건 중 1건 결정"));
        app.activate();
        QTRY_COMPARE(app.currentRule(), "R7");
        QVERIFY(app.find<QSplitter>("workbench")->sizes()[0] < app.find<QSplitter>("workbench")->sizes()[1]);
        QCOMPARE(preferences::language(), Language::Korean);
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(app.folder.bytes("a.rst"), need("A", "A must run quickly."));
    }
};

SHALLOT_SUITE(TestOpening)

} // namespace shallot::test

#include "test_opening.moc"
