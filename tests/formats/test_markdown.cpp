#include "core/formats/format.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestMarkdown : public QObject {
    Q_OBJECT

private slots:
    void findsRequirementsInEachHouseStyle_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const char* source, const QStringList& expected) {
            QTest::newRow(name) << QByteArray(source) << expected;
        };
        row("bold ids",
            "Readers shall see below.\n\n- **FR-1**: The fan MUST run.\n- **US-1**: As a cook, I want air.\n- **Fan**: "
            "a thing\n",
            {"FR-1: The fan MUST run."});
        row("ids without digits", "- FAN-RUN: The fan shall run.\n- FAN-STOP: It stops.\n- READ-ME: Thanks.\n",
            {"FAN-RUN: The fan shall run.", "FAN-STOP: It stops."});
        row("title after the id", "**SYS-1: Start.** The fan shall run.\n[SYS-2] The fan shall stop.\n",
            {"SYS-1: The fan shall run.", "SYS-2: The fan shall stop."});
        row("a name is no id", "SHA-256 shall be used.\n", {"?: SHA-256 shall be used."});
        row("bold brackets",
            "**SRS_F_01: [** The fan\nruns. **]** It shall be known as F.\n**SRS_F_02: [**It stops.**]**\n",
            {"SRS_F_01: The fan runs.", "SRS_F_02: It stops."});
        row("numbered criteria",
            "### Requirement 1: Air\n**User Story:** As a cook, I want air.\n\n1. WHEN hot THEN the fan SHALL run\n2. "
            "The fan SHALL stop\n",
            {"1.1: WHEN hot THEN the fan SHALL run", "1.2: The fan SHALL stop"});
        row("named headings",
            "## Purpose\nIt SHALL cool.\n### Requirement: Run\nThe fan SHALL run.\n#### Scenario: Hot\n- THEN it SHALL "
            "spin\n",
            {"?: The fan SHALL run."});
        row("quote under a heading",
            "#### Condition 1.1\n> It is hot.\n#### Requirement 1.2\n> The fan **MUST** run.\n\nMore prose.\n",
            {"1.2: The fan MUST run."});
        row("id line", "### Run\n`req~run~2`\n\nThe fan runs.\n\nRationale:\n\nHeat.\n\nCovers:\n\n* `feat~air~1`\n",
            {"req~run~2: The fan runs."});
        row("labelled description", "### SRS-1: Run\n**Priority**: High\n**Description**: The fan shall run.\n",
            {"SRS-1: The fan shall run."});
        row("card", "### SRS-1\n| 속성 | 값 |\n|---|---|\n| ID | SRS-1 |\n| 설명 | 팬은 돌아야 한다. |\n",
            {"SRS-1: 팬은 돌아야 한다."});
        row("table", "| ID | Name | Description |\n|-|-|-|\n| **Core** |\n| NFR-1 | Noise | Under 40 dB \\| 1 m |\n",
            {"NFR-1: Under 40 dB | 1 m"});
        row("trace table",
            "- FR-1: The fan shall run.\n\n## Traceability\n| Req | Test |\n|-|-|\n| FR-1 | Spin test |\n| FR-9 | "
            "Other |\n",
            {"FR-1: The fan shall run."});
        row("keywords",
            "The words MUST and MAY are to be interpreted as described in RFC 2119.\n\n1. A fan MAY\nhum.\n\nYou "
            "should read this.\n",
            {"?: A fan MAY hum."});
        row("list under a lead-in", "- FR-1: The fan shall use:\n  - low\n  - high\n",
            {"FR-1: The fan shall use:\n- low\n- high"});
        row("tags are words", "- FR-1: The <title> shall be <b>bold</b> &amp; [red](x.md).\n",
            {"FR-1: The <title> shall be bold & red."});
        row("entry of several paragraphs", "1. A fan MUST run.\n\n   It MAY hum.\n2. A lamp MUST glow.\n",
            {"?: A fan MUST run.\nIt MAY hum.", "?: A lamp MUST glow."});
        row("title alone",
            "| Form | Kind |\n|-|-|\n| FR-XXX | Function |\n\n### FR-1: Low noise\n| Speed | Limit |\n|-|-|\n| Full | "
            "40 dB |\n",
            {"FR-1: Low noise"});
        row("a table inside a requirement",
            "## Requirements\n### FR-1: Map\nThe unit shall map the fields.\n\n| Field | Description |\n|-|-|\n| PID-3 "
            "| Patient |\n| PID-5 | Name |\n",
            {"FR-1: The unit shall map the fields."});
        row("code", "```\nFR-1: The fan shall run.\n```\n\n    FR-2: The fan shall stop.\n", {});
    }

    void findsRequirementsInEachHouseStyle()
    {
        QFETCH(QByteArray, source);
        const ReviewPtr review = Folder{{"a.md", source}}.review();
        QTEST(itemsOf(*review), "expected");
        QVERIFY(!findingOf(*review, "ID-DUPLICATE"));
    }

    void readsPlainText()
    {
        const Folder folder{{"a.txt", "3.1 Fan\n\n    3.1.1 The *fan* shall\n    run.\n\nREQ-7 The fan shall stop.\n"},
                            {"LICENSE.txt", "Nobody shall be liable."}};
        QCOMPARE(itemsOf(*folder.review()), QStringList({"3.1.1: The *fan* shall run.", "REQ-7: The fan shall stop."}));
    }

    void anIdDefinedTwiceIsABlocker()
    {
        const ReviewPtr review = Folder{{"a.md", "- FR-1: The fan shall run.\n- FR-1: The fan shall idle.\n"},
                                        {"b.md", "- FR-1: The lamp shall glow.\n"}}
                                     .review();
        QCOMPARE(statesOf(*review), QStringList{"ID-DUPLICATE open"});
        QCOMPARE(review->itemOf(review->findings().first())->key, "a.md#FR-1~2");
    }

    void aGeneratedIdSurvivesAMove()
    {
        const auto idOfLast = [](const char* source) {
            return Folder{{"a.md", source}}.review()->project().document(0).items.last().id;
        };
        QCOMPARE(idOfLast("1. The fan shall run.\n"), idOfLast("1. The lamp shall glow.\n2. The fan shall run.\n"));
    }

    void aPassageCanBeMarkedAsARequirement()
    {
        const Folder folder{{"a.md", "# Fan\n\nThe fan runs.\n"}};
        const ReviewPtr review = folder.review();
        const Document& document = review->project().document(0);
        folder.write(
            "a.md",
            document.source().edited({document.format->markAsRequirement(document, 9).value()}).bytes().value());
        QCOMPARE(itemsOf(*folder.review()), QStringList{"?: The fan runs."});
    }
};

SHALLOT_SUITE(TestMarkdown)

} // namespace shallot::test

#include "test_markdown.moc"
