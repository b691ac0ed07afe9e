#include "tests/support/reworded.h"
#include "tests/support/suite.h"

namespace shallot::test {

// What is written must still be sound by the rules of the format's own tools.
class TestFormatRules : public QObject {
    Q_OBJECT

    static QStringList halves() { return {"A shall run.", "B shall stop."}; }

    static QByteArray grammarWith(const QByteArray& status, const QByteArray& needsStatus,
                                  const QByteArray& needsApprover)
    {
        return "[GRAMMAR]\nELEMENTS:\n- TAG: REQUIREMENT\n  FIELDS:\n  - TITLE: STATUS\n    TYPE: " + status
               + "\n    REQUIRED: " + needsStatus
               + "\n  - TITLE: APPROVER\n    TYPE: String\n    REQUIRED: " + needsApprover + '\n';
    }

private slots:
    void aValueIsWrittenInItsOwnSyntax_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* file, const QString& frame, const char* wanted,
                            const QString& after) { QTest::newRow(name) << file << frame << wanted << after; };
        const auto inMode = [&](const char* mode, const char* wanted, const char* written) {
            const QString frame = QString("[DOCUMENT]\nTITLE: T\nOPTIONS:\n  MARKUP: ") + mode
                                  + "\n\n[REQUIREMENT]\nSTATEMENT: >>>\n%1\n<<<\n";
            row(mode, "a.sdoc", frame, wanted, frame.arg(written));
        };
        inMode("Text", "A shall hold |a| < 2*b.", "A shall hold |a| < 2*b.");
        inMode("RST", "A shall hold |a| < 2*b.", "A shall hold \\|a\\| < 2\\*b.");
        inMode("Markdown", "A shall hold |a| < 2*b.", "A shall hold |a| < 2\\*b.");
        inMode("HTML", "A shall hold |a| < 2*b.", "A shall hold |a| &lt; 2*b.");
        const QString oneLine = "[DOCUMENT]\nTITLE: T\n\n[REQUIREMENT]\nSTATEMENT: %1\n";
        row("a list in one line", "a.sdoc", oneLine, "A shall use:\n- low", "write.sdocValue");
        row("a link that opens one line", "a.sdoc", oneLine, "[LINK: A-1] shall run.", "write.sdocValue");
        row("a link within it", "a.sdoc", oneLine, "A shall do [LINK: A-1].", oneLine.arg("A shall do [LINK: A-1]."));

        const QString table = "ID,Text\nFR-1,%1\n";
        for (const char* formula : {"=2+3", "+5 V shall hold.", "-5 V shall hold.", "@A shall run.", "＝A1"})
            row(formula, "a.csv", table, formula, "write.csvFormula");
        row("a sign within", "a.csv", table, "A shall hold =5.", table.arg("A shall hold =5."));
        row("one column", "a.csv", "Requirement\n%1\nB shall stop.\n", "If hot, A shall run.",
            "Requirement\n\"If hot, A shall run.\"\nB shall stop.\n");

