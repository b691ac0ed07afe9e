#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include "core/formats/format.h"
#include "core/formats/self_check/chosen_roles.h"
#include "core/formats/self_check/self_check.h"
#include "core/report/reading_account.h"

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestSelfCheck : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const QString& name, const QString& text)
    {
        const QString suffix = name.section('.', -1);
        return suffix == "md" || suffix == "txt" || suffix == "rst" ? text.toUtf8() : fileFromSketch(suffix, text);
    }

    static QStringList unreadIn(const Document& document)
    {
        QStringList found;
        for (const Unread& unread : document.unread)
            found << unreadReasonNames.nameOf(unread.reason) + ": " + unread.text;
        return found;
    }

    // As if a reader had made an item of each passage that has "[read]" in it, and of no other.
    static Document misread(const QString& name, const QString& text, Settings settings = {})
    {
        const Folder folder{{name, fileOf(name, text)}};
        settings.root = folder.path();
        Document document{.file = name,
                          .format = formatFor(name),
                          .parts = {{{}, openSource(folder.path(name), Lexicon::builtIn()).value()}}};
        const Passages all(document, Lexicon::builtIn());
        for (const SourcePassage& passage : all.all()) {
            const QString id = all.idOf(passage);
            if (all.textOf(passage).contains("[read]"))
                document.items.append({.id = id.isEmpty() ? automaticIdOf(all.textOf(passage)) : id,
                                       .hasOwnId = !id.isEmpty(),
                                       .key = name + '#' + id,
                                       .segments = {{SegmentRole::Statement, all.wordsOf(passage)}},
                                       .source = passage.source});
        }
        const Passages passages(document, Lexicon::builtIn());
        checkReading(document, passages, settings);
        applyChosenRoles(document, passages, settings);
        return document;
    }

    static QStringList rolesOf(const Review& review)
    {
        QStringList roles;
        review.project().forEachItem([&](ItemRef, const Item& item) {
            roles << roleNames.nameOf(item.role) + (item.kind == ItemKind::Requirement ? "" : " uncounted");
        });
        return roles;
    }

