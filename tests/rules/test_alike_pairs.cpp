#include "core/assess/pair_answers.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestAlikePairs : public QObject {
    Q_OBJECT

    static QByteArray specOf(const QStringList& statements)
    {
        QString text;
        int number = 0;
        for (const QString& statement : statements)
            text += QString("- **REQ-%1**: %2\n").arg(++number).arg(statement);
        return text.toUtf8();
    }

    // The two stand apart, among requirements on other matters.
    static QByteArray specAround(const QString& first, const QString& second)
    {
        return specOf(
            {first, "The housing shall weigh at most 4 kg.", "The supplier shall deliver a printed manual.", second});
    }

    static QByteArray receipts()
    {
        return specAround("The kiosk shall print a receipt for each card payment.",
                          "After a card payment, a paper receipt shall be printed.");
    }

    static QByteArray family()
    {
        QStringList statements;
        for (const QString door : {"driver", "passenger", "cargo", "rear", "sliding"})
            statements << "The controller shall lock the " + door + " door within " + (door == "cargo" ? "900" : "200")
                              + " ms of the remote request.";
        return specOf(statements);
    }

    static QString pairsIn(const Review& review)
    {
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->isMutual && finding.rule()->id.startsWith("SET-"))
                all << (finding.rule()->id.mid(4) + ' ' + (finding.as<AlikePair>() ? finding.variant() : ""))
                           .simplified();
        }
        return all.join(", ");
    }

    static void stepToPair(OpenedWindow& app)
    {
        app.waitForWholeReview();
        for (int step = 0; step < 10 && app.currentRule() != "SET-ALIKE"; ++step)
            app.find<QAction>("next")->trigger();
        QCOMPARE(app.currentRule(), "SET-ALIKE");
    }

