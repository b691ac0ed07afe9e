#include "core/assist/suggestions.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestRulesWindow : public QObject {
    Q_OBJECT

    using Fields = QList<std::pair<QString, QString>>;

    static void fill(OpenedWindow& app, const QString& field, const QString& text)
    {
        auto* widget = app.find<QWidget>(field);
        QVERIFY2(widget && widget->isVisible(), qPrintable(field));
        widget->setFocus();
        QTest::keySequence(widget, QKeySequence::SelectAll);
        // As an input method sends it, since keys cannot spell Hangul.
        QInputMethodEvent typed;
        typed.setCommitString(text);
        QApplication::sendEvent(widget, &typed);
    }

    static void addRule(OpenedWindow& app, const QString& id, RuleKind kind, const Fields& fields)
    {
        app.click("&New");
        fill(app, "rule-id", id);
        for (int step = 0; step < static_cast<int>(kind); ++step)
            QTest::keyClick(app.find<QComboBox>("rule-kind"), Qt::Key_Down);
        for (const auto& [name, text] : fields)
            fill(app, "rule-" + name, text);
    }

    static void openEditor(OpenedWindow& app)
    {
        app.find<QAction>("ownRules")->trigger();
        QVERIFY(QTest::qWaitForWindowExposed(app.find<QDialog>()));
    }

    static void showProfiles(OpenedWindow& app) { app.find<QDialog>()->findChild<QTabWidget*>()->setCurrentIndex(1); }
    static QString matches(OpenedWindow& app) { return app.find<QTextBrowser>("ruleMatches")->toPlainText(); }
    static void pressOk(OpenedWindow& app)
    {
        QTest::mouseClick(app.find<QDialog>()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
    }

    // After appendix C of the NASA Systems Engineering Handbook, in our own words.
    static void addRulesOfTheGuide(OpenedWindow& app)
    {
        using enum RuleKind;
        addRule(app, "NASA-OPERATIONS", Pattern,
                {{"sought", "<subject lemma:operator|crew>"},
                 {"message-en", "“{0}” describes an operation, not the product."},
                 {"bad", "The operator shall close the hatch."},
                 {"good", "The hatch shall alert the operator."}});
        addRule(app, "NASA-PRODUCT", Template,
                {{"sought", "(<condition> ,)? the … shall …"},
                 {"bad", "Heaters shall draw at most 20 W."},
                 {"good", "The heater shall draw at most 20 W."}});
        addRule(app, "NASA-UNVERIFIABLE", Words,
                {{"sought", "ad hoc\nportable\nusable"}, {"bad", "The radio shall be portable."}});
        addRule(app, "NASA-LY", Pattern,
                {{"sought", "<adverb text:*ly>"},
                 {"except", "only"},
                 {"bad", "The latch shall close gently."},
                 {"good", "The latch shall close only in orbit."}});
        addRule(app, "NASA-IZE", Pattern,
                {{"sought", "<verb text:*ize>"},
                 {"bad", "The computer shall prioritize the packets."},
                 {"good", "The computer shall show the size."}});
        addRule(app, "NASA-TASK", Pattern,
                {{"sought", "<subject lemma:contractor> <modal>"}, {"bad", "The contractor shall paint the hull."}});
        addRule(app, "NASA-RATIONALE", Field, {{"sought", "rationale"}, {"bad", "rationale:"}});
        addRule(app, "NASA-METHOD", Field,
                {{"sought", "method"},
                 {"oneOf", "test, demonstration, inspection, analysis"},
                 {"bad", "method: hope"},
                 {"good", "method: test"}});
        addRule(app, "NASA-ASSUMPTION", Question,
                {{"question-en", "Has the assumption been confirmed?"},
                 {"question-ko", "가정을 확인했습니까?"},
                 {"onlyIf", "<lemma:assume>"}});
        addRule(app, "NASA-SECTION", Question, {{"question-en", "Is each requirement in its proper section?"}});
    }

private slots:
    void tenRulesOfAGuideAreMadeInTheWindowAndWorkInAnotherProject()
    {
        const Folder other{{"spec.md", "| ID | Requirement | Rationale | Method |\n|-|-|-|-|\n| L-1 | The operator "
                                       "shall close the hatch. | Crew safety | Test |\n"
                                       "| L-2 | Heaters shall draw at most 20 W. | Power | Analysis |\n| L-3 | The "
                                       "radio shall form an ad hoc network. | | Test |\n"
                                       "| L-4 | The latch shall work silently. | Noise | Hope |\n| L-5 | The computer "
                                       "shall prioritize the packets. | Load | Test |\n"
                                       "| L-6 | The contractor shall paint the hull. | Rust | Inspection |\n| L-7 | "
                                       "The planner shall assume a crew of 4. | Mass | Analysis |\n"}};
        QCOMPARE(runCli(other, "review @ --fail-on minor").status, 0);
        {
            OpenedWindow app({{"a.md", "- FR-1: The pump shall run.\n"}});
            openEditor(app);
            addRulesOfTheGuide(app);
            for (const int row : {8, 1, 0})
                app.find<QDialog>()->findChild<QTreeWidget*>()->setCurrentItem(
                    app.find<QDialog>()->findChild<QTreeWidget*>()->topLevelItem(row));
            QVERIFY(app.find<QWidget>("rule-replace")->isVisible() && !app.find<QWidget>("rule-question")->isVisible());
            showProfiles(app);
            fill(app, "profileName", "Space guide");
            QTimer::singleShot(0, &app.shell.window(), [&] {
                auto* name = app.find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
                name->setText(other.path("guide.yaml"));
                QTest::keyClick(name, Qt::Key_Return);
            });
            app.click("&Export…");
            QVERIFY2(app.find<QLabel>("ruleStatus")->text().startsWith("The profile is written"),
                     qPrintable(app.find<QLabel>("ruleStatus")->text()));
            pressOk(app);
            QCOMPARE(app.folder.bytes("shallot.yaml").count("\n  NASA-"), 10);
        }
        other.write("shallot.yaml", "extends: guide.yaml\n");
        QCOMPARE(runCli(other, "rules --test --project @").status, 0);
        QCOMPARE(runCli(other, "review @ --fail-on minor").status, 1);
        QStringList found;
        const ReviewPtr review = other.review();
        for (const Finding& finding : review->findings())
            found << (finding.rule()->isOwn ? QStringList{review->itemOf(finding)->id + ' ' + finding.rule()->id}
                                            : QStringList());
        found.sort();
        QCOMPARE(found,
                 QStringList({"L-1 NASA-OPERATIONS", "L-2 NASA-PRODUCT", "L-3 NASA-RATIONALE", "L-3 NASA-UNVERIFIABLE",
                              "L-4 NASA-LY", "L-4 NASA-METHOD", "L-5 NASA-IZE", "L-6 NASA-TASK"}));
        const QByteArray questions = runCli(other, "questions @").out;
        QVERIFY(questions.contains("\tL-7\tNASA-ASSUMPTION\t") && questions.count("NASA-ASSUMPTION") == 1
                && questions.contains("NASA-SECTION"));
    }

    void matchesShowWhileTypingAndAWrongRuleIsNotSaved()
    {
        OpenedWindow app(
            {{"a.md", "- FR-1: The pump shall utilize the \\<b\\>bus.\n- FR-2: 유저는 문을 열어야 한다.\n"}});
        openEditor(app);
        addRule(app, "ACME-PLAIN", RuleKind::Words, {{"sought", "utilize = use"}});
        QTRY_VERIFY2(matches(app).contains("Matches in this project: 1.")
                         && matches(app).contains("→ The pump shall use the"),
                     qPrintable(matches(app)));
        QVERIFY2(matches(app).contains("<b"), qPrintable(matches(app)));
        fill(app, "rule-sought", "utilize = use\n유저 = 고객");
        QTRY_VERIFY(matches(app).contains("→ 고객은 문을 열어야 한다."));
        fill(app, "rule-good", "The fan shall utilize air.");
        QTRY_VERIFY(matches(app).contains("finds fault with a good example")
                    && matches(app).contains("<subject> The fan"));
        fill(app, "rule-good", "The fan shall use air.");
        fill(app, "rule-unless", "(a");
        QTRY_VERIFY(matches(app).contains("lacks a closing"));
        pressOk(app);
        QVERIFY(app.find<QLabel>("ruleStatus")->text().startsWith("Nothing was saved.")
                && !app.folder.entries().contains("shallot.yaml"));
        fill(app, "rule-unless", "(a)");
        QTest::keyClick(app.find<QDialog>(), Qt::Key_Escape);
        QVERIFY(app.find<QDialog>()->isVisible());
        pressOk(app);
        QTRY_COMPARE(app.states().filter("ACME-PLAIN").size(), 2);
        QCOMPARE(app.folder.bytes("shallot.yaml"),
                 "version: 1\nown_rules:\n  ACME-PLAIN:\n    words:\n      utilize: use\n      유저: 고객\n    unless: "
                 "'(a)'\n    severity: minor\n    good: 'The fan shall use air.'\n");
    }

    void aProfileIsTicked()
    {
        OpenedWindow app({{"a.md", "- FR-1: If the drain blocks, the washer shall stop the pump within 2 s.\n"}});
        openEditor(app);
        showProfiles(app);
        auto* profiles = app.find<QListWidget>("profiles");
        profiles->setCurrentItem(profiles->findItems("EARS", Qt::MatchStartsWith).first());
        QTest::keyClick(profiles, Qt::Key_Space);
        QTRY_COMPARE(app.find<QLineEdit>("rule-id")->text(), "EARS-FORM");
        pressOk(app);
        QCOMPARE(app.folder.bytes("shallot.yaml"), "version: 1\nextends: [ears]\n");
        QTRY_VERIFY(app.states().contains("EARS-THEN open"));
    }

    void theSettingsSearchRulesNameListsAndLeaveProfilesAlone()
    {
        OpenedWindow app(
            {{"a.md", "- FR-1: The pump shall run.\n"}, {"shallot.yaml", "extends: [automotive-frs, rfc-2119]\n"}});
        app.find<QAction>("projectSettings")->trigger();
        app.find<QDialog>()->findChild<QTabWidget*>()->setCurrentIndex(1);
        fill(app, "ruleSearch", "소문자 key");
        const auto* table = app.find<QTableWidget>("rules");
        QStringList shown;
        for (int row = 0; row < table->rowCount(); ++row)
            shown << (table->isRowHidden(row) ? QStringList() : QStringList{table->item(row, 0)->text()});
        QCOMPARE(shown, QStringList{"RFC-CAPITALS"});
        QCOMPARE(app.find<QComboBox>("P2")->currentText(), "As the profile says (Off)");
        QCOMPARE(app.find<QComboBox>("wordList")->currentText(), "Faults: vague words (R7) · vague");
        QTest::keyClick(app.find<QComboBox>("RFC-CAPITALS"), Qt::Key_End);
        pressOk(app);
        QCOMPARE(app.folder.bytes("shallot.yaml"),
                 "extends: [automotive-frs, rfc-2119]\nrules:\n  RFC-CAPITALS: off\n");
    }

    void theThirdRejectionOffersASetting()
    {
        OpenedWindow app({{"a.md", "- FR-1: The hub shall list relevant fans.\n- FR-2: The desk shall print relevant "
                                   "bills.\n- FR-3: The gate shall log relevant trucks.\n"
                                   "- FR-4: The kiln shall show relevant alarms.\n"}});
        app.find<QAction>("next")->trigger();
        for (int count = 0; count < 3; ++count) {
            QCOMPARE(app.banner("quieting"), "");
            app.find<QAction>("reject")->trigger();
            OpenedWindow::press(Qt::Key_Return);
        }
        QCOMPARE(app.banner("quieting"), "R7 has been rejected 3 times for “relevant”.");
        app.click("Let R7 allow “relevant”");
        QTRY_VERIFY(app.states().filter("R7").isEmpty());
    }

    void aProposalArrivesWhileTheWindowIsOpen()
    {
        OpenedWindow app({{"a.md", "- FR-1: The pump shall stop quickly.\n"}});
        const auto assistant =
            Session::open({.paths = {app.folder.path()}, .reviewer = assistantName("Drafter")}).value();
        Step step =
            suggestRewrite(*assistant, {0, 0}, {"The pump shall stop within 2 s."}, "<i>as</i> SYS-4 asks").value();
        QVERIFY(assistant->apply(step));
        QTRY_COMPARE_WITH_TIMEOUT(app.banner("suggestions"), "Proposals of an assistant that wait for you: 1.", 20'000);
        app.click("Show the proposals");
        const QString shown = app.find<QWidget>("proposalPane")->findChild<QTextBrowser*>()->toPlainText();
        for (const char* wanted :
             {"Values change: nothing → “2 s”", "It resolves R7 “quickly”", "Drafter (assistant)", "<i>as</i>"})
            QVERIFY2(shown.contains(wanted), qPrintable(shown));
        app.click("&Apply");
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: The pump shall stop within 2 s.\n");
    }
};

SHALLOT_SUITE(TestRulesWindow)

} // namespace shallot::test

#include "test_rules_window.moc"
