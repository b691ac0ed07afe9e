#include "core/base/write_lock.h"
#include "core/frs/frs_state.h"
#include "core/frs/guided_review.h"
#include "core/gather/draft.h"
#include "tests/support/command_line.h"
#include "tests/support/frs_sample.h"
#include "tests/support/suite.h"

#include <future>

namespace shallot::test {

class TestTwoWriters : public QObject {
    Q_OBJECT

private slots:
    void whoeverIsToldThatItWorkedFindsTheEdit()
    {
        constexpr int writers = 4;
        QByteArray text;
        for (int i = 0; i < writers; ++i)
            text +=
                "- FR-" + QByteArray::number(i + 1) + ": The fan must have " + QByteArray::number(i + 3) + " blades.\n";
        for (int round = 0; round < 5; ++round) {
            const Folder folder{{"docs/a.md", text}};
            std::vector<std::pair<std::shared_ptr<Session>, Step>> planned;
            for (qsizetype i = 0; i < writers; ++i) {
                const auto session = folder.open(i % 2 == 0 ? "docs" : ".");
                const Finding& finding =
                    *std::ranges::find(session->review()->findingsOf({0, i}), findRule(u"P2"), &Finding::rule);
                planned.emplace_back(session, session->plan({{finding.id()}}).value());
            }
            std::vector<std::future<bool>> outcomes;
            outcomes.reserve(writers);
            for (auto& step : planned)
                outcomes.push_back(
                    std::async(std::launch::async, [&step] { return step.first->apply(step.second).has_value(); }));
            QCOMPARE(std::ranges::count_if(outcomes, [](std::future<bool>& outcome) { return outcome.get(); }), 1);
            QCOMPARE(folder.bytes("docs/a.md").count("shall"), 1);
            QCOMPARE(statesOf(*folder.review()).count("P2 accepted"), 1);
            QCOMPARE(folder.entries().filter(".lock"), QStringList());
        }
    }

    void aProcessThatGetsNoTurnSaysSo()
    {
        const QByteArray text = "- FR-1: The fan must run.\n";
        const Folder folder{{"real/a.md", text}};
        QVERIFY(folder.link("link.md", "real/a.md"));
        const QString id = findingOf(*folder.open("link.md")->review(), "P2")->id();
        {
            const auto held = WriteLock::on({folder.path("real/a.md")});
            const Output refused = runCli(folder, "decide @/link.md " + id + " accept");
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.errors.contains("Another Shallot is writing"), refused.errors);
            QCOMPARE(folder.bytes("real/a.md"), text);
        }
        QCOMPARE(runCli(folder, "decide @/link.md " + id + " accept").status, 0);
    }

    void aSettingMadeFromOldSettingsLosesNoOther()
    {
        const Folder folder{{"a.md", "- FR-1: The fan shall run.\n"}};
        const auto first = folder.open();
        const auto second = folder.open();
        const auto allow = [](Session& session, const QString& term) {
            return session.configure({entryAllowing(term, session.settings().config)}).has_value();
        };
        QVERIFY(allow(*first, "Kalman"));
        QVERIFY(!allow(*second, "Bessel"));
        QVERIFY(allow(*second, "Bessel"));
        QCOMPARE(folder.open()->settings().config.terms, QStringList({"Kalman", "Bessel"}));
    }

    void aDraftIsNeitherReplacedNorRemovedByAnother()
    {
        const Folder folder;
        const auto open = [&] { return StoryDraft::open(folder.path(), "S-1", "tester").value(); };
        StoryDraft first = open();
        StoryDraft second = open();
        first.add("functional", {{"description", "The till shall print a receipt."}});
        QVERIFY(first.keep() && second.keep());
        second.add("functional", {{"description", "The till shall lock the drawer."}});
        QVERIFY(!second.keep() && first.keep());
        QCOMPARE(open().value({"functional", 0}, "description"), "The till shall print a receipt.");
    }

    void aReviewedCopyReplacesNoEarlierOne()
    {
        const Folder folder{{"a.md", frsWith({"-Form Fields"})}, {"a.reviewed.md", "Worked on by hand.\n"}};
        const auto session = folder.open();
        GuidedReview guided(session, frsRunOf(*session->review(), {"a.md"}, OutputMode::Interactive, true));
        QVERIFY(guided.triage(Triage::WalkThrough));
        while (guided.stage() == GuidedReview::Stage::Finding)
            QVERIFY(guided.decide(guided.finding().fix() ? Verdict::Accept : Verdict::Defer));
        QVERIFY(guided.conclude(Approval::SkipSync));
        QCOMPARE(folder.bytes("a.reviewed.md"), "Worked on by hand.\n");
        QCOMPARE(guided.run().results.first().output, "a.reviewed.2.md");
        QVERIFY(folder.bytes("a.reviewed.2.md").contains("Form Fields"));
    }
};

SHALLOT_SUITE(TestTwoWriters)

} // namespace shallot::test

#include "test_two_writers.moc"
