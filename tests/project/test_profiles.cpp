#include "core/project/profile.h"
#include "core/review/rule_trial.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestProfiles : public QObject {
    Q_OBJECT

    static QByteArray companyProfile()
    {
        return "profile: {name: ACME guide, version: 2.10}\nrules: {R7: minor, R5: off}\nterms: [Kalman]\nwords: "
               "{vague: {add: [snappy, slick]}}\n"
               "own_rules:\n  ACME-PLAIN:\n    words: {utilize: use}\n    bad: [The pump shall utilize it., The fan "
               "shall utilize it., The saw shall utilize it.]\n"
               "  ACME-FLASH: {words: flash}\n";
    }

private slots:
    void theExamplesOfABundledProfileDoWhatTheySay_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"automotive-frs", "ears", "korean-procurement", "rfc-2119", "safety"})
            QTest::newRow(name) << name;
    }

    void theExamplesOfABundledProfileDoWhatTheySay()
    {
        QFETCH(QString, name);
        const Folder folder{{"shallot.yaml", "extends: " + name.toUtf8()}};
        const Output output = runCli(folder, "rules --test --project @");
        QVERIFY2(output.status == 0 && output.errors.isEmpty(), output.out + output.errors);
        const Config config = folder.open()->settings().config;
        QVERIFY(config.warnings.isEmpty() && config.ownRules.size() >= 4);
        for (const OwnRule& rule : config.ownRules)
            QVERIFY2(rule.title.english != rule.title.korean, qPrintable(rule.id));
    }

    void theProjectComesLast()
    {
        const Folder folder{
            {"guide/acme.yaml", companyProfile()},
            {"a.md",
             "- FR-1: The pump shall utilize a snappy valve.\n- FR-2: The lamp shall flash with a slick lens.\n"},
            {"shallot.yaml", "extends: [ears, guide/acme.yaml]\nrules: {R7: blocker}\nterms: [Nyquist]\nwords: {vague: "
                             "{remove: [slick]}}\n"
                             "own_rules:\n  ACME-FLASH: {words: blink}\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(review->settings().config.terms, QStringList({"Kalman", "Nyquist"}));
        QCOMPARE(statesOf(*review).filter(QRegularExpression("^(ACME|R7|R5)")),
                 QStringList({"ACME-PLAIN open", "R7 open"}));
        QCOMPARE(findingOf(*review, "R7")->severity, Severity::Blocker);
        QVERIFY(review->settings().skipped.isEmpty());
        QVERIFY(
            runCli(folder, "review @").out.contains("Profiles in force: EARS, version 1; ACME guide, version 2.10."));
        QVERIFY(runCli(folder, "review @ --format json").out.contains(R"({"name":"ACME guide","version":"2.10"})"));
        QCOMPARE(runCli(folder, "report @ --pdf @/r.pdf").status, 0);
        QVERIFY(textOfPdf(folder.path("r.pdf")).simplified().contains("ACME guide, version 2.10"));
    }

    void aSettingIsWrittenWithoutTheProfilesOwn()
    {
        const Folder folder{{"acme.yaml", companyProfile()},
                            {"a.md", "- FR-1: The pump shall run.\n"},
                            {"shallot.yaml", "extends: acme.yaml\n"}};
        const auto session = folder.open();
        QVERIFY(session->configure({entryAllowing("Nyquist", session->settings().config)}));
        QCOMPARE(folder.bytes("shallot.yaml"), "extends: acme.yaml\nterms: [Nyquist]\n");
        folder.write("acme.yaml", companyProfile().replace("words: flash", "words: run"));
        QVERIFY(session->reloadConfig());
        session->refresh();
        QVERIFY(findingOf(*session->review(), "ACME-FLASH"));
    }

    void aWrongProfileIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("profile");
        QTest::addColumn<QByteArray>("error");
        const QByteArray head = "profile: {name: A, version: 1}\n";
        QTest::newRow("no head") << QByteArray("rules: {R5: off}\n") << QByteArray("a.yaml:1: This is no profile.");
        QTest::newRow("missing") << head + "extends: eras\n" << QByteArray("a.yaml:2: There is no profile “eras”.");
        QTest::newRow("circle") << head + "extends: [./a.yaml]\n"
                                << QByteArray("a.yaml:2: The profile “./a.yaml” extends itself");
        QTest::newRow("pattern") << head + "own_rules:\n  A-1:\n    pattern: (a\n"
                                 << QByteArray("a.yaml:4: The pattern lacks");
        QTest::newRow("value") << head + "style: loose\n" << QByteArray("a.yaml:2: “style” cannot be");
    }

    void aWrongProfileIsNamedWithItsLine()
    {
        QFETCH(QByteArray, profile);
        QFETCH(QByteArray, error);
        const Folder folder{{"a.yaml", profile}, {"shallot.yaml", "extends: a.yaml\n"}};
        const Output output = runCli(folder, "review @");
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains(error), output.errors);
    }

    void aProfileCannotHideFiles()
    {
        const Folder folder{{"p.yaml", "profile: {name: A, version: 1}\nexclude: [a.md]\n"},
                            {"a.md", "- FR-1: The pump shall run.\n"},
                            {"shallot.yaml", "extends: p.yaml\n"}};
        QCOMPARE(itemsOf(*folder.review()).size(), 1);
        QVERIFY(runCli(folder, "review @").errors.contains("p.yaml:2: “exclude” is about one project’s files"));
    }

    void anExportIsOneFile()
    {
        const Folder first{
            {"acme.yaml", companyProfile()},
            {"shallot.yaml",
             "version: 1\nextends: [rfc-2119, acme.yaml]\nexclude: [old]\nown_rules:\n  TEAM-SAW: {words: saw}\n"}};
        const Folder second{{"a.md", "- FR-1: The saw must utilize the bus.\n"},
                            {"shallot.yaml", "extends: team.yaml\n"}};
        const QString exporting = "profiles --project @ --name Team --profile-version 3 --output ";
        QCOMPARE(runCli(first, exporting + second.path("team.yaml")).status, 0);
        QCOMPARE(runCli(first, exporting + second.path("team.yaml")).status, 0);
        QCOMPARE(runCli(first, exporting + second.path("a.md")).status, 2);
        const Output output = runCli(second, "review @");
        QCOMPARE(output.errors, "");
        for (const char* wanted : {"TEAM-SAW", "ACME-PLAIN", "RFC-CAPITALS",
                                   "RFC 2119, version 1; ACME guide, version 2.10; Team, version 3."})
            QVERIFY2(output.out.contains(wanted), output.out);
    }

    void aSignOffHoldsTheProfiles()
    {
        const Folder folder{{"acme.yaml", companyProfile()},
                            {"a.md", "- FR-1: The lamp shall flash.\n"},
                            {"shallot.yaml", "extends: [safety, acme.yaml]\n"}};
        QCOMPARE(runCli(folder, "signoff @ --verdict conditional --reason later").status, 0);
        const QByteArray holding = runCli(folder, "signoff @ --check").out;
        folder.write("acme.yaml", companyProfile().replace("words: flash", "words: run"));
        QVERIFY(runCli(folder, "signoff @ --check").out != holding);
        QVERIFY(!runCli(folder, "review @").out.contains("ACME-FLASH"));
        QVERIFY(QFile::remove(folder.path("acme.yaml")));
        folder.write("shallot.yaml", "version: 1\n");
        const QByteArray asSigned = runCli(folder, "review @ --as-signed signoff").out;
        QVERIFY2(asSigned.contains("ACME-FLASH") && asSigned.contains("ACME guide, version 2.10"), asSigned);
    }
};

SHALLOT_SUITE(TestProfiles)

} // namespace shallot::test

#include "test_profiles.moc"
