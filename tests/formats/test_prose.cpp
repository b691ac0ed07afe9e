#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include "core/formats/format.h"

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
    void neighboursWithOneIdAreBothReadAndReported()
    {
        const ReviewPtr review =
            Folder{{"a.md", "## Functional requirements\n- FR-1: Heat the chamber.\n- FR-2: Ring at the end.\n"
                            "- FR-2: Light the lamp.\n- FR-3: Lock the door.\n- FR-4: Show the time.\n"}}
                .review();
        QCOMPARE(itemsOf(*review),
                 (QStringList{"FR-1: Heat the chamber.", "FR-2: Ring at the end.", "FR-2: Light the lamp.",
                              "FR-3: Lock the door.", "FR-4: Show the time."}));
        QVERIFY(findingOf(*review, "ID-DUPLICATE"));
    }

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
        row("a title before each definition", "a.md",
            "## Functional requirements\n- FR-1: Heat\n- FR-1: The oven shall heat.\n- FR-2: Bell\n"
            "- FR-2: The oven shall ring.\n",
            {"FR-1: The oven shall heat.", "FR-2: The oven shall ring."});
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

    void learnsTheDocumentsOwnIds_data()
    {
        addColumns();
        row("a name and a number", "a.md", "Req 1.1 The oven shall heat.\n\nReq 1.2 Door light\n\nIt shall glow.\n",
            {"Req 1.1: The oven shall heat.", "Req 1.2: It shall glow."});
        row("slashes", "a.txt",
            "K-OV2/H1-01 The oven shall heat.\n\nK-OV2/H1-02 The oven shall cool.\n\nK-OV2/H1-03 The door stays "
            "shut.\n",
            {"K-OV2/H1-01: The oven shall heat.", "K-OV2/H1-02: The oven shall cool.",
             "K-OV2/H1-03: The door stays shut."});
        row("sources in braces", "a.md", "- [OvSR-1]{U-4} It shall heat.\n- [OvSR-2]{U-4,U-5} It shall cool.\n",
            {"OvSR-1: It shall heat.", "OvSR-2: It shall cool."});
        row("steps are no series", "a.md",
            "Step 1: It shall heat.\n\nStep 2: It shall wait.\n\nStep 3: It shall ring.\n",
            {"?: Step 1: It shall heat.", "?: Step 2: It shall wait.", "?: Step 3: It shall ring."});
        row("stories where there is nothing else", "a.md",
            "## Baking\n- User Story 1: As a cook, I want heat.\n- User Story 2: As a cook, I want light.\n"
            "- User Story 3: As a cook, I want a bell.\n",
            {"User Story 1: As a cook, I want heat.", "User Story 2: As a cook, I want light.",
             "User Story 3: As a cook, I want a bell."});
        row("corner brackets", "a.txt",
            "[SWS_Ov_001] ⌈The oven shall heat.\n\nIt shall say so.⌋ (SRS_Ov_7)\n\n[SWS_Ov_002] ⌈Door is open.⌋ ()\n",
            {"SWS_Ov_001: The oven shall heat.\nIt shall say so.", "SWS_Ov_002: Door is open."});
        row("a part's name", "a.md",
            "### [F-1] 온도 측정\n- TC-77 센서로 온도를 잰다.\n### [F-2] 가열\n- 히터를 켠다.\n",
            {"F-1: TC-77 센서로 온도를 잰다.", "F-2: 히터를 켠다."});
        row("an id after the title", "a.md", "## 1.1 Heat OVEN-REQ-001 {#heat}\nIt should heat.\n",
            {"OVEN-REQ-001: It should heat."});
        row("words with dots", "a.md", "### REQ.DOOR.LOCK: Lock\nIt MUST lock.\n", {"REQ.DOOR.LOCK: It MUST lock."});
        row("clauses in a table", "a.md",
            "| Spec | Text |\n|---|---|\n| 1.1.1 | It shall heat. |\n| 1.1.2 | The door stays cool. |\n",
            {"1.1.1: It shall heat.", "1.1.2: The door stays cool."});
        row("paragraphs that hang under an id", "a.txt",
            "   OV-001  Heat: The oven MUST heat the chamber to the value that\n      the cook has set.\n\n      It "
            "MAY hum.\n\n   Ovens are old.\n",
            {"OV-001: Heat: The oven MUST heat the chamber to the value that the cook has set.\nIt MAY hum."});
        row("Korean in the present tense", "a.md", "- KR-1: 오븐은 온도를 기록한다.\n- KR-2: 오븐은 문을 잠근다.\n",
            {"KR-1: 오븐은 온도를 기록한다.", "KR-2: 오븐은 문을 잠근다."});
        row("a time", "a.md", "- FR-1: It shall heat.\n\nR00:00:05 HEAT ON\n", {"FR-1: It shall heat."});
        row("related requirements", "a.md", "### REQ-OV-1 Heat\nIt shall heat.\n\n**Related:**\n- REQ-UI-4 (dial)\n",
            {"REQ-OV-1: It shall heat."});
        row("a line of the contents", "a.md",
            "## List\nR-1: The oven shall heat the chamber to the value that the\n"
            "## Heat\nR-1: The oven shall heat the chamber to the value that the cook has set.\n",
            {"R-1: The oven shall heat the chamber to the value that the cook has set."});
        row("fragments under an id", "a.md", "FR-1: It shall show these values.\n- Heat\n- Time left\n",
            {"FR-1: It shall show these values.\n- Heat\n- Time left"});
    }
    void learnsTheDocumentsOwnIds() { compareItems(); }

    void eachFeatureMayCountFromOne()
    {
        const Folder folder{{"a.md", "## Heat\n### Functional requirements\nREQ-1: Power is on.\n"
                                     "## Light\n### Functional requirements\nREQ-1: Power is on.\n"}};
        QCOMPARE(itemsOf(*folder.review()), QStringList({"REQ-1: Power is on.", "REQ-1: Power is on."}));
    }

    void contentsOutweighHeadings_data()
    {
        addColumns();
        const QByteArray chapter = "## Functional requirements\n### Heat\n- It shall heat.\n";
        row("an introduction full of obligations", "a.md", chapter + "### Introduction\n- It shall greet the cook.\n",
            {"?: It shall heat.", "?: It shall greet the cook."});
        row("a true introduction", "a.md", chapter + "### Introduction\n- Ovens are old.\n", {"?: It shall heat."});
        row("a feature named like a chapter", "a.md", chapter + "### Schedule\n- Start at a set time\n",
            {"?: It shall heat.", "?: Start at a set time"});
        row("constraints among requirements", "a.md", chapter + "### Power constraints\n- Runs on one phase\n",
            {"?: It shall heat.", "?: Runs on one phase"});
        row("a further chapter", "a.md", chapter + "## Safety\n- Door locks when hot\n## Team\n- Two cooks\n",
            {"?: It shall heat.", "?: Door locks when hot"});
        row("a caption and an announcement", "a.md",
            chapter + "\nThe following lists what it must do.\n\nTable 1: Must have\n", {"?: It shall heat."});
        row("fields of a record", "a.md",
            "## Functional requirements\n- Each recipe has these fields:\n  - Dish name\n  - Baking time\n",
            {"?: Each recipe has these fields:\n- Dish name\n- Baking time"});
        row("forms of labelled lines", "a.md",
            "## Functional requirements\n- Type – Heat\n- Description – It heats the dish.\n- Type – Light\n"
            "- Description – It lights the dish.\n- Type – Sound\n- Description – It rings at the end.\n",
            {"?: It heats the dish.", "?: It lights the dish.", "?: It rings at the end."});
        row("priorities as headings", "a.txt",
            "Must Have:\n- Heats the dish evenly.\n- You can set a time.\n- You can stop it.\n- You can dim it.\n",
            {"?: Heats the dish evenly.", "?: You can set a time.", "?: You can stop it.", "?: You can dim it."});
        row("stories as headings", "a.md", "## As a cook, I want to set a time\nDone in May.\n## Notes\nNone.\n",
            {"?: As a cook, I want to set a time"});
        row("a specification with plain headings", "a.md",
            "# 요구사항 명세서\n## 예약\n- 예약 등록\n- 예약 취소\n## 결제\n상태: 대기, 완료\n- 결제 등록\n",
            {"?: 예약 등록", "?: 예약 취소", "?: 결제 등록"});
        row("numbers with a dash", "a.txt", "기능 요구사항\n2-1. 예약\n- 손님은 예약을 등록할 수 있다.\n",
            {"?: 손님은 예약을 등록할 수 있다."});
        row("a table without ids", "a.md",
            "## Non-functional requirements\n| Kind | Requirement |\n|---|---|\n| Speed | Hot within five minutes |\n",
            {"?: Hot within five minutes"});
        row("a sentence as the heading of a form", "a.txt",
            "3 Customer requirements\n\n3.1 The oven shall be quiet at night.\n\n3.1.1 Description\n\nIt hums below 30 "
            "dB after ten.\n\n"
            "3.1.2 Priority\n\nHigh\n",
            {"?: It hums below 30 dB after ten."});
        row("chapters set smaller than the contents", "a.md",
            "# Oven\n## Contents\n### FR1 Heat\nIt heats the dish.\n### FR2 Light\nIt lights the dish.\n",
            {"FR1: It heats the dish.", "FR2: It lights the dish."});
        row("a table of priorities", "a.md",
            "# Requirements\n## Door\n| What | Importance |\n|---|---|\n| Locks when hot | Must have |\n",
            {"?: Locks when hot"});
        row("numbered titles over flat bullets", "a.md",
            "## Functional requirements\n1. Heat\n- It heats the dish.\n2. Light\n- It lights the dish.\n",
            {"?: It heats the dish.", "?: It lights the dish."});
        row("a series of promises", "a.md",
            "## Manuals\nUD-1: A leaflet will come with it.\n\nUD-2: A film will show its use.\n",
            {"UD-1: A leaflet will come with it.", "UD-2: A film will show its use."});
        row("a lead-in to requirements", "a.md",
            "## Functional requirements\nThe oven must meet the following requirements:\n- Heat a dish.\n- Ring at the "
            "end.\n",
            {"?: Heat a dish.", "?: Ring at the end."});
        row("siblings with will", "a.md", "1. It shall heat.\n2. It shall cool.\n3. It will ring.\n4. It will glow.\n",
            {"?: It shall heat.", "?: It shall cool.", "?: It will ring.", "?: It will glow."});
        row("names and descriptions", "a.md",
            "# Oven requirements\n## Size\n| Requirement | Description |\n|---|---|\n| Mass | Under 20 kg when empty "
            "|\n",
            {"?: Under 20 kg when empty"});
        row("how likely each is to change", "a.md",
            "## Functional requirements\nFR1: It shall heat.\n## Requirements likelihood of change\nFR1: It will "
            "hardly change.\n",
            {"FR1: It shall heat."});
        row("a container", "a.rst", "Heat\n====\n\n.. container:: wide\n\n   FR-1: It shall heat.\n",
            {"FR-1: It shall heat."});
    }
    void contentsOutweighHeadings() { compareItems(); }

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