private slots:
    void pairs_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* first, const char* second, const char* expected) {
            QTest::newRow(name) << first << second << expected;
        };
        add("reworded", "The kiosk shall print a receipt for each card payment.",
            "After a card payment, a paper receipt shall be printed.", "ALIKE");
        add("a value", "The portal shall lock an account after 5 failed login attempts.",
            "Accounts shall be locked once 3 login attempts in a row have failed.", "ALIKE value");
        add("a negation", "The tracker shall share the vehicle position with the insurer.",
            "The position of a private vehicle shall never be shared with an insurer.", "ALIKE negation");
        add("only", "Clerks and managers shall be able to approve a refund.",
            "Only a manager shall be able to approve a refund.", "ALIKE only");
        add("a value in Korean", "시스템은 로그인에 5회 실패한 계정을 잠가야 한다.",
            "로그인이 연속 3회 실패하면 해당 계정은 잠금 처리되어야 한다.", "ALIKE value");
        add("two colours", "The map shall colour a closed road red.", "The map shall colour a closed road blue.",
            "CONFLICT");
        add("kept and deleted", "The server shall keep the audit log for 90 days.",
            "The server shall delete the audit log after 30 days.", "CONFLICT");
        add("fixed and configurable", "The session timeout shall be configurable.",
            "The session timeout shall be fixed.", "CONFLICT");
        add("a verb as a noun", "The loader shall verify the image.",
            "The loader shall perform a verification of the image.", "DUPLICATE");
        add("other matters", "The kiosk shall print a receipt for each card payment.",
            "The kiosk shall dim its screen at night.", "");
        add("tagged things", "The controller shall store the value of sensor T1.",
            "The controller shall store the value of sensor T2.", "");
        add("a grade", "The gateway software shall be developed to ASIL B.",
            "Gateway software shall be developed according to ASIL D.", "ALIKE name");
        add("numbered things", "The controller shall start pump 1.", "The controller shall start pump 2.", "");
    }

    void pairs()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QTEST(pairsIn(*Folder{{"a.md", specAround(first, second)}}.review()), "expected");
    }

    void partsOfTwoRequirementsAreComparedUnlessTheyAreCopies()
    {
        const QByteArray spec =
            "- **FR-1**: The editor shall offer a canvas.\n  - **FR-1.1**: The undo history shall hold 50 actions.\n"
            "- **FR-2**: The editor shall save projects.\n  - **FR-2.1**: %\n";
        const auto found = [&spec](const char* part) {
            return pairsIn(*Folder{{"a.md", QByteArray(spec).replace('%', part)}}.review());
        };
        QCOMPARE(found("The undo history shall hold the last 20 actions."), "ALIKE value");
        QCOMPARE(found("The undo history shall hold 50 actions."), "");
    }

    void twoRequestsNeedNotBeOne()
    {
        const Folder folder{{"a.md", specAround("At the user's request, the lift shall open the door.",
                                                "At the user's request, the lift shall close the door.")}};
        QVERIFY(!findingOf(*folder.review(), "SET-CONFLICT"));
    }

    void deletingWhatNeedNoLongerBeKeptIsNoConflict()
    {
        const Folder folder{{"a.md", specAround("The server shall keep the audit log for 30 days.",
                                                "The server shall delete the audit log after 90 days.")}};
        QVERIFY(!findingOf(*folder.review(), "SET-CONFLICT"));
    }

    void aFamilyIsOneFindingOnTheOddOne()
    {
        const ReviewPtr review = Folder{{"a.md", family()}}.review();
        QCOMPARE(pairsIn(*review), "ALIKE odd-one");
        const Finding* finding = findingOf(*review, "SET-ALIKE");
        QCOMPARE(review->itemOf(*finding)->id, "REQ-3");
        QCOMPARE(finding->related().size(), 4);
    }

    void anOrphanIsOfferedTheParentThatIsLikeIt()
    {
        const auto linked = [](const char* type, const char* id, const QByteArray& parent, const char* text) {
            return ".. " + QByteArray(type) + ":: Title\n   :id: " + id + '\n'
                   + (parent.isEmpty() ? "" : "   :satisfies: " + parent + '\n') + "\n   " + text + "\n\n";
        };
        const Folder folder{
            {"a.rst",
             linked("req", "REQ_1", "", "The car shall warn of low tyre pressure.")
                 + linked("req", "REQ_2", "", "The car shall lock its doors when it moves.")
                 + linked("spec", "SPEC_1", "REQ_2", "The gateway shall send the speed every 10 ms.")
                 + linked("spec", "SPEC_2", "REQ_2", "The latch shall close in 200 ms.")
                 + linked("spec", "SPEC_3", "", "The cluster shall show a lamp to warn of low tyre pressure.")}};
        const ReviewPtr review = folder.review();
        const Finding* orphan = findingOf(*review, "LINK-ORPHAN");
        QVERIFY(orphan);
        QVERIFY(orphan->message(Language::English).endsWith("REQ_1 may be its parent."));
    }

    void anAnswerIsKeptUntilEitherTextChanges()
    {
        const Folder folder{{"a.md", receipts()}};
        QCOMPARE(
            runCli(folder, "decide @ " + findingOf(*folder.review(), "SET-ALIKE")->id() + " fine --reviewer QA").status,
            0);
        QVERIFY(findingOf(*folder.review(), "SET-ALIKE", State::Rejected));
        folder.write("a.md", receipts().replace("for each card", "for every single card"));
        QVERIFY(findingOf(*folder.review(), "SET-ALIKE"));
    }

    void onlyAPairTakesSuchAnAnswer()
    {
        const Folder folder{{"a.md", "- FR-1: The fan should stop quickly.\n"}};
        const auto session = folder.open();
        QVERIFY(!answerPair(*session, session->review()->findings().first().id(), PairVerdict::Fine, {},
                            Language::English));
    }

    void oneKeyAnswers_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("expected");
        QTest::newRow("duplicate") << int{Qt::Key_1} << "major";
        QTest::newRow("contradiction") << int{Qt::Key_2} << "blocker";
        QTest::newRow("fine") << int{Qt::Key_3} << "rejected";
    }

    void oneKeyAnswers()
    {
        QFETCH(int, key);
        OpenedWindow app{{"a.md", receipts()}};
        const auto outcome = [&app] {
            app.waitForWholeReview();
            const ReviewPtr review = app.folder.review();
            const Finding* finding = findingOf(*review, "SET-ALIKE");
            return finding ? QString(severityNames.nameOf(finding->severity))
                           : QString(findingOf(*review, "SET-ALIKE", State::Rejected) ? "rejected" : "");
        };
        stepToPair(app);
        QTRY_VERIFY(app.find<CodeView>("compared")->isVisible());
        OpenedWindow::press(Qt::ALT | Qt::Key(key));
        QTEST(outcome(), "expected");
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(outcome(), "minor");
    }

    void theWindowShowsAFamilyAsATable()
    {
        OpenedWindow app{{"a.md", family()}};
        stepToPair(app);
        auto* table = app.find<QTextBrowser>("comparedFamily");
        QTRY_VERIFY(table->isVisible());
        QVERIFY(table->toPlainText().trimmed().startsWith("REQ-3"));
        QCOMPARE(table->toPlainText().count("200 ms"), 4);
    }

    void similarRequirementsCanBeVisited()
    {
        OpenedWindow app{{"a.md", receipts()}};
        stepToPair(app);
        auto* similar = app.find<QListWidget>("similar");
        QTRY_VERIFY(similar->count() == 1 && similar->item(0)->text().startsWith("REQ-1 "));
        similar->setFocus();
        similar->setCurrentRow(0);
        OpenedWindow::press(Qt::Key_Return);
        QTRY_VERIFY(similar->count() == 1 && similar->item(0)->text().startsWith("REQ-4 "));
    }
};

SHALLOT_SUITE(TestAlikePairs)

} // namespace shallot::test

#include "test_alike_pairs.moc"
