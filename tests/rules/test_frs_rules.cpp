#include "core/kinds/frs/frs.h"
#include "tests/support/folder.h"

#include "core/frs/frs_state.h"
#include "core/rules/frs/frs_rules.h"
#include "tests/support/frs_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestFrsRules : public QObject {
    Q_OBJECT

    static QString contractFindings(const Review& review)
    {
        QStringList found;
        for (const Finding& finding : review.findings()) {
            if (isOfContract(finding))
                found << (finding.rule()->id.mid(4) + ' ' + severityNames.nameOf(finding.severity)
                          + (finding.state == State::Deferred ? " deferred" : ""));
        }
        return found.join(", ");
    }

private slots:
    void oneDefectIsOneFinding_data()
    {
        QTest::addColumn<int>("sections");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("expected");
        QTest::newRow("sound") << 17 << "## 2. SCOPE (in brief):\n\nOne report."
                               << "";
        QTest::newRow("strict: sound") << 23 << "## Scope\n\nOne report."
                                       << "";
        QTest::newRow("missing") << 17 << "-Dependencies"
                                 << "STRUCTURE blocker";
        QTest::newRow("blank") << 17 << "## Form Fields\n\n<!-- later -->\n\n---"
                               << "STRUCTURE major";
        QTest::newRow("none for content") << 17 << "## Trigger\n\nN/A — to follow"
                                          << "STRUCTURE blocker";
        QTest::newRow("header alone") << 17 << "## Revision History\n\n| Version | Changes |\n|---|---|"
                                      << "STRUCTURE major";
        QTest::newRow("fenced heading") << 17 << "## Scope\n\n```\n## Trigger\n```\n\nOne report."
                                        << "";
        QTest::newRow("extra") << 17 << "## Scope\n\nOne report.\n\n## Scenarios\n\nSome."
                               << "";
        QTest::newRow("strict: extra") << 23 << "## Scope\n\nOne report.\n\n## Scenarios\n\nSome."
                                       << "STRUCTURE major";
        QTest::newRow("one rule with details")
            << 17 << "## Business Rules\n\n**BR-1:** One flat.\n- Its number\n- Its floor"
            << "MINIMUM blocker";
        QTest::newRow("no exception") << 17 << "## Exception Flows\n\n없음"
                                      << "MINIMUM blocker";
        QTest::newRow("one kind of exception") << 17 << "## Exception Flows\n\n### Invalid flat\n\nIt is returned."
                                               << "CHECKLIST major";
        QTest::newRow("untestable") << 17 << "## Functional Requirements\n\n1. The system shall be user-friendly."
                                    << "CHECKLIST major";
        QTest::newRow("product") << 17 << "## Preconditions\n\n- The React client has a JWT."
                                 << "TECH-DETAIL blocker";
        QTest::newRow("everyday words")
            << 17 << "## Preconditions\n\n- The server sets the table for the rest of the queue, and guests react."
            << "";
        QTest::newRow("history cites code") << 17 << "## Revision History\n\n- 1.0: from the REST API's source"
                                            << "";
        QTest::newRow("gesture") << 17 << "## Main Flow\n\n1. **Tenant** double-clicks the flat."
                                 << "TECH-DETAIL major";
        QTest::newRow("card and click") << 17 << "## Main Flow\n\n1. **Tenant** swipes the key card and clicks Send."
                                        << "";
        QTest::newRow("own module") << 17 << "## Postconditions\n\nThe Property Management module knows of the defect."
                                    << "";
        QTest::newRow("other module's FRS")
            << 17 << "## Business Rules\n\n- BR-01: One flat.\n- BR-02: FRS-BL-03 charges for it."
            << "CROSS-MODULE major";
        QTest::newRow("uptime") << 17 << "## Non-Functional Requirements\n\n- Redis gives 99.9% uptime."
                                << "NFR major";
        QTest::newRow("two triggers") << 17
                                      << "## Trigger\n\nThe Tenant asks for it, or it starts automatically every night."
                                      << "BUNDLED blocker";
        QTest::newRow("steps of a trigger")
            << 17 << "## Trigger\n\n1. The Tenant opens the list.\n2. The Tenant picks a flat."
            << "";
        QTest::newRow("second actor is told")
            << 17 << "## Main Flow\n\n1. **Tenant** submits it.\n2. **Caretaker** is notified and later approves it."
            << "";
        QTest::newRow("one list") << 17 << "## Dependencies\n\n**Inter-FRS Dependencies:** None"
                                  << "DEPENDENCIES major";
        QTest::newRow("strict: limit unruled")
            << 23 << "## Business Rules\n\n- BR-01: One flat.\n- BR-02: There is no limit on photos."
            << "MINIMUM blocker, NON-RULE minor";
        QTest::newRow("strict: short citation") << 23
                                                << "## Acceptance Criteria\n\n| ID | Criterion | Traces to "
                                                   "|\n|---|---|---|\n| AC-01 | It has a number. | FR-01 |"
                                                << "";
        QTest::newRow("strict: no follow-up") << 23 << "## Open Questions\n\n- [deferred] Who pays?"
                                              << "OPEN-QUESTION minor";
    }

    void oneDefectIsOneFinding()
    {
        QFETCH(int, sections);
        QFETCH(QString, change);
        const ReviewPtr review = Folder{{"a.md", frsWith({change}, sections)}}.review();
        QVERIFY(frsOf(review->project().document(0)));
        QTEST(contractFindings(*review), "expected");
    }

    void mechanicalFixesGiveTheSoundDocumentBack_data()
    {
        QTest::addColumn<QByteArray>("faulty");
        const QByteArray trigger = "## 6. Trigger\n\nThe Tenant notices a defect.\n\n";
        QTest::newRow("missing") << frsWith({"-Form Fields"});
        QTest::newRow("blank") << frsWith({"## 11. Form Fields"});
        QTest::newRow("order") << frsWith().replace(trigger, "").replace("## 14.", trigger + "## 14.");
        QTest::newRow("dangling") << frsWith().replace("- None.", "- FRS-PM-77: Sign a Lease");
    }

    void mechanicalFixesGiveTheSoundDocumentBack()
    {
        QFETCH(QByteArray, faulty);
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const Folder folder{{"a.md", QByteArray(faulty).replace("\n", lineEnd)},
                                {"b.md", frsWith({}, 17, "FRS-PM-02")}};
            const auto session = folder.open();
            QCOMPARE(decide(*session, "FRS-" + contractFindings(*session->review()).section(' ', 0, 0), {}), "");
            QCOMPARE(folder.bytes("a.md"), frsWith().replace("\n", lineEnd));
        }
    }

    void aLoneFrsHasNoSetToBeCheckedAgainst()
    {
        const ReviewPtr review = Folder{{"a.md", frsWith().replace("- None.", "- FRS-PM-77: Sign a Lease")}}.review();
        QCOMPARE(contractFindings(*review), "");
        QCOMPARE(uncheckedFrsRules(review->project()), QStringList{"FRS-DANGLING-ID"});
    }

    void aDeferralTakesTheFormOfOpenQuestions_data()
    {
        QTest::addColumn<QString>("questions");
        QTest::addColumn<QString>("start");
        QTest::newRow("none") << "None."
                              << "- ";
        QTest::newRow("bullets") << "* Who pays?"
                                 << "* ";
        QTest::newRow("numbers") << "1. Who pays?"
                                 << "2. ";
        QTest::newRow("table") << "| # | Question | Owner |\n|---|---|---|\n| 1 | Who pays? | Legal |"
                               << "| 2 | ";
    }

    void aDeferralTakesTheFormOfOpenQuestions()
    {
        QFETCH(QString, questions);
        QFETCH(QString, start);
        const QByteArray before = frsWith(
            {"## Open Questions\n\n" + questions, "## Non-Functional Requirements\n\n- Redis holds the reports."});
        const Folder folder{{"a.md", before}};
        QCOMPARE(decide(*folder.open(), "FRS-NFR", {.verdict = Verdict::Defer, .reason = "ask ops | legal"}), "");
        const QStringList lines = QString::fromUtf8(folder.bytes("a.md"))
                                      .split('\n')
                                      .filter("[deferred from review — pending wiki resolution]");
        QCOMPARE(lines.size(), 1);
        QVERIFY2(lines.first().startsWith(start), qPrintable(lines.first()));
        QVERIFY(!folder.bytes("a.md").contains("## Open Questions\n\nNone."));
        // The entry alone tells a colleague, and what it quotes is no new finding.
        QCOMPARE(contractFindings(*Folder{{"a.md", folder.bytes("a.md")}}.review()), "NFR major deferred");
        const auto session = folder.open();
        const QString id = findingOf(*session->review(), "FRS-NFR", State::Deferred)->id();
        QCOMPARE(decide(*session, "FRS-NFR", {.findingIds = {id}, .verdict = Verdict::Reopen}), "");
        QCOMPARE(contractFindings(*folder.review()), "NFR major");
        QVERIFY(!folder.bytes("a.md").contains("deferred"));
    }

    void noneIsNotOfferedForWhatMayStandElsewhere()
    {
        const auto offersNone = [](const QByteArray& text) {
            const ReviewPtr review = Folder{{"a.md", text}}.review();
            return findingOf(*review, "FRS-STRUCTURE")->fix() != nullptr;
        };
        QVERIFY(offersNone(frsWith({"-Alternative Flows"})));
        QVERIFY(!offersNone(frsWith({"-Alternative Flows"}) + "\n## Other Ways\n\nThe Tenant phones.\n"));
    }

    void theOutlineShowsWhatIsMissing()
    {
        const QList<OutlineEntry> outline =
            frsOutlineOf(*Folder{{"a.md", frsWith({"-Trigger"})}}.review(), 0, Language::Korean);
        QCOMPARE(outline.size(), 17);
        QVERIFY(outline[5].isMissing && outline[5].title.contains("트리거") && !outline[6].isMissing);
    }

    void aProjectsProfileIsReadAfreshAndMustBeSound()
    {
        const Folder folder{{"a.md", frsWith()}, {"shallot.yaml", "frs: {profile: own.yaml}"}};
        const auto error = [&] { return Session::open({.paths = {folder.path()}}).error().in(Language::English); };
        QVERIFY2(error().contains("own.yaml"), qPrintable(error()));
        folder.write("own.yaml", "name: own\nsections: [");
        QVERIFY2(error().contains("own.yaml:"), qPrintable(error()));
        folder.write("own.yaml", "name: own\nrecognised_by: [purpose]\nrules: [FRS-STRUCTURE]\nsections: [{key: "
                                 "purpose, en: Purpose}, {key: risks, en: Risks}]");
        QCOMPARE(contractFindings(*folder.review()), "STRUCTURE blocker");
    }
};

SHALLOT_SUITE(TestFrsRules)

} // namespace shallot::test

#include "test_frs_rules.moc"
