#include "tests/support/opened_window.h"

#include "tests/support/suite.h"

namespace shallot::test {

class TestOverviewAndLinks : public QObject {
    Q_OBJECT

    static void clickRow(QAbstractItemView* view, const QString& start, bool twice = false)
    {
        const auto rowOf = [&] {
            return view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, start).value(0);
        };
        QTRY_VERIFY(rowOf().isValid());
        const QPoint point = view->visualRect(rowOf()).center();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, point);
        if (twice)
            QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, point);
    }

    static QString selectedId(OpenedWindow& app)
    {
        const ItemRef item = app.shell.window().selection().item();
        return item.isValid() ? app.shell.workspace().review().project().item(item).id : QString();
    }

    static QByteArray linked()
    {
        const auto child = [](const QByteArray& id, const QByteArray& options) {
            return ".. req:: Child\n   :id: " + id + options + "\n\n   The fan should send " + id + ".\n\n";
        };
        return child("REQ_1", "\n   :satisfies: GOAL_1") + child("REQ_2", "\n   :satisfies: GOAL_1, SYS_1")
               + child("REQ_3", "") + ".. story:: Cool\n   :id: GOAL_1\n";
    }

private slots:
    void aStepOfTheOverviewFiltersTheFindings()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should run.\n- FR-2: The pump shall run smoothly.\n"}};
        const QByteArray before = app.folder.bytes("a.md");
        OpenedWindow::press(Qt::CTRL | Qt::Key_1);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.md"), before);
        auto* steps = app.find<QTextBrowser>("firstSteps");
        QTextCursor step = steps->document()->find("Vague term");
        step.movePosition(QTextCursor::PreviousWord);
        QTest::mouseClick(steps->viewport(), Qt::LeftButton, {}, steps->cursorRect(step).center());
        QAbstractItemModel* findings = app.find<QTreeView>("findings")->model();
        QCOMPARE(app.currentRule(), "R7");
        QCOMPARE(findings->rowCount(findings->index(0, 0)), 1);
        QTest::mouseClick(app.find<QToolButton>("focus"), Qt::LeftButton);
        QCOMPARE(findings->rowCount(findings->index(0, 0)), 2);
    }

    void aContradictionOpensSideBySide()
    {
        OpenedWindow app{{"a.md", "- FR-1: The gap shall be at most 2 mm.\n"},
                         {"b.md", "- FR-2: The gap shall be at least 3 mm.\n"}};
        QCOMPARE(app.currentRule(), "SET-CONFLICT");
        auto* other = app.find<CodeView>("compared");
        QTRY_VERIFY(other->isVisible() && other->text().contains("FR-1"));
        QString marked;
        for (const QTextEdit::ExtraSelection& selection : other->extraSelections())
            marked += selection.format.underlineStyle() == QTextCharFormat::SingleUnderline
                          ? selection.cursor.selectedText()
                          : "";
        QCOMPARE(marked.remove(' '), "most2");
        app.click("Go there");
        QCOMPARE(selectedId(app), "FR-1");
        OpenedWindow::press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(selectedId(app), "FR-2");
    }

    void linksCanBeFollowedAndGapsFound()
    {
        OpenedWindow app{{"a.rst", linked()}};
        clickRow(app.find<QListWidget>("trace"), "  GOAL_1", true);
        QTRY_COMPARE(selectedId(app), "GOAL_1");
        QCOMPARE(app.find<QListWidget>("trace")->item(1)->text(), "Children (2)");
        OpenedWindow::press(Qt::CTRL | Qt::Key_3);
        auto* matrix = app.find<QTableView>("coverage");
        const QAbstractItemModelTester tester(matrix->model(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        QTRY_COMPARE(matrix->model()->index(1, 2).data().toString(), "GOAL_1, SYS_1 (?)");
        app.click("Only gaps");
        QCOMPARE(matrix->model()->rowCount(), 3);
        QCOMPARE(matrix->model()->index(0, 4).data().toString(), "missing");
        clickRow(matrix, "REQ_3", true);
        QVERIFY(app.source()->isVisible());
        QCOMPARE(selectedId(app), "REQ_3");
    }

    void acceptAsksWhoseIdsTheseAre()
    {
        OpenedWindow app{{"a.rst", linked()}};
        app.shell.window().selection().selectFinding(findingOf(app.shell.workspace().review(), "LINK-EXTERNAL")->id());
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.click("No, the links are broken");
        QVERIFY(app.folder.bytes("shallot.yaml").contains("SYS_: false"));
        QVERIFY(app.states().contains("LINK-DANGLING open"));
    }

    void oneUndoTakesARenameBack()
    {
        OpenedWindow app{{"a.md", "- FR-1: The headlight shall dim.\n"},
                         {"b.md", "- FR-2: The headlight shall tilt.\n"},
                         {"shallot.yaml", "glossary: {headlamp: front}\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("b.md"), "- FR-2: The headlamp shall tilt.\n");
        OpenedWindow::press(QKeySequence::Undo);
        QVERIFY(app.folder.bytes("a.md").contains("headlight") && app.folder.bytes("b.md").contains("headlight"));
    }

    void settingsChangeOnlyTheirLines()
    {
        OpenedWindow app{{"a.rst", linked()},
                         {"shallot.yaml", "# Ours\nrules:\n  r7: blocker  # it's agreed\n  R8: off # for now\nwords: "
                                          "{escapes: {add: [maybe]}}\nterms:\n  # names\n  - Kalman  # a filter\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Comma);
        auto* dialog = app.find<QDialog>();
        QTest::keyClick(dialog->findChild<QComboBox*>("R7"), Qt::Key_Down);
        QTest::keyClick(dialog->findChild<QComboBox*>("R8"), Qt::Key_Home);
        QTest::keyClick(dialog->findChild<QComboBox*>("satisfies"), Qt::Key_End);
        dialog->findChild<QPlainTextEdit*>("words")->appendPlainText("snappy");
        dialog->findChild<QPlainTextEdit*>("terms")->appendPlainText("Viterbi");
        auto* glossary = dialog->findChild<QTableWidget*>("glossary");
        glossary->setItem(0, 0, new QTableWidgetItem("blower"));
        glossary->setItem(0, 2, new QTableWidgetItem("fan, ventilator"));
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        QCOMPARE(QString(app.folder.bytes("shallot.yaml")),
                 "# Ours\nrules:\n  r7: major  # it's agreed\n  # for now\nwords: {escapes: {add: [maybe]}, vague: "
                 "{add: [snappy], remove: []}}\n"
                 "terms: [Kalman, Viterbi]\n# names\n# a filter\nglossary:\n  blower: {means: '', avoid: [fan, "
                 "ventilator]}\nlinks:\n  satisfies: other\n");
        QTRY_VERIFY(app.states().contains("SET-SYNONYM open"));
    }
};

SHALLOT_SUITE(TestOverviewAndLinks)

} // namespace shallot::test

#include "test_overview_and_links.moc"
