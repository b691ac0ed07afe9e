#include "core/review/decision_text.h"
#include "core/review/log_chain.h"
#include "core/review/review_log.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestLogVersions : public QObject {
    Q_OBJECT

    static DecidedFinding vague(const QString& words, const QString& variant = {})
    {
        return {"R7", variant, Severity::Major, words};
    }

    static TextChange listChange(const DecidedFinding& finding, ChangeOrigin origin, const QString& id,
                                 const QString& before, const QString& after)
    {
        return {finding, origin, before, after, {{"- " + id + ": " + before, "- " + id + ": " + after}}};
    }

    // No field has its default, so one that the log leaves out is missed.
    static QList<std::pair<const char*, Payload>> samples()
    {
        const DecidedFinding finding{"R7", "speed", Severity::Blocker, "빠르게", {"a", "b"}};
        return {
            {"change",
             TextChange{finding, ChangeOrigin::Rewrite, "old", "new\n\"two\"", {{"a", "b"}, {"c", "d"}}, {"e"}}},
            {"deferral", Deferral{finding, true}},
            {"rejection", Rejection{finding}},
            {"reopening", Reopening{finding}},
            {"answer on a criterion", Answer{CriterionQuestion{"C1"}, Response::No}},
            {"answer on a checklist", Answer{ChecklistQuestion{"safety.md", "Is it safe?"}, Response::NotApplicable}},
            {"withdrawn answer of the gate", AnswerWithdrawal{GateQuestion{"boundary", "5 kg"}}},
            {"raised finding", RaisedFinding{Severity::Note, "It holds 20 kg.", "20 kg", 9, "It holds 15 kg."}},
            {"answer with attributes", Answer{CriterionQuestion{"C8"}, Response::Yes, QStringList{"asil: B"}}},
            {"pair answer", PairAnswer{PairVerdict::Contradiction}},
            {"own question",
             Answer{ChecklistQuestion{"ACME-NEED", "Is it needed?", QString("필요합니까?")}, Response::No}},
            {"suggested rewrite", SuggestedRewrite{"It runs and stops.", {"It runs.", "It stops."}}},
            {"suggested answer", SuggestedAnswer{CriterionQuestion{"C1"}, Response::No, {"a", "b"}}},
            {"suggested finding", SuggestedFinding{{Severity::Minor, "It holds 20 kg.", "20 kg", 9}}},
            {"adoption", Adoption{"Drafter (assistant)"}},
            {"justification", Justification{}},
            {"sampling plan", SamplingPlan{20, "seed", Asil::D}},
            {"comment", Comment{}},
            {"reply", ProposalReply{"R7", "quickly"}},
            {"override", ScoreOverride{Axis::Feasibility, 2}},
            {"withdrawn override", OverrideWithdrawal{Axis::Schema}},
            {"thread entry", ThreadEntry{"key",
                                         Move::Disputed,
                                         2,
                                         "id",
                                         {"R7", "vague", Severity::Major, "quickly", {"a"}},
                                         true,
                                         "It runs quickly.",
                                         8,
                                         "It runs.",
                                         true,
                                         "Author",
                                         "2026-01-02T03:04:05Z"}},
            {"sign-off", Signature{Conclusion::Conditional, "digest", "snapshot", "commit", 3, 4, true, false}}};
    }

    // One finished step of those records.
    static ReviewLog::Contents contentsOf(const QByteArrayList& records)
    {
        const Folder folder{
            {".shallot/reviews/a/a.jsonl", records.join('\n') + '\n' + R"({"version":1,"type":"done","step":"s"})"}};
        return ReviewLog::read(folder.path());
    }

    static QByteArray version1(const QByteArray& fields)
    {
        return R"({"version":1,"type":"decision","step":"s",)" + fields + '}';
    }

    static QByteArray version2(const QByteArray& payload)
    {
        return R"({"version":2,"type":"decision","step":"s","reviewer":"a","time":"","reason":"","subject":"1",)"
               R"("file":"","item":"","item_key":"","text_hash":"","proposal":false,"payload":)"
               + payload + '}';
    }

