#include "tests/support/opened_window.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestGateWindow : public QObject {
    Q_OBJECT

private slots:
    void fromAMustFixToAStamp()
    {
        OpenedWindow app(
            {{"a.feature", featureWith("Given two files\nWhen the tool scans\nThen the first language is \"Go\"\n"
                                       "Scenario: One\nWhen I ask\nThen one language is \"C\"")}});
        const auto report = [&] { return app.find<QTextBrowser>("gateReport")->toPlainText(); };
        auto* approve = app.find<QPushButton>("gateApprove");
        OpenedWindow::press(QKeySequence("Ctrl+5"));
        QTRY_VERIFY(report().contains("1 must-fix"));
        QVERIFY(report().contains("Changes requested") && !report().contains("request_changes"));
        QTest::keyClicks(app.find<QLineEdit>("gateAuthor"), "another writer");
        QTest::mouseClick(approve, Qt::LeftButton);
        QVERIFY(!QFileInfo::exists(app.folder.path(".shallot/stamps")));

        QTest::mouseClick(app.find<QAbstractButton>("gateAuthoring"), Qt::LeftButton);
        QTRY_VERIFY(!report().contains("must-fix") && report().contains("first language"));
        QTest::mouseClick(app.find<QAbstractButton>("gateAuthoring"), Qt::LeftButton);
        QTRY_VERIFY(report().contains("1 must-fix"));

        OpenedWindow::press(QKeySequence("Ctrl+2"));
        QCOMPARE(app.currentRule(), "SCN-ORDER");
        OpenedWindow::press(QKeySequence("Ctrl+Return"));
        app.click("Change it");
        OpenedWindow::press(QKeySequence("Ctrl+5"));
        QTRY_VERIFY(report().contains("0 must-fix"));

        QTRY_VERIFY(app.find<QPushButton>("gateNa")->width() > 0);
        QTest::keyClicks(app.find<QLineEdit>("gateNote"), "<b>none</b>");
        QTest::mouseClick(app.find<QPushButton>("gateNa"), Qt::LeftButton);
        QVERIFY(app.find<QLineEdit>("gateNote")->text().isEmpty());
        app.find<QLineEdit>("gateAuthor")->setText("tester");
        QTest::mouseClick(approve, Qt::LeftButton);
        QVERIFY(app.banner("error").contains("Not approved"));
        app.find<QLineEdit>("gateAuthor")->setText("another writer");
        QTest::mouseClick(approve, Qt::LeftButton);
        const QJsonDocument stamp = QJsonDocument::fromJson(app.folder.bytes(".shallot/stamps/a.feature.json"));
        QCOMPARE(stamp["author"], "another writer");
        QCOMPARE(stamp["unanswered"], 3);
        QCOMPARE(app.banner("error"), "");
        QVERIFY(app.find<QLabel>("gateStamp")->text().contains("another writer"));
    }

    void aFolderOfFeaturesHasItsOwnOverview()
    {
        OpenedWindow app({{"a.feature", featureWith("When I start the oven\nThen the fan is on")},
                          {"b.feature", featureWith("When I stop the oven\nThen everything works")}});
        OpenedWindow::press(QKeySequence("Ctrl+1"));
        QTRY_VERIFY(app.find<QLabel>("overviewCounts")->text().startsWith("2 feature"));
        QVERIFY(!app.find<QLabel>("overviewCounts")->text().contains("requirement"));
        auto* checks = app.find<QListWidget>("checks");
        QVERIFY(checks->isVisible());
        QTest::mouseClick(checks->viewport(), Qt::LeftButton, {}, checks->visualItemRect(checks->item(0)).center());
        QCOMPARE(app.currentRule(), "SCN-VACUOUS");
    }
};

SHALLOT_SUITE(TestGateWindow)

} // namespace shallot::test

#include "test_gate_window.moc"