        row("a colon", "F1.yml", "text: %1\n", "A shall run: fast.", "text: \"A shall run: fast.\"\n");
        row("a hash", "F1.yml", "text: %1\n", "A shall run #2.", "text: \"A shall run #2.\"\n");
        row("a reserved sign", "F1.yml", "text: %1\n", "@A shall run.", "text: \"@A shall run.\"\n");
        row("an apostrophe", "F1.yml", "text: '%1'\n", "A's fan shall run.", "text: \"A's fan shall run.\"\n");
        row("folded", "F1.yml", "text: >\n  %1\n", "A shall run: fast.", "text: >\n  A shall run: fast.\n");
        row("a list in a folded block", "F1.yml", "text: >\n  %1\nlevel: 1\n", "A shall use:\n- a\n- b",
            "text: \"A shall use:\\n\\n- a\\n- b\"\nlevel: 1\n");
        row("a Markdown item", "F1.md", "---\nlevel: 1\n---\n\n%1\n", "# of fans shall be 2.",
            "---\nlevel: 1\n---\n\n\\# of fans shall be 2.\n");
        row("plain text has no escapes", "a.txt", "%1\n", "1. A shall run.", "write.markup");
    }

    void aValueIsWrittenInItsOwnSyntax()
    {
        QFETCH(QString, file);
        QFETCH(QString, frame);
        QFETCH(QString, wanted);
        const Folder folder{{file, frame.arg("A shall run.").toUtf8()}, {".doorstop.yml", "settings: {prefix: F}\n"}};
        QTEST(reworded(folder, {wanted}), "after");
    }

    void aFormulaIsNotSavedByAnyWay()
    {
        const Folder folder{{"a.csv", "ID,Text\nFR-1,A shall run.\n"}};
        const SourceText source = folder.review()->project().document(0).source();
        QVERIFY(!source.edited({TextEdit::insert(source.text().indexOf("A shall"), "=")}).bytes());
    }

    void aCharacterThatTheEncodingLacksIsRefused()
    {
        const Folder folder{{"a.md", Encoding{Charset::Cp949}.encode(u"- FR-1: 팬은 공기를 보내야 한다.\n").value()}};
        QVERIFY(reworded(folder, {"팬은 5 µm 공기를 보내야 한다."}).contains("CP949, which has no “µ”"));
    }

    void aLongStatementIsChangedOnlyAwayFromItsMarkup()
    {
        const QString rest = QString(" It hums.").repeated(600);
        const Folder folder{{"a.md", ("- FR-1: The fan should run on *low* power." + rest).toUtf8()}};
        QCOMPARE(reworded(folder, {"The fan shall run on low power." + rest}),
                 "- FR-1: The fan shall run on *low* power." + rest);
        QCOMPARE(reworded(folder, {"The fan should run on full power." + rest}), "write.longMarkup");
    }

    void blocksWithinAValueAreNoWords()
    {
        const Folder folder{{"a.sdoc",
                             "[DOCUMENT]\nTITLE: T\n\n[REQUIREMENT]\nSTATEMENT: >>>\nA shall do [LINK: A-1].\n\n"
                             ".. code::\n\n   it should run\n\nB shall stop.\n<<<\n"}};
        const Passage passage = folder.review()->project().document(0).items.first().statement().passage();
        QStringList names;
        for (const Span literal : passage.literals)
            names << literal.of(passage.text).toString();
        QCOMPARE(names, QStringList({".. code::", "it should run", "[LINK: A-1]"}));
    }

    void aCompositeNodesCopyIsClosed()
    {
        const QString node =
            "[DOCUMENT]\nTITLE: T\n\n[[REQUIREMENT]]\nUID: A-1\nSTATEMENT: %1\n\n"
            "[[REQUIREMENT]]\nUID: A-2\nSTATEMENT: C shall hum.\n\n[[/REQUIREMENT]]\n\n[[/REQUIREMENT]]\n";
        QCOMPARE(reworded(Folder{{"a.sdoc", node.arg("A shall run and B shall stop.").toUtf8()}}, halves()),
                 node.arg("A shall run.")
                     + "\n[[REQUIREMENT]]\nUID: A-3\nSTATEMENT: B shall stop.\n\n[[/REQUIREMENT]]\n");
    }

    void aCopyObeysTheGrammar_data()
    {
        QTest::addColumn<QByteArray>("grammar");
        QTest::addColumn<QString>("expected");
        const QByteArray import = "[GRAMMAR]\nIMPORT_FROM_FILE: ";
        QTest::newRow("a choice") << grammarWith("SingleChoice(Approved, Proposed)", "True", "False")
                                  << "STATUS: Proposed\n";
        QTest::newRow("free") << grammarWith("String", "True", "False") << "STATUS: draft\n";
        QTest::newRow("none fits") << grammarWith("SingleChoice(Approved, Gone)", "False", "False") << "";
        QTest::newRow("one must") << grammarWith("SingleChoice(Approved, Gone)", "True", "False")
                                  << "write.splitFields";
        QTest::newRow("an approver") << grammarWith("String", "True", "True") << "write.splitFields";
        QTest::newRow("imported") << import + "g.sgra\n"
                                  << "STATUS: NEW\n";
        QTest::newRow("missing") << import + "none.sgra\n"
                                 << "write.splitGrammar";
    }

    void aCopyObeysTheGrammar()
    {
        QFETCH(QByteArray, grammar);
        const Folder folder{{"a.sdoc", "[DOCUMENT]\nTITLE: T\n\n" + grammar
                                           + "\n[REQUIREMENT]\nUID: A-1\nSTATUS: Approved\nAPPROVER: Board\nSTATEMENT: "
                                             "A shall run and B shall stop.\n"},
                            {"g.sgra", grammarWith("SingleChoice(NEW, Approved)", "True", "False")}};
        QTEST(reworded(folder, halves()).section("UID: A-2\n", -1).remove("STATEMENT: B shall stop.\n"), "expected");
    }

    void aNewNeedObeysTheProject_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* file, const QByteArray& rules, const char* expected) {
            QTest::newRow(name) << file << rules << expected;
        };
        row("statuses", "conf.py", "needs_statuses = [dict(name='Open'), dict(name='approved')]\n", ":status: Open");
        row("an enumeration", "conf.py", "needs_fields = {'status': {'schema': {'enum': ['new', 'approved']}}}\n",
            ":status: new");
        row("in TOML", "ubproject.toml", "[needs.fields.status.schema]\nenum = ['proposed', 'approved']\n",
            ":status: proposed");
        row("none fits", "conf.py", "needs_statuses = [{'name': 'approved'}]\n", "write.splitFields");
        row("a reviewer", "metamodel.yaml",
            "needs_types:\n  req: {tags: [requirement], mandatory_options: {reviewer: .*}}\n", "write.splitFields");
    }

    void aNewNeedObeysTheProject()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, rules);
        const Folder folder{{"a.rst", ".. req:: T\n   :id: REQ_1\n   :status: approved\n   :reviewer: Kim\n\n   A "
                                      "shall run and B shall stop.\n"},
                            {file, rules}};
        QTEST(reworded(folder, halves()).section(":id: REQ_2\n", -1).remove("B shall stop.").trimmed(), "expected");
    }

    void aCopyTakesNothingThatIsTaken_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("copy");
        QTest::newRow("a title") << "```{req} T\n%1\n```\n\n```{req} T (2)\nC shall hum.\n```\n"
                                 << "```{req} T (3)\nB shall stop.";
        QTest::newRow("a struck id") << "- FR-1: %1\n- ~~FR-2: C shall hum.~~\n"
                                     << "\n- FR-3: B shall stop.";
        QTest::newRow("a tick and an anchor") << "- [x] <a id=\"one\"></a>FR-1: %1\n"
                                              << "\n- [ ] FR-2: B shall stop.";
    }

    void aCopyTakesNothingThatIsTaken()
    {
        QFETCH(QString, before);
        QFETCH(QString, copy);
        const QString after =
            reworded(Folder{{"a.md", before.arg("A shall run and B shall stop.").toUtf8()}}, halves());
        QVERIFY2(after.contains(copy), qPrintable(after));
    }
};

SHALLOT_SUITE(TestFormatRules)

} // namespace shallot::test

#include "test_format_rules.moc"