private slots:
    void everyPayloadComesBackFromVersion2_data()
    {
        QTest::addColumn<Payload>("payload");
        QSet<std::size_t> kinds;
        for (const auto& [name, payload] : samples()) {
            QTest::newRow(name) << payload;
            kinds << payload.index();
        }
        QCOMPARE(static_cast<std::size_t>(kinds.size()), std::variant_size_v<Payload>);
    }

    void everyPayloadComesBackFromVersion2()
    {
        QFETCH(Payload, payload);
        const Decision written{.reviewer = "김",
                               .time = "2026-03-02T10:00:00.000Z",
                               .reason = "why",
                               .subjectId = "5d0c",
                               .file = "a.md",
                               .itemId = "A-1",
                               .itemKey = "a.md#A-1",
                               .textHash = "43a8",
                               .isProposal = true,
                               .payload = payload};
        const Folder folder;
        ReviewLog log(folder.path(), ReviewLog::folderIn(folder.path()), written.reviewer);
        QVERIFY(log.begin("s", {written}, {}, {}) && log.end("s", true));
        const ReviewLog::Contents read = ReviewLog::read(folder.path());
        QCOMPARE(read.problems.size(), 0);
        QCOMPARE(read.history.all().size(), 1);
        QVERIFY(*read.history.all().first() == written);
        QVERIFY(!verdictTitle(written, Language::English).contains("verdict."));
    }

    void aReleasedRecordGivesItsPayload_data()
    {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<Payload>("payload");
        const auto row = [](const char* name, const QString& subject, const Payload& payload) {
            QTest::newRow(name) << subject << payload;
        };
        const DecidedFinding must{"P2", "binding", Severity::Minor, "must"};
        row("accept", "37f491eb59aa",
            listChange(must, ChangeOrigin::Fix, "KLN-1", "The kiln must have one door.",
                       "The kiln shall have one door."));
        row("edit", "84bb1c4f02ab",
            listChange(vague("easily"), ChangeOrigin::OwnText, "KLN-8", "The dial shall turn easily.",
                       "The dial shall turn with 2 N."));
        row("rewrite", "c6c08bfea440",
            listChange(must, ChangeOrigin::Rewrite, "KLN-3", "The fan must have 3 blades.",
                       "The fan shall have 3 blades."));
        row("defer with a marker", "a4d452e993e3", Deferral{vague("smoothly"), true});
        row("defer in the log alone", "33a859b38c91", Deferral{vague("quickly", "speed"), false});
        row("reject", "632d7f68278a", Rejection{vague("adequately")});
        row("reopen", "879a33888d24", Reopening{vague("quickly", "speed")});
        row("yes", "2c0db4b90661", Answer{CriterionQuestion{"C1"}, Response::Yes});
        row("no", "0226d81b9caa", Answer{CriterionQuestion{"C2"}, Response::No});
        row("na", "224717291866", Answer{CriterionQuestion{"C10"}, Response::NotApplicable});
        row("raise", "cecaaadd3099972b",
            RaisedFinding{Severity::Major, "The shelf shall hold 20 kg.", "20 kg", 21, "The shelf shall hold 15 kg."});
        row("comment", "b534ecf313569d80", Comment{});
        row("override", "f98355fd08c0", ScoreOverride{Axis::Feasibility, 1});
        row("signoff", "6fff632c037f6982",
            Signature{.conclusion = Conclusion::Conditional,
                      .filesDigest = "280f3ac64eb8d970556edf321f2c77db0b52751837e5fcb087c54a759f79579d",
                      .snapshotHash = "fda73eacc2511e845274a033d2c34348363ece7ad5b2762bb3b1cea059a23a62",
                      .undecided = 9,
                      .unanswered = 95,
                      .coversBytes = false});
    }

    void aReleasedRecordGivesItsPayload()
    {
        QFETCH(QString, subject);
        QFETCH(Payload, payload);
        const Folder folder;
        copyReleased("log", folder);
        const DecisionPtr read = ReviewLog::read(folder.path()).history.latest(true).value(subject);
        QVERIFY(read && read->payload == payload);
    }

    void theFieldsOfVersion1TellTheKind_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<Payload>("payload");
        const auto row = [](const char* name, const QByteArray& fields, const Payload& payload) {
            QTest::newRow(name) << fields << payload;
        };
        const QByteArray gate = R"("rule":"SCN-CHECKLIST","variant":"boundary","severity":"blocker","excerpt":"5 kg")";
        const QByteArray checklist = R"("rule":"safety.md","excerpt":"Safe?")";
        row("gate's answer", R"("verdict":"no",)" + gate, Answer{GateQuestion{"boundary", "5 kg"}, Response::No});
        row("gate's answer withdrawn", R"("verdict":"reopen",)" + gate,
            AnswerWithdrawal{GateQuestion{"boundary", "5 kg"}});
        row("checklist's answer", R"("verdict":"yes",)" + checklist, Answer{ChecklistQuestion{"safety.md", "Safe?"}});
        row("checklist's answer withdrawn", R"("verdict":"reopen",)" + checklist,
            AnswerWithdrawal{ChecklistQuestion{"safety.md", "Safe?"}});
        row("criterion's answer withdrawn", R"("verdict":"reopen","rule":"C1")",
            AnswerWithdrawal{CriterionQuestion{"C1"}});
        row("finding named like a criterion", R"("verdict":"reopen","rule":"R10","excerpt":"be able to")",
            Reopening{{.rule = "R10", .excerpt = "be able to"}});
        row("override withdrawn", R"("verdict":"reopen","rule":"schema","variant":"schema")",
            OverrideWithdrawal{Axis::Schema});
        row("reply", R"("verdict":"comment","finding":"reply-1","rule":"R7","excerpt":"fast")",
            ProposalReply{"R7", "fast"});
        row("sign-off of bytes",
            R"("verdict":"signoff","variant":"passed","text_hash":"d","arguments":["s","c","1","2","true","bytes"])",
            Signature{Conclusion::Passed, "d", "s", "c", 1, 2, true, true});
    }

    void theFieldsOfVersion1TellTheKind()
    {
        QFETCH(QByteArray, fields);
        QFETCH(Payload, payload);
        const DecisionPtr read = contentsOf({version1(fields)}).history.all().value(0);
        QVERIFY(read && read->payload == payload);
    }

    void aRecordThatCannotBeReadCostsNoOther_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* name, const QByteArray& line, const QString& problem) {
            QTest::newRow(name) << line << problem;
        };
        row("newer version", R"({"version":3})", "newer Shallot");
        row("unknown type", R"({"version":2,"type":"vote","step":"s"})", "newer Shallot");
        row("unknown kind", version2(R"({"kind":"vote"})"), "newer Shallot");
        row("unknown axis", version2(R"({"kind":"override","axis":"charm","score":1})"), "newer Shallot");
        row("unknown verdict", version1(R"("verdict":"vote")"), "newer Shallot");
        row("missing field", version2(R"({"kind":"override","axis":"schema"})"), "damaged");
        row("wrong type", version2(R"({"kind":"override","axis":"schema","score":"1"})"), "damaged");
    }

    void aRecordThatCannotBeReadCostsNoOther()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, problem);
        const ReviewLog::Contents read =
            contentsOf({version1(R"("verdict":"comment")"), line, version2(R"({"kind":"comment"})")});
        QCOMPARE(read.history.all().size(), 2);
        QCOMPARE(read.problems.size(), 1);
        QCOMPARE(read.problems.first().line, 2);
        QVERIFY(read.problems.first().in(Language::English).contains(problem));
    }

    void bothVersionsVerifyInOneProject()
    {
        const Folder folder;
        copyReleased("log", folder);
        QMap<QString, QByteArray> released;
        for (const QString& file : folder.entries().filter(".jsonl"))
            released.insert(file, folder.bytes(file));
        QCOMPARE(decide(*folder.open(), {}, {{"632d7f68278a"}, Verdict::Reopen}), "");
        QVERIFY(folder.review()->find("632d7f68278a")->state == State::Open);

        const QStringList logs{ReviewLog::folderIn(folder.path())};
        QVERIFY(verifyLogs(logs).holds());
        QCOMPARE(verifyLogs(logs).records, 57 + 3);
        for (const auto& [file, bytes] : released.asKeyValueRange())
            QCOMPARE(folder.bytes(file), bytes);

        const QString added = folder.entries().filter("reviews/tester/").filter(QRegularExpression("jsonl$")).value(0);
        QVERIFY(folder.bytes(added).startsWith(R"({"version":2,)"));
        folder.write(added, folder.bytes(added).replace("reopening", "rejection"));
        QCOMPARE(verifyLogs(logs).breaks.size(), 1);
    }
};

SHALLOT_SUITE(TestLogVersions)

} // namespace shallot::test

#include "test_log_versions.moc"
