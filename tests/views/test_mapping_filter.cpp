#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace shallot::test {

class TestMappingFilter : public QObject {
    Q_OBJECT

private slots:
    void anUntickedValueLeavesItsRowsOut()
    {
        OpenedWindow app{
            {"a.xlsx",
             fileFromSketch(
                 "xlsx", "ID|Requirement|State\nFR-1|The fan should run.|Agreed\nFR-2|The fan shall stop.|Dropped")}};
        app.find<QAction>("tableMapping")->trigger();
        const QAbstractItemModel* preview = app.find<QTableView>("preview")->model();
        QTest::keyClick(app.find<QComboBox>("filterColumn"), Qt::Key_End);
        auto* values = app.find<QListWidget>("filterValues");
        QCOMPARE(values->count(), 2);
        values->setCurrentRow(1);
        QTest::keyClick(values, Qt::Key_Space);
        QTRY_COMPARE(preview->rowCount(), 1);
        QCOMPARE(values->item(1)->checkState(), Qt::Unchecked);
        QCOMPARE(app.find<QComboBox>("filterColumn")->currentText(), "C: State (filtered)");
        QTest::mouseClick(app.find<QDialogButtonBox>()->button(QDialogButtonBox::Save), Qt::LeftButton);
        QTRY_COMPARE(itemsOf(app.shell.workspace().review()), QStringList{"FR-1: The fan should run."});
        QCOMPARE(itemsOf(*app.folder.review()), QStringList{"FR-1: The fan should run."});
    }
};

SHALLOT_SUITE(TestMappingFilter)

} // namespace shallot::test

#include "test_mapping_filter.moc"
