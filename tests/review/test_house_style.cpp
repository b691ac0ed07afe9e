#include "core/report/reference.h"
#include "core/report/renderers.h"
#include "core/report/summary.h"
#include "core/review/habit_answers.h"
#include "core/review/item_verdicts.h"

#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestHouseStyle : public QObject {
    Q_OBJECT

    // One requirement for each frame, which has "%" for its own object.
    static QByteArray written(const QByteArrayList& frames)
    {
        QByteArray text;
        int number = 0;
        for (QByteArray frame : frames) {
            const QByteArray id = QByteArray::number(++number);
            text += "- FR-" + id + ": " + frame.replace('%', "V" + id) + '\n';
        }
        return text;
    }

    static QByteArrayList times(int count, const char* frame) { return QByteArrayList(count, frame); }

    // "RULE excerpt severity" for the habits, and for what is shown of those rules.
    static QString shownBy(const Review& review, const QStringList& rules = {"P2", "KO-ENDING"})
    {
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id.startsWith("STYLE-"))
                all << finding.rule()->id.mid(6) + ' ' + finding.excerpt() + ' '
                           + severityNames.nameOf(finding.severity);
            else if (rules.contains(finding.rule()->id) && finding.severity != Severity::Note)
                all << finding.rule()->id + ' ' + finding.excerpt();
        }
        all.sort();
        return all.join(", ");
    }

    static QString idOfHabit(const Folder& folder) { return findingOf(*folder.review(), "STYLE-HABIT")->id(); }

    static QString gradesOf(const Review& review, qsizetype item = 0)
    {
        const Scorecard card = review.scorecardOf({0, item});
        return gradeNames.nameOf(card.wording) + ' ' + gradeNames.nameOf(card.traceability);
    }

    static constexpr const char* shall = "The kiln shall record the value %.";
    static constexpr const char* must = "The kiln must record the value %.";
    static constexpr const char* will = "The kiln will record the value %.";
    static constexpr const char* should = "The kiln should record the value %.";

