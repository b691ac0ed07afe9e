#include "models/requirements_model.h"
#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestTablePage : public QObject {
    Q_OBJECT

    static QByteArray sheet()
    {
        return fileFromSketch(
            "xlsx", "ID|Requirement|Owner\nFR-10|The fan should run.|=1+1\nFR-2|The pump shall move the oil.|Pumps");
    }

    static QStringList columnOf(OpenedWindow& app, int column)
    {
        const QAbstractItemModel* model = app.find<QTableView>("requirements")->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts << model->index(row, column).data().toString();
        return texts;
    }

private slots:
    void itSortsSearchesAndEdits()
    {
        OpenedWindow app{{"a.xlsx", sheet()}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_9);
        QCOMPARE(columnOf(app, RequirementsModel::OpenColumn), (QStringList{"1", "0"}));
        QHeaderView* header = app.find<QTableView>("requirements")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {10, 5});
        QCOMPARE(columnOf(app, RequirementsModel::IdColumn), (QStringList{"FR-2", "FR-10"}));

        OpenedWindow::press(Qt::CTRL | Qt::Key_L);
        OpenedWindow::type("oil");
        QCOMPARE(columnOf(app, RequirementsModel::FixedColumnCount), QStringList{"Pumps"});
        OpenedWindow::press(Qt::Key_Return);
        OpenedWindow::press(Qt::Key_F2);
        OpenedWindow::press(QKeySequence::SelectAll);
        OpenedWindow::type("The pump shall move the hot oil.");
        OpenedWindow::press(Qt::Key_Return);
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(itemsOf(*app.folder.review()).last(), "FR-2: The pump shall move the hot oil.");
    }

    void theSearchBoxFindsARequirementThatHasNoFinding()
    {
        OpenedWindow app{{"a.xlsx", sheet()}, {"b.md", "- FR-3: The horn should sound.\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_L);
        OpenedWindow::type("pump");
        OpenedWindow::press(Qt::Key_Return);
        QCOMPARE(app.shell.workspace().review().project().item(app.shell.window().selection().item()).id, "FR-2");
        QCOMPARE(app.find<QTreeView>("project")->model()->rowCount(), 1);
    }

    void theChosenColumnsAreExportedAsText()
    {
        OpenedWindow app{{"a.xlsx", sheet()}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_9);
        auto* columns = app.find<QMenu>("columnChoices");
        emit columns->aboutToShow();
        for (QAction* choice : columns->actions())
            choice->setChecked(choice->text() == "Id" || choice->text() == "Owner");
        app.click("Export to Excel…");
        auto* dialog = app.find<QFileDialog>();
        QTest::keyClick(dialog->findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
        QTRY_VERIFY(app.banner("export").contains("review-table.xlsx"));
        const QString xml = entryOf(app.folder.bytes("review-table.xlsx"), "xl/sheet1.xml");
        QCOMPARE(QString(xml).replace(QRegularExpression("<[^>]*>"), " ").simplified(),
                 "Id Owner FR-10 =1+1 FR-2 Pumps");
        QCOMPARE(xml.count("inlineStr"), 6);
        // It is no further document of the project.
        QCOMPARE(itemsOf(*app.folder.review()).size(), 2);
    }
};

SHALLOT_SUITE(TestTablePage)

} // namespace shallot::test

#include "test_table_page.moc"
