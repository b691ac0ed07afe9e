#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestScorecard : public QObject {
    Q_OBJECT

    static QString scoresOf(const Scorecard& card, std::initializer_list<Axis> axes)
    {
        QStringList scores;
        for (const Axis axis : axes)
            scores << QString::number(card[axis].score.value_or(-1));
        return (scores << gradeNames.nameOf(card.overall)).join(' ');
    }

private slots:
    void scoresWording_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>(
            "scores"); // atomicity, consistency, unambiguity, comprehensibility, feasibility, overall
        const auto row = [](const char* body, const char* scores) {
            QTest::newRow(body) << QByteArray(body) << scores;
        };
        row("The fan shall reach 900 rpm within 2 s.", "1 1 3 3 3 pass");
        row("팬은 2초 이내에 회전해야 한다.", "1 1 3 3 3 pass");
        row("The fan shall turn at between 500 rpm and 900 rpm.", "1 1 3 3 3 pass");
        row("The fan shall draw less than or equal to 2 A.", "1 1 3 3 3 pass");
        row("The fan shall cool the coil and dry the filter.", "0 1 2 3 3 fail");
        row("The fan should turn.", "0 1 2 3 3 fail");
        row("The fan shall move enough air.", "1 1 1 3 2 needs_work");
        row("The fan shall soon move enough air smoothly.", "1 1 0 3 1 needs_work");
        row("The fan shall always turn unless the lid is open.", "1 0 2 3 2 fail");
        row("The fan shall turn. The fan shall not turn.", "0 0 2 3 3 fail");
        row("The fan shall stop within 0 ms.", "1 1 3 3 0 needs_work");
        row("전압은 9 V 이상 5 V 이하여야 한다.", "1 1 3 3 0 needs_work");
        row("The filter shall be cleaned.", "1 1 2 1 3 needs_work");
        row("The fan shall report its speed.", "1 1 2 2 3 pass");
        row("TBD", "0 -1 0 0 0 fail");
    }

    void scoresWording()
    {
        QFETCH(QByteArray, body);
        const Scorecard card =
            Folder{{"a.rst", need("A", body)}, {"shallot.yaml", "style: strict"}}.review()->scorecardOf({0, 0});
        QTEST(scoresOf(card, {Axis::Atomicity, Axis::InternalConsistency, Axis::Unambiguity, Axis::Comprehensibility,
                              Axis::Feasibility}),
              "scores");
        QVERIFY(card[Axis::Completeness].isDeferred && !card[Axis::Maintainability].score);
    }

    void scoresLinksAndFields_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("scores"); // verifiability, schema, overall
        const auto row = [](const char* name, const char* options, const char* scores, const char* file = "b.rst",
                            const char* content = "") {
            QTest::newRow(name) << QByteArray(options) << file << QByteArray(content) << scores;
        };
        row("placeholder", ":status: draft|:satisfies: G|:verification: tc__TBD", "0.5 1 pass");
        row("placeholder past draft", ":status: valid|:satisfies: G|:verification: tc__TBD", "0 1 fail");
        row("dangling", ":status: valid|:verification: T_1", "0 0 fail");
        row("computed", ":status: valid|:satisfies: G|:verification: [[copy('x')]]", "1 1 pass");
        row("with a condition", ":status: valid|:satisfies: G|:verification: T_1[version==1]", "1 1 pass", "b.rst",
            ".. test:: T\n   :id: T_1\n");
        row("a test links back", ":status: valid|:satisfies: G", "1 1 pass", "b.rst",
            ".. test:: T\n   :id: T_1\n   :verifies: A\n");
        row("in a built needs.json", ":status: valid|:satisfies: G|:verification: T_1", "1 1 pass",
            "_build/needs/needs.json", R"({"current_version": "1", "versions": {"1": {"needs": {"T_1": {}}}}})");
        row("needextend", ":satisfies: G|:verification: tc__TBD", "0.5 1 pass", "b.rst",
            ".. needextend:: \"A\" in id\n   :status: draft\n");
        row("tailored fields", ":asil: B", "0 1 fail", ".pharaoh/project/artefact-catalog.yaml",
            "req: {required_fields: [id, asil]}");
        row("tailored placeholder", ":status: draft|:satisfies: G|:verification: LATER", "0.5 1 pass",
            ".pharaoh/project/checklists/requirement.md",
            "---\ntailoring:\n  verification_placeholder_regex: '^LATER$'\n---\n");
        row("by wording", ":status: valid|:satisfies: G", "1 1 pass", "shallot.yaml", "verification: wording");
    }

    void scoresLinksAndFields()
    {
        QFETCH(QByteArray, options);
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        const QByteArray source =
            ".. req:: T\n   :id: A\n   " + options.replace("|", "\n   ") + "\n\n   The fan shall run.\n";
        QTEST(scoresOf(Folder{{"a.rst", source}, {file, content}}.review()->scorecardOf({0, 0}),
                       {Axis::Verifiability, Axis::Schema}),
              "scores");
    }

    void namesEachActionAndTheFallback()
    {
        const Scorecard card =
            Folder{{"a.rst", need("A", "The fan shall move enough air.")}}.review()->scorecardOf({0, 0});
        QCOMPARE(card.actionItems(Language::English),
                 QStringList({"verifiability: placeholder-only",
                              "unambiguity_prose: replace with something exact: R7 “enough”"}));
        QVERIFY(card[Axis::Schema].reason(Language::English).contains("Fallback"));
    }

    void aRejectedFindingNoLongerCounts()
    {
        const Folder folder{{"a.md", "- FR-1: The fan shall move enough air.\n"}};
        const auto session = folder.open();
        QCOMPARE(scoresOf(session->review()->scorecardOf({0, 0}), {Axis::Verifiability, Axis::Schema}), "0 1 fail");
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(scoresOf(session->review()->scorecardOf({0, 0}), {Axis::Verifiability, Axis::Schema}), "1 1 pass");
    }
};

SHALLOT_SUITE(TestScorecard)

} // namespace shallot::test

#include "test_scorecard.moc"
