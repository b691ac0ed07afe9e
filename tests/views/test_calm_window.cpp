#include "models/preferences.h"
#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestCalmWindow : public QObject {
    Q_OBJECT

    static QByteArray specification()
    {
        return wordFile(
            wordParagraph("Fans", "<w:outlineLvl w:val=\"0\"/>") + wordParagraph("FR-1: The fan should run.")
            + wordParagraph("FR-2: The pump shall run smoothly.") + wordParagraph("FR-2: The horn shall sound."));
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void aKoreanDocumentsWordOfObligationIsNamedInKorean()
    {
        OpenedWindow app{{"a.md", "- FR-1: 제어기는 팬을 정지해야 한다.\n- FR-2: 제어기는 경보를 울려야 한다.\n"}};
        QVERIFY(app.find<QTextBrowser>("howItWrites")->toPlainText().contains("“~해야 한다” (2)"));
    }

    void theFirstScreenAnswersInTheDocumentsTerms()
    {
        OpenedWindow app{{"Cooling.docx", specification()}};
        QVERIFY(app.shell.window().windowTitle().startsWith("Cooling.docx"));
        QVERIFY(app.find<QTextBrowser>("whatWasRead")
                    ->toPlainText()
                    .contains("3 requirements. The first is at “Fans, paragraph 1”"));
        QVERIFY(app.find<QTextBrowser>("howItWrites")->toPlainText().contains("“shall” (2)"));
        QVERIFY(app.find<QTextBrowser>("firstSteps")->toPlainText().contains("3. "));
        QStringList pages;
        for (const QAction* page : app.find<QToolBar>("pages")->actions())
            pages << page->iconText();
        QCOMPARE(pages, (QStringList{"Overview", "Review", "Table", "Assess", "Record", "Reading"}));
    }

    void anExampleHasNoMarkupOfAnotherFormat()
    {
        OpenedWindow app{{"a.docx", specification()}};
        app.shell.window().selection().selectFinding(findingOf(app.shell.workspace().review(), "ID-DUPLICATE")->id());
        const QString explanation = app.find<QTextBrowser>("explanation-en")->toPlainText();
        QVERIFY2(explanation.contains("REQ_1: The horn shall sound.") && !explanation.contains("req::"),
                 qPrintable(explanation));
    }

    void aBannerMovesNothingAndLeavesWithItsFinding()
    {
        OpenedWindow app{
            {"a.pdf", pdfFile("<p>FR-1: The fan should run.</p><p>FR-2: The pump shall run smoothly.</p>")}};
        const auto* findings = app.find<QTreeView>("findings");
        const auto place = [&] {
            QCoreApplication::processEvents();
            return QRect(findings->mapToGlobal(QPoint()), findings->size());
        };
        const QRect before = place();
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.find<QFrame>("banner-error")->isVisible());
        QCOMPARE(place(), before);
        OpenedWindow::press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(app.banner("error"), "");
        QVERIFY(app.shell.window().minimumSizeHint().boundedTo({800, 500}) == app.shell.window().minimumSizeHint());
    }

    void thePlaceTheFoldsAndTheZoomAreRemembered()
    {
        const Folder folder{{"a.docx", specification()}};
        QString rule;
        qreal points = 0;
        for (const bool isFirst : {true, false}) {
            OpenedWindow app({});
            app.shell.window().open({folder.path()});
            if (isFirst) {
                QVERIFY(app.waitForProject());
                QVERIFY(!app.find<QWidget>("explanation-ko")->isVisible());
                app.click("한국어");
                OpenedWindow::press(Qt::CTRL | Qt::Key_J);
                OpenedWindow::press(Qt::CTRL | Qt::Key_Equal);
                rule = app.currentRule();
                points = app.find<QWidget>("sourceDocument")->font().pointSizeF();
                QVERIFY(points > QApplication::font().pointSizeF());
            }
            QTRY_COMPARE(app.currentRule(), rule);
            QVERIFY(app.find<QWidget>("explanation-ko")->isVisible());
            QCOMPARE(app.find<QWidget>("sourceDocument")->font().pointSizeF(), points);
        }
    }

    void theNameIsAskedForBeforeTheFirstDecision()
    {
        const QByteArray original = specification();
        const Folder folder{{"a.docx", original}};
        Shell shell({}, Language::English);
        shell.window().show();
        shell.window().open({folder.path()});
        QTRY_VERIFY(shell.workspace().isOpen() && !shell.workspace().isOpening());
        const QString id = findingOf(shell.workspace().review(), "P2")->id();
        for (const QString name : {"", "김검토"}) {
            QCOMPARE(folder.bytes("a.docx"), original);
            QTimer::singleShot(0, &shell, [&] {
                auto* question = shell.window().findChild<QInputDialog*>("nameQuestion");
                question->setTextValue(name);
                QTest::keyClick(question, name.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
            });
            shell.workspace().decide({{id}}, {}, &shell);
            shell.workspace().service().finishTasks();
        }
        QVERIFY(entryOf(folder.bytes("a.docx"), "word/document.xml").contains("w:author=\"김검토\""));
        QCOMPARE(preferences::reviewer(), "김검토");
    }
};

SHALLOT_SUITE(TestCalmWindow)

} // namespace shallot::test

#include "test_calm_window.moc"
