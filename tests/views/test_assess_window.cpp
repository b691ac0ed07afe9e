#include "core/assess/agenda.h"
#include "core/assess/proposals.h"
#include "core/assess/results.h"
#include "tests/support/dialogs.h"
#include "tests/support/opened_window.h"
#include "tests/support/safety_concept.h"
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
            // Past the document and its group.
            for (int row = 0; row < 3; ++row)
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
            QTRY_COMPARE(app.find<QListWidget>("assessCovered")->count(), 3);
            QVERIFY(app.find<QListWidget>("assessCovered")->isVisible()
                    && app.find<QLabel>("assessCoverage")->text().contains("the 2 requirements still open"));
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

    void twoHundredRequirementsAreSignedOffWithFewAnswers()
    {
        const Folder project{{"a.md", safetyConcept(200, 19)}};
        const Folder log;
        const auto verdictsIn = [](OpenedWindow& app) {
            app.waitForWholeReview();
            const Review& review = app.shell.workspace().review();
            QList<Grade> verdicts;
            for (const ItemRef item : requirementsOf(review.project()))
                verdicts << resultOf(review, item) << review.gradesOf(item).wording
                         << review.gradesOf(item).traceability;
            return verdicts;
        };
        QList<Grade> signedVerdicts;
        {
            OpenedWindow app({});
            QVERIFY(reopen(app, project.path(), log.path()));
            const Tally asked(app.shell.workspace().review());
            QVERIFY2(asked.questions <= 300, qPrintable(QString::number(asked.questions)));
            QTest::mouseClick(app.find<QToolButton>("assessSample"), Qt::LeftButton);
            auto* share = shown<QDialog>(app)->findChild<QSpinBox*>("sampleShare");
            share->selectAll();
            QTest::keyClicks(share, "20");
            QTest::keyClick(app.find<QLineEdit>("remarkReason"), Qt::Key_Return);
            app.waitForWholeReview();
            app.activate();
            const Tally sampled(app.shell.workspace().review());
            QVERIFY(sampled.questions < asked.questions / 2);
            app.find<QListWidget>("assessPoints")->setFocus();
            for (qsizetype left = sampled.questions + sampled.undecided; left > 0; --left) {
                const bool isFinding = app.find<QPushButton>("assessChoice")->text() != "1  Yes";
                const bool denies = app.find<QPlainTextEdit>("assessStatement")->toPlainText().contains("sensor T5.");
                if (isFinding)
                    app.find<QLineEdit>("assessRemark")->setText("for the next release");
                OpenedWindow::press(isFinding ? Qt::Key_3 : (denies ? Qt::Key_2 : Qt::Key_1));
            }
            OpenedWindow::press(QKeySequence("Ctrl+7"));
            QTest::keyClick(app.find<QComboBox>("conclusion"), Qt::Key_Down);
            QTest::keyClicks(app.find<QLineEdit>("signOffReason"), "Mend FSR-5.");
            QTest::mouseClick(app.find<QPushButton>("signOff"), Qt::LeftButton);
            app.click("Sign off as assessor");
            QTRY_VERIFY(
                app.find<QLabel>("signOffStatus")->text().contains("0 findings undecided and 0 questions unanswered"));
            signedVerdicts = verdictsIn(app);
            QCOMPARE(signedVerdicts[qsizetype{5} * 3], Grade::Fail);
        }
        OpenedWindow restarted({});
        restarted.shell.workspace().open({.paths = {project.path()}, .reviewer = "assessor"});
        QVERIFY(restarted.waitForProject());
        QCOMPARE(verdictsIn(restarted), signedVerdicts);
        QCOMPARE(Tally(restarted.shell.workspace().review()).unanswered, 0);
    }

    void aNoToAGroupSaysWhichItIsFor()
    {
        OpenedWindow app({{"a.md", safetyConcept(10)}});
        OpenedWindow::press(QKeySequence("Ctrl+6"));
        OpenedWindow::press(Qt::Key_PageDown);
        auto* covered = app.find<QListWidget>("assessCovered");
        QVERIFY(covered->isVisible() && covered->count() == 10
                && covered->item(1)->text().contains("the value of sensor T1."));
        OpenedWindow::press(Qt::Key_2);
        QVERIFY(app.shell.workspace().review().record().all().isEmpty() && covered->hasFocus());
        OpenedWindow::press(Qt::Key_Down);
        OpenedWindow::press(Qt::Key_2);
        OpenedWindow::press(Qt::Key_1);
        const AssessmentResults results(app.shell.workspace().review());
        QCOMPARE(resultOf(app.shell.workspace().review(), {0, 1}), Grade::Fail);
        QCOMPARE(results.all.of(Grade::Pass), 9);
        QCOMPARE(Tally(app.shell.workspace().review()).denied, 1);
    }

    void theReportsTotalsAreTheWindows()
    {
        OpenedWindow app({{"a.md", safetyConcept(130, 3)}});
        OpenedWindow::press(QKeySequence("Ctrl+6"));
        const QString shownTotals = app.find<QTextBrowser>("assessContext")->toPlainText().simplified();
        OpenedWindow::press(Qt::CTRL | Qt::Key_P);
        QTest::keyClicks(shown<QDialog>(app)->findChild<QLineEdit*>("cover-number"), "QA-12");
        QTest::mouseClick(app.find<QPushButton>("exportSave"), Qt::LeftButton);
        choosePath(app, app.folder.path("r.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(app.banner("export").startsWith("The report is in"), 60'000);
        const QString page =
            QString(run("pdftotext", {"-layout", "-f", "2", "-l", "2", app.folder.path("r.pdf"), "-"}).out)
                .simplified();
        QStringList rows;
        for (const auto& row :
             QRegularExpression(R"((ASIL [A-D]|QM|All|Blocker|Major|Minor)( \d+){5})").globalMatch(shownTotals))
            QVERIFY2(page.contains(rows.emplace_back(row.captured())), qPrintable(row.captured() + page));
        QCOMPARE(rows.size(), 9);
        const Tally tally(app.shell.workspace().review());
        QVERIFY(rows[4].endsWith(" 130") && rows.last().endsWith(' ' + QString::number(tally.findings))
                && page.contains("QA-12"));
        app.activate();
        OpenedWindow::press(Qt::CTRL | Qt::Key_P);
        QCOMPARE(shown<QDialog>(app)->findChild<QLineEdit*>("cover-number")->text(), "QA-12");
    }

    void theMatrixTakesTwoSidesAJustificationAndAnExport()
    {
        OpenedWindow app({{"a.md", safetyConcept(20).replace("| agreed | SG-2 | | | ECU | test |\n| FSR-19",
                                                             "| agreed | | | | ECU | test |\n| FSR-19")}});
        OpenedWindow::press(QKeySequence("Ctrl+3"));
        auto* matrix = app.find<QTableView>("coverage");
        const auto cell = [&](int row, int column) { return matrix->model()->index(row, column).data().toString(); };
        QTRY_COMPARE(matrix->model()->rowCount(), 20);
        matrix->selectRow(1);
        QTest::mouseClick(app.find<QWidget>("neighbours")->findChild<QToolButton*>(), Qt::LeftButton);
        QTRY_VERIFY(app.find<QLabel>("graphCentre")->text().startsWith("SG-1\n"));
        for (const auto& [name, key] : {std::pair{"coverageRows", "type:FSR-"}, {"coverageColumns", "type:SG-"}}) {
            for (auto* box = app.find<QComboBox>(name);
                 box->currentData() != key && box->currentIndex() + 1 < box->count();)
                QTest::keyClick(box, Qt::Key_Down);
        }
        QTRY_COMPARE(matrix->model()->columnCount(), 4);
        QCOMPARE(cell(0, 2) + cell(0, 3) + cell(9, 3), "●●");
        QVERIFY(cell(16, 1).startsWith("no parent"));
        matrix->selectRow(16);
        QTest::mouseClick(app.find<QPushButton>("coverageJustify"), Qt::LeftButton);
        QTest::keyClicks(app.find<QLineEdit>("remarkReason"), "from the design");
        QTest::keyClick(app.find<QLineEdit>("remarkReason"), Qt::Key_Return);
        QTRY_VERIFY(cell(16, 1).endsWith("derived: from the design") && !cell(16, 1).contains("no parent"));
        QTest::mouseClick(app.find<QPushButton>("coverageExport"), Qt::LeftButton);
        choosePath(app, app.folder.path("m.csv"));
        QTRY_VERIFY(app.banner("export").startsWith("The matrix is in"));
        QVERIFY(app.folder.bytes("m.csv").contains("derived: from the design"));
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
        QTRY_COMPARE(app.find<QListView>("assessItems")->model()->rowCount(), 4);
        QVERIFY(app.find<QTextBrowser>("assessContext")->toPlainText().contains("The fan shouldshall run."));
    }
};

SHALLOT_SUITE(TestAssessWindow)

} // namespace shallot::test

#include "test_assess_window.moc"
