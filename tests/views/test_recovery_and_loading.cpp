#include "core/base/files.h"
#include "core/report/renderers.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDirIterator>
#include <QLabel>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace shallot::test {

namespace {

QStringList keptCopies()
{
    QStringList paths;
    for (QDirIterator it(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved",
                         {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        paths << it.next();
    return paths;
}

QString asShown(const QString& text, Qt::TextFormat format)
{
    const bool isRich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
    return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

} // namespace

class TestRecoveryAndLoading : public QObject {
    Q_OBJECT

private slots:
    void typedTextComesBackAfterACrash_data()
    {
        QTest::addColumn<QString>("pane");
        QTest::addColumn<bool>("isChangedSince");
        QTest::newRow("same file") << "source" << false;
        QTest::newRow("changed file") << "source" << true;
        QTest::newRow("an edit not yet decided") << "proposed" << false;
    }

    void typedTextComesBackAfterACrash()
    {
        QFETCH(QString, pane);
        QFETCH(bool, isChangedSince);
        OpenedWindow app{{"a.md", "- FR-1: The fan should run.\n"}};
        if (pane == "proposed")
            OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        app.find<CodeView>(pane)->setFocus();
        OpenedWindow::type("rear ");
        const QString typed = app.find<CodeView>(pane)->text().trimmed() + '\n';
        QVERIFY(typed.contains("rear "));
        QTRY_COMPARE(keptCopies().size(), 1);
        const QString copy = keptCopies().first();
        const QByteArray kept = readFile(copy).value();
        app.shell.workspace().close();
        QCOMPARE(keptCopies(), QStringList());

        // A crash leaves the copy, and no living owner.
        QVERIFY(writeFile(copy, kept));
        if (isChangedSince)
            app.folder.write("a.md", "- FR-1: The fan should stop.\n");
        app.shell.window().open({app.folder.path()});
        QTRY_VERIFY(app.banner("recovered").contains("a.md"));
        QCOMPARE(app.banner(app.folder.path("a.md")).contains("changed on disk"), isChangedSince);
        app.shell.workspace().saveAll();
        OpenedWindow::settle();
        QCOMPARE(app.folder.bytes("a.md"), typed.toUtf8());
        QTRY_COMPARE(keptCopies(), QStringList());
    }

    void aDiscardedEditLeavesNoCopy()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should run.\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        OpenedWindow::type("rear ");
        QTRY_COMPARE(keptCopies().size(), 1);
        app.click("Discard");
        QTRY_COMPARE(keptCopies(), QStringList());
    }

    void anotherWindowsTextIsLeftAlone()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should run.\n"}};
        app.source()->setFocus();
        OpenedWindow::type("rear ");
        QTRY_COMPARE(keptCopies().size(), 1);
        Workspace other;
        other.open({.paths = {app.folder.path()}});
        QVERIFY(QSignalSpy(&other, &Workspace::openingFinished).wait());
        QCOMPARE(other.modifiedFiles(), QStringList());
        other.close();
        QCOMPARE(keptCopies().size(), 1);
    }

    void aLargeProjectShowsEarlyAndIsDecidedByDocument()
    {
        OpenedWindow app({});
        app.folder.write("shallot.yaml", "style: strict\n");
        for (int file = 0; file < 3; ++file) {
            QString text;
            for (int i = 0; i < 700; ++i)
                text += QString("- F%1-%2: The fan must cool coil %1.%2.\n").arg(file).arg(i);
            app.folder.write(QString::number(file) + ".md",
                             text.toUtf8() + "\n```\n" + QByteArray("padding\n").repeated(file * 130'000LL) + "```\n");
        }
        Workspace& workspace = app.shell.workspace();
        qsizetype firstShown = 0;
        QString banner;
        connect(&workspace, &Workspace::opened, this, [&] {
            firstShown = workspace.review().project().documents().size();
            banner = app.banner("opening");
        });
        QSignalSpy finished(&workspace, &Workspace::openingFinished);
        app.shell.window().open({app.folder.path()});
        QVERIFY(finished.wait(200'000));
        QCOMPARE(firstShown, 1);
        QVERIFY(banner.contains("still being checked"));
        QCOMPARE(app.banner("opening"), "");

        app.find<QAction>("showReview")->trigger();
        app.find<QAction>("accept")->trigger();
        OpenedWindow::settle();
        QVERIFY(app.folder.bytes("0.md").startsWith("- F0-0: The fan shall cool"));
        QCOMPARE(workspace.review().findings().first().state, State::Accepted);
        QVERIFY(!workspace.review().isComplete());
        QTRY_VERIFY_WITH_TIMEOUT(workspace.review().isComplete(), 60'000);
    }

    void usersTextShowsAsTyped()
    {
        const QString marks = "<table> %1 {0} <b>x";
        OpenedWindow app{
            {"a.csv",
             ("ID,Title,Requirement\n=1+1," + marks + ",The fan " + marks + " should run quickly.\n").toUtf8()},
            {"shallot.yaml", "mappings: {a.csv: {header_row: 1, id: A, title: B, statement: C}}\n"}};
        QCOMPARE(decide(*app.folder.open(), "R7", {.verdict = Verdict::Reject, .reason = marks}), "");
        app.find<QAction>("reload")->trigger();
        QVERIFY(app.waitForProject());
        QStringList shown;
        for (const char* page : {"showReview", "showCoverage", "showAssess", "showRecord"}) {
            app.find<QAction>(page)->trigger();
            for (const QLabel* label : app.shell.window().findChildren<QLabel*>())
                shown << asShown(label->text(), label->textFormat());
            for (const QTextBrowser* browser : app.shell.window().findChildren<QTextBrowser*>())
                shown << browser->toPlainText();
        }
        const QAbstractItemModel* items = app.find<QTreeView>("project")->model();
        shown << asShown(items->index(0, 0, items->index(0, 0)).data(Qt::ToolTipRole).toString(), Qt::AutoText);
        QVERIFY(shown.last().contains(marks));
        app.find<QAction>("showReview")->trigger();
        QTRY_VERIFY(app.find<QTextBrowser>("explanation-en")->toPlainText().contains(marks));
        for (const QString& text : std::as_const(shown))
            QVERIFY2(text.count("{0}") == text.count(marks), qPrintable(text));
        QVERIFY(renderers()["csv"](app.shell.workspace().review(), Language::English).contains("'=1+1"));
    }
};

SHALLOT_SUITE(TestRecoveryAndLoading)

} // namespace shallot::test

#include "test_recovery_and_loading.moc"
