#include "core/report/explanation.h"

#include "core/report/document_writers.h"
#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestExplanation : public QObject {
    Q_OBJECT

    static CriterionOutcome verdictOn(const SentenceReport& report, const QString& id)
    {
        return *std::ranges::find_if(report.criteria, [&](const CriterionOutcome& c) { return c.criterion->id == id; });
    }

private slots:
    void patternDecidesWhatApplies_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notApplicable");
        QTest::newRow("ubiquitous") << "The hub shall log each frame."
                                    << "P6 P7 R27";
        QTest::newRow("event") << "When the key turns, the hub shall wake."
                               << "";
        QTest::newRow("state") << "While the key is on, the hub shall log each frame."
                               << "P5";
        QTest::newRow("optional") << "Where the radio option is fitted, the hub shall log each call."
                                  << "P5 P7";
        QTest::newRow("unwanted") << "If the key is wrong, then the hub shall not wake."
                                  << "";
        QTest::newRow("complex, keeping") << "While parked, when the key turns, the hub shall keep the brake on."
                                          << "P5";
        QTest::newRow("complex, doing") << "While parked, when the key turns, the hub shall wake."
                                        << "";
        QTest::newRow("detection") << "The hub shall detect each bus fault within 5 ms."
                                   << "";
        QTest::newRow("periodic property") << "The watchdog shall run every 5 ms."
                                           << "P6 P7 R27";
        QTest::newRow("unbroken property") << "The watchdog shall continuously monitor the clock."
                                           << "P5 P6 P7 R27";
        QTest::newRow("Korean") << "키가 삽입될 때, 허브는 1초 이내에 기동해야 한다."
                                << "R5";
    }

    void patternDecidesWhatApplies()
    {
        QFETCH(QString, text);
        QStringList ids;
        for (const CriterionOutcome& judged : reportOn(text).criteria) {
            if (judged.outcome == Outcome::NotApplicable)
                ids << judged.criterion->id;
            const bool asks = judged.outcome == Outcome::NeedsJudgement;
            QCOMPARE(judged.reason.has_value(), asks || judged.outcome == Outcome::NotApplicable);
            QCOMPARE(judged.question(Language::Korean).endsWith('?'), asks);
        }
        QTEST(ids.join(' '), "notApplicable");
    }

    void judgementComesWithItsEvidence()
    {
        const SentenceReport report = reportOn("The hub shall wake within 3 µs using the side band.");
        QCOMPARE(verdictOn(report, "C6").reason.value().in(Language::English), "It states “3 µs”.");
        QCOMPARE(verdictOn(report, "R31").reason.value().in(Language::English), "“using the side band” names a means.");
        QCOMPARE(verdictOn(report, "C11").outcome, Outcome::NeedsJudgement);
        QCOMPARE(verdictOn(report, "R7").outcome, Outcome::Pass);
    }

    void missingFttiIsMajor()
    {
        const Finding finding = reportOn("The drive shall detect the loss of the encoder.").findings.first();
        QCOMPARE(finding.severity, Severity::Major);
        QCOMPARE(finding.criteria(), QStringList({"P5", "C4"}));
    }

    void sixSectionsSayWhatWasResolvedAndWhatIsLeft()
    {
        const SentenceReport report =
            reportOn("The fare must be shown by the gate quickly, if possible, when the card is read.");
        const QString markdown = markdownOf(explain(report, Language::English, ExplanationForm::Full));
        QCOMPARE(markdown.count("### "), 6);
        QVERIFY(markdown.contains("Change: Used “shall”, so that it reads as binding (“must” → “shall”)."));
        QVERIFY(markdown.contains("Change: Not changed, since the fix changes the meaning. Without “if possible”"));
        QVERIFY(markdown.contains("Change: Left as it is. Give the time"));
        QVERIFY(markdown.contains("within ⟨time⟩"));
        QVERIFY(!markdown.contains("[R13]"));
        QCOMPARE(markdownOf(explain(report, Language::Korean, ExplanationForm::Brief)).count("### "), 2);
        QCOMPARE(markdownOf(explain(report, Language::Korean, ExplanationForm::Verdicts)).count("\n- **["), 64);
    }

    void theUsersTextStaysTextInMarkdown()
    {
        const SentenceReport report = reportOn("The hub shall show <b>*stars*</b>.\n# Not a heading");
        const QString markdown = markdownOf(explain(report, Language::English, ExplanationForm::Brief));
        QVERIFY2(!markdown.contains(" <b>") && !markdown.contains("*stars*") && !markdown.contains("\n# "),
                 qPrintable(markdown));
    }
};

SHALLOT_SUITE(TestExplanation)

} // namespace shallot::test

#include "test_explanation.moc"
