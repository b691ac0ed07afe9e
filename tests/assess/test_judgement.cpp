#include "core/assess/remarks.h"
#include "core/assess/results.h"
#include "core/assess/sign_off.h"
#include "tests/support/command_line.h"
#include "tests/support/safety_concept.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestJudgement : public QObject {
    Q_OBJECT

    static bool record(Session& session, Result<Step> step)
    {
        const bool isDone = step && session.apply(*step);
        session.refresh(ReviewScope::ChangedDocuments);
        return isDone;
    }

    static QList<Inquiry> inquiriesOf(const Review& review, ItemRef item)
    {
        return inquiriesAt(review, {Reach::Requirement, item, {item}});
    }

    static QByteArray rated(const QByteArray& level)
    {
        return ".. req:: Fan\n   :id: A\n   :status: draft\n   :asil: " + level
               + "\n   :satisfies: B\n   :verification: tc__TBD\n   :allocated_to: ECU\n\n"
                 "   The fan shall have 3 blades.\n\n"
               + need("B", "The cooler shall have 1 fan.");
    }

private slots:
    void aPersonsWordCountsInEveryVerdict_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<bool>("raises");
        for (const QByteArray style : {"follow", "strict"}) {
            QTest::newRow(style + ", a no") << "style: " + style << false;
            QTest::newRow(style + ", a finding") << "style: " + style << true;
        }
    }

    void aPersonsWordCountsInEveryVerdict()
    {
        QFETCH(QByteArray, config);
        QFETCH(bool, raises);
        const Folder folder{{"a.rst", rated("B")}, {"shallot.yaml", config}};
        const auto session = folder.open();
        const ItemRef fan{0, 0};
        const auto verdicts = [&](const Review& review) {
            return QList{review.gradesOf(fan).wording, review.gradesOf(fan).overall, resultOf(review, fan)};
        };
        QCOMPARE(verdicts(*session->review()), QList<Grade>(3, Grade::Pass));
        QVERIFY(record(*session, raises
                                     ? raiseFinding(*session->review(), fan, {.reason = "too few"}, "tester")
                                     : answersTo(*session->review(), inquiriesOf(*session->review(), fan).first().parts,
                                                 Response::No, {}, "tester")));
        QCOMPARE(verdicts(*session->review()), QList<Grade>(3, Grade::Fail));
        QCOMPARE(verdicts(*folder.review()), QList<Grade>(3, Grade::Fail));
    }

    void aChangedSafetyAttributeReopensTheAnswers()
    {
        const Folder folder{{"a.rst", rated("B")}};
        const auto session = folder.open();
        QVERIFY(record(*session, answersTo(*session->review(), inquiriesOf(*session->review(), {0, 0}).first().parts,
                                           Response::No, {}, "tester")));
        folder.write("a.rst", rated("B").replace("draft", "valid"));
        QVERIFY(!inquiriesOf(*folder.review(), {0, 0}).first().isOpen());
        folder.write("a.rst", rated("D"));
        const ReviewPtr review = folder.review();
        const Inquiry reopened = inquiriesOf(*review, {0, 0}).first();
        QVERIFY(reopened.isOpen()
                && reopened.evidence(*review, Language::English).first().contains("from “asil: B” to “asil: D”"));
        QCOMPARE(resultOf(*review, {0, 0}), Grade::Pass);
    }

    void aWideAnswerLapsesOnlyForWhatHasChanged()
    {
        const Folder folder{{"a.md", safetyConcept(20)}};
        const QByteArray line =
            runCli(folder, "questions @").out.split('\n').value(questionsOfSet(*folder.review()).size());
        QVERIFY2(line.contains("SG-1,FSR-1,") && line.contains("\tC2\t"), line);
        const qsizetype open = Tally(*folder.review()).unanswered;
        QCOMPARE(runCli(folder, "answer @ " + line.left(12) + " yes").status, 0);
        QCOMPARE(Tally(*folder.review()).unanswered, open - 1);
        folder.write("a.md", folder.bytes("a.md").replace("sensor T5.", "sensor T55."));
        const ReviewPtr review = folder.review();
        QCOMPARE(partsToAnswer(inquiriesAt(*review, agendaOf(*review)[1]).first(), Response::Yes).size(), 1);
        // Each criterion can still be answered by itself.
        const QString style = QString(runCli(folder, "questions @ --all").out).split('\n').filter("FSR-1\tR39").first();
        QCOMPARE(runCli(folder, "answer @ " + style.left(12) + " no").status, 0);
        QCOMPARE(resultOf(*folder.review(), {0, 1}), Grade::Fail);
    }

    void filesOfOneRequirementAreAskedAboutTogether()
    {
        const Folder folder{{"sys/a.rst", need("A", "The fan shall run.")},
                            {"sys/b.rst", need("B", "The lamp shall glow.")}};
        const ReviewPtr review = folder.review();
        QStringList names;
        for (const Station& station : agendaOf(*review))
            names << station.name(review->project(), Language::English);
        QCOMPARE(names, QStringList({"The project as a whole", "sys/", "A … B", "A", "B"}));
    }

    void aSampleHasAllOfTheHighLevelsAndCanBeDrawnAgain()
    {
        const Folder folder{{"a.md", safetyConcept(100)}};
        const qsizetype whole = Tally(*folder.review()).questions;
        const Output drawn = runCli(folder, "sample @ --share 25 --seed 7");
        // All 20 of D, and a quarter of 40 of B, 20 of A and 20 of QM.
        QCOMPARE(drawn.out.count('\n'), 20 + 10 + 5 + 5);
        QVERIFY(drawn.out.startsWith("SG-1\nFSR-1\nFSR-2\n") && drawn.errors.contains("40 of the 100"));
        QCOMPARE(runCli(folder, "sample @").out, drawn.out);
        QVERIFY(Tally(*folder.review()).questions < whole * 2 / 3);
        QVERIFY(runCli(folder, "sample @ --share 25 --seed 8").out != drawn.out);
        QCOMPARE(runCli(folder, "sample @ --share 0").status, 2);
    }

    void anAssessorsSettingsAreKeptAndASignOffHoldsThem()
    {
        const Folder project{{"a.md", "- FR-1: The fan shall run quickly.\n"},
                             {"shallot.yaml", "version: 1\nterms: [Kalman]\n"}};
        const Folder log;
        const auto open = [&] {
            return Session::open({.paths = {project.path()}, .reviewer = "assessor", .assessmentFolder = log.path()})
                .value();
        };
        QVERIFY(open()->configure({{"rules", "R7", "off"}}));
        QVERIFY(!open()->configure({{"rules", "R8", "huge"}}));
        QCOMPARE(project.bytes("shallot.yaml"), "version: 1\nterms: [Kalman]\n");
        const auto restarted = open();
        QVERIFY(!findingOf(*restarted->review(), "R7") && restarted->settings().config.terms.size() == 1);
        QVERIFY(record(*restarted, planSignOff(*restarted, Conclusion::Passed, {})));
        QVERIFY(signOffsOf(*open()->review()).first().hasSettingsOf(*open()->review()));

        QCOMPARE(runCli(project, "proposals @ --import " + log.path()).status, 0);
        const Output check = runCli(project, "signoff @ --check");
        QVERIFY(check.status == 0 && check.out.contains("under other settings"));
        QCOMPARE(runCli(project, "review @ --fail-on major").status, 1);
        QCOMPARE(runCli(project, "review @ --fail-on major --as-signed signoff").status, 0);
        QCOMPARE(runCli(project, "review @ --as-signed other").status, 2);
    }

    void aSignOffHoldsTheOptionsOfItsCall()
    {
        const Folder folder{{"a.md", "- FR-1: The fan shall run.\n"}};
        QCOMPARE(runCli(folder, "signoff @ --style strict --system BCM").status, 0);
        const ReviewPtr review = folder.review();
        const Config held = parseConfig(signOffsOf(*review).first().configuration(*review).value(), {}).value();
        QVERIFY(held.style == Style::Strict && held.context.value(Party::System) == "BCM");
    }
};

SHALLOT_SUITE(TestJudgement)

} // namespace shallot::test

#include "test_judgement.moc"
