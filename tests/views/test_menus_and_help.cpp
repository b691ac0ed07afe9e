#include "models/interface_language.h"
#include "tests/support/frs_sample.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"
#include "views/help/action_search.h"
#include "views/help/manual_dialog.h"
#include "views/help/rules_dialog.h"
#include "views/widgets.h"

namespace shallot::test {

class TestMenusAndHelp : public QObject {
    Q_OBJECT

    static QStringList unnamedIn(const QWidget& window)
    {
        QStringList unnamed;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QComboBox*>(widget->parentWidget())
                                || qobject_cast<QAbstractSpinBox*>(widget->parentWidget())
                                || qobject_cast<QTabBar*>(widget) || widget->window() != &window;
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && !isPart
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << QString(widget->parentWidget()->metaObject()->className()) + '/'
                               + widget->metaObject()->className() + ' ' + widget->objectName();
        }
        return unnamed;
    }

    template<class Dialog>
    static Dialog* openWith(OpenedWindow& app, const char* keys)
    {
        OpenedWindow::press(QKeySequence(keys));
        auto* dialog = app.find<Dialog>();
        dialog->activateWindow();
        return QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; }) ? dialog : nullptr;
    }

    static void addLanguages()
    {
        QTest::addColumn<bool>("isKorean");
        QTest::newRow("English") << false;
        QTest::newRow("Korean") << true;
    }

private slots:
    void cleanup() { setInterfaceLanguage(Language::English); }

    void everyActionHasAMenuEntryAndKeysOfItsOwn_data() { addLanguages(); }
    void everyActionHasAMenuEntryAndKeysOfItsOwn()
    {
        QFETCH(bool, isKorean);
        OpenedWindow app({{"a.md", "- FR-1: The fan should stop.\n"}}, isKorean ? Language::Korean : Language::English);
        QList<QAction*> inMenus;
        QStringList clashes;
        for (const QMenu* menu : app.shell.window().menuBar()->findChildren<QMenu*>()) {
            inMenus += menu->actions();
            QSet<QKeySequence> letters;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (!letter.isEmpty() && letters.contains(letter))
                    clashes << action->text();
                letters << letter;
            }
        }
        for (const QAbstractButton* button : app.shell.window().centralWidget()->findChildren<QAbstractButton*>()) {
            for (const QAction* menu : app.shell.window().menuBar()->actions()) {
                if (QKeySequence::mnemonic(button->text()) == QKeySequence::mnemonic(menu->text()))
                    clashes << button->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(", ")));
        QList<QKeySequence> keys;
        for (QAction* action : app.shell.window().actions()) {
            QVERIFY2(inMenus.contains(action), qPrintable(action->objectName()));
            keys += action->shortcuts();
        }
        QCOMPARE(QSet<QKeySequence>(keys.begin(), keys.end()).size(), keys.size());
    }

    void everyControlIsNamedAndFitsASmallScreen_data() { addLanguages(); }
    void everyControlIsNamedAndFitsASmallScreen()
    {
        QFETCH(bool, isKorean);
        OpenedWindow app({{"a.csv", "ID,Requirement\nFR-1,The fan must stop.\n"}, {"frs.md", frsWith({}, 23)}},
                         isKorean ? Language::Korean : Language::English);
        for (const char* name : {"showOverview", "showCoverage", "showFrs", "showGate", "showAssess", "showRecord",
                                 "showReview", "checkSentence", "gather", "fetchIssues", "projectSettings",
                                 "tableMapping", "exportPdf", "applyRewrites", "rules", "manual", "shortcuts"})
            app.find<QAction>(name)->trigger();
        QList<QWidget*> windows{&app.shell.window()};
        std::ranges::copy(app.shell.window().findChildren<QDialog*>(), std::back_inserter(windows));
        QCOMPARE(windows.size(), 11);
        QStringList faults;
        for (const QWidget* window : std::as_const(windows)) {
            faults += unnamedIn(*window);
            // What a frame and a panel leave of 1366 x 768.
            if (const QSize least = window->minimumSizeHint(); least.width() > 1350 || least.height() > 700)
                faults << window->windowTitle();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(", ")));
    }

    void theSelectedFindingStaysInViewAsTheListShrinks()
    {
        QByteArray text;
        for (int i = 0; i < 40; ++i)
            text += QString("- FR-%1: The fan should cool coil %1.\n").arg(i).toUtf8();
        OpenedWindow app{{"a.md", text}};
        app.shell.window().resize(1366, 1100);
        const auto* list = app.find<QTreeView>("findings");
        QCoreApplication::processEvents();
        const int height = list->viewport()->height();
        for (int i = 0; i < 30; ++i)
            app.find<QAction>("next")->trigger();
        app.shell.window().resize(1366, 700);
        QTRY_VERIFY(list->viewport()->height() < height);
        QVERIFY(list->viewport()->rect().contains(list->visualRect(list->currentIndex()).center()));
    }

    void theSearchRunsAnAction()
    {
        OpenedWindow app({{"a.md", "- FR-1: The fan must stop within 2 s.\n"}});
        QVERIFY(openWith<ActionSearch>(app, "Ctrl+Shift+P"));
        OpenedWindow::type("whole accept");
        OpenedWindow::press(Qt::Key_Return);
        QTRY_COMPARE(app.folder.bytes("a.md"), "- FR-1: The fan shall stop within 2 s.\n");
    }

    void theSearchOnlyShowsAButtonOfAnotherPage()
    {
        OpenedWindow app({{"a.md", "- FR-1: The fan should stop.\n"}});
        QVERIFY(openWith<ActionSearch>(app, "Ctrl+Shift+P"));
        OpenedWindow::type("sign off");
        OpenedWindow::press(Qt::Key_Return);
        QTRY_VERIFY(app.find<QPushButton>("signOff")->hasFocus());
        QCOMPARE(app.banner("question"), "");
    }

    void theRulesAreSearchedInBothLanguages()
    {
        OpenedWindow app({});
        const auto* rules = openWith<RulesDialog>(app, "F1");
        QVERIFY(rules);
        const auto shown = [rules] { return rules->findChild<QTextBrowser*>()->toPlainText(); };
        OpenedWindow::type("r1");
        QVERIFY(shown().startsWith("R1 "));
        rules->findChild<QLineEdit*>("search")->setText("미정으로 남은");
        QVERIFY(shown().startsWith("TEXT-TBD "));
        OpenedWindow::type("zzz");
        QCOMPARE(shown(), "");
    }

    void theGuideOpensOffline()
    {
        OpenedWindow app({}, Language::Korean);
        const auto* manual = openWith<ManualDialog>(app, "Shift+F1");
        QVERIFY(manual);
        auto* page = manual->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().contains("수락"));
        page->setSource(QUrl("storage.md#unsaved-text"));
        QCOMPARE(page->textCursor().block().text(), "Unsaved text");
    }
};

SHALLOT_SUITE(TestMenusAndHelp)

} // namespace shallot::test

#include "test_menus_and_help.moc"
#include <QTreeView>
