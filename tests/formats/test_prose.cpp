#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestProse : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("expected");
    }

    static void row(const char* name, const char* file, const QByteArray& source, const QStringList& expected)
    {
        QTest::newRow(name) << file << source << expected;
    }

    static void compareItems()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        const ReviewPtr review = Folder{{file, source}}.review();
        QTEST(itemsOf(*review), "expected");
        QVERIFY(!findingOf(*review, "ID-DUPLICATE"));
    }

private slots:
    void headingsDecideWhatIsRead_data()
    {
        addColumns();
        row("entries whatever their verb", "a.md",
            "## Overview\n- Cheap to run\n## Functional requirements\n- Cooks can start the oven\n"
            "- Timer with alarm\n## Team\n- Mina writes the code.\n",
            {"?: Cooks can start the oven", "?: Timer with alarm"});
        row("a README lists packages", "README.md",
            "# Oven\n## Requirements\n- Python 3.11 or later\n- A C compiler\n## Features\n"
            "- It bakes bread quickly.\n- It can roast too.\n",
            {});
        row("assumptions with ids", "a.md",
            "## Assumptions\nA1: The cook shall be awake.\n\nA2: Power is on.\n## Functional requirements\n"
            "R1: Heat the chamber.\n",
            {"R1: Heat the chamber."});
        row("an informative annex", "a.md",
            "# Recipe files\n## 1. Steps\nA step MUST have a time.\n## Annex B (informative)\n"
            "### B.1 Tools\nTools should be kind.\n### B.2 Colour\nA tool MUST be red.\n",
            {"?: A step MUST have a time."});
        row("an appendix of ids", "a.md",
            "## Heat\nThe oven MUST heat.\n\nThe oven MUST cool.\n## Appendix: Index\n- REQ-1: Heating\n"
            "- REQ-2: Cooling\n",
            {"?: The oven MUST heat.", "?: The oven MUST cool."});
        row("a summary before the definitions", "a.md",
            "## Summary\n- FR-1: Heat\n## Functional requirements\n"
            "- FR-1: The oven heats to the set value.\n",
            {"FR-1: The oven heats to the set value."});
        row("a section without ids", "a.md",
            "## Functional requirements\n- FR-1: It must heat.\n- FR-2: It must cool.\n"
            "- FR-3: It must ring.\n### Key entities\n- Dish: what the oven holds and bakes\n"
            "## Non-functional requirements\n- The door stays cool.\n",
            {"FR-1: It must heat.", "FR-2: It must cool.", "FR-3: It must ring.", "?: The door stays cool."});
        row("short series", "a.md",
            "## Usability requirements\nUS1 - A child can read the dial.\n## Safety requirements\n"
            "SA1 - The door locks when hot.\n\nTC1 - Open the hot door.\n",
            {"US1: A child can read the dial.", "SA1: The door locks when hot."});
        row("use-case steps", "a.md",
            "## Functional requirements\n### Bake\nDescription: The cook can bake a dish.\n\nUse case:\n"
            "- The cook opens the door.\n- The oven lights up.\n",
            {"?: The cook can bake a dish."});
        row("a feature in labelled parts", "a.md",
            "## Functional requirements\n### Bake\n#### Description\nThe oven bakes a dish.\n#### Inputs\n"
            "- A dish and a time\n",
            {"?: The oven bakes a dish."});
        row("a feature that is named like an aside", "a.md",
            "## Functional requirements\n### Order history\n- Cooks see past orders.\n### Glossary\n"
            "- Order: a wish for a dish\n",
            {"?: Cooks see past orders."});
        row("an empty announcing heading", "a.md",
            "# 오븐 요구사항 정의서\n## 상세 요구사항\n## 예열\n- 온도 설정\n"
            "## 기술 스택\n- Qt\n",
            {"?: 온도 설정"});
        row("no announcing heading", "a.md",
            "# 오븐 요구사항 정의서\n## 개요\n빵을 굽는 기계이다.\n## 예열\n"
            "- 온도를 고를 수 있다.\n- 예열이 끝나면 알림을 보냄\n",
            {"?: 온도를 고를 수 있다.", "?: 예열이 끝나면 알림을 보냄"});
        row("the keywords explained", "a.md", "The word \"shall\" marks a demand.\n\nThe oven shall heat.\n",
            {"?: The oven shall heat."});
        row("a title that looks like an id", "a.md",
            "# OVEN-2 Software Requirements\nIt SHALL be read.\n## Heat\n1. The oven MUST heat.\n",
            {"?: It SHALL be read.", "?: The oven MUST heat."});
        row("typed headings and contents", "a.txt",
            "1. Scope\n2. Terms\n3. Functional Requirements\n3.1 Heat\n3.2 Light\n4. References\n\n1. Scope\n"
            "An oven for homes.\n\n2. Terms\nNone.\n\n3. Functional Requirements\n3.1 Heat\n"
            "The oven will reach 250 degrees.\n3.2 Light\nThe lamp will glow when open.\n4. References\n"
            "A book on bread, 1990.\n",
            {"?: The oven will reach 250 degrees.", "?: The lamp will glow when open."});
    }

    void headingsDecideWhatIsRead() { compareItems(); }

    void readsListsAndIds_data()
    {
        addColumns();
        row("a lead-in without a colon", "a.md",
            "The oven shall stop if either\n\n1. the door opens or\n2. the time is up.\n",
            {"?: The oven shall stop if either\n- the door opens or\n- the time is up."});
        row("a list after a full sentence", "a.md", "The oven shall stop.\n\n- See the manual\n",
            {"?: The oven shall stop."});
        row("a list without marks", "a.txt", "The oven shall show:\n\nTime left\nTemperature\n",
            {"?: The oven shall show:\nTime left\nTemperature"});
        row("groups and their entries", "a.md",
            "## Functional requirements\n- Heating\n  - Preheat on request\n  - Hold the set value\n",
            {"?: Preheat on request", "?: Hold the set value"});
        row("Korean marks", "a.txt",
            "1. 기능 요구사항\n가. 예열 기능\n"
            "○ 사용자는 온도를 설정할 수 있다.\n○ 예열 완료 시 알림을 울림\n"
            "나. 잠금 기능\n○ 가열 중에는 문을 잠근다.\n",
            {"?: 사용자는 온도를 설정할 수 있다.", "?: 예열 완료 시 알림을 울림", "?: 가열 중에는 문을 잠근다."});
        row("siblings that say will", "a.txt",
            "4.1.1. The oven must heat.\n4.1.2. The oven will ring.\n4.1.3.The oven must cool.\n"
            "4.1.4 None\n",
            {"4.1.1: The oven must heat.", "4.1.2: The oven will ring.", "4.1.3: The oven must cool."});
        row("numbers that count again", "a.md",
            "## Functional requirements\n1.1 The oven can heat.\n## Non-functional requirements\n"
            "1.1 The oven is quiet.\n",
            {"1.1: The oven can heat.", "?: The oven is quiet."});
        row("an outline of notes", "requirements.txt",
            "Functional requirements\n  heating\n    pick a heat\n    show the heat\n    stop at the limit\n"
            "  timer\n    set a time\n    ring when done\n    add one minute\n",
            {"?: pick a heat", "?: show the heat", "?: stop at the limit", "?: set a time", "?: ring when done",
             "?: add one minute"});
        row("an id and a title", "a.md",
            "- FR-1: Preheat\n  - The oven must reach the set value.\n- FR-2: Timer\n"
            "- FR-2.1: The timer must ring.\n",
            {"FR-1: The oven must reach the set value.", "FR-2.1: The timer must ring."});
        row("an entry that lacks its id", "a.md",
            "## Functional requirements\n- FR-1: It shall heat.\n- The cook can stop it.\n",
            {"FR-1: It shall heat.", "?: The cook can stop it."});
        row("an annex's sections", "a.txt",
            "R1: It shall heat.\n\nR2: It shall cool.\n\nA.3.1 Style\n\nA writer shall be brief.\n",
            {"R1: It shall heat.", "R2: It shall cool."});
        row("ids of any look", "a.md",
            "REQ001 The oven shall heat.\n\n[102] The oven shall cool.\n\n"
            "기능-01: 문은 잠겨야 한다.\n\n2.4GHz shall be used.\n",
            {"REQ001: The oven shall heat.", "102: The oven shall cool.", "기능-01: 문은 잠겨야 한다."});
        row("blocks of labels", "a.txt",
            "ID: OV-1\nTitle: Heat\nDescription: The oven shall heat.\n\nID: OV-2\n"
            "Description: The oven shall cool.\nPriority: Low\n",
            {"OV-1: The oven shall heat.", "OV-2: The oven shall cool."});
        row("a list indented in details", "a.md",
            "## Functional requirements\n<details>\n\n    - The oven can heat.\n\n</details>\n\n"
            "    - The code can run.\n",
            {"?: The oven can heat."});
        row("a card headed by its id", "a.md",
            "| OV1 | The oven must be quiet. |\n|-|-|\n| Rationale | People sleep. |\n",
            {"OV1: The oven must be quiet."});
    }

    void readsListsAndIds() { compareItems(); }

    void readsDialects_data()
    {
        addColumns();
        row("Kiro", "a.md",
            "## Requirements\n### Requirement 2\n**User Story:** As a cook, I want heat.\n"
            "#### Acceptance Criteria\n1. THE Oven SHALL heat\n1. THE Oven SHALL ring\n",
            {"2.1: THE Oven SHALL heat", "2.2: THE Oven SHALL ring"});
        row("OpenSpec", "a.md", "### Requirement: The oven SHALL heat\n#### Scenario: Cold\n- **THEN** it heats\n",
            {"?: The oven SHALL heat"});
        row("MkDocs", "a.md",
            "!!! requirement \"OV-1\"\n\n    The oven shall heat.\n\n!!! note\n\n    Cooks shall wait.\n",
            {"OV-1: The oven shall heat."});
        row("StrictDoc", "a.md",
            "# Oven\n## Heat\n**UID**: OV-HEAT \\\n**Status**: Draft\n\n**Statement**: The oven shall heat.\n\n"
            "**Rationale**: Bread.\n",
            {"OV-HEAT: The oven shall heat."});
        row("OpenFastTrace with Unicode", "a.md",
            "### Door\n`req~tür~1`\n\nThe door locks if it is\n\n1. hot or\n2. cleaning.\n\nNeeds: impl\n",
            {"req~tür~1: The door locks if it is\n- hot or\n- cleaning."});
        row("OpenFastTrace in RST", "a.rst",
            "Heat\n----\n\n`req~heat~1`\n\nDescription:\nThe oven shall heat.\n\nCovers:\n - `feat~bake~1`\n",
            {"req~heat~1: The oven shall heat."});
        row("RST sections and lists", "a.rst",
            "Functional requirements\n=======================\n\n#. The oven can heat.\n#. The oven shows:\n"
            "\n   * time\n   * heat\n\n.. code:: c\n\n   It shall compile.\n",
            {"?: The oven can heat.", "?: The oven shows:\n- time\n- heat"});
        row("RST terms", "a.rst", "Heat\n====\n\nOV-1\n  The oven shall heat.\n\nOV-2\n  The oven shall cool.\n",
            {"OV-1: The oven shall heat.", "OV-2: The oven shall cool."});
        row("RST fields", "a.rst",
            "Heat\n====\n\n:id: OV-1\n:statement: The oven shall\n   heat.\n:rationale: Cooks must eat.\n",
            {"OV-1: The oven shall heat."});
        row("RST list table", "a.rst",
            ".. list-table::\n   :header-rows: 1\n\n   * - ID\n     - Requirement\n   * - FR-1\n"
            "     - The oven shall\n       heat.\n",
            {"FR-1: The oven shall heat."});
        row("RST grid table", "a.rst",
            "+------+----------------+\n| ID   | Requirement    |\n+======+================+\n"
            "| FR-1 | The oven shall |\n|      | heat.          |\n+------+----------------+\n",
            {"FR-1: The oven shall heat."});
        row("RST simple table", "a.rst",
            "====  ===========\nID    Requirement\n====  ===========\nFR-1  It shall heat.\n"
            "====  ===========\n",
            {"FR-1: It shall heat."});
        row("an RFC page break", "a.txt",
            "   When the door opens, the\n\n\nBaker          Informational       [Page 3]\n\f\n"
            "RFC 9999       Ovens        May 2020\n\n   oven MUST stop.\n",
            {"?: When the door opens, the oven MUST stop."});
    }

    void readsDialects() { compareItems(); }

    void readsWordsTypedStructure()
    {
        const QString body = wordParagraph("1. Assumptions") + wordParagraph("The cook must be awake.")
                             + wordParagraph("2. Functional Requirements") + wordParagraph("○ Heating")
                             + wordParagraph("- The oven will preheat.") + wordParagraph("- Cooks pick a heat.");
        QCOMPARE(itemsOf(*Folder{{"a.docx", wordFile(body)}}.review()),
                 QStringList({"?: The oven will preheat.", "?: Cooks pick a heat."}));
    }

    void aSubRequirementKnowsItsParent()
    {
        const ReviewPtr review = Folder{
            {"a.md", "- FR-1: It shall heat.\n- FR-1.2: It shall glow.\n- FR-1.2a: It shall hum.\n- FR-12: It shall "
                     "ring.\n"}}.review();
        QStringList parents;
        for (const Item& item : review->project().document(0).items)
            parents << item.parent;
        QCOMPARE(parents, QStringList({"", "FR-1", "FR-1.2", ""}));
    }

    void aCriterionKeepsItsKeyWhenItsNumberChanges()
    {
        const auto keyOfLast = [](const QByteArray& criteria) {
            return Folder{{"a.md", "### Requirement 1\n#### Acceptance Criteria\n" + criteria}}
                .review()
                ->project()
                .document(0)
                .items.last()
                .key;
        };
        QCOMPARE(keyOfLast("1. It SHALL ring\n"), "a.md#" + automaticIdOf(u"It SHALL ring"));
        QCOMPARE(keyOfLast("1. It SHALL heat\n2. It SHALL ring\n"), keyOfLast("1. It SHALL ring\n"));
    }

    void writesBackToPlainRst()
    {
        const Folder folder{
            {"a.rst", "- FR-1: The oven shall be able to heat.\n- FR-2: The oven shall ring quickly.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "R10", {}), "");
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Defer, .reason = "Ask"}), "");
        QVERIFY(folder.bytes("a.rst").startsWith(
            "- FR-1: The oven shall heat.\n- FR-2: The oven shall ring quickly.\n\n  .. shallot:"));
        QCOMPARE(itemsOf(*folder.review()),
                 QStringList({"FR-1: The oven shall heat.", "FR-2: The oven shall ring quickly."}));
    }

    void aFixNeverSwallowsAPageFooter()
    {
        const Folder folder{
            {"a.txt", "   The oven SHALL be able to\n\nBaker    [Page 3]\n\nRFC 9999    May\n\n   heat.\n"}};
        const ReviewPtr review = folder.review();
        const Document& document = review->project().document(0);
        QCOMPARE(document.items.size(), 1);
        QVERIFY(!document.format->canEdit(document.items.first()));
    }
};

SHALLOT_SUITE(TestProse)

} // namespace shallot::test

#include "test_prose.moc"
