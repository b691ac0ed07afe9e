#include "core/assess/proposals.h"
#include "core/assess/sign_off.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/frs/frs_run.h"
#include "core/gather/draft.h"
#include "core/kinds/frs/fetched_issues.h"
#include "core/review/decision_text.h"
#include "models/unsaved_texts.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestReleased : public QObject {
    Q_OBJECT

    static QStringList decidedIn(const Review& review)
    {
        QStringList lines;
        for (const Finding& finding : review.findings()) {
            if (finding.decision && review.itemOf(finding))
                lines << QStringList{review.itemOf(finding)->id, finding.rule()->id, stateNames.nameOf(finding.state),
                                     finding.decision->reviewer, finding.decision->reason}
                             .join(' ')
                             .trimmed();
        }
        lines.sort();
        return lines;
    }

    // The paths of the members that `now` lacks.
    static QStringList lostMembers(const QJsonValue& then, const QJsonValue& now, const QString& path)
    {
        QStringList lost;
        for (const QString& key : then.toObject().keys()) {
            if (now[key].isUndefined())
                lost << path + '.' + key;
            else if (now[key].isObject())
                lost += lostMembers(then[key], now[key], path + '.' + key);
        }
        return lost;
    }

private slots:
    void everySettingIsRead()
    {
        const Folder folder;
        copyReleased("config", folder);
        const ReviewPtr review = folder.review();
        const Config& config = review->settings().config;
        QCOMPARE(config.warnings.size() + review->settings().warnings.size(), 0);
        QCOMPARE(config.context.values(), QStringList({"KILN", "협력사", "OEM"}));
        QCOMPARE(review->settings().contextFor("doors/a.md")[Party::System], "문 제어기");
        QVERIFY(config.rules.contains("R24") && !config.rules["R24"] && config.rules["R7"] == Severity::Blocker);
        QCOMPARE(config.typeKinds["spec"], ItemKind::NoRequirement);
        QCOMPARE(review->project().findId("KLN-2")->kind, ItemKind::NoRequirement);
        QCOMPARE(config.conventions, (Conventions{false, {"verified_by"}, QStringList{"id", "status"}}));
        QCOMPARE(config.words["vague"].appliedTo({"relevant"}), QStringList{"snappy"});
        QCOMPARE(config.terms, QStringList({"fast firing", "Kalman"}));
        QCOMPARE(config.references.values() + config.readings.values(), QStringList({"DS-1200", "시퀄"}));
        QCOMPARE(QList<qsizetype>({config.registers.size(), config.glossary.size()}), QList<qsizetype>({1, 2}));
        QVERIFY(config.links["refines"] == LinkRole::Parent && config.links["checked_by"] == LinkRole::Test);
        QCOMPARE(config.rootTypes + config.externalIds.keys(true), QStringList({"goal", "SYS_"}));
        QCOMPARE(QStringList({config.frs.profile, config.frs.baseline, config.frs.gitlabProject}) + config.frs.forced,
                 QStringList({"frs-23", "baseline.txt", "pottery/docs", "drafts/*.md"}));
        QVERIFY(config.mappings["kiln.xlsx#Firing"].headerRow == 8 && config.mappings["plan.xlsx#Plan"].isSkipped);
        QCOMPARE(config.mappings["kiln.xlsx#Firing"].columns.values(), QStringList({"B", "Description", "none", "F"}));
        QCOMPARE(config.excludes, QStringList({"archive", "baseline.txt"}));
        QVERIFY(config.literalAtomicity && !config.allowsWaivers && config.scenarios.andIsWhen == false
                && !config.everyLine);
    }

    void everyKindOfRecordIsRead()
    {
        const Folder folder;
        copyReleased("log", folder);
        const ReviewPtr review = folder.review();
        QCOMPARE(review->settings().warnings.size(), 0);
        QStringList verdicts;
        for (const DecisionPtr& decision : review->record().all())
            verdicts << wordingOf(*decision).verdict;
        // Neither the rejection that was undone nor the fix that could not be written is among them.
        QCOMPARE(
            verdicts.join(' '),
            "accept edit rewrite defer defer reject reject reopen edit yes no na raise comment override conditional");
        QCOMPARE(
            decidedIn(*review),
            QStringList({"KLN-1 P2 accepted reviewer-a", "KLN-2 R7 accepted reviewer-a", "KLN-3 P2 accepted reviewer-a",
                         "KLN-4 R7 deferred reviewer-a needs the force limit",
                         "KLN-5 R7 rejected reviewer-a 합의된 표현", "TXT-1 R7 deferred reviewer-a needs a time"}));
        QCOMPARE(pendingProposals(*review).size(), 1);
        QCOMPARE(pendingProposals(*review).first()->as<TextChange>()->textAfter, "The dial shall turn with 2 N.");

        const ItemRef shelf = review->project().findKey("kiln.md#KLN-9");
        QCOMPARE(review->previewOf(*findingOf(*review, "REVIEWER")), "The shelf shall hold 15 kg.");
        QCOMPARE(review->record().commentsOn(review->project().item(shelf)).size(), 1);
        QVERIFY(review->projectScorecardOf(shelf)[Axis::Feasibility].score == 1.0);
        QStringList answers;
        for (const Question& point : questionsOf(*review, shelf) + questionsOfSet(*review))
            answers += point.answer ? QStringList{point.answer->reason} : QStringList();
        QCOMPARE(answers, QStringList({"answer yes", "answer no", "answer na"}));
        QVERIFY(runCli(folder, "verify @").out.startsWith("The hash chain holds for 57 records"));
    }

    void anAcceptedChangeCanBeTakenBack()
    {
        const Folder folder;
        copyReleased("log", folder);
        const auto session = folder.open();
        QCOMPARE(decide(*session, {}, {{findingOf(*session->review(), "R7", State::Accepted)->id()}, Verdict::Reopen}),
                 "");
        QVERIFY(folder.bytes("kiln.md").contains("KLN-2: The kiln shall cool quickly.\n"));
    }

    void aSignOffHoldsAndIsABaseline_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("items");
        QTest::newRow("text") << "log" << 11;
        QTest::newRow("Word") << "word" << 3;
    }

    void aSignOffHoldsAndIsABaseline()
    {
        QFETCH(QString, name);
        const Folder folder;
        copyReleased(name, folder);
        QCOMPARE(runCli(folder, "signoff @ --check").status, 0);
        QCOMPARE(runCli(folder, "verify @").status, 0);
        const ReviewPtr review = folder.review();
        const ReviewBaseline baseline = ReviewBaseline::named(*review, "signoff").value();
        QTEST(static_cast<int>(baseline.items.size()), "items");
        QCOMPARE(Changes(*review, baseline).items.size(), 0);
    }

    void decisionsOnAWordFileAreRead()
    {
        const Folder folder;
        copyReleased("word", folder);
        QCOMPARE(decidedIn(*folder.review()),
                 QStringList({"KLN-1 R7 deferred reviewer-a needs a value", "KLN-2 P2 accepted reviewer-a",
                              "KLN-3 R7 rejected reviewer-a agreed"}));
    }

    void aMarkerAloneDefers_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("finding");
        QTest::newRow("reStructuredText") << "need.rst"
                                          << "RST_1 R7";
        QTest::newRow("MyST") << "myst.md"
                              << "MYST_1 R7";
        QTest::newRow("a list with CRLF") << "list.md"
                                          << "LST-1 R7";
        QTest::newRow("a table") << "table.md"
                                 << "TAB-1 R7";
        QTest::newRow("CP949") << "cp949.md"
                               << "KOR-1 R7";
        QTest::newRow("Word") << "word.docx"
                              << "DOC-1 R7";
        QTest::newRow("Gherkin") << "kiln.feature"
                                 << "firing SCN-GIVEN-ACTION";
        QTest::newRow("an FRS") << "frs.md"
                                << "FR-KN-01-01 FRS-CHECKLIST";
        QTest::newRow("a story") << "docs/stories/S-1/spec/requirements.json"
                                 << "FR-1 R7";
    }

    void aMarkerAloneDefers()
    {
        QFETCH(QString, file);
        QFETCH(QString, finding);
        const Folder folder;
        copyReleased("markers", folder);
        QCOMPARE(decidedIn(*folder.open(file)->review()), QStringList{finding + " deferred reviewer-a needs a value"});
    }

    void aStampHolds()
    {
        const Folder folder;
        copyReleased("stamp", folder);
        const Output output = runCli(folder, "stamp @ --check");
        QCOMPARE(output.status, 0);
        QVERIFY2(output.out.contains("reviewer-a") && output.out.contains("author-a"), output.out);
    }

    void aHaltedSyncCanGoOn()
    {
        const Folder folder;
        copyReleased("gitlab", folder);
        const FetchedIssues issues = FetchedIssues::read(folder.path()).value();
        const FetchedIssue issue = issues.byFile["issue-0007.md"];
        QCOMPARE(issues.queuedFiles() + issues.frsIds + issue.labels + QStringList({issues.project, issue.title}),
                 QStringList({"issue-0007.md", "FRS-KN-01", "TO DO", "pottery/docs", "FRS-KN-01: Fire a Load"}));
        QVERIFY(issue.number == 7 && issue.projectId == 3 && issue.wantsDiscussion);
        QCOMPARE(issue.queued.value_or("").count("[deferred") - issue.description.count("[deferred"), 2);
        const FrsRun run = FrsRun::read(folder.path()).value();
        const FrsResult result = run.results.value(0);
        QVERIFY(result.disposition == Disposition::Approved && result.sync == SyncState::Queued);
        QCOMPARE(result.deferred, 2);
        QCOMPARE(run.halt.value_or(Halt()).call, "PUT /projects/3/issues/7");
    }

    void aDraftIsContinued()
    {
        const Folder folder;
        copyReleased("draft", folder);
        QCOMPARE(StoryDraft::storiesIn(folder.path()), QStringList{"S-2"});
        QCOMPARE(StoryDraft::open(folder.path(), "S-2", "tester")->value({"functional", 0}, "description"),
                 "The kiln shall record each firing.");
    }

    void unsavedTextComesBack()
    {
        const QString kept = "unsaved/76c1b5ae7bc2/edb8b9a7b92546999de7a15e8e470721.96b99a1ac0f7.json";
        const QString path = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + kept;
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && writeFile(path, releasedBytes(kept)));
        UnsavedTexts unsaved;
        const QList<UnsavedTexts::Text> texts = unsaved.open("/srv/project", {"/srv/project/fan.md"});
        QCOMPARE(texts.size(), 1);
        QCOMPARE(texts.first().text, "- FR-1: The rear fan shall run.\n");
        QCOMPARE(texts.first().base, sha256(releasedBytes("unsaved/project/fan.md")));
    }

    void theJsonReportKeepsItsFieldsAndIds()
    {
        const Folder folder;
        copyReleased("log", folder);
        const QJsonDocument then = QJsonDocument::fromJson(releasedBytes("review.json"));
        const QJsonDocument now = QJsonDocument::fromJson(runCli(folder, "review @ --format json").out);
        QCOMPARE(now["schema"], 1);
        QCOMPARE(lostMembers(then.object(), now.object(), {}), QStringList());
        for (const auto& [list, name] : {std::pair{"documents", "file"}, {"items", "key"}, {"findings", "id"}}) {
            QHash<QString, QJsonValue> byName;
            for (const QJsonValue entry : now[list].toArray())
                byName.insert(entry[name].toString(), entry);
            QVERIFY(then[list].toArray().size() > 2);
            for (const QJsonValue entry : then[list].toArray()) {
                // An open finding may go when its rule gets better.
                if (byName.contains(entry[name].toString()) || entry["state"] != "open")
                    QCOMPARE(lostMembers(entry, byName.value(entry[name].toString()), list), QStringList());
            }
        }
    }
};

SHALLOT_SUITE(TestReleased)

} // namespace shallot::test

#include "test_released.moc"
