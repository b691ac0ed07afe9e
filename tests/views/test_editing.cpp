#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestEditing : public QObject {
    Q_OBJECT

    static void answerQuestionWith(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(
            0, [button] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click(); });
    }

    static void typeAfter(OpenedWindow& app, const QString& words, const QString& text)
    {
        app.source()->setFocus();
        QTextCursor cursor = app.source()->document()->find(words);
        cursor.clearSelection();
        app.source()->setTextCursor(cursor);
        OpenedWindow::type(text);
    }

private slots:
    void typingIsCheckedSavedAndUndoneByteForByte()
    {
        const QByteArray original = "\xEF\xBB\xBF# A\u00A0B\u2028C\u2029D\r\n\n- FR-1: The fan shall run.\r\n";
        OpenedWindow app{{"a.md", original}};
        typeAfter(app, "shall run", " quickly");
        QTRY_COMPARE(app.states(), QStringList{"R7 open"});
        QCOMPARE(app.currentRule(), "R7");
        QCOMPARE(app.folder.bytes("a.md"), original);
        QVERIFY(app.shell.window().isWindowModified());
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), QByteArray(original).replace("run", "run quickly"));
        OpenedWindow::press(QKeySequence::Undo);
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), original);
        QTRY_COMPARE(app.states(), QStringList());
    }

    void hangulIsTypedThroughAnInputMethod()
    {
        OpenedWindow app{{"a.md", "- FR-1: 팬은 돌아야 한다.\n"}};
        typeAfter(app, "팬은", " ");
        QInputMethodEvent composing("ㄱ", {});
        QApplication::sendEvent(app.source(), &composing);
        QTRY_VERIFY(app.shell.workspace().isUpToDate());
        QInputMethodEvent done;
        done.setCommitString("곧");
        QApplication::sendEvent(app.source(), &done);
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: 팬은 곧 돌아야 한다.\n");
    }

    void marksTheShallClauseAndUnderlinesTheFault()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan shall run quickly.\n- FR-2: 팬은 바람을 보내야 한다.\n"}};
        QString tinted;
        QString underlined;
        for (const QTextEdit::ExtraSelection& selection : app.source()->extraSelections()) {
            tinted += selection.format.background().style() == Qt::NoBrush ? "" : selection.cursor.selectedText();
            underlined += selection.format.underlineStyle() == QTextCharFormat::NoUnderline
                              ? ""
                              : selection.cursor.selectedText();
        }
        QCOMPARE(tinted, "The fanshall run quickly팬은바람을 보내야 한다");
        QCOMPARE(underlined, "quickly");
    }

    void markupIsColoured()
    {
        OpenedWindow app{{"a.md", "# Title\n\n- FR-1: The fan shall run.\n"}};
        QTRY_VERIFY(!app.source()->document()->firstBlock().layout()->formats().isEmpty());
        QVERIFY(!app.shell.window().isWindowModified());
    }

    void findGoesRoundTheEnd()
    {
        OpenedWindow app{{"a.md", "# Blower\n\n- FR-1: The fan shall run.\n"}};
        OpenedWindow::press(QKeySequence::Find);
        OpenedWindow::type("blow");
        QCOMPARE(app.source()->textCursor().selectedText(), "Blow");
    }

    void aChangeOnDiskIsReadOrAskedAbout()
    {
        OpenedWindow app{{"a.md", "- FR-1: A shall run.\n"}};
        app.folder.write("a.md", "- FR-1: A should run.\n");
        QTRY_COMPARE(app.states(), QStringList{"P2 open"});

        typeAfter(app, "run", " far");
        app.folder.write("a.md", "- FR-1: B shall run.\n");
        QTRY_VERIFY(app.banner(app.folder.path("a.md")).contains("changed on disk"));
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: B shall run.\n");
        app.click("Keep my text");
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: A should run far.\n");

        app.folder.write("b.md", "New.\n");
        QTRY_VERIFY(!app.banner("files").isEmpty());
    }

    void closingAsksAboutTypedText()
    {
        OpenedWindow app{{"a.md", "- FR-1: A shall run.\n"}};
        typeAfter(app, "run", " far");
        answerQuestionWith(QMessageBox::Cancel);
        QVERIFY(!app.shell.window().close());
        answerQuestionWith(QMessageBox::Save);
        QVERIFY(app.shell.window().close());
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: A shall run far.\n");
    }

    void closingAsksAboutAnUnwrittenEdit()
    {
        OpenedWindow app{{"a.md", "- FR-1: A shall run smoothly.\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        OpenedWindow::type("twice");
        answerQuestionWith(QMessageBox::Save);
        QVERIFY(app.shell.window().close());
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: A shall run twice.\n");
    }
};

SHALLOT_SUITE(TestEditing)

} // namespace shallot::test

#include "test_editing.moc"
