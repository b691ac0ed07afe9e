#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestWriting : public QObject {
    Q_OBJECT

    static QByteArray withoutMarkerDetails(const QByteArray& bytes)
    {
        return QString::fromLatin1(bytes).replace(QRegularExpression("shallot: .*? on [0-9-]{10}"), "M").toLatin1();
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
    }

    static void row(const char* name, const char* file, const char* rule, const QByteArray& before,
                    const QByteArray& after)
    {
        QTest::newRow(name) << file << rule << before << after;
    }

    // Decides, checks the bytes, and reopens after a restart.
    static void decideAndReopen(Verdict verdict, State state)
    {
        QFETCH(QString, file);
        QFETCH(QString, rule);
        QFETCH(QByteArray, before);
        const Folder folder{{file, before}};
        QCOMPARE(decide(*folder.open(), rule, {.verdict = verdict}), "");
        QTEST(withoutMarkerDetails(folder.bytes(file)), "after");
        const auto restarted = folder.open();
        const Finding* finding = findingOf(*restarted->review(), rule, state);
        QVERIFY(finding);
        QCOMPARE(decide(*restarted, rule, {{finding->id()}, Verdict::Reopen}), "");
        QCOMPARE(folder.bytes(file), before);
        QVERIFY(findingOf(*folder.review(), rule, State::Open));
    }