private slots:
    void aFitCriterionGivesTheMeasure_data()
    {
        QTest::addColumn<QByteArray>("below");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a fit criterion") << QByteArray("Fit criterion: Nine in ten potters fire it unaided.") << "";
        QTest::newRow("one that is open") << QByteArray("Fit criterion: TBD") << "R7 intuitive";
        QTest::newRow("acceptance with a figure") << QByteArray("Acceptance criteria: fired in 5 steps.") << "";
        QTest::newRow("acceptance without") << QByteArray("Acceptance criteria: potters like it.") << "R7 intuitive";
        QTest::newRow("a rationale") << QByteArray("Rationale: Potters have 2 wet hands.") << "R7 intuitive";
    }

    void aFitCriterionGivesTheMeasure()
    {
        QFETCH(QByteArray, below);
        const Folder folder{{"a.md", "FR-1: The kiln shall be intuitive.\n\n" + below + '\n'}};
        QTEST(shownBy(*folder.review(), {"R7"}), "shown");
    }

    void aPreviewIsWeighedLikeTheReview()
    {
        const auto wordingOfEdit = [](const QByteArray& below) {
            const Folder folder{{"a.md", "FR-1: The kiln shall log the load.\n\n" + below + '\n'}};
            const Scorecard card = folder.review()->scorecardWith({0, 0}, {"The kiln shall be user-friendly.", {}});
            return gradeNames.nameOf(card.wording);
        };
        QCOMPARE(wordingOfEdit("Rationale: Potters have wet hands."), "fail");
        QCOMPARE(wordingOfEdit("Fit criterion: Nine in ten potters fire it unaided."), "pass");
    }

    void onlyAHabitOfBindingIsExplainedByThatExample()
    {
        const auto hasExample = [](const QByteArray& text) {
            const Folder folder{{"a.md", text}};
            const auto review = folder.review();
            return partsOf(*findingOf(*review, "STYLE-HABIT"), Language::English).last().kind
                   == ReferenceEntry::Part::Kind::Good;
        };
        QVERIFY(hasExample(written(times(5, will))));
        QVERIFY(!hasExample(written(times(5, "The kiln shall be able to record the value %."))));
    }

    void learnsTheBindingWord_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const QByteArrayList& frames, const char* shown, const char* lead = "") {
            QTest::newRow(name) << QByteArray(lead + written(frames)) << shown;
        };
        const QByteArrayList capitals{"The kiln MUST record the value %.", "The kiln MUST NOT lose the value %.",
                                      "The kiln SHOULD record the value %.", "The kiln MAY record the value %."};
        row("shall", times(5, shall), "");
        row("too few for a habit", times(2, will), "P2 will, P2 will");
        row("will", times(5, will), "HABIT will minor");
        row("must is hardly worth a word", times(5, must), "HABIT must note");
        row("should", times(5, should), "HABIT should minor");
        row("the present tense", times(5, "The kiln records the value %."), "HABIT no-binding-word note");
        row("capitals", capitals, "HABIT key-words note");
        row("small letters among capitals", capitals + times(1, should), "HABIT key-words note, P2 should");
        row("defined key words", times(3, shall) + times(2, should), "HABIT key-words note",
            "Key words follow RFC 2119.\n\n");
        row("a slip among shall", times(8, shall) + times(1, will), "");
        row("a slip in a short document", times(5, shall) + times(1, will), "P2 will");
        row("should among must", times(5, must) + times(1, should), "HABIT must note, P2 should");
        row("shall among must", times(5, must) + times(1, shall), "DEPARTURE shall note, HABIT must note");
        row("shall among will", times(5, will) + times(1, shall), "DEPARTURE shall note, HABIT will minor");
        row("no word prevails", times(3, will) + times(3, should) + times(2, shall), "HABIT mixed minor");
        row("a second word", times(20, shall) + times(6, should), "HABIT should note");
        row("shall and should as priorities", times(6, shall) + times(6, should), "HABIT mixed note");
        row("too many to be slips", times(20, shall) + times(3, should), "");
        row("must among shall", times(8, shall) + times(1, must), "");
        row("should defined as a preference", times(3, shall) + times(2, should), "HABIT key-words note",
            "Should: a preferred feature.\n\n");
        row("should defined in a sentence", times(3, shall) + times(2, should), "HABIT key-words note",
            "Whatever has the word *should* is optional.\n\n");
        row("a Korean statement", times(5, "가마는 % 값을 기록한다."), "HABIT ~한다 minor");
        row("a Korean noun ending", times(5, "가마는 % 값을 기록해야 함"), "HABIT ~해야 함 minor");
    }

    void learnsTheBindingWord()
    {
        QFETCH(QByteArray, text);
        QTEST(shownBy(*Folder{{"a.md", text}}.review()), "shown");
        QVERIFY(!findingOf(*Folder{{"a.md", text}, {"shallot.yaml", "style: strict"}}.review(), "STYLE-HABIT"));
    }

    void foldsOtherHabits_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("no subject") << written(times(5, "Shall record the value %.")) << "HABIT no-subject note";
        QTest::newRow("no Korean subject") << written(times(5, "% 값을 기록해야 한다.")) << "HABIT no-subject minor";
        QTest::newRow("one without a subject")
            << written(times(5, shall) + times(1, "Shall record the value %.")) << "P1 Shall";
        QTest::newRow("no times") << written(times(5, "When the door opens, the kiln shall close the valve %."))
                                  << "HABIT no-times note";
        QTest::newRow("ability") << written(times(5, "The kiln shall be able to record the value %."))
                                 << "HABIT ability note";
        QTest::newRow("numbers for ids") << written(times(6, shall)).replace("- FR-", "").replace(':', '.') << "";
        QByteArray unnamed;
        for (const char* thing : {"load", "time", "heat", "gas", "draught", "weight"})
            unnamed += QByteArray("- The kiln shall record the ") + thing + ".\n";
        QTest::newRow("neither ids nor numbers") << unnamed << "HABIT no-ids minor";
    }

    void foldsOtherHabits()
    {
        QFETCH(QByteArray, text);
        QTEST(shownBy(*Folder{{"a.md", text}}.review(), {"P1", "KO-SUBJECT", "P5", "R10"}), "shown");
    }

    void aSlipStandsForAWordOfTheDocument()
    {
        const Folder folder{
            {"a.md", written(times(3, "The rover shall record the value %.") + times(1, "The rovel shall stop."))}};
        const auto review = folder.review();
        QCOMPARE(findingOf(*review, "R13")->arguments(), QStringList{"rover"});
    }

    void designTextIsNotAskedForShall()
    {
        const QByteArray body = ":: T\n   :id: A\n\n   The planner keeps a table of rates.\n";
        QCOMPARE(shownBy(*Folder{{"a.rst", ".. spec" + body}}.review()), "HABIT design note");
        QCOMPARE(shownBy(*Folder{{"a.rst", ".. req" + body}}.review()), "P2 keeps");
    }

    void shortFilesOfAFolderShareAStyle()
    {
        const Folder folder;
        for (const QByteArray name : {"a", "b", "c", "d"})
            folder.write("r/" + name + ".md", "- FR-1: The kiln will record the value " + name + "_1.\n");
        QCOMPARE(shownBy(*folder.review()), "HABIT will minor");
        const auto session = folder.open();
        QVERIFY(session->configure({entryKeeping(*session->review(), *findingOf(*session->review(), "STYLE-HABIT"))}));
        QCOMPARE(shownBy(*folder.review()), "HABIT will note");
    }

    void casesAreNotesThatLowerNothingAndCountNowhere()
    {
        const ReviewPtr review = Folder{{"a.md", written(times(5, will))}}.review();
        const Finding& single = *findingOf(*review, "P2");
        QCOMPARE(single.convention, findingOf(*review, "STYLE-HABIT")->id());
        QVERIFY(single.fix() && single.severity == Severity::Note);
        QCOMPARE(gradesOf(*review), "pass not_checked");
        QCOMPARE(review->scorecardOf({0, 0})[Axis::Atomicity].score, 1);
        QCOMPARE(std::ranges::count(criteriaOf(*review, {0, 0}), Outcome::Fail, &CriterionOutcome::outcome), 0);
        QCOMPARE(Summary(*review).findings, 1);
        for (const char* format : {"text", "markdown", "csv", "codequality"})
            QVERIFY2(!renderers()[format](*review, Language::English).contains("P2"), format);
        QVERIFY(
            renderers()["json"](*review, Language::English).contains("\"convention\":\"" + single.convention.toUtf8()));
        QVERIFY(renderers()["text"]({*review, {.severity = Severity::Note}}, Language::English).contains("P2"));
    }

    void aRuleWithTheProjectsOwnSeverityIsNotFolded()
    {
        const Folder folder{{"a.md", written(times(4, will))}, {"shallot.yaml", "rules: {P2: major}"}};
        QCOMPARE(shownBy(*folder.review()), "P2 will, P2 will, P2 will, P2 will");
    }

    void idsThatStartAnewAreOneBlocker()
    {
        const QByteArray first = written(times(4, shall));
        const QByteArray text =
            "# Firing\n\n" + first + "\n# Cooling\n\n" + QByteArray(first).replace("record", "show");
        QCOMPARE(Summary(*Folder{{"a.md", text}}.review()).openCount(Severity::Blocker), 1);
        QCOMPARE(
            Summary(*Folder{{"a.md", text}, {"shallot.yaml", "style: strict"}}.review()).openCount(Severity::Blocker),
            4);
    }

    void aRecurringUnknownWordIsATermOnlyIfItIsShort()
    {
        QCOMPARE(shownBy(*Folder{{"a.md", written(times(4, "The kiln shall raise the line commnd for %."))}}.review()),
                 "HABIT R13 commnd note");
        QCOMPARE(shownBy(*Folder{{"a.md", written(times(4, "The kiln shall record the temprature %."))}}.review()),
                 "HABIT R13 temprature minor");
    }

    void convertingIsOneDecision()
    {
        const Folder folder{{"a.md", written(times(5, will))}};
        const QString id = idOfHabit(folder);
        runCli(folder, "fix @ --unsafe");
        QCOMPARE(folder.bytes("a.md"), written(times(5, will)));
        QCOMPARE(runCli(folder, "decide @ " + id + " convert").out, "Converted 5 of 5 cases.\n");
        QCOMPARE(folder.bytes("a.md"), written(times(5, shall)));
        QCOMPARE(runCli(folder, "decide @ " + id + " keep").status, 2);
        runCli(folder, "report @ --pdf @/r.pdf");
        QVERIFY(textOfPdf(folder.path("r.pdf")).contains("The kiln willshall record the value V5."));
    }

    void keepingIsSavedAndStopsTheFixes()
    {
        const Folder folder{{"a.md", written(times(5, must))}};
        QVERIFY(runCli(folder, "fix @ --diff").out.contains("shall"));
        QCOMPARE(runCli(folder, "decide @ " + idOfHabit(folder) + " keep").status, 0);
        QCOMPARE(folder.bytes("shallot.yaml"), "version: 1\nhouse_style:\n  a.md: [must]\n");
        QCOMPARE(runCli(folder, "fix @ --diff").out, "");
        QVERIFY(!folder.review()->rewriteOf({0, 0}));
        QVERIFY(runCli(folder, "review @").out.contains("Kept as house style: a.md (must)."));
        QVERIFY(runCli(folder, "review @ --style strict").out.contains("minor P2"));
        QCOMPARE(runCli(folder, "review @ --style loose").status, 2);
    }

    void gradesFollowWhatIsShown_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("wording");
        QTest::addColumn<double>("atomicity");
        const auto row = [](const char* statement, const char* wording, double atomicity) {
            QTest::newRow(statement) << QByteArray(statement) << wording << atomicity;
        };
        row("The kiln shall record the load.", "pass", 1);
        row("The kiln shall record the load and the time.", "pass", 1);
        row("The kiln shall record the temprature.", "needs_work", 1);
        row("The kiln shall move enough air.", "fail", 1);
        row("The kiln shall hold 5 kg. The kiln shall not hold 5 kg.", "fail", 0);
        row("Der Ofen muss die Last mit der Waage messen.", "not_checked", -1);
    }

    void gradesFollowWhatIsShown()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QString, wording);
        const ReviewPtr review =
            Folder{{"a.md", "- FR-1: " + statement + '\n'}, {"shallot.yaml", "rules: {R19: off, R22: off}"}}.review();
        QCOMPARE(gradesOf(*review), wording + " not_checked");
        QTEST(review->scorecardOf({0, 0})[Axis::Atomicity].score.value_or(-1), "atomicity");
    }

    void severalObligationsAreNotAtomicWhateverTheWord()
    {
        const QByteArray text =
            written(times(1, "The kiln must lock the door, print the report and dim the lamp.") + times(4, must));
        const ReviewPtr review = Folder{{"a.md", text}}.review();
        QCOMPARE(review->scorecardOf({0, 0})[Axis::Atomicity].score, 0);
        QCOMPARE(review->scorecardOf({0, 1})[Axis::Atomicity].score, 1);
    }

    void noLinkMakesOneWordVerifiable()
    {
        const Folder folder{
            {"a.rst", ".. req:: T\n   :id: A\n   :verification: T_1\n\n   an\n\n.. test:: T\n   :id: T_1\n"}};
        QCOMPARE(folder.review()->scorecardOf({0, 0})[Axis::Verifiability].score, 0);
    }

    void aGapInTheCoverageIsNoPass()
    {
        const QByteArray body = "\n\n   The kiln shall record the value ";
        const Folder folder{{"a.rst", ".. req:: T\n   :id: R_1\n   :satisfies: G_1\n   :checked_by: T_1" + body
                                          + "V1.\n\n" + ".. req:: T\n   :id: R_2\n   :satisfies: G_1" + body + "V2.\n\n"
                                          + ".. req:: T\n   :id: R_3\n   :satisfies: G_2\n   :checked_by: T_1" + body
                                          + "V3.\n\n.. story:: T\n   :id: G_1\n\n.. test:: T\n   :id: T_1\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(gradesOf(*review, 0), "pass pass");
        QCOMPARE(gradesOf(*review, 1), "pass needs_work");
        QCOMPARE(gradesOf(*review, 2), "pass fail");
        QVERIFY(noticesOf(*review, Language::English).join(' ').contains("own links: checked_by"));
    }

    void aPersonsNoFailsTheWording()
    {
        const Folder folder{{"a.md", written(times(1, shall))}};
        const QString question = statementId(folder.review()->project().item({0, 0}), "C1");
        QCOMPARE(runCli(folder, "answer @ " + question + " no --reason unasked").status, 0);
        QCOMPARE(gradesOf(*folder.review()), "fail not_checked");
    }

    void pairsNeedTheSamePlace_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const QByteArray& one, const QByteArray& between, const QByteArray& other,
                            const char* shown) {
            QTest::newRow(name) << "a.md"
                                << QByteArray("# Kiln\n\n- FR-1: " + one + '\n' + between + "- FR-2: " + other + '\n')
                                << shown;
        };
        const QByteArray heading = "\n## Cooling\n\n";
        const QByteArray logs = "The kiln shall log the load.";
        const QByteArray refuses = "If the specified zone is unknown, the kiln shall reject the command.";
        row("side by side", logs, "", logs, "SET-DUPLICATE major");
        row("under two headings", logs, heading, logs, "");
        row("pointing words side by side", refuses, "", refuses, "SET-DUPLICATE major");
        row("pointing words after two lead-ins", refuses, "\nFor draining:\n\n", refuses, "");
        row("values side by side", "The delay shall be 2 s.", "", "The delay shall be 5 s.", "SET-CONFLICT blocker");
        row("values under two headings", "The delay shall be 2 s.", heading, "The delay shall be 5 s.",
            "SET-CONFLICT minor");
        row("unnamed commands", "Upon receipt of a command, the kiln shall open the vent.", "",
            "Upon receipt of a command, the kiln shall close the vent.", "");
        row("one named command", "Upon receipt of a Purge command, the kiln shall open the vent.", "",
            "Upon receipt of a Purge command, the kiln shall close the vent.", "SET-CONFLICT blocker");
        QTest::newRow("table cells") << "a.md"
                                     << QByteArray(
                                            "| Mode | Behaviour |\n|---|---|\n| Idle | The lamp shall be off. |\n"
                                            "| Firing | The lamp shall be on. |\n| Cooling | The lamp shall be on. |\n")
                                     << "";
        QTest::newRow("a glossary reference")
            << "a.rst"
            << QByteArray(need("A", "The :term:`Gas Valve` shall seal the :term:`burners <burner>`.")
                          + need("B", "The gas valve shall seal the burners."))
            << "SET-DUPLICATE major";
    }

    void pairsNeedTheSamePlace()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const ReviewPtr review = Folder{{file, text}}.review();
        QStringList pairs;
        for (const Finding& finding : review->findings()) {
            if (finding.rule()->isMutual && finding.severity != Severity::Note)
                pairs << finding.rule()->id + ' ' + severityNames.nameOf(finding.severity);
        }
        QTEST(pairs.join(", "), "shown");
    }

    void aShortLineInAForeignDocumentIsNotEnglish()
    {
        const Folder folder{
            {"a.md", written(times(3, "Der Ofen muss den Wert % mit der Waage messen.") + times(1, "Start Timer"))}};
        QCOMPARE(statesOf(*folder.review()), QStringList{"DOC-LANGUAGE open"});
    }
};

SHALLOT_SUITE(TestHouseStyle)

} // namespace shallot::test

#include "test_house_style.moc"
