#include "core/assess/agenda.h"
#include "core/assess/proposals.h"
#include "core/assist/rewrite_check.h"
#include "core/assist/suggestions.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSuggestions : public QObject {
    Q_OBJECT

    static std::shared_ptr<Session> assistantIn(const Folder& folder)
    {
        return Session::open({.paths = {folder.path()}, .reviewer = assistantName("Drafter")}).value();
    }

    static bool record(Session& session, Result<Step> step)
    {
        return step.and_then([&](Step& planned) { return session.apply(planned); })
            .map([&] { session.refresh(); })
            .has_value();
    }

private slots:
    void aRewriteComesBackWithWhatItChanges_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("objection");
        const auto row = [](const char* before, const char* after, const char* changes, const char* objection = "") {
            QTest::newRow(after) << before << after << changes << objection;
        };
        const char* const pump = "When the tank is full, the pump shall stop within 2 s.";
        const char* const guard = "assist.failsGuard";
        row("The pump shall stop within 2 s when the tank is full.", pump, "");
        row("The hub shall lock the door and log the time.",
            "The hub shall lock the door.\nThe hub shall log the time.", "split");
        row("허브는 문을 잠그고 시각을 기록해야 한다.", "허브는 문을 잠가야 한다.\n허브는 시각을 기록해야 한다.",
            "split");
        row(pump, "When the tank is full, the pump shall stop within 5 s.", "quantities words");
        row(pump, "When the tank is full, the valve shall stop within 2 s.", "actor words");
        row(pump, "When the tank is full, the pump shall start within 2 s.", "action words");
        row(pump, "When the tank is empty, the pump shall stop within 2 s.", "conditions words");
        row(pump, "When the tank is full, the pump shall stop no later than 2 s.", "words");
        row("The lamp shall draw at most 5 mW.", "The lamp shall draw at most 5 MW.", "quantities names words");
        row("The hub shall wake the sensor.", "The sensor shall wake the hub.", "actor order");
        row("The hub shall send the log from the fan to the desk.",
            "The hub shall send the log to the fan from the desk.", "order");
        row("The hub shall quickly copy the old file to the new file.",
            "The hub shall copy the new file to the old file.", "words order");
        row("When the door is not open and the lid is shut, the fan shall run.",
            "When the door is open and the lid is not shut, the fan shall run.", "order");
        row("The hub shall raise the speed to 10 km/h.", "The hub shall raise the speed by 10 km/h.", "words");
        row("The hub shall delete the log.", "The hub shall delete a log.", "words");
        row("허브는 관리자에게만 기록을 표시해야 한다.", "허브는 관리자에게도 기록을 표시해야 한다.", "words");
        row("허브는 원본을 사본으로 교체해야 한다.", "허브는 원본으로 사본을 교체해야 한다.", "words");
        row("The pump should stop within 2 s.", "The pump shall stop within 2 s.", "force");
        row("문이 열리면 제어기는 팬을 정지한다.", "문이 열리면 제어기는 팬을 정지해야 한다.", "force");
        row(pump, "When the tank is full, the pump shall not stop within 2 s.", "polarity words", guard);
        row("The gate shall grant access.", "The gate shall grant no access.", "polarity words", guard);
        row("If the lid is open, the fan shall run.", "Unless the lid is open, the fan shall run.",
            "polarity conditions words", guard);
        row("The hub shall log each frame except beacons.", "The hub shall log each frame.", "polarity words", guard);
        row("제어기는 팬을 정지해야 한다.", "제어기는 팬을 정지하지 않아야 한다.", "polarity words", guard);
        row(pump, "When the tank is full, the pump should stop within 2 s.", "force", guard);
        row("When the tank is full, the pump shall halt within 2 s.", "The pump shall halt within 2 s.",
            "conditions words", guard);
        row("When the lid opens, the fan shall stop and the lamp shall blink.",
            "When the lid opens, the fan shall stop.\nThe lamp shall blink.", "conditions words split", guard);
        row(pump, "When the tank is full, the pump shall stop quickly.", "quantities words", "assist.failsRules");
    }

    void aRewriteComesBackWithWhatItChanges()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Folder folder{{"a.md", "- FR-1: " + before.toUtf8() + '\n'}};
        const ReviewPtr review = folder.review();
        const RewriteCheck check(*review, {0, 0}, after.split('\n'));
        QStringList names;
        for (const Changed change : check.changes.keys())
            names << changedNames.nameOf(change);
        QTEST(names.join(' '), "changes");
        const auto objection = check.objection(check.changes.keys());
        QTEST(objection ? QString::fromStdString(std::string(objection->id.name())) : QString(), "objection");
        QCOMPARE(check.objection({}).has_value(), !names.isEmpty());
    }

    void aRewriteWaitsForAPerson_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("with a finding") << QByteArray("- FR-1: The pump shall stop quickly.\n");
        QTest::newRow("with none") << QByteArray("- FR-1: The pump shall halt within 2 s.\n");
    }

    void aRewriteWaitsForAPerson()
    {
        QFETCH(QByteArray, before);
        const Folder folder{{"a.md", before}};
        const QStringList states = statesOf(*folder.review());
        const auto assistant = assistantIn(folder);
        QVERIFY(
            record(*assistant, suggestRewrite(*assistant, {0, 0}, {"The pump shall stop within 3 s."}, "first try")));
        QVERIFY(record(*assistant,
                       suggestRewrite(*assistant, {0, 0}, {"The pump shall stop within 2 s."}, "as SYS-4 asks")));
        QCOMPARE(folder.bytes("a.md"), before);
        const auto person = folder.open();
        QCOMPARE(statesOf(*person->review()), states);
        const QList<DecisionPtr> waiting = pendingProposals(*person->review());
        QCOMPARE(waiting.size(), 1);
        QCOMPARE(waiting.first()->reviewer, "Drafter (assistant)");

        Step step = adopt(*person, *waiting.first()).value();
        QVERIFY(person->apply(step));
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The pump shall stop within 2 s.\n");
        const ReviewPtr after = folder.review();
        QVERIFY(pendingProposals(*after).isEmpty() && !findingOf(*after, "R7") && !findingOf(*after, "REVIEWER"));
        QVERIFY(runCli(folder, "history @").out.contains("as SYS-4 asks — Drafter (assistant)"));
        QVERIFY(person->revert(step));
        QCOMPARE(folder.bytes("a.md"), before);
        QCOMPARE(pendingProposals(*folder.review()).size(), 1);
        folder.write("a.md", "- FR-1: The pump shall rest.\n");
        QVERIFY(pendingProposals(*folder.review()).isEmpty());
        QVERIFY(!adopt(*folder.open(), *waiting.first()));
    }

    void answersAndFindingsCountOnlyOnceAdopted()
    {
        const Folder folder{{"a.md", "- FR-1: The crane shall lift 900 kg.\n"}};
        const auto assistant = assistantIn(folder);
        const qsizetype unanswered = Tally(*assistant->review()).unanswered;
        const QString question = inquiriesAt(*assistant->review(), agendaOf(*assistant->review()).last()).first().id;
        QVERIFY(record(*assistant, suggestAnswer(*assistant, question, Response::No, "no source")));
        QVERIFY(record(*assistant,
                       suggestFinding(*assistant, {0, 0}, {{21, 27}, Severity::Major, "the hook bears 500 kg"})));
        // An assessor's view counts proposals, but not these.
        const Folder logs;
        for (const QString& assessment : {QString(), logs.path()}) {
            const ReviewPtr review =
                Session::open({.paths = {folder.path()}, .assessmentFolder = assessment}).value()->review();
            QCOMPARE(Tally(*review).unanswered, unanswered);
            QVERIFY(!findingOf(*review, "REVIEWER"));
        }
        const auto person = folder.open();
        for (const DecisionPtr& proposal : pendingProposals(*person->review()))
            QVERIFY(record(*person, adopt(*person, *proposal)));
        QCOMPARE(Tally(*person->review()).unanswered, unanswered - 1);
        QCOMPARE(findingOf(*person->review(), "REVIEWER")->excerpt(), "900 kg");
        QVERIFY(pendingProposals(*person->review()).isEmpty());
        const auto later = assistantIn(folder);
        QVERIFY(!suggestAnswer(*later, question, Response::Yes, "on second thoughts"));
        QCOMPARE(runCli(folder, "verify @").status, 0);
    }

    void aPersonMayDecline()
    {
        const Folder folder{{"a.md", "- FR-1: The crane shall lift 900 kg.\n"}};
        const auto assistant = assistantIn(folder);
        QVERIFY(record(*assistant, suggestFinding(*assistant, {0, 0}, {.reason = "too heavy"})));
        const QString id = QString::fromUtf8(runCli(folder, "proposals @").out).section('\t', 0, 0);
        QCOMPARE(runCli(folder, "proposals @ --answer " + id + " --reason measured").status, 0);
        QCOMPARE(runCli(folder, "proposals @").out, "");
        QVERIFY(!findingOf(*folder.review(), "REVIEWER"));
    }
};

SHALLOT_SUITE(TestSuggestions)

} // namespace shallot::test

#include "test_suggestions.moc"
