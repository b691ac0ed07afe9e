#include "core/project/need_conventions.h"
#include "core/project/traceability.h"
#include "core/report/summary.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestProject : public QObject {
    Q_OBJECT

    static QStringList requirementIds(const Review& review)
    {
        QStringList ids;
        review.project().forEachItem([&](ItemRef, const Item& item) {
            if (item.kind == ItemKind::Requirement)
                ids << item.id;
        });
        return ids;
    }

private slots:
    void readsDeclaredTypesWithoutRunningAnything_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("declaration");
        QTest::newRow("conf.py")
            << "conf.py"
            << QByteArray(
                   "open('ran', 'w')\nneeds_types = [  # it's ours\n  dict(directive='wish', prefix=\"W_\"),\n]\n");
        QTest::newRow("ubproject.toml") << "ubproject.toml"
                                        << QByteArray("[[needs.types]]\ndirective = \"wish\"\nprefix = \"W_\"\n");
        QTest::newRow("metamodel.yaml") << "metamodel.yaml"
                                        << QByteArray("needs_types:\n  wish: {prefix: W_, tags: [requirement]}\n");
    }

    void readsDeclaredTypesWithoutRunningAnything()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, declaration);
        const Folder folder{{file, declaration}, {"sub/a.rst", ".. wish:: Pump stop\n\n   The pump shall stop.\n"}};
        const QStringList before = folder.entries();
        QCOMPARE(requirementIds(*folder.review()), QStringList{"W_8C7AF"});
        QCOMPARE(requirementIds(*folder.open("sub/a.rst")->review()), QStringList{"W_8C7AF"});
        QCOMPARE(folder.entries(), before);
    }

    void tellsRequirementsFromOtherNeedsAndTakesCorrections()
    {
        const Folder folder{
            {"a.rst", ".. sw_req:: T\n   :id: A\n\n   Runs.\n\n.. test:: T\n   :id: B\n\n   It shall pass quickly.\n\n"
                      ".. person:: T\n   :id: C\n\n.. duty:: T\n   :id: D\n\n   The fan shall run.\n"}};
        const auto session = folder.open();
        QCOMPARE(requirementIds(*session->review()), QStringList({"A", "D"}));
        QVERIFY(!findingOf(*session->review(), "R7"));
        QVERIFY(session->configure({{"types", "test", "requirement"}, {"items", "a.rst#A", "need"}}));
        session->refresh();
        QCOMPARE(requirementIds(*session->review()), QStringList({"B", "D"}));
        QCOMPARE(requirementIds(*folder.review()), QStringList({"B", "D"}));
    }

    void listsWhatItCannotReadAndReviewsTheRest()
    {
        const ReviewPtr review = Folder{{"a.rst", need("A", "The fan shall run quickly.")},
                                        {"b.md", QByteArray("x\0\0y\0\0z", 7)},
                                        {"c.rst", need("C", "ファンは回転すること。")}}
                                     .review();
        QCOMPARE(review->errors().size(), 1);
        QCOMPARE(review->errors().first().file, "b.md");
        QCOMPARE(statesOf(*review), QStringList({"R7 open", "DOC-LANGUAGE open"}));
        QCOMPARE(review->scorecardOf({2, 0}).overall, Grade::NotChecked);
    }

    void leavesOutBuildsAndExcludedFiles()
    {
        const QByteArray source = "- FR-1: The fan shall run.\n";
        const Folder folder{{"a.md", source},
                            {"_build/b.md", source},
                            {".git/c.md", source},
                            {"old/d.md", source},
                            {"e/draft.md", source},
                            {".kiro/specs/f.md", source},
                            {"shallot.yaml", "exclude: [old]\n"},
                            {"conf.py", "exclude_patterns = ['**/draft.md']\n"}};
        QStringList files;
        const ReviewPtr review = folder.review();
        for (const DocumentPtr& document : review->project().documents())
            files << document->file;
        QCOMPARE(files, QStringList({"a.md", ".kiro/specs/f.md"}));
    }

    void namesMistakesInTheConfiguration_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("start");
        QTest::newRow("syntax") << "version: 1\nrules: {R7: off\n"
                                << "s.yaml:3: This is not valid YAML";
        QTest::newRow("value") << "rules:\n  R7: loud\n"
                               << "s.yaml:2: “R7” cannot be “loud”";
        QTest::newRow("shape") << "context: BCM\n"
                               << "s.yaml:1: “context” must hold";
        QTest::newRow("newer") << "version: 2\n"
                               << "s.yaml:1: This file has format version “2”";
        QTest::newRow("unknown key") << "version: 1\nrule: {}\n"
                                     << "s.yaml:2: “rule” is unknown and was ignored. Did you mean “rules”?";
    }

    void namesMistakesInTheConfiguration()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, start);
        const auto config = parseConfig(yaml, "s.yaml");
        QCOMPARE((config ? config->warnings.value(0) : config.error()).in(Language::English).left(start.size()), start);
    }

    void followsRulesWordsAndContextsOfTheConfiguration()
    {
        const ReviewPtr review =
            Folder{{"shallot.yaml",
                    "rules: {R5: off, R10: off, R7: blocker}\nwords:\n  vague: {add: [snappy], remove: [quickly]}\n"
                    "context: {system: BCM}\ndocuments:\n  'lamp/*': {context: {system: 램프}}\n"},
                   {"a.md", "- FR-1: The fan shall be able to start quickly.\n- FR-2: The fan shall be snappy.\n"},
                   {"lamp/b.md", "- FR-3: 등을 켜야 한다.\n"}}
                .review();
        QCOMPARE(statesOf(*review), QStringList({"R7 open", "KO-SUBJECT open"}));
        QCOMPARE(review->findings().first().excerpt(), "snappy");
        QCOMPARE(review->findings().first().severity, Severity::Blocker);
        QCOMPARE(review->previewOf(review->findings().last()), "램프는 등을 켜야 한다.");
        QVERIFY(noticesOf(*review, Language::English).join(' ').contains("R10 off"));
    }

    void writesSettingsAndKeepsComments_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("new section") << "# ours\nversion: 1\n"
                                     << "# ours\nversion: 1\ncontext:\n  system: BCM\n";
        QTest::newRow("new key") << "context:\n    supplier: S # them\n\n# end\n"
                                 << "context:\n    supplier: S # them\n    system: BCM\n\n# end\n";
        QTest::newRow("other value") << "context:\n  system: old # why\n"
                                     << "context:\n  system: BCM # why\n";
        QTest::newRow("flow style") << "context: {supplier: 'a, b'} # why\n"
                                    << "context: {supplier: 'a, b', system: BCM} # why\n";
    }

    void writesSettingsAndKeepsComments()
    {
        QFETCH(QString, before);
        QTEST(withEntries(before, {{"context", "system", "BCM"}}).value(), "after");
    }

    void theProjectsOwnNamesAreUsedFromTheStart()
    {
        QByteArray source = ".. test:: T\n   :id: T_1\n\n";
        for (const char* id : {"A", "B", "C"})
            source += QByteArray(".. req:: T\n   :id: ") + id + "\n   :status: open\n   :checked_by: T_1\n\n   Fan "
                      + id + " shall run.\n\n";
        const Folder folder{{"a.rst", source}};
        const auto session = folder.open();
        QCOMPARE(statesOf(*session->review()), QStringList());
        QCOMPARE(conventionsOf(session->settings()),
                 (Conventions{false, {"checked_by", "verification"}, QStringList{"id", "status"}}));
        QCOMPARE(folder.entries(), QStringList{"a.rst"});

        folder.write("shallot.yaml", "style: strict\n");
        const ReviewPtr strict = folder.review();
        QCOMPARE(statesOf(*strict), QStringList({"NEED-VERIFICATION open", "NEED-FIELD open"}));
        QCOMPARE(strict->findings().first().arguments(), QStringList({"3", "3"}));
    }
};

SHALLOT_SUITE(TestProject)

} // namespace shallot::test

#include "test_project.moc"
