#include "tests/support/opened_window.h"

#include "tests/support/suite.h"
#include "views/scratch_pad.h"

namespace shallot::test {

class TestExplaining : public QObject {
    Q_OBJECT

    static QString explanation(OpenedWindow& app, const QString& code)
    {
        return app.find<QTextBrowser>("explanation-" + code)->toPlainText();
    }

    static QPoint pointOn(CodeView* view, const QString& words)
    {
        QTextCursor cursor = view->document()->find(words);
        cursor.setPosition(cursor.selectionStart() + 1);
        return view->cursorRect(cursor).center();
    }

    static QMenu* menuOn(OpenedWindow& app, const QString& words)
    {
        const QPoint point = pointOn(app.source(), words);
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, app.source()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(app.source()->viewport(), &event);
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    static void choose(QMenu* menu, const QString& name)
    {
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, name, &QAction::objectName);
        QVERIFY(action != actions.end() && (*action)->isEnabled());
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
    }

private slots:
    void bothPanesShowSixSectionsTheBriefFormOrAllVerdicts()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should run <b>smoothly</b> & `<i>`.\n"}};
        QVERIFY(explanation(app, "en").contains("6. Left for an expert"));
        QVERIFY(explanation(app, "en").contains("<i>"));
        app.click("한국어");
        const auto foldAgain = qScopeGuard([] { QSettings().clear(); });
        QVERIFY(explanation(app, "ko").contains("[P2] 의무형 동사, [R1] 구조화된 문장, [C9] 준수성: 아니오"));
        QTest::mouseClick(app.find<QToolButton>("showBrief-ko"), Qt::LeftButton);
        QVERIFY(explanation(app, "en").contains("2. Improved") && !explanation(app, "en").contains("3. Quality"));
        QTest::mouseClick(app.find<QToolButton>("showVerdicts-en"), Qt::LeftButton);
        QCOMPARE(explanation(app, "ko").count(QRegularExpression(R"(\[[CPR]\d+\])")), 64);
    }

    void aRuleThatIsOffPassesNothing()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should run smoothly.\n"}, {"shallot.yaml", "rules: {R7: off}\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_I);
        QVERIFY(explanation(app, "en").contains(
            "[R7] Vague terms: Needs judgement\nEvidence: The project has turned rule R7 off."));
    }

    void editOffersSlotsAndWritesThemOnlyWhenFilled()
    {
        const QByteArray original = "- FR-1: When the lid opens, the fan must hold the speed below 900.\n";
        OpenedWindow app{{"a.md", original}, {"shallot.yaml", "rules:\n  P5: minor\n"}};
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("error").contains("⟨"));
        QCOMPARE(app.folder.bytes("a.md"), original);
        OpenedWindow::type("rpm");
        OpenedWindow::press(Qt::Key_Tab);
        OpenedWindow::type("2 s");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.md"),
                 "- FR-1: When the lid opens, the fan shall hold the speed below 900 rpm within 2 s.\n");
    }

    void hoveringExplainsAFindingAndNamesAPart()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan shall run smoothly.\n"}};
        for (const auto& [words, tip] :
             {std::pair{"smoothly", "No test can fail"}, {"fan", "Subject"}, {"run", "Action"}}) {
            const QPoint point = pointOn(app.source(), words);
            QHelpEvent hover(QEvent::ToolTip, point, app.source()->viewport()->mapToGlobal(point));
            QApplication::sendEvent(app.source()->viewport(), &hover);
            QVERIFY2(QToolTip::text().contains(tip), qPrintable(QToolTip::text()));
        }
        QToolTip::hideText();
    }

    void theEditorsMenuFixesAndAllowsTerms()
    {
        OpenedWindow app{
            {"a.md", "- FR-1: The fan must offer the flexible mode.\n- FR-2: The flexible mode shall last.\n"}};
        choose(menuOn(app, "flexible"), "allowTerm");
        QCOMPARE(app.states(), QStringList{"P2 open"});
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\nterms: [flexible]\n");
        choose(menuOn(app, "must"), "acceptFix");
        QVERIFY(app.folder.bytes("a.md").contains("shall offer"));
    }

    void theScratchPadNeedsNoProject()
    {
        Shell shell({}, Language::English);
        shell.window().show();
        QTest::mouseClick(shell.window().findChild<QPushButton*>("checkSentenceButton"), Qt::LeftButton);
        auto* pad = shell.window().findChild<ScratchPad*>();
        QVERIFY(pad && pad->isVisible());
        QTest::keyClicks(pad->findChild<CodeView*>(), "The fan must run.");
        QTRY_VERIFY(pad->findChild<QTextBrowser*>("scratchResult-ko")->toPlainText().contains("The fan shall run."));
        QTest::mouseClick(pad->findChild<QPushButton*>("scratchCopy-en"), Qt::LeftButton);
        QVERIFY(QApplication::clipboard()->text().startsWith("### 1. Requirement as given\n\n> The fan must run.\n"));
    }
};

SHALLOT_SUITE(TestExplaining)

} // namespace shallot::test

#include "test_explaining.moc"
