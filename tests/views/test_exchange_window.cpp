#include "tests/support/author.h"
#include "tests/support/dialogs.h"
#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestExchangeWindow : public QObject {
    Q_OBJECT

    static QByteArray delivery(const QStringList& paragraphs)
    {
        QString body;
        for (const QString& text : paragraphs)
            body += wordParagraph(text);
        return wordFile(body);
    }

    static QStringList stages(OpenedWindow& app)
    {
        app.waitForWholeReview();
        return stagesOf(app.shell.workspace().review());
    }

    static void select(OpenedWindow& app, const QString& words)
    {
        app.waitForWholeReview();
        for (const Finding& finding : app.shell.workspace().review().findings()) {
            if (finding.excerpt() == words)
                app.shell.window().selection().selectFinding(finding.id());
        }
        app.activate();
    }

    static void send(OpenedWindow& app, const QString& path)
    {
        app.find<QAction>("sendFindings")->trigger();
        auto* dialog = shown<QDialog>(app);
        if (path.endsWith(".xlsx"))
            QTest::keyClick(dialog->findChild<QComboBox*>("sendForm"), Qt::Key_End);
        QTest::keyClick(dialog, Qt::Key_Return);
        choosePath(app, path);
    }

    // How many answers were shown before they were taken.
    static int receive(OpenedWindow& app, const QString& path)
    {
        app.find<QAction>("receiveAnswers")->trigger();
        choosePath(app, path);
        auto* dialog = shown<QDialog>(app);
        const int count = dialog->findChild<QTableWidget*>("answers")->rowCount();
        QTest::keyClick(dialog, Qt::Key_Return);
        return count;
    }

    static bool openNext(OpenedWindow& app, const QString& path, const QString& summary)
    {
        app.find<QAction>("openNextDelivery")->trigger();
        choosePath(app, path);
        return QTest::qWaitFor(
            [&] {
                return app.banner("compare").contains("carried over")
                       && app.find<QLabel>("changeSummary")->text().contains(summary);
            },
            30000);
    }

private slots:
    void aReviewGoesRoundTwice()
    {
        const QString horn = "The horn shall sound within 1 s.";
        OpenedWindow app{
            {"a.docx", delivery({"FR-1: The fan should stop within 2 s.",
                                 "FR-2: The lid shall give adequate shade within 2 s.", "FR-3: " + horn})}};
        const Folder post;
        for (const char* words : {"should", "adequate"}) {
            select(app, words);
            OpenedWindow::press(Qt::CTRL | Qt::Key_U);
        }
        QCOMPARE(stages(app), (QStringList{"FR-1 should confirmed", "FR-2 adequate confirmed"}));

        send(app, post.path("first.docx"));
        QVERIFY2(app.banner("export").contains("2 findings are in"), qPrintable(app.banner("error")));
        post.write("back.docx", editedByLibreOffice("docx", post.bytes("first.docx"),
                                                    replyingTo("adequate", "Agreed, next time") + acceptingIn("FR-1")));
        QCOMPARE(receive(app, post.path("back.docx")), 2);
        QCOMPARE(stages(app), (QStringList{"FR-1 should answered", "FR-2 adequate answered"}));

        const QStringList kept{"FR-1: The seat shall warm within 9 s.", "FR-2: The fan shall stop within 2 s.",
                               "FR-4: " + horn};
        const Folder second{
            {"b.docx", delivery(QStringList(kept) << "FR-5: The lid shall give adequate shade within 3 s.")}};
        QVERIFY(openNext(app, second.path(), "1 added, 0 removed, 2 changed"));
        QCOMPARE(stages(app), (QStringList{"FR-2 should to_verify", "FR-5 adequate to_verify"}));
        select(app, "should");
        const QString explanation = app.find<QTextBrowser>("explanation-en")->toPlainText();
        QVERIFY2(explanation.contains("no longer finds") && explanation.contains("shouldshall")
                     && explanation.contains("Sent by"),
                 qPrintable(explanation));
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_Y);
        select(app, "should");
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_X);
        select(app, "adequate");
        QVERIFY(app.find<QTextBrowser>("explanation-en")->toPlainText().contains("still finds"));
        OpenedWindow::press(Qt::CTRL | Qt::Key_U);
        OpenedWindow::type("Still no figure");
        OpenedWindow::press(Qt::Key_Return);
        QCOMPARE(stages(app), (QStringList{"FR-2 should closed", "FR-5 adequate confirmed"}));

        send(app, post.path("second.xlsx"));
        QVERIFY(entryOf(post.bytes("second.xlsx"), "xl/sheet1.xml").contains("Still no figure"));
        post.write("back.xlsx",
                   editedByLibreOffice("xlsx", post.bytes("second.xlsx"), answering("adequate", "Fixed", "Now 2 m")));
        QCOMPARE(receive(app, post.path("back.xlsx")), 1);
        const Folder third{
            {"c.md", ("- " + kept.join("\n- ") + "\n- FR-5: The lid shall give 2 m of shade within 3 s.\n").toUtf8()}};
        QVERIFY(openNext(app, third.path(), "0 added, 0 removed, 1 changed"));
        select(app, "adequate");
        app.click("Verify");
        select(app, "adequate");
        app.click("Close");
        QCOMPARE(stages(app), (QStringList{"FR-2 should closed", "FR-5 adequate closed"}));

        QStringList moves;
        const ReviewPtr restarted = third.review();
        for (const DecisionPtr& record : findingOf(*restarted, "R7", State::Accepted)->thread->records)
            moves << moveNames.nameOf(record->as<ThreadEntry>()->move);
        QCOMPARE(moves.join(' '), "confirm send agreed confirm send fixed verify close");
    }

    void anEarlierDeliveryIsComparedAndExported()
    {
        const Folder earlier{{"old.md", "- FR-1: The fan shall stop within 2 s.\n"}};
        OpenedWindow app{{"a.md", "- FR-1: The fan shall stop within 3 s.\n"}};
        app.find<QAction>("showChanges")->trigger();
        app.click("Earlier File…");
        choosePath(app, earlier.path("old.md"));
        QTRY_VERIFY(app.find<QLabel>("changeSummary")->text().contains("1 changed"));
        QCOMPARE(app.find<QTableView>("changes")->model()->rowCount(), 1);
        QVERIFY(!app.find<QPushButton>("carryOver")->isEnabled());
        app.click("Export the Change Report…");
        choosePath(app, earlier.path("changes.pdf"));
        QTRY_VERIFY(app.banner("export").contains("The report is in"));
        QVERIFY(textOfPdf(earlier.path("changes.pdf")).contains("1 changed"));
    }
};

SHALLOT_SUITE(TestExchangeWindow)

} // namespace shallot::test

#include "test_exchange_window.moc"
