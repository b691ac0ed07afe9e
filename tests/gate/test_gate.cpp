#include "core/gate/gate.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestGate : public QObject {
    Q_OBJECT

    static Output cli(const Folder& folder, const QString& call)
    {
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli",
                   (call + " --lang en").split(' ').replaceInStrings("@", folder.path()));
    }

    static QJsonValue gateOf(const Folder& folder)
    {
        return QJsonDocument::fromJson(cli(folder, "gate @ --format json").out)["features"][0];
    }

    static void change(const Folder& folder, const QString& name, const QByteArray& from, const QByteArray& to)
    {
        folder.write(ovenPathOf(name), folder.bytes(ovenPathOf(name)).replace(from, to));
    }

private slots:
    void readsTheTicketBesideTheFeature_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("tiers");
        QTest::newRow("clean") << "spec.md"
                               << "x"
                               << "x"
                               << " / ";
        QTest::newRow("invariant") << "spec.md"
                                   << "shut\n"
                                   << "shut\n#### oven.BAK1.R2 — It never smokes\n"
                                   << "SCN-COVERAGE / ";
        QTest::newRow("criterion") << "spec.md"
                                   << "shut\n"
                                   << "shut\n#### oven.BAK1.R2 — It beeps\n"
                                   << " / SCN-COVERAGE";
        QTest::newRow("in a comment") << "spec.md"
                                      << "shut\n"
                                      << "shut\n<!--\n#### oven.BAK1.R2 — It beeps\n-->\n"
                                      << " / ";
        QTest::newRow("excluded") << "ticket.md"
                                  << "none"
                                  << "\n  - `Steam` baking\n  - a: b"
                                  << "SCN-SCOPE / ";
        QTest::newRow("no exclusions") << "ticket.md"
                                       << "out_of_scope: none\n"
                                       << ""
                                       << "SCN-CONTEXT / ";
        QTest::newRow("Windows") << "ticket.md"
                                 << "\n"
                                 << "\r\n"
                                 << " / ";
        QTest::newRow("lost parent") << "spec.md"
                                     << "## Jobs"
                                     << "## Parent References\n- **Parent:** P9\n## Jobs"
                                     << "SCN-CONTEXT / ";
    }

    void readsTheTicketBesideTheFeature()
    {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Folder folder;
        writeOvenTicket(folder);
        change(folder, file, from.toUtf8(), to.toUtf8());
        const ReviewPtr review = folder.review();
        const Gate gate(*review, featuresOf(review->project()).at(0));
        const auto rulesOf = [](const QList<const Finding*>& findings) {
            QStringList rules;
            for (const Finding* finding : findings)
                rules << finding->rule()->id;
            rules.removeDuplicates();
            return rules.join(' ');
        };
        QTEST(rulesOf(gate.mustFix) + " / " + rulesOf(gate.shouldStrengthen), "tiers");
    }

    void theLedgerStandsInForAMissingFeature()
    {
        const Folder folder;
        writeOvenTicket(folder);
        QVERIFY(QFile::remove(folder.path(ovenPathOf("oven.feature"))));
        folder.write(ovenPathOf("test-definitions.md"),
                     "## Rule: Heat\n\n### Scenario: Heating\n\n**Given** a tray\n"
                     "**When** I start the oven\n**Then** everything works\n\n- [ ] RED\n");
        QVERIFY(findingOf(*folder.review(), "SCN-VACUOUS"));
    }

    void theReportLeadsWithTheTallyAndJoinsThreeOfAKind()
    {
        const QString steps = "Given tray %1\nWhen I start the oven\nThen everything works\n";
        const Folder folder{{"a.feature", featureWith(steps.arg(1) + "Scenario: *B*\n" + steps.arg(2) + "Scenario: C\n"
                                                      + steps.arg(3))}};
        const Output output = cli(folder, "gate @");
        QCOMPARE(output.status, 1);
        for (const char* part : {"**Findings:** 3 must-fix", "request_changes", "heating (line 3), b (line 7), c",
                                 "**everything works**", "**Next:**"})
            QVERIFY2(output.out.contains(part), part + output.out);
        QCOMPARE(output.out.count("Representative"), 1);

        const Output hints = cli(folder, "gate @ --authoring");
        QCOMPARE(hints.status, 0);
        QVERIFY(hints.out.contains("everything works") && !hints.out.contains("request_changes"));
        QCOMPARE(cli(folder, "report @ --pdf @/r.pdf").status, 0);
        QVERIFY(textOfPdf(folder.path("r.pdf")).contains("3 must-fix"));
    }

    void aBoundaryMayBeTriedInWords()
    {
        const Folder folder{
            {"a.feature", "Feature: Trays\n Rule: At most 2 trays\n  Scenario: Full\n   Given One tray and two lids\n"
                          "   When a three-legged tray is added\n   Then the oven shows \"full\"\n"}};
        QCOMPARE(gateOf(folder)["checklist"][0]["remarks"][0], "Around the limit 2, no scenario has 3.");
    }

    void anAnswerHoldsUntilItsEvidenceChanges()
    {
        const Folder folder;
        writeOvenTicket(folder);
        const QJsonArray checklist = gateOf(folder)["checklist"].toArray();
        const auto invariant = std::find_if(checklist.begin(), checklist.end(),
                                            [](const QJsonValue& entry) { return entry["lens"] == "invariant"; });
        QVERIFY(invariant != checklist.end());
        QCOMPARE(cli(folder, "answer @ " + (*invariant).toObject()["id"].toString() + " no").status, 0);
        QCOMPARE(gateOf(folder)["verdict"], "request_changes");
        change(folder, "oven.feature", "is refused", "is refused with a beep");
        QCOMPARE(gateOf(folder)["verdict"], "approve");
        QCOMPARE(cli(folder, "answer @ 123 yes").status, 2);
    }

    void aStampNeedsAnotherPersonAndLapsesWithAnyInput()
    {
        const Folder folder;
        writeOvenTicket(folder);
        const auto check = [&] { return cli(folder, "stamp @ --check"); };
        QCOMPARE(check().status, 1);
        QCOMPARE(cli(folder, "stamp @ --author Writer --reviewer writer").status, 1);
        QCOMPARE(check().status, 1);
        QCOMPARE(cli(folder, "stamp @ --author writer --reviewer reader").status, 0);
        change(folder, "spec.md", "\n", "\r\n");
        QCOMPARE(check().status, 0);
        change(folder, "personas.md", "bakes", "sells");
        QCOMPARE(check().status, 1);
        QVERIFY(check().out.contains("personas.md"));

        change(folder, "oven.feature", "the display shows \"Heating\"", "everything works");
        QVERIFY(cli(folder, "stamp @ --author writer --reviewer reader").errors.contains("Must Fix"));
        folder.write("features/.shallot/stamps/oven.feature.json", "{");
        QCOMPARE(gateOf(folder)["stamp"], "damaged");
    }
};

SHALLOT_SUITE(TestGate)

} // namespace shallot::test

#include "test_gate.moc"