private slots:
    void acceptChangesOnlyTheWords_data()
    {
        addColumns();
        row("CRLF, tabs, BOM", "a.rst", "P2", "\xEF\xBB\xBF.. req:: T\r\n\t:id: A\r\n\r\n\tThe fan\tshould run.  \r\n",
            "\xEF\xBB\xBF.. req:: T\r\n\t:id: A\r\n\r\n\tThe fan\tshall run.  \r\n");
        row("emphasis stays", "a.md", "P2", "- FR-1: The fan **MUST** run.\n", "- FR-1: The fan **SHALL** run.\n");
        row("emphasis closes on a word", "a.md", "R10", "- FR-1: The fan *shall be able to* run.\n",
            "- FR-1: The fan *shall* run.\n");
        row("emptied emphasis goes", "a.md", "R8", "- FR-1: The fan shall run *if possible*.\n",
            "- FR-1: The fan shall run.\n");
        row("markup moves with its words", "a.md", "R1", "- FR-1: The **fan** shall run while `a_b*c` is *set*.\n",
            "- FR-1: While `a_b*c` is *set*, the **fan** shall run.\n");
        row("a role moves with its words", "a.rst", "R2",
            need("A", "Each ``frame`` shall be logged by the :term:`ECU`."),
            need("A", "The :term:`ECU` shall log each ``frame``."));
        row("across a line", "a.rst", "R10", need("A", "The fan shall be\n   able to run ``x``."),
            need("A", "The fan shall run ``x``."));
        row("only a long line wraps", "a.rst", "P2",
            need("A", "The cooling fan of the rear seat holds the speed\n   at 900 rpm.\n\n   Note: one\n   two."),
            need("A",
                 "The cooling fan of the rear seat shall hold the speed\n   at 900 rpm.\n\n   Note: one\n   two."));
        row("rewrapped", "a.rst", "P2", need("A", "The cooling fan of a rear seat holds the speeds\n   at 900 rpm."),
            need("A", "The cooling fan of a rear seat shall hold the\n   speeds at 900 rpm."));
        row("decomposed Hangul", "a.md", "KO-ENDING",
            QString("- FR-1: 팬은 돈다.\n").normalized(QString::NormalizationForm_D).toUtf8(),
            QString("- FR-1: 팬은 돌아야 한다.\n").normalized(QString::NormalizationForm_D).toUtf8());
        row("split need", "a.rst", "R18",
            ".. req:: T\n   :id: A_009\n   :status: approved\n   :links: G_1\n   :verification: T_1\n   :version: "
            "3\n\n   The fan shall cool **the coil** and flush ``F``.\n\n   .. note:: Why.\n",
            ".. req:: T\n   :id: A_009\n   :status: approved\n   :links: G_1\n   :verification: T_1\n   :version: "
            "3\n\n   The fan shall cool **the coil**.\n\n   .. note:: Why.\n\n"
            ".. req:: T\n   :id: A_010\n   :status: draft\n   :links: G_1\n   :version: 1\n\n   The fan shall flush "
            "``F``.\n");
        row("split MyST without an id", "a.md", "R18", "```{req} T\nThe fan shall stop the air and open the lid.\n```",
            "```{req} T\nThe fan shall stop the air.\n```\n\n```{req} T (2)\nThe fan shall open the lid.\n```");
        row("split list entry", "a.md", "R18",
            "- **FR-1**: A shall stop the air and open the lid.\n  - why\n- **FR-2**: B shall run.\n",
            "- **FR-1**: A shall stop the air.\n  - why\n- **FR-3**: A shall open the lid.\n- **FR-2**: B shall "
            "run.\n");
        row("split row", "a.md", "R18",
            "| ID | Text | Status |\n|-|-|-|\n| FR-1 | A shall stop the air and open the lid. | Approved |\n",
            "| ID | Text | Status |\n|-|-|-|\n| FR-1 | A shall stop the air. | Approved |\n| FR-2 | A shall open the "
            "lid. | draft |\n");
        row("split section", "a.md", "R18",
            "## Air\n`req~air~4`\n\nA shall stop the air and open the lid.\n\nNeeds: dsn\n\n## End\n",
            "## Air\n`req~air~4`\n\nA shall stop the air.\n\nNeeds: dsn\n\n## Air\n`req~air-2~1`\n\nA shall open the "
            "lid.\n\n## End\n");
        row("split brackets", "a.md", "R18", "**SRS_1: [** A shall stop the air and open the lid. **]**\n",
            "**SRS_1: [** A shall stop the air. **]**\n\n**SRS_2: [** A shall open the lid. **]**\n");
    }

    void acceptChangesOnlyTheWords() { decideAndReopen(Verdict::Accept, State::Accepted); }

    void deferPutsAMarkerWhereItChangesNothing_data()
    {
        addColumns();
        row("above a need", "a.rst", "R7", need("A", "It shall run quickly."),
            ".. M\n" + need("A", "It shall run quickly."));
        row("beside the outermost need", "a.rst", "R7",
            "X\n\n.. req:: T\n   :id: A\n\n   A shall run.\n\n   .. req:: U\n      :id: B\n\n      B shall run "
            "quickly.\n",
            "X\n\n.. M\n.. req:: T\n   :id: A\n\n   A shall run.\n\n   .. req:: U\n      :id: B\n\n      B shall run "
            "quickly.\n");
        row("after a need in a list", "a.rst", "R7", "* .. req:: T\n     :id: A\n\n     A shall run quickly.\n",
            "* .. req:: T\n     :id: A\n\n     A shall run quickly.\n\n  .. M\n");
        row("MyST", "a.md", "R7", "> ```{req} T\n> :id: A\n> A shall run quickly.\n> ```\n",
            "> % M\n> ```{req} T\n> :id: A\n> A shall run quickly.\n> ```\n");
        row("inside a list entry", "a.md", "R7", "1. A shall run quickly.\n2. B shall run.",
            "1. A shall run quickly.\n   <!-- M -->\n2. B shall run.");
        row("after a table", "a.md", "R7",
            "| ID | Text |\n|-|-|\n| FR-1 | A shall run quickly. |\n| FR-2 | B shall run. |\n\nEnd.\n",
            "| ID | Text |\n|-|-|\n| FR-1 | A shall run quickly. |\n| FR-2 | B shall run. |\n\n<!-- M -->\n\nEnd.\n");
        row("text has no comments", "a.txt", "R7", "A shall run quickly.\n", "A shall run quickly.\n");
        row("a slip", "a.rst", "NEED-SLIP", ".. req: T\n   :id: A\n", ".. M\n.. req: T\n   :id: A\n");
    }

    void deferPutsAMarkerWhereItChangesNothing() { decideAndReopen(Verdict::Defer, State::Deferred); }

    void aFileKeepsItsEncoding_data()
    {
        QTest::addColumn<int>("charset");
        QTest::addColumn<QString>("dash");
        QTest::newRow("CP949") << int(Charset::Cp949) << "-";
        QTest::newRow("UTF-16") << int(Charset::Utf16LE) << "—";
    }

    void aFileKeepsItsEncoding()
    {
        QFETCH(int, charset);
        QFETCH(QString, dash);
        const Encoding encoding{Charset(charset), Charset(charset) != Charset::Cp949};
        const Folder folder{{"a.md", encoding.encode(u"- FR-1: 팬은 공기를 적절히 보낸다.\r\n").value()}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "KO-ENDING", {}), "");
        QCOMPARE(folder.bytes("a.md"), encoding.encode(u"- FR-1: 팬은 공기를 적절히 보내야 한다.\r\n").value());
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Defer, .reason = "풍량 확인"}), "");
        const SourceText saved = SourceText::fromBytes(folder.bytes("a.md")).value();
        QVERIFY(saved.encoding() == encoding);
        QVERIFY(saved.text().contains("[deferred from review " + dash + " pending wiki resolution]"));
    }

    void ownTextIsEscapedAndKeepsMarkup()
    {
        const Folder folder{{"a.md", "| ID | Text |\n|-|-|\n| FR-1 | The **fan** shall run quickly. |\n"}};
        QCOMPARE(
            decide(*folder.open(), "R7", {.verdict = Verdict::Edit, .statement = "The fan shall run at |n| = 2*k."}),
            "");
        QCOMPARE(folder.bytes("a.md"), "| ID | Text |\n|-|-|\n| FR-1 | The **fan** shall run at \\|n\\| = 2\\*k. |\n");
    }

    void aSplitObeysTheProjectsIdAndStatusPatterns()
    {
        const Folder folder{
            {"metamodel.yaml",
             "needs_types:\n  req: {tags: [requirement], mandatory_options: {status: ^(valid|invalid)$}}\n"},
            {".pharaoh/project/id-conventions.yaml", "id_regex: '^req__[a-z_]+$'\n"},
            {"a.rst",
             ".. req:: T\n   :id: req__air\n   :status: valid\n\n   A shall stop the air and open the lid.\n"}};
        QCOMPARE(decide(*folder.open(), "R18", {}), "");
        QVERIFY(folder.bytes("a.rst").endsWith(":id: req__air_b\n   :status: invalid\n\n   A shall open the lid.\n"));
    }

    void symlinksAndPermissionsStay()
    {
        if (QSysInfo::productType() == "windows")
            QSKIP("these are Unix's permissions");
        const Folder folder{{"real/a.text", "A should run.\n"}};
        const auto permissions =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        QVERIFY(QFile::setPermissions(folder.path("real/a.text"), permissions)
                && QFile::link(folder.path("real/a.text"), folder.path("link.txt")));
        QCOMPARE(decide(*folder.open("link.txt"), "P2", {}), "");
        QVERIFY(QFileInfo(folder.path("link.txt")).isSymLink());
        QCOMPARE(folder.review()->project().documents().size(), 1);
        QCOMPARE(folder.bytes("real/a.text"), "A shall run.\n");
        QCOMPARE(QFile::permissions(folder.path("real/a.text")), permissions);
    }
};

SHALLOT_SUITE(TestWriting)

} // namespace shallot::test

#include "test_writing.moc"
