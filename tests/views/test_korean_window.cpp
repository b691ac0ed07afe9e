#include "tests/support/opened_window.h"

#include "tests/support/suite.h"
#include "views/rewrites_dialog.h"
#include "views/settings/settings_dialog.h"

namespace shallot::test {

class TestKoreanWindow : public QObject {
    Q_OBJECT

    static void compose(QWidget* editor, const QString& composing, const QString& done = {})
    {
        QInputMethodEvent event(composing, {});
        event.setCommitString(done);
        QApplication::sendEvent(editor, &event);
    }

    static void putCaretAfter(CodeView* view, const QString& words)
    {
        view->setFocus();
        QTextCursor cursor = view->document()->find(words);
        cursor.clearSelection();
        view->setTextCursor(cursor);
    }

private slots:
    void aSyllableSurvivesARecheckAndASave()
    {
        OpenedWindow app({{"a.md", "- FR-1: 팬은 돈다.\n"}}, Language::Korean);
        putCaretAfter(app.source(), "팬은 ");
        compose(app.source(), "ㄴ");
        compose(app.source(), "늘");
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: 팬은 늘돈다.\n");
        compose(app.source(), "ㅈ", " ");
        compose(app.source(), "자");
        QTRY_VERIFY(app.shell.workspace().isUpToDate());
        QCOMPARE(app.source()->textCursor().block().layout()->preeditAreaText(), "자");
        compose(app.source(), {}, "잘 ");
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: 팬은 늘 잘 돈다.\n");
    }

    void theLastSyllableOfAnEditIsWritten()
    {
        OpenedWindow app({{"a.md", "- FR-1: 팬은 바람을 적절히 보내야 한다.\n"}}, Language::Korean);
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        compose(app.find<CodeView>("proposed"), "ㄹ", "위");
        compose(app.find<CodeView>("proposed"), "로");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: 팬은 바람을 위로 보내야 한다.\n");
    }

    void linesWrapAtSpaces()
    {
        OpenedWindow app({{"a.md", "- FR-1: " + QByteArray("냉각수온도감지장치는 ").repeated(30) + "돌아야 한다.\n"}},
                         Language::Korean);
        const QTextBlock block = app.source()->document()->firstBlock();
        QVERIFY(block.layout()->lineCount() > 2);
        for (int line = 1; line < block.layout()->lineCount(); ++line)
            QCOMPARE(block.text().at(block.layout()->lineAt(line).textStart() - 1), u' ');
    }

    void rewritesAreTickedAndAppliedAsOneStep()
    {
        const QByteArray original = "| ID | 요구사항 | 우선순위 |\n|---|---|---|\n| FR-1 | 팬은 돈다. | 필수 |\n| FR-2 "
                                    "| 문은 열린다. | 필수 |\n"
                                    "| FR-3 | 창은 빛을 막을 것. | 필수 |\n| FR-4 | 등은 빛난다. | 권장 |\n";
        OpenedWindow app({{"a.md", original}}, Language::Korean);
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        auto* table = app.find<QTableView>("rewrites");
        QVERIFY(table && QTest::qWaitForWindowExposed(table->window()));
        const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        QCOMPARE(table->model()->index(2, RewritesModel::After).data(), "창은 빛을 막아야 한다.");
        QTest::keyClick(table, Qt::Key_Down);
        QTest::keyClick(table, Qt::Key_Space);
        QCOMPARE(app.find<QPushButton>("applyRewrites")->text(), "개선안 2개 적용");
        QTest::mouseClick(app.find<QPushButton>("applyRewrites"), Qt::LeftButton);
        QCOMPARE(app.folder.bytes("a.md"),
                 QByteArray(original).replace("돈다", "돌아야 한다").replace("막을 것", "막아야 한다"));
        app.activate();
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(app.folder.bytes("a.md"), original);
    }

    void theRegisterIsAskedOnce()
    {
        OpenedWindow app(
            {{"a.md", "- FR-1: 팬은 돌아야 합니다.\n- FR-2: 등은 빛나야 합니다.\n- FR-3: 문은 열려야 합니다.\n"}},
            Language::Korean);
        QCOMPARE(app.currentRule(), "KO-REGISTER");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        app.click("“~해야 한다” 형태로 바꾸기");
        QCOMPARE(app.states(), QStringList({"KO-ENDING open", "KO-ENDING open", "KO-ENDING open"}));
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\nregisters:\n  a.md: 해야 한다\n");
    }

    void settingsAreWrittenBesideWhatIsThere()
    {
        OpenedWindow app({{"a.md", "- FR-1: 도면을 제출해야 한다.\n"},
                          {"shallot.yaml", "# ours\ncontext:\n  supplier: 협력사 # keep\n"}},
                         Language::Korean);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Comma);
        auto* dialog = app.find<SettingsDialog>();
        QVERIFY(dialog && QTest::qWaitForWindowActive(dialog));
        QTest::keyClicks(app.find<QLineEdit>("customer"), "OEM");
        auto* references = app.find<QTableWidget>("references");
        for (const auto& [column, text] : {std::pair{0, "LIN"}, {1, "DS-120"}}) {
            QTest::mouseClick(references->viewport(), Qt::LeftButton, {},
                              references->visualRect(references->model()->index(0, column)).center());
            QTest::keyClicks(dialog->focusWidget(), text);
        }
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        QCOMPARE(app.folder.bytes("shallot.yaml"),
                 "# ours\ncontext:\n  supplier: 협력사 # keep\n  customer: OEM\nreferences:\n  LIN: DS-120\n");
        app.activate();
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: 협력사는 도면을 OEM에 제출해야 한다.\n");
    }

    void qtsOwnButtonsAreKorean()
    {
        const OpenedWindow app({{"a.md", "- FR-1: 팬은 돈다.\n"}}, Language::Korean);
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().contains("취소"));
    }
};

SHALLOT_SUITE(TestKoreanWindow)

} // namespace shallot::test

#include "test_korean_window.moc"
