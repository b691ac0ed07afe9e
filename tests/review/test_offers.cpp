#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestOffers : public QObject {
    Q_OBJECT

    static Output shallotCli(const QStringList& arguments)
    {
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli", arguments + QStringList{"--lang", "en"});
    }

    static QJsonValue findingInJson(const Folder& folder, const QString& rule)
    {
        const QJsonArray all =
            QJsonDocument::fromJson(shallotCli({"review", folder.path(), "--format", "json"}).out)["findings"]
                .toArray();
        const auto found =
            std::find_if(all.begin(), all.end(), [&](const QJsonValue& one) { return one["rule"] == rule; });
        return found == all.end() ? QJsonValue() : QJsonValue(*found);
    }

private slots:
    void aChangeOfMeaningIsOnlyAcceptedByItself()
    {
        const Folder folder{{"a.md", "- FR-1: The fan should stop.\n- FR-2: The lamp must glow.\n"}};
        const auto session = folder.open();
        Step step;
        QCOMPARE(
            decide(*session, {}, {session->review()->openIdsOf({0, 0}) + session->review()->openIdsOf({0, 1})}, &step),
            "");
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The fan should stop.\n- FR-2: The lamp shall glow.\n");
        QCOMPARE(step.skipped.size(), 1);
        QVERIFY(!session->review()->rewriteOf({0, 0}));
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The fan shall stop.\n- FR-2: The lamp shall glow.\n");
    }

    void fixSaysWhatItSkippedAndWhy()
    {
        const Folder folder{
            {"a.md", "- FR-1: The fan should stop.\n"},
            {"b.xlsx", fileFromSketch("xlsx", "ID|FR-2|FR-3\nRequirement|The hub must dim the lamp and stop the "
                                              "horn.|The lid shall shut.\nPriority|High|Low")}};
        QCOMPARE(findingInJson(folder, "P2")["fix"]["changes_meaning"], true);
        const QJsonValue split = findingInJson(folder, "R18");
        QVERIFY(split["fix"].isNull() && split["unwritable"]["reason"]["en"].toString().contains("shares its row"));
        const Output fixed = shallotCli({"fix", folder.path(), "--unsafe"});
        QCOMPARE(fixed.out, "Applied 1 fix in 1 file.\nSkipped 2 fixes; standard error says why.\n");
        QVERIFY2(fixed.errors.contains("a.md:1 P2 FR-1") && fixed.errors.contains("only recommended")
                     && fixed.errors.contains("R18 FR-2") && fixed.errors.contains("no block to copy"),
                 fixed.errors);
        QCOMPARE(itemsOf(*folder.review()),
                 QStringList({"FR-1: The fan should stop.", "FR-2: The hub shall dim the lamp and stop the horn.",
                              "FR-3: The lid shall shut."}));
    }

    void oneUnwritableFixHoldsUpNoOther()
    {
        const QString field =
            "<w:p><w:r><w:t xml:space='preserve'>FR-1: The fan </w:t></w:r><w:fldSimple w:instr='REF verb'>"
            "<w:r><w:t>must</w:t></w:r></w:fldSimple><w:r><w:t xml:space='preserve'> stop.</w:t></w:r></w:p>";
        const Folder folder{{"a.docx", wordFile(field + wordParagraph("FR-2: The lamp must glow."))}};
        QVERIFY(shallotCli({"fix", folder.path()}).errors.contains("P2 FR-1"));
        QCOMPARE(itemsOf(*folder.review()), QStringList({"FR-1: The fan must stop.", "FR-2: The lamp shall glow."}));
    }

    void aNameThatTheEncodingLacksIsNotOffered()
    {
        const Folder folder{{"a.md", "- FR-1: Shall hold 20 \xB0"
                                     "C.\n"},
                            {"shallot.yaml", "version: 1\ncontext: {system: 제어기}\n"}};
        const ReviewPtr review = folder.review();
        const Finding* finding = findingOf(*review, "P1");
        QVERIFY(finding && !finding->fix() && finding->refusal());
    }

    void aRewriteTakesTheReviewersOwnText()
    {
        const Folder folder{{"a.md", "- FR-1: The fan must stop quickly.\n"}};
        const QString id = findingOf(*folder.review(), "R7")->id();
        QCOMPARE(
            shallotCli({"decide", folder.path(), id, "rewrite", "--text", "The fan shall stop within 2 s."}).status, 0);
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The fan shall stop within 2 s.\n");
    }

    void aUnitSpaceIsNeverTakenOutOrPutIntoALabel()
    {
        const Folder joined{{"a.md", "- FR-1: The rail shall carry 5V.\n- FR-2: The bus shall carry 12V.\n- FR-3: The "
                                     "fan shall rest 3 min.\n"}};
        const Folder spaced{{"a.md", "- FR-1: The rail shall carry 5 V.\n- FR-2: The bus shall carry 12 V.\n"
                                     "- FR-3: The fan shall match Table 6h.\n- FR-4: The modem shall use 5G.\n- FR-5: "
                                     "The fan shall rest 3min.\n"}};
        QCOMPARE(shallotCli({"fix", joined.path(), "--unsafe"}).out, "Applied 0 fixes in 0 files.\n");
        QCOMPARE(shallotCli({"fix", spaced.path(), "--unsafe"}).out, "Applied 1 fix in 1 file.\n");
        QVERIFY(spaced.bytes("a.md").contains("3 min"));
    }

    void aScenarioSplitRepeatsNoSibling()
    {
        const QByteArray start = "Feature: Oven\n\n  Scenario: starting\n    Given the oven is cold\n    When the "
                                 "baker starts the oven\n    Then the fan is on\n\n";
        const Folder folder{{"a.feature", start
                                              + "  Scenario: stopping\n    Given the oven is cold\n    When the baker "
                                                "starts the oven\n    Then the fan is on\n"
                                                "    When the baker stops the oven\n    Then the fan is off\n"}};
        QCOMPARE(decide(*folder.open(), "SCN-ATOMIC", {}), "");
        QCOMPARE(folder.bytes("a.feature"),
                 start
                     + "  Scenario: stopping\n    Given the oven is cold\n    And the baker starts the oven\n"
                       "    When the baker stops the oven\n    Then the fan is off\n");
        QVERIFY(!findingOf(*folder.review(), "SCN-DUPLICATE"));
        folder.write("a.feature", start + QByteArray(start).replace("Feature: Oven", "").replace("starting", "again"));
        QVERIFY(findingOf(*folder.review(), "SCN-DUPLICATE"));
    }

    void aScenarioFixThatChangesItsOutcomeSaysSo()
    {
        const Folder folder{
            {"a.feature",
             "Feature: Oven\n  Scenario: timer\n    When the baker asks for the allergens\n    Then the first "
             "allergen is sesame\n  Scenario: other\n    When I ask\n    Then one allergen is sesame\n"}};
        QCOMPARE(findingInJson(folder, "SCN-ORDER")["fix"]["changes_meaning"], true);
    }
};

SHALLOT_SUITE(TestOffers)

} // namespace shallot::test

#include "test_offers.moc"
