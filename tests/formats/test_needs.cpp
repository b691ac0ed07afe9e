#include "core/base/files.h"
#include "core/formats/format.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestNeeds : public QObject {
    Q_OBJECT

    static QStringList markupFaultsOf(const Review& review)
    {
        QStringList kinds;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id == "NEED-SLIP")
                kinds << finding.variant();
        }
        return kinds;
    }

    static void row(const char* name, const char* file, const char* source, const QStringList& expected)
    {
        QTest::newRow(name) << file << QByteArray(source) << expected;
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("expected");
    }

private slots:
    // Qt's assertions, where they are on, catch a reader that takes the first word of such a line to have a letter.
    void unusualSpacesAreReadEverywhere()
    {
        const Settings settings;
        for (const QString suffix : {"rst", "md", "txt", "feature", "sdoc", "csv"}) {
            const QString sample =
                QString::fromUtf8(readFile(SHALLOT_SOURCE_DIR "/tests/fuzz/samples/" + suffix).value());
            for (qsizetype at = 0; at < sample.size(); ++at) {
                if (at > 0 && sample[at - 1].isLetter() && sample[at].isLetter())
                    continue;
                const Format* format = formatFor("a." + suffix);
                const auto source = format->open(QString(sample).insert(at, QChar(0xA0)).toUtf8(), Lexicon::builtIn());
                const Document document = readDocument("a", format, {{.source = source.value()}}, settings);
                QVERIFY(std::ranges::all_of(document.items, [&](const Item& item) {
                    return item.source.end <= document.source().text().size();
                }));
            }
        }
        QCOMPARE(itemsOf(*Folder{{"a.rst", "\u3000Note\n\n" + need("A_1", "The fan shall stop.")}}.review()),
                 QStringList{"A_1: The fan shall stop."});
    }

    void readsNeeds_data()
    {
        addColumns();
        row("markup is left out", "a.rst",
            ".. req:: T\n   :id: A\n\n   The **fan** shall\n   use ``run()`` of :need:`the motor <B>`.\n",
            {"A: The fan shall use run() of the motor."});
        row("tabs and CRLF", "a.rst", ".. req:: T\r\n\t:id: A\r\n\r\n\tThe fan\tshall run.\r\n",
            {"A: The fan shall run."});
        row("notes are apart", "a.rst",
            ".. req:: T\n   :id: A\n\n   It shall use:\n\n   * x\n   * y\n\n   .. note:: No.\n\n   Rationale: Cost.\n",
            {"A: It shall use:\n- x\n- y"});
        row("uneven indentation", "a.rst", ".. req:: T\n   :id: A\n\n   The fan\n     shall run.\n",
            {"A: The fan shall run."});
        row("prose after an empty document", "a.rst", ".. document:: T\n   :id: A\n\nIt shall be kept.\n", {"A: "});
        row("nested", "a.rst", ".. req:: T\n   :id: A\n\n   Outer.\n\n   .. spec:: U\n      :id: B\n\n      Inner.\n",
            {"A: Outer.", "B: Inner."});
        row("in a list and a table", "a.rst",
            "- .. req:: T\n     :id: A\n\n+--------------+\n| .. req:: U   |\n|    :id: B    |\n+--------------+\n",
            {"A: ", "B: "});
        row("literal text", "a.rst",
            "So::\n\n   .. req:: T\n      :id: A\n\n.. code:: rst\n\n   .. req:: T\n      :id: B\n\n..\n   .. req:: "
            "T\n      :id: C\n",
            {});
        row("generated id", "a.rst", ".. req:: Pump stop\n\n   Stop.\n", {"R_8C7AF: Stop."});
        row("a type is learnt from an id", "a.rst",
            ".. wish:: Pump stop\n\n   One.\n\n.. wish:: T\n   :id: A\n\n   Two.\n", {"8C7AF: One.", "A: Two."});
        row("statement in the title", "a.rst", ".. req:: The fan shall run.\n   :id: A\n", {"A: The fan shall run."});
        row("deleted", "a.rst", ".. req:: T\n   :id: A\n   :delete: true\n", {});
        row("list2need", "a.rst", ".. list2need::\n   :types: req\n\n   * (A) Fan. The fan shall run.\n",
            {"A: The fan shall run."});
        row("decomposed Hangul", "a.rst", ".. req:: T\n   :id: A\n\n   \u1106\u116E\u11AB \u1100\u1161\n",
            {"A: 문 가"});
        row("MyST", "a.md",
            "```{req} T\n:id: A\nThe *fan* shall run.\n```\n\n:::{spec} U\n---\nid: \"B\"\n---\nSee {need}`A`.\n:::\n",
            {"A: The fan shall run.", "B: See A."});
        row("MyST in a quote", "a.md", "> ~~~{req} T\n> :id: A\n>\n> One\n> two.\n> ~~~\n", {"A: One two."});
        row("eval-rst", "a.md", "```{eval-rst}\n.. req:: T\n   :id: A\n\n   Run.\n```\n", {"A: Run."});
        row("MyST as an example", "a.md",
            "````md\n```{req} T\n:id: A\n```\n````\n\n<!--\n```{req} T\n:id: B\n```\n-->\n", {});
        row("old needs.json", "needs.json",
            R"({"current_version": "2", "versions": {"1": {"needs": {"X": {}}}, "2": {"needs": {"A": {"description": "**Run**.", "type": "req"}}}}})",
            {"A: Run."});
        row("needs.json without defaults", "needs.json",
            R"({"current_version": "", "versions": {"": {"needs_schema": {"properties": {"content": {"default": "None."}}},
            "needs": {"A": {"type": "req"}, "B": {"content": "Use `x`.", "doctype": ".md"}}}}})",
            {"A: None.", "B: Use x."});
    }

    void readsNeeds()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        const ReviewPtr review = Folder{{file, source}}.review();
        QTEST(itemsOf(*review), "expected");
        QCOMPARE(markupFaultsOf(*review), QStringList());
    }

    // Each row names its markup fault, and the item that there is once the markup fault is repaired; none if it has no
    // repair.
    void reportsAndRepairsMarkupFaults_data()
    {
        addColumns();
        const QStringList repaired{"A_1: The fan shall run."};
        row("single-colon", "a.rst", ".. req: T\n   :id: A_1\n\n   The fan shall run.\n", repaired);
        row("no-space-after-colons", "a.rst", ".. req::T\n   :id: A_1\n\n   The fan shall run.\n", repaired);
        row("no-space-after-dots", "a.rst", "..req:: T\n   :id: A_1\n\n   The fan shall run.\n", repaired);
        row("name-in-capitals", "a.rst", ".. Req:: T\n   :id: A_1\n\n   The fan shall run.\n", repaired);
        row("options-after-blank", "a.rst", ".. req:: T\n\n   :id: A_1\n\n   The fan shall run.\n", repaired);
        row("body-indented-less", "a.rst", ".. req:: T\n    :id: A_1\n\n  The fan shall run.\n", repaired);
        row("option-without-space", "a.rst", ".. req:: T\n   :id:A_1\n\n   The fan shall run.\n", repaired);
        row("statement-in-title", "a.rst", ".. req:: Pump stop\n   The fan shall run.\n",
            {"R_8C7AF: The fan shall run."});
        row("body-not-indented", "a.rst", ".. req:: T\n   :id: A_1\n\nThe fan shall run.\n", repaired);
        row("link-without-comma", "a.rst",
            ".. req:: T\n   :id: A_1\n   :links: B_1\n      B_2\n\n   The fan shall run.\n", repaired);
        row("function-brackets", "a.rst", ".. req:: T\n   :id: A_1\n\n   It shall be [[noreturn]].\n",
            {"A_1: It shall be [[noreturn]]."});
        row("lost-no-blank-before-body", "a.rst", ".. req:: T\n   :id: A_1\n   The fan shall run.\n", repaired);
        row("lost-option-without-space", "a.rst", ".. req:: T\n   :id: A_1\n   :status:open\n\n   The fan shall run.\n",
            repaired);
        row("lost-no-blank-before-directive", "a.rst", "Text.\n.. req:: T\n   :id: A_1\n\n   The fan shall run.\n",
            repaired);
        row("lost-option-twice", "a.rst", ".. req:: T\n   :id: A_1\n   :id: A_2\n", {});
        row("lost-comma-in-condition", "a.rst", ".. req:: T\n   :id: A_1\n   :links: B[type in (1, 2)]\n", {});
        row("myst-backtick-in-title", "a.md", "```{req} Call `x`\n:id: A_1\n```\n", {});
        row("myst-inner-fence", "a.md", "```{req} T\n:id: A_1\n\nRun.\n\n```c\nx();\n```\n", {});
        row("myst-unclosed", "a.md", "```{req} T\n:id: A_1\n\nRun.\n", {});
        row("myst-option-twice", "a.md", "```{req} T\n:id: A_0\n:id: A_1\nRun.\n```\n", {});
        row("myst-option-continued", "a.md", "```{req} T\n:id: A_1\n:tags: x,\n  y\n\nThe fan shall run.\n```\n",
            repaired);
        row("myst-hash-in-option", "a.md", "```{req} T\n:id: A_1\n:note: bug #4\nThe fan shall run.\n```\n", repaired);
        row("myst-list-in-option", "a.md", "```{req} T\n:id: A_1\n:tags: [x, y]\nThe fan shall run.\n```\n", repaired);
    }

    void reportsAndRepairsMarkupFaults()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        QFETCH(QStringList, expected);
        const Folder folder{{file, source}};
        const auto session = folder.open();
        QCOMPARE(markupFaultsOf(*session->review()), QStringList{QTest::currentDataTag()});
        QVERIFY(findRule(u"NEED-SLIP")->variants.contains(QTest::currentDataTag()));
        QVERIFY(!findingOf(*session->review(), "ITEM-EMPTY"));
        QCOMPARE(findingOf(*session->review(), "NEED-SLIP")->fix() != nullptr, !expected.isEmpty());
        if (expected.isEmpty())
            return;
        QCOMPARE(decide(*session, "NEED-SLIP", {}), "");
        QCOMPARE(itemsOf(*session->review()), expected);
        QVERIFY(!findingOf(*session->review(), "NEED-SLIP"));
    }

    void anIdMayBeTheDirectivesArgument()
    {
        const Folder folder{{"a.rst",
                             ".. requirement:: F_RESET_01\n   :derivedfrom: U_1\n\n   The core should reset.\n\n"
                             ".. item:: SW-4 Stopping\n\n   The fan shall stop.\n\n.. note:: SW-5\n\n   A remark.\n"}};
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        QCOMPARE(itemsOf(*folder.review()),
                 (QStringList{"F_RESET_01: The core shall reset.", "SW-4: The fan shall stop."}));
    }

    void aRemarkIsNoMarkupFault()
    {
        QCOMPARE(markupFaultsOf(*Folder{{"a.rst", ".. test: ask the lab\n\n.. TODO: later\n"}}.review()),
                 QStringList());
    }

    void damagedMarkupNeverBreaksTheReaders()
    {
        const QList<QByteArray> pieces{
            ".. req:: T",  ":id: A",     "```{req} T", "```",    ":::",  "- ",   "> ", "1. ",   "   ",
            "\t",          "\n",         "\n",         "\n\n",   "**",   "`",    "|",  "|-|-|", "# ",
            "FR-1: ",      "x shall y",  "[** ",       " **]**", "<!--", "+--+", "::", "---",   ".. list2need::",
            ":types: req", "* (A) b. c", "\\",         "ID"};
        QRandomGenerator random(3);
        for (int round = 0; round < 8; ++round) {
            const Folder folder;
            for (int i = 0; i < 150; ++i) {
                QByteArray source;
                for (int n = random.bounded(30); n > 0; --n)
                    source += pieces[random.bounded(pieces.size())];
                folder.write(QString::number(i) + QStringList{".rst", ".md", ".txt"}[i % 3], source);
            }
            const ReviewPtr review = folder.review();
            review->project().forEachItem([&](ItemRef ref, const Item& item) {
                QVERIFY((Span{0, review->project().document(ref.document).source().text().size()}.contains(
                    item.statement().sourceSpan())));
            });
        }
    }
};

SHALLOT_SUITE(TestNeeds)

} // namespace shallot::test

#include "test_needs.moc"
