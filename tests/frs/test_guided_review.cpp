#include "tests/support/folder.h"

#include "core/frs/guided_review.h"
#include "core/report/frs_report.h"
#include "tests/support/frs_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestGuidedReview : public QObject {
    Q_OBJECT

    using Stage = GuidedReview::Stage;

    // A blocker and a major with fixes, and a major without.
    static QByteArray faulty(const QString& id = "FRS-PM-01")
    {
        return frsWith({"-Form Fields", "## 8. Alternative Flows",
                        "## 13. Non-Functional Requirements\n\n- A reply takes 300 ms."},
                       17, id);
    }

    static GuidedReview start(const Folder& folder, const QStringList& files, OutputMode mode = OutputMode::Interactive)
    {
        const auto session = folder.open();
        return {session, frsRunOf(*session->review(), files, mode, true)};
    }

    static Output cli(QStringList arguments, const QByteArray& input = {})
    {
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli", arguments << "--lang=en", input);
    }

private slots:
    void nothingIsWrittenBeforeTheApproval()
    {
        const Folder folder{{"a.md", faulty()}};
        GuidedReview guided = start(folder, {"a.md"});
        QCOMPARE(frsCountsOf(guided.current(), Language::English), "Blockers: 1  Majors: 2  Minors: 0");
        QVERIFY(guided.triage(Triage::WalkThrough));
        QCOMPARE(guided.finding().severity, Severity::Blocker);
        QVERIFY(!guided.decide(Verdict::Defer));
        QVERIFY(guided.decide(Verdict::Accept));
        QVERIFY(guided.decide(Verdict::Reject, "on purpose"));
        QVERIFY(!guided.suggestion());
        QVERIFY(guided.decide(Verdict::Defer, "ask operations"));
        QCOMPARE(guided.stage(), Stage::Approval);
        QCOMPARE(folder.entries(), QStringList{"a.md"});
        QCOMPARE(folder.bytes("a.md"), faulty());

        const QString draft = guided.draftText();
        QVERIFY(guided.conclude(Approval::Approve));
        QCOMPARE(folder.bytes("a.md"), draft.toUtf8());
        QVERIFY(findingOf(*folder.review(), "FRS-STRUCTURE", State::Rejected));
        QVERIFY(
            frsReportOf(guided.run(), Language::English).contains("approved — 1 fix applied, 1 deferred, 1 rejected"));
    }

    void eachShortcutAppliesItsOwnShare()
    {
        const Folder folder{{"a.md", faulty()}};
        for (const auto& [choice, left] : {std::pair{Triage::AcceptAll, 1}, {Triage::AcceptBlockers, 2}}) {
            GuidedReview guided = start(folder, {"a.md"});
            QVERIFY(guided.triage(choice));
            QCOMPARE(guided.stage(), Stage::Approval);
            QCOMPARE(guided.openFindings().size(), left);
        }
        const GuidedReview automatic = start(folder, {"a.md"}, OutputMode::AutoApply);
        QCOMPARE(automatic.finding().severity, Severity::Blocker);
        QCOMPARE(automatic.openFindings().size(), 2);
        QCOMPARE(start(folder, {"a.md"}, OutputMode::ReportOnly).stage(), Stage::Done);
        QCOMPARE(folder.entries(), QStringList{"a.md"});
    }

    void anOpenBlockerBarsTheApproval()
    {
        const Folder folder{{"a.md", frsWith({"-Trigger"})}, {"shallot.yaml", "waivers: false"}};
        GuidedReview guided = start(folder, {"a.md"});
        QVERIFY(guided.triage(Triage::AcceptAll));
        QVERIFY(!guided.conclude(Approval::Approve) && !guided.conclude(Approval::SkipSync));
        guided.revisit();
        QVERIFY(!guided.decide(Verdict::Reject, "not needed"));
        QVERIFY(guided.decide(Verdict::Edit, "## 6. Trigger\n\nThe Tenant notices a defect."));
        QVERIFY(guided.conclude(Approval::Approve));
        QCOMPARE(folder.bytes("a.md"), frsWith());
    }

    void secondaryFindingsEndAfterThreeRounds()
    {
        const Folder folder{{"a.md", faulty()}};
        GuidedReview guided = start(folder, {"a.md"});
        QVERIFY(guided.triage(Triage::WalkThrough) && guided.decide(Verdict::Accept) && guided.decide(Verdict::Accept));
        QVERIFY(guided.decide(Verdict::Edit, "- It has 99.9% uptime."));
        QCOMPARE(guided.progress().in(Language::English), "Secondary finding 1 of 1, after re-validation 1");
        QVERIFY(guided.decide(Verdict::Edit, "- It uses TLS."));
        QVERIFY(guided.decide(Verdict::Edit, "- It is cached."));
        QCOMPARE(guided.stage(), Stage::Capped);
    }

    void theReportHasEveryDisposition()
    {
        const Folder folder{{"a.md", faulty()},
                            {"b.md", faulty("FRS-PM-02")},
                            {"c.md", faulty("FRS-PM-03")},
                            {"d.md", frsWith({}, 17, "FRS-PM-04")},
                            {"e.md", "# Minutes\n"},
                            {"f.md", faulty("FRS-PM-05")}};
        GuidedReview guided = start(folder, {"a.md", "b.md", "c.md", "d.md", "e.md", "f.md"});
        QVERIFY(guided.triage(Triage::AcceptAll) && guided.conclude(Approval::SkipSync));
        QVERIFY(guided.triage(Triage::AcceptAll) && guided.conclude(Approval::Reject));
        QVERIFY(guided.triage(Triage::Skip) && guided.triage(Triage::AcceptAll));
        guided.stop();
        const QString report = frsReportOf(guided.run(), Language::English);
        for (const char* line : {"Written: a.reviewed.md", "Clean: 1", "Fixed & emitted: 1", "Fixes rejected: 1",
                                 "Skipped: 1", "Not recognised as FRS — skipped",
                                 "Stopped early, with 1 FRS not reviewed", "Blockers still unresolved: 2"})
            QVERIFY2(report.contains(line), line);
        QCOMPARE(folder.bytes("a.md"), faulty());
        QCOMPARE(folder.bytes("f.md"), faulty("FRS-PM-05"));
        QVERIFY(folder.bytes("a.reviewed.md").contains("## 11. Form Fields"));
        QCOMPARE(folder.review()->project().indexOfFile("a.reviewed.md"), -1);
    }

    void aFileChangedMeanwhileIsNotOverwritten()
    {
        const Folder folder{{"a.md", faulty()}};
        GuidedReview guided = start(folder, {"a.md"});
        QVERIFY(guided.triage(Triage::AcceptAll));
        folder.write("a.md", faulty() + "A colleague's line.\n");
        QVERIFY(!guided.conclude(Approval::Approve));
        QVERIFY(folder.bytes("a.md").endsWith("A colleague's line.\n"));
        QVERIFY(guided.conclude(Approval::SkipSync));
        QVERIFY(folder.bytes("a.reviewed.md").contains("## 11. Form Fields"));
    }

    void theCommandLineRunsTheSameLoop()
    {
        const Folder folder{{"a.md", faulty()}};
        QCOMPARE(cli({"frs", folder.path(), "--mode=report"}).status, 1);
        const Output done = cli({"frs", folder.path(), "--contract-only", "--pdf", folder.path("r.pdf")},
                                "i\nw\na\na\ne\n- A reply takes 1 minute.\n.\na\n");
        QCOMPARE(done.status, 0);
        QVERIFY(done.out.contains("+- A reply takes 1 minute."));
        QVERIFY(folder.bytes("a.md").contains("- A reply takes 1 minute."));
        QVERIFY(textOfPdf(folder.path("r.pdf")).contains("Fixed & emitted: 1"));
    }

    void aPasteIsHandedBackAndOtherTextCanBeForced()
    {
        QVERIFY(cli({"frs", "-", "--mode=interactive", "--answers=a,a"}, faulty())
                    .out.contains("--- FRS-PM-01, corrected ---"));
        QCOMPARE(cli({"frs", "-", "--mode=report"}, "# Minutes\n").status, 2);
        QVERIFY(cli({"frs", "-", "--mode=report", "--force"}, "# Minutes\n").out.contains("LOCAL-01"));
        QVERIFY(cli({"frs", "-", "--mode=report"}, cli({"template"}).out).out.contains("1 FRS reviewed"));
    }
};

SHALLOT_SUITE(TestGuidedReview)

} // namespace shallot::test

#include "test_guided_review.moc"
