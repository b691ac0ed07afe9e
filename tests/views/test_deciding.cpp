#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestDeciding : public QObject {
    Q_OBJECT

private slots:
    void acceptsDefersUndoesAndExportsByKeyboard()
    {
        const auto crlf = [](QByteArray text) { return text.replace("\n", "\r\n"); };
        const QByteArray second = need("FAN_2", "팬은 공기를 적절히 보내야 한다.");
        const QByteArray original = crlf(need("FAN_1", "The fan should run.") + second);
        const QByteArray accepted = crlf(need("FAN_1", "The fan shall run.") + second);
        OpenedWindow app{{"fan.rst", original}, {"shallot.yaml", "rules:\n  P2: major\n"}};
        QCOMPARE(app.currentRule(), "P2");
        QVERIFY(app.find<QTextBrowser>("proposal")->toPlainText().contains("shall"));
        QVERIFY(app.find<QTextBrowser>("explanation-en")->toPlainText().contains("“should” reads as a recommendation"));
        QVERIFY(app.find<QTextBrowser>("scorecard")->toPlainText().contains("Fail → Pass"));

        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.click("Change it");
        QCOMPARE(app.folder.bytes("fan.rst"), accepted);
        QCOMPARE(app.currentRule(), "R7");

        const QString id = app.shell.window().selection().finding()->id();
        OpenedWindow::press(Qt::CTRL | Qt::Key_D);
        OpenedWindow::type("ask the lab");
        OpenedWindow::press(Qt::Key_Return);
        const QString today = QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
        const QString marker =
            ".. shallot: [deferred from review — pending wiki resolution] FAN_2 R7 \"적절히\" (finding " + id
            + ") by tester on " + today + ": ask the lab\n";
        QCOMPARE(app.folder.bytes("fan.rst"), crlf(need("FAN_1", "The fan shall run.") + marker.toUtf8() + second));
        QVERIFY(app.find<QLabel>("status")->text().contains("2 of 2 findings decided  ·  UTF-8  ·  CRLF"));

        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(app.folder.bytes("fan.rst"), accepted);
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(app.folder.bytes("fan.rst"), original);
        QCOMPARE(app.currentRule(), "P2");
        QCOMPARE(statesOf(*app.folder.review()), QStringList({"P2 open", "R7 open"}));

        OpenedWindow::press(Qt::CTRL | Qt::Key_Y);
        OpenedWindow::press(Qt::CTRL | Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(!app.find<QLabel>("exportPreview")->pixmap().isNull(), 30'000);
        QTest::mouseClick(app.find<QPushButton>("exportSave"), Qt::LeftButton);
        auto* name = app.find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText("report");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.banner("export").startsWith("The report is in"), 30'000);
        const QString text = textOfPdf(app.folder.path("report.pdf"));
        for (const char* phrase : {"Requirements review", "FAN_2", "팬은 공기를 적절히 보내야 한다.",
                                   "The fan shouldshall run.", "Accepted by tester"})
            QVERIFY2(text.contains(phrase), phrase);
    }

    void editWritesTheReviewersText()
    {
        OpenedWindow app{{"a.rst", need("A", "The fan shall run smoothly.")}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        OpenedWindow::type("below 40 dB");
        QVERIFY(app.source()->isReadOnly());
        // These must neither leave the edit nor delete any of it.
        for (const QKeySequence& keys :
             {QKeySequence(Qt::CTRL | Qt::Key_K), QKeySequence(Qt::CTRL | Qt::Key_D), QKeySequence(Qt::Key_Escape)})
            OpenedWindow::press(keys);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.rst"), need("A", "The fan shall run below 40 dB."));
        QCOMPARE(app.states(), QStringList{"R7 accepted"});
        QVERIFY(!app.source()->isReadOnly());
    }

    void stepsRejectsAndReopens()
    {
        OpenedWindow app{{"a.rst", need("A", "The fan should forever run quickly.")}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(app.currentRule(), "R26");
        OpenedWindow::press(Qt::CTRL | Qt::Key_R);
        OpenedWindow::press(Qt::Key_Return);
        QCOMPARE(app.currentRule(), "R7");
        OpenedWindow::press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(app.currentRule(), "P2");
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_J);
        QCOMPARE(app.states(), QStringList({"P2 open", "R26 rejected", "R7 open"}));
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(app.states(), QStringList({"P2 open", "R26 open", "R7 open"}));
    }

    void aGroupAcrossFilesIsOneStep()
    {
        OpenedWindow app{{"a.rst", need("A", "A must run quickly.")}, {"b.rst", need("B", "B must run.")}};
        QTest::keyClick(app.find<QComboBox>("grouping"), Qt::Key_End);
        OpenedWindow::press(Qt::CTRL | Qt::Key_G);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.states(), QStringList({"P2 accepted", "R7 open", "P2 accepted"}));
        QCOMPARE(app.currentRule(), "R7");
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(app.folder.bytes("a.rst") + app.folder.bytes("b.rst"),
                 need("A", "A must run quickly.") + need("B", "B must run."));
    }

    void theFilterNarrowsTheList()
    {
        OpenedWindow app{{"a.rst", need("A", "The fan shall be tested.") + need("B", "It shall send the id.")}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_L);
        OpenedWindow::type("r24");
        OpenedWindow::press(Qt::Key_Return);
        const QAbstractItemModel* model = app.find<QTreeView>("findings")->model();
        QCOMPARE(model->rowCount(model->index(0, 0)), 1);
        QCOMPARE(app.currentRule(), "R24");
    }

    void asksOnceForTheSubjectsName()
    {
        OpenedWindow app{{"a.md", "- FR-1: 등을 켜야 한다.\n- FR-2: 램프 제어기는 등을 꺼야 한다.\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.find<QLineEdit>("answer")->text(), "램프 제어기");
        OpenedWindow::press(Qt::Key_Return);
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\ncontext:\n  system: 램프 제어기\n");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.folder.bytes("a.md").startsWith("- FR-1: 램프 제어기는 등을 켜야 한다."));
    }

    void warnsBeforeChangingAnApprovedRequirement()
    {
        const QByteArray source =
            need("A", "A should run.").replace("draft", "valid\n   :version: 4").replace("tc__TBD", "A");
        OpenedWindow app{{"a.rst", source}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("question").contains("A is at version 4."));
        QCOMPARE(app.folder.bytes("a.rst"), source);
        app.click("Change it and raise the version");
        QCOMPARE(app.folder.bytes("a.rst"), QByteArray(source).replace("4", "5").replace("should", "shall"));

        OpenedWindow::press(QKeySequence::Undo);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.rst"), source);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.rst"), QByteArray(source).replace("should", "shall"));
    }

    void anUndoThatWouldOverwriteOthersIsRefusedAndKept()
    {
        OpenedWindow app{{"a.rst", need("A", "A must run.")}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.folder.write("a.rst", "theirs");
        OpenedWindow::press(QKeySequence::Undo);
        QVERIFY(app.banner("error").contains("changed on disk"));
        QCOMPARE(app.folder.bytes("a.rst"), "theirs");
        QVERIFY(app.shell.workspace().undoStack().canUndo());
    }
};

SHALLOT_SUITE(TestDeciding)

} // namespace shallot::test

#include "test_deciding.moc"