private slots:
    void aReadingThatRestsOnLayoutAloneSaysSo()
    {
        const auto doubtsAbout = [](const QByteArray& opening) {
            QByteArray text = "## Functional requirements\n";
            for (int zone = 1; zone <= 8; ++zone)
                text += "- " + opening + " the air in zone " + QByteArray::number(zone) + ".\n";
            const ReviewPtr review = Folder{{"a.md", text}}.review();
            return std::ranges::count(review->project().document(0).unread, UnreadReason::Unmarked, &Unread::reason);
        };
        QCOMPARE(doubtsAbout("Cooling of"), 8);
        QCOMPARE(doubtsAbout("The fan can cool"), 0);
    }

    void whatAReaderLosesIsUnread_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("unread");
        const QString two = "- FR-1: The fan shall start [read].\n- FR-2: The fan shall stop [read].\n";
        QTest::newRow("all read") << "a.md" << two << QStringList{};
        QTest::newRow("an id like the others") << "a.md" << two + "\nFR-3: Logs each start\n"
                                               << QStringList{"sibling: FR-3: Logs each start"};
        QTest::newRow("a mention of an item") << "a.md" << two + "\nFR-2 was agreed last week.\n" << QStringList{};
        QTest::newRow("another series") << "a.md" << two + "\nTC-3: Start the fan twice\n" << QStringList{};
        QTest::newRow("the title of a group") << "a.md"
                                              << "FR-100: Fans\n\n- FR-101: The fan shall start [read].\n"
                                              << QStringList{};
        QTest::newRow("a shall in passing") << "a.md"
                                            << "## Requirements\n" + two + "\nFans wear out. We shall see.\n"
                                            << QStringList{};
        QTest::newRow("a caption") << "a.md"
                                   << "## Requirements\n" + two + "\nTable 2: What the fan MUST do\n"
                                   << QStringList{};
        QTest::newRow("a withdrawn id") << "a.md" << two + "\nFR-3: Deleted\n" << QStringList{};
        QTest::newRow("an obligation in a requirements section")
            << "a.md"
            << "# Fan\n## Requirements\n" + two + "\nThe fan shall be quiet.\n"
            << QStringList{"obligation: The fan shall be quiet."};
        QTest::newRow("Korean")
            << "a.txt"
            << "팬\n\n1. 기능 요구사항\n\nFR-1: 팬은 돌아야 한다 [read].\n팬은 과열 시 정지해야 한다.\n"
            << QStringList{"obligation: 팬은 과열 시 정지해야 한다."};
        QTest::newRow("an introduction and a glossary")
            << "a.md"
            << "# Fan\n## Introduction\nReaders must know fans.\n\nThis text shall be kept short.\n## Glossary\n"
               "A filter is what the air must pass.\n## Requirements\n"
                   + two
            << QStringList{};
        QTest::newRow("the key words")
            << "a.md"
            << "# Fan\n## Requirements\nThe key words MUST and SHALL are to be interpreted as in RFC 2119.\n\n" + two
            << QStringList{};
        QTest::newRow("steps of a use case")
            << "a.md"
            << "# Fan\n## Requirements\n" + two
                   + "### Use case: cooling\n1. The user shall press the button.\n2. The fan shall start to turn.\n"
            << QStringList{};
        QTest::newRow("code") << "a.md"
                              << "# Fan\n## Requirements\n" + two + "\n```\nFR-9: The fan shall hum.\n```\n"
                              << QStringList{};
        QTest::newRow("a comment in reStructuredText")
            << "a.rst"
            << "Fan\n===\n\nRequirements\n~~~~~~~~~~~~\n\n..\n   The fan shall hum.\n\nThe fan shall be quiet.\n"
            << QStringList{"obligation: The fan shall be quiet."};
        QTest::newRow("entries of the same list")
            << "a.md"
            << "- The fan shall start [read].\n- The fan will log each start\n- The fan reports its speed\n"
            << QStringList{"sibling: The fan will log each start", "sibling: The fan reports its speed"};
        QTest::newRow("entries under an item")
            << "a.md"
            << "- The fan shall log [read]\n  - the time of each start\n  - the speed that it reached\n"
            << QStringList{};
        QTest::newRow("a section that gave nothing")
            << "a.md"
            << "# Fan\n## Functions\n" + two
                   + "## Security requirements\nAll traffic is sent encrypted.\n\nKeys expire in a day.\n"
            << QStringList{"empty_section: All traffic is sent encrypted.", "empty_section: Keys expire in a day."};
        QTest::newRow("an id swallowed by its neighbour")
            << "a.md"
            << "FR-1: The fan shall start [read]. FR-2 Stops\n\nFR-3: The fan shall hum [read].\n"
            << QStringList{"id_gap: FR-2 Stops"};
        QTest::newRow("a gap that nothing fills")
            << "a.md"
            << "FR-1: The fan shall start [read].\n\nFR-3: The fan shall hum [read].\n"
            << QStringList{};
        QTest::newRow("an index with an id that has no card")
            << "a.md"
            << "# Fan\n## Requirements index\n|ID|Name|\n|-|-|\n|FR-1|Start|\n|FR-3|Humming|\n## Details\n" + two
            << QStringList{"missing_card: FR-3 | Humming"};
        for (const char* file : {"a.xlsx", "a.docx", "a.hwpx"}) {
            QTest::addRow("rows of %s", file)
                << file
                << "No|Description|Priority\n1|Starts when hot [read]|High\nNoise|<|<\n2|Stops when cold|Low\n3|Hums "
                   "softly|Low"
                << QStringList{"sibling: 2 | Stops when cold | Low", "sibling: 3 | Hums softly | Low"};
        }
        QTest::newRow("read twice") << "a.md"
                                    << "- The fan shall start [read].\n- The fan shall stop [read].\n\nAgain:\n\n"
                                       "- The fan shall start [read].\n- The fan shall stop [read].\n"
                                    << QStringList{"read_twice: The fan shall start [read].",
                                                   "read_twice: The fan shall stop [read]."};
        QTest::newRow("numbered clauses")
            << "a.txt"
            << "1.1 The fan shall start [read].\n\n1.2 The user can stop the fan.\n\n1.3 The fan logs each stop.\n"
            << QStringList{"sibling: 1.2 The user can stop the fan.", "sibling: 1.3 The fan logs each stop."};
        QTest::newRow("a glossary that was counted")
            << "a.md"
            << "# Fan\n## Functions\n" + two + "## Glossary\n- A fan moves air [read].\n- A duct leads air [read].\n"
            << QStringList{"out_of_place: A fan moves air [read].", "out_of_place: A duct leads air [read]."};
        QTest::newRow("titles among sentences")
            << "a.md"
            << "- The fan shall start [read].\n- The fan shall stop [read].\n- Speed [read]\n- Noise [read]\n- 5 V "
               "[read]\n"
            << QStringList{"bare_titles: Speed [read]", "bare_titles: Noise [read]", "bare_titles: 5 V [read]"};
    }

    void whatAReaderLosesIsUnread()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QTEST(unreadIn(misread(file, text)), "unread");
    }

    void anItemThatSwallowsATableIsDoubted()
    {
        Document document = misread("a.xlsx", "Starts [read]|High" + u"\nStops|Low"_s.repeated(20));
        document.items.first().source.end = document.source().text().size();
        document.unread.clear();
        checkReading(document, Passages(document, Lexicon::builtIn()), {});
        QCOMPARE(unreadIn(document), QStringList{"overgrown: Starts [read]"});
    }

    void aChoiceSettlesWhatIsUnread_data()
    {
        QTest::addColumn<bool>("isForAll");
        QTest::addColumn<int>("role");
        QTest::addColumn<QStringList>("texts");
        QTest::addColumn<int>("unread");
        const QString first = "Starts when hot [read]";
        QTest::newRow("one is") << false << int(Role::Obligation) << QStringList{first, "Stops when cold"} << 1;
        QTest::newRow("all are") << true << int(Role::Obligation)
                                 << QStringList{first, "Stops when cold", "Hums softly"} << 0;
        QTest::newRow("one is not") << false << int(Role::Note) << QStringList{first} << 1;
        QTest::newRow("none is") << true << int(Role::Note) << QStringList{first} << 0;
    }

    void aChoiceSettlesWhatIsUnread()
    {
        QFETCH(bool, isForAll);
        QFETCH(int, role);
        const QString sketch = "No|Description\n1|Starts when hot [read]\n2|Stops when cold\n3|Hums softly";
        for (const QString file : {"a.xlsx", "a.docx", "a.hwpx"}) {
            const Document before = misread(file, sketch);
            const PassageNames names = namesOf(before, before.unread.value(0), Lexicon::builtIn());
            Settings settings;
            settings.config.roles.insert(file + '#' + (isForAll ? names.alike : names.single), static_cast<Role>(role));
            const Document after = misread(file, sketch, settings);
            QStringList texts;
            for (const Item& item : after.items)
                texts << item.text();
            QTEST(texts, "texts");
            QTEST(int(after.unread.size()), "unread");
            QVERIFY(!after.items.first().isRoleChosen);
        }
    }

    void wordsOutsideTheRenderingCanBeChosen()
    {
        Document document = misread("a.docx", "Fan|Notes");
        document.unread = {{{0, 0}, UnreadReason::TextBox, "The fan shall be quiet."}};
        Settings settings;
        settings.config.roles.insert("a.docx#" + namesOf(document, document.unread.first(), Lexicon::builtIn()).alike,
                                     Role::Obligation);
        QVERIFY(applyChosenRoles(document, Passages(document, Lexicon::builtIn()), settings));
        QVERIFY(document.unread.isEmpty());
        QCOMPARE(document.items.value(0).text(), "The fan shall be quiet.");
        QVERIFY(!document.format->canEdit(document.items.first()));
    }

    void aPassageOfAPdfIsChosenInTheConfiguration()
    {
        const Folder folder{{"a.pdf", pdfFile("<h2>Background</h2><p>The fan turns quickly.</p>")},
                            {"shallot.yaml", "roles: {'a.pdf#The fan turns quickly.': obligation}"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(rolesOf(*review), QStringList{"obligation"});
        QVERIFY(findingOf(*review, "R7") || findingOf(*review, "R34"));
    }

    void aChosenRequirementIsWrittenOnlyIfItStaysOne()
    {
        const QByteArray text = "# Fan\n\n## Background\n\nThe fan should run.\n";
        const Folder byWords{{"a.md", text}, {"shallot.yaml", "roles: {'a.md#The fan should run.': obligation}"}};
        QVERIFY(!decide(*byWords.open(), "P2", {.verdict = Verdict::Accept}).isEmpty());
        QCOMPARE(byWords.bytes("a.md"), text);
        const Folder byPlace{{"a.md", text},
                             {"shallot.yaml", "roles: {'a.md#paragraphs under Background': obligation}"}};
        QCOMPARE(decide(*byPlace.open(), "P2", {.verdict = Verdict::Accept}), QString());
        QCOMPARE(byPlace.bytes("a.md"), QByteArray(text).replace("should", "shall"));
    }

    void anIdOfAnotherDocumentIsNoGap()
    {
        const QByteArray gap = "- FR-1: The fan shall start as FR-2 says.\n- FR-3: The fan shall stop.\n";
        QCOMPARE(ReadingAccount(Folder{{"a.md", gap}}.review()->project()).passages.size(), 1);
        const Folder both{{"a.md", gap}, {"b.md", "- FR-2: The fan shall hum.\n"}};
        QCOMPARE(ReadingAccount(both.review()->project()).passages.size(), 0);
    }

    void wordingGivesTheRole_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("role");
        QTest::newRow("shall") << "The fan shall hum."
                               << "obligation";
        QTest::newRow("will") << "The fan will hum."
                              << "obligation";
        QTest::newRow("should") << "The fan should hum."
                                << "recommendation";
        QTest::newRow("may") << "The fan may hum."
                             << "permission";
        QTest::newRow("a fact") << "The fan uses a ball bearing."
                                << "description";
        QTest::newRow("a definition") << "Idle speed means the lowest speed."
                                      << "definition";
        QTest::newRow("by means of") << "The fan must stop by means of a brake."
                                     << "obligation";
        QTest::newRow("한다") << "팬은 소음을 기록한다."
                              << "obligation";
        QTest::newRow("개조식") << "팬 소음 기록 기능 제공"
                                << "obligation";
        QTest::newRow("수 있다") << "제어기는 팬을 끌 수 있다."
                                 << "permission";
        QTest::newRow("말한다") << "공회전이란 부하 없는 회전을 말한다."
                                << "definition";
    }

    void wordingGivesTheRole()
    {
        QFETCH(QString, statement);
        const Folder folder{{"a.rst", need("REQ_1", statement.toUtf8()) + need("REQ_2", "The fan shall start.")
                                          + need("REQ_3", "The fan shall stop.")}};
        QTEST(rolesOf(*folder.review()).value(0), "role");
    }

    void whatDemandsNothingGetsOneFinding()
    {
        const QByteArray fact = need("REQ_1", "The fan turns quickly and it is checked as appropriate, etc.");
        const auto rulesOfFirst = [](const QByteArray& text) {
            QStringList rules;
            const ReviewPtr review = Folder{{"a.rst", text}}.review();
            for (const Finding& finding : review->findingsOf({0, 0})) {
                if (finding.location().isInStatement())
                    rules << finding.rule()->id;
            }
            return rules;
        };
        QCOMPARE(rulesOfFirst(fact + need("REQ_2", "The fan shall start.") + need("REQ_3", "The fan shall stop.")),
                 QStringList{"P2"});
        const ReviewPtr review =
            Folder{{"a.rst", fact + need("REQ_2", "It shall run.") + need("REQ_3", "It shall stop.")}}.review();
        QVERIFY(!review->scorecardOf({0, 0})[Axis::Feasibility].score);
        // Here the present tense is the house style.
        QVERIFY(rulesOfFirst(fact + need("REQ_2", "The fan starts.") + need("REQ_3", "The fan stops.")).contains("R9"));
    }

    void theUserChangesRoles()
    {
        const QByteArray text =
            "- FR-1: The fan shall start.\n- FR-2: The fan shall stop.\n- NFR-1: The fan shall hum.\n";
        const Folder folder{{"a.md", text},
                            {"shallot.yaml", "roles:\n  'a.md#ids like FR-#': heading\n  a.md#FR-2: permission"}};
        QCOMPARE(rolesOf(*folder.review()), (QStringList{"heading uncounted", "permission", "obligation"}));
        const auto wrong = parseConfig("roles:\n  a.md#FR-2: wish", "shallot.yaml");
        QVERIFY(!wrong);
        QCOMPARE(wrong.error().line, 2);
    }
};

SHALLOT_SUITE(TestSelfCheck)

} // namespace shallot::test

#include "test_self_check.moc"
