#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

#include "core/gate/suite_overview.h"

namespace shallot::test {

class TestScenarioSuite : public QObject {
    Q_OBJECT

    static QByteArray starting(const QString& outcome)
    {
        return featureWith("Given the door is shut\nWhen I start the oven\nThen " + outcome);
    }

private slots:
    void filesOfOneSuiteAreCompared_data()
    {
        QTest::addColumn<QString>("otherFile");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("rule");
        QTest::newRow("conflict") << "features/b.feature"
                                  << "the fan is off"
                                  << "SCN-CONFLICT";
        QTest::newRow("duplicate") << "features/sub/b.feature"
                                   << "the fan is on"
                                   << "SCN-DUPLICATE";
        QTest::newRow("compatible") << "features/b.feature"
                                    << "the lamp is off"
                                    << "";
        QTest::newRow("another suite") << "toy/features/b.feature"
                                       << "the fan is off"
                                       << "";
    }

    void filesOfOneSuiteAreCompared()
    {
        QFETCH(QString, otherFile);
        QFETCH(QString, outcome);
        const ReviewPtr review =
            Folder{{"features/a.feature", starting("the fan is on")}, {otherFile, starting(outcome)}}.review();
        QString rule;
        for (const Finding& finding : review->findings()) {
            if (finding.related().isEmpty())
                continue;
            rule += finding.rule()->id;
            QCOMPARE(review->documentOf(finding)->file, otherFile);
            QVERIFY(finding.message(Language::English).contains("Heating (features/a.feature:3)"));
        }
        QTEST(rule, "rule");
    }

    void anotherFileMayForceTheOtherOutcome()
    {
        const Folder folder{{"a.feature", starting("no alert is sent")}};
        QVERIFY(findingOf(*folder.review(), "SCN-VACUOUS"));
        folder.write("b.feature", featureWith("When the loaf burns\nThen an alert is sent to the baker"));
        QVERIFY(!findingOf(*folder.review(), "SCN-VACUOUS"));
    }

    void aProposalHasTheSuitesWording_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("known");
        QTest::addColumn<QString>("proposed");
        QTest::newRow("perfect") << "I buy 2 trays"
                                 << "I have bought 5 trays"
                                 << "I have bought 2 trays";
        QTest::newRow("state") << "I open the door"
                               << "the door is open"
                               << "the door is open";
        QTest::newRow("unknown") << "I buy 2 trays"
                                 << "a tray"
                                 << "";
        QTest::newRow("other role") << "I pay"
                                    << "I am paid"
                                    << "";
        QTest::newRow("under way") << "I log in"
                                   << "I am logging in"
                                   << "";
        QTest::newRow("other way") << "I move 5 to \"a\""
                                   << "I have moved 5 from \"a\""
                                   << "";
    }

    void aProposalHasTheSuitesWording()
    {
        QFETCH(QString, given);
        QFETCH(QString, known);
        QFETCH(QString, proposed);
        const Folder folder{{"a.feature", featureWith("Given " + given + "\nWhen I start the oven\nThen it is hot")},
                            {"b.feature", featureWith("Given " + known + "\nWhen I leave\nThen the lamp is off")}};
        QCOMPARE(decide(*folder.open(), "SCN-GIVEN-ACTION", {}).isEmpty(), !proposed.isEmpty());
        QVERIFY(folder.bytes("a.feature").contains(("Given " + (proposed.isEmpty() ? given : proposed)).toUtf8()));
    }

    void anOutcomeIsNotRewordedIntoAnUnknownStep()
    {
        const Folder folder{{"a.feature", starting("the first tray is \"A\"\nAnd the status is 200 or 204")}};
        ReviewPtr review = folder.review();
        QVERIFY(!findingOf(*review, "SCN-ORDER")->fix());
        QVERIFY(findingOf(*review, "SCN-THEN-OR")->slot().isEmpty());
        folder.write("b.feature", featureWith("When I ask\nThen one tray is \"B\"\nAnd the status is 404"));
        review = folder.review();
        QVERIFY(findingOf(*review, "SCN-ORDER")->fix());
        QVERIFY(!findingOf(*review, "SCN-THEN-OR")->slot().isEmpty());
    }

    void aSplitCopiesNoScenarioOfAnotherFile()
    {
        const Folder folder{{"a.feature", starting("the fan is on\nWhen I empty the bin\nThen the bin is light")}};
        QVERIFY(findingOf(*folder.review(), "SCN-ATOMIC")->fix());
        folder.write("b.feature", starting("the fan is on"));
        QVERIFY(!findingOf(*folder.review(), "SCN-ATOMIC")->fix());
    }

    void aSuiteThatHardlyUsesThenIsNotSentBackForEachScenario()
    {
        QByteArray text = "Feature: Oven\n";
        for (int heat = 0; heat < 10; ++heat)
            text += "Scenario: Heat\nWhen I set " + QByteArray::number(heat) + " degrees\n";
        const Folder folder{{"a.feature", text}};
        QCOMPARE(findingOf(*folder.review(), "SCN-STEPS")->severity, Severity::Minor);
        folder.write("shallot.yaml", "style: strict\n");
        QCOMPARE(findingOf(*folder.review(), "SCN-STEPS")->severity, Severity::Blocker);
    }

    void theOverviewCountsFeaturesByVerdict()
    {
        const ReviewPtr review =
            Folder{{"a.feature", starting("the fan is on")}, {"b.feature", starting("everything works")}}.review();
        const SuiteOverview overview(*review);
        QCOMPARE(overview.scenarios, 2);
        QCOMPARE(overview.ready.scenarios, QSet<QString>{"a.feature#heating"});
        QCOMPARE(overview.needingChanges.count, 1);
        QCOMPARE(overview.checks.first().failing, QSet<QString>{"b.feature#heating"});
    }
};

SHALLOT_SUITE(TestScenarioSuite)

} // namespace shallot::test

#include "test_scenario_suite.moc"
