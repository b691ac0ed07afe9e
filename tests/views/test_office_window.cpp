#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestOfficeWindow : public QObject {
    Q_OBJECT

private slots:
    void aMappingIsPreviewedAndSaved()
    {
        OpenedWindow app{
            {"a.xlsx",
             fileFromSketch("xlsx", "Key|Old|New\nFR-1|The fan should run when it is hot.|Runs above 30 °C.")}};
        app.find<QAction>("tableMapping")->trigger();
        const QAbstractItemModel* preview = app.find<QTableView>("preview")->model();
        QCOMPARE(preview->index(0, 0).data().toString(), "Sheet1!B2");
        QTest::keyClick(app.find<QComboBox>("statement"), Qt::Key_Down);
        QCOMPARE(preview->index(0, 3).data().toString(), "Runs above 30 °C.");
        QCOMPARE(app.folder.entries(), QStringList{"a.xlsx"});
        QTest::mouseClick(app.find<QDialogButtonBox>()->button(QDialogButtonBox::Save), Qt::LeftButton);
        QTRY_COMPARE(itemsOf(app.shell.workspace().review()), QStringList{"FR-1: Runs above 30 °C."});
        QCOMPARE(itemsOf(*app.folder.review()), QStringList{"FR-1: Runs above 30 °C."});
    }

    void whatCannotBeWrittenIsCopied()
    {
        OpenedWindow app{{"a.pdf", pdfFile("FR-1: The fan should run.")}};
        QCOMPARE(app.currentRule(), "P2");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("error").contains("only read"));
        app.find<QAction>("copyProposed")->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "The fan shall run.");
    }
};

SHALLOT_SUITE(TestOfficeWindow)

} // namespace shallot::test

#include "test_office_window.moc"
