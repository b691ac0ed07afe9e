#include "core/formats/common/inline_markup.h"
#include "tests/support/folder.h"
#include "tests/support/reworded.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestAsciiDocAndMdx : public QObject {
    Q_OBJECT

    static QByteArray rendered(const QByteArray& source)
    {
        return run("asciidoctor", {"-s", "-o", "-", "-"}, source).out;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("items");
        const QStringList fan{"FR-1: The fan shall run."};
        const auto adoc = [](const char* name, const QString& source, const QStringList& items) {
            QTest::newRow(name) << "a.adoc" << source << items;
        };
        const auto mdx = [](const char* name, const QString& source, const QStringList& items) {
            QTest::newRow(name) << "a.mdx" << source << items;
        };
        adoc("an anchor", "[[FR-1]]\nThe fan shall run.\n", fan);
        adoc("an anchor that is said again", "[[FR-1]]\n*FR-1*: The fan\nshall run.\n", fan);
        adoc("an anchor in the line", "* [[FR-1]] The fan shall run.\n", fan);
        adoc("an anchored heading",
             "[#FR-1]\n=== Fan\n\nThe fan shall run.\n\n[NOTE]\n====\nIt shall not matter.\n====\n", fan);
        adoc("an underlined heading", "FR-1: Fan\n---------\n\nThe fan shall run.\n", fan);
        adoc("a title", ".FR-1: Fan\nThe fan shall run.\n", fan);
        adoc("a term", "FR-1:: The fan shall run.\n", fan);
        adoc("a term with a title and fields",
             "FR-1::\nQuiet fan\n+\nThe fan shall run.\n+\nTags: air\n\nThat is all.\n", fan);
        adoc("a named block", "[.specitem,oft-sid=\"req~fan-run~1\"]\n--\nThe fan shall run.\n--\n\nThat is all.\n",
             {"req~fan-run~1: The fan shall run."});
        adoc("a list that completes it", "FR-1: The fan shall stop when:\n\n. the lid opens\n. the air is cold\n",
             {"FR-1: The fan shall stop when:\n- the lid opens\n- the air is cold"});
        adoc("remarks across a table",
             "[cols=\"1,3\"]\n|===\n| ID# ^| Rule\n| FAN_010 a| The fan MUST\n  run.\n2+| _Why is obvious._\n| FAN_020 "
             "| The fan MUST log a \\| b.\n2+| _So is this._\n| FAN_030 | The fan MUST stop.\n| FAN_040 | The fan MUST "
             "hum.\n|===\n",
             {"FAN_010: The fan MUST run.", "FAN_020: The fan MUST log a | b.", "FAN_030: The fan MUST stop.",
              "FAN_040: The fan MUST hum."});
        adoc("what does not show",
             ":note: FR-2: It shall hum.\n// FR-3: It shall hum.\n////\nFR-4: It shall hum.\n////\n\n----\nFR-5: It "
             "shall hum.\n----\n\n FR-6: It shall hum.\n\nifdef::a[]\nFR-1: The fan shall run.\nendif::[]\n",
             fan);
        adoc("headings of one series",
             "= Fan\n\n== General requirements\n\n=== AIR-1: Flow\n\n* Move the air\n\n== Lid\n\n=== AIR-2: Hinge\n\n* "
             "Swing the lid\n\n=== AIR-3: Lock\n\n* Hold the lid\n",
             {"AIR-1: Move the air", "AIR-2: Swing the lid", "AIR-3: Hold the lid"});
        mdx("imports and comments",
            "import A from './a'\nexport const b = {\n  c: 'FR-2: It shall hum.' }\n\n{/* FR-3: It shall hum.\n\nFR-4: "
            "It shall hum. */}\n\nFR-1: The fan {/* old */}shall run.\n",
            fan);
        mdx("within components",
            "<Tabs>\n  <Tab title=\"a > b\"\n    open>\n      - **FR-1**: The <Term id=\"f\">fan</Term> shall "
            "run.<Icon />\n  </Tab>\n</Tabs>\n",
            fan);
        mdx("a named component", "<Requirement id=\"FR-1\">\n  The fan shall run.\n</Requirement>\n\nThat is all.\n",
            fan);
        mdx("a note", ":::warning\nFR-1: The fan shall run.\n:::\n", fan);
    }

    void reads()
    {
        QFETCH(QString, file);
        QFETCH(QString, source);
        QTEST(itemsOf(*Folder{{file, source.toUtf8()}}.review()), "items");
        QTEST(itemsOf(*Folder{{file, "\xEF\xBB\xBF" + source.toUtf8().replace("\n", "\r\n")}}.review()), "items");
    }

    void readsInlineMarkupAsAsciidoctorShowsIt_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("words");
        QTest::newRow("emphasis") << "*a* _b_ **c**d `e` #f# a*b*c snake_case_name"
                                  << "a b cd e f a*b*c snake_case_name";
        QTest::newRow("scripts") << "10^-6^ of CO~2~, ~5 s to ~9 s"
                                 << "10⁻⁶ of CO₂, ~5 s to ~9 s";
        QTest::newRow("struck") << "in [.line-through]#5# 2 s"
                                << "in 2 s";
        QTest::newRow("references") << "<<a,the ICD>>, <<b>>, xref:c.adoc[c] and https://a.test/_x_[d]"
                                    << "the ICD, b, c and d";
        QTest::newRow("hidden") << "run.footnote:[It shall hum.] image:a.png[A]{set:a:b}"
                                << "run.";
        QTest::newRow("escapes") << "\\*a* C:\\dir &#42; {plus} +*b*+"
                                 << "*a* C:\\dir * + *b*";
        QTest::newRow("a hard break") << "a +\nb + c"
                                      << "a\nb + c";
    }

    void readsInlineMarkupAsAsciidoctorShowsIt()
    {
        QFETCH(QString, source);
        QTEST(readInline(source, splitLines(source, 4), Markup::AsciiDoc).text(), "words");
    }

    void writes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QStringList>("parts");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* file, const QByteArray& before, const QStringList& parts,
                            const QString& after) { QTest::newRow(name) << file << before << parts << after; };
        const QStringList two{"The fan shall run.", "The fan shall hum."};
        row("markup moves along", "a.adoc", "FR-1: The big fan shall stop if <<t,the air>> is 10^3^ *K*.\n",
            {"If the air is 10³ K, the big fan shall stop."},
            "FR-1: If <<t,the air>> is 10^3^ *K*, the big fan shall stop.\n");
        row("a particle after bold", "a.adoc", "FR-1: *팬* 하나는 돌아야 한다.\n", {"팬은 돌아야 한다."},
            "write.markup");
        row("an anchor", "a.adoc", "[[FR-1]]\nThe fan should run.\n", two,
            "[[FR-1]]\nThe fan shall run.\n\n[[FR-2]]\nThe fan shall hum.\n");
        row("a block", "a.adoc", "[req#FR-1]\n====\nThe fan should run.\n====\n", two,
            "[req#FR-1]\n====\nThe fan shall run.\n====\n\n[req#FR-2]\n====\nThe fan shall hum.\n====\n");
        row("past a block that ends the section", "a.adoc",
            "== FR-1: Fan\n\nThe fan should run.\n\n****\nNote: it is old.\n****\n", two,
            "== FR-1: Fan\n\nThe fan shall run.\n\n****\nNote: it is old.\n****\n\n== FR-2: Fan\n\nThe fan shall "
            "hum.\n");
        row("a row", "a.adoc", "|===\n|ID |Requirement\n|FR-1 |The fan should run.\n|===\n",
            {"The fan shall log a|b.", "The fan shall hum."},
            "|===\n|ID |Requirement\n|FR-1 |The fan shall log a\\|b.\n|FR-2 |The fan shall hum.\n|===\n");
        row("what JSX would run", "a.mdx", "- FR-1: The {product} should run.\n",
            {"The {product} shall log {a} in <5 s."}, "- FR-1: The {product} shall log \\{a} in \\<5 s.\n");
        row("a break in a cell", "a.mdx", "| ID | Text |\n|-|-|\n| FR-1 | The fan should run. |\n",
            {"The fan shall:\nrun."}, "| ID | Text |\n|-|-|\n| FR-1 | The fan shall:<br />run. |\n");
    }

    void writes()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QStringList, parts);
        QTEST(reworded({{file, before}}, parts), "after");
    }

    void typedSignsStayText()
    {
        QRandomGenerator random(23);
        const QStringList pieces{"*",  "_",  "`", "#",  "+",  "^", "~", "<<", ">>", "{a}",
                                 "[[", "]]", "&", "\\", "::", " ", " ", "ab", "7"};
        QByteArray page;
        QStringList typed;
        for (int round = 0; round < 60; ++round) {
            QString text = "The fan shall log ";
            for (int piece = 0; piece < 7; ++piece)
                text += pieces[random.bounded(pieces.size())];
            text = text.simplified() + " now.";
            if (const QString written = reworded({{"a.adoc", "FR-1: The fan shall run now.\n"}}, {text});
                written != "write.markup") {
                page += written.toUtf8() + '\n';
                typed << "FR-1: " + text;
            }
        }
        QVERIFY(typed.size() > 45);
        const QString shown =
            QString::fromUtf8(run("pandoc", {"-f", "html", "-t", "plain", "--wrap=none"}, rendered(page)).out);
        QVERIFY(!rendered(page).contains("<strong>") && !rendered(page).contains("<em>"));
        QCOMPARE(shown.split('\n', Qt::SkipEmptyParts), typed);
    }

    void aMarkerIsACommentThatAColleagueReads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("marker");
        QTest::newRow("AsciiDoc") << "a.adoc"
                                  << "run\\.\n// shallot: .*: ask \\*/ them\n$";
        QTest::newRow("MDX") << "a.mdx"
                             << "run\\.\n  \\{/\\* shallot: .*: ask \\* / them \\*/\\}\n$";
    }

    void aMarkerIsACommentThatAColleagueReads()
    {
        QFETCH(QString, file);
        QFETCH(QString, marker);
        const Folder folder{{file, "* FR-1: The fan should run.\n"}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Defer, .reason = "ask */ them"}), "");
        QVERIFY2(QString(folder.bytes(file)).contains(QRegularExpression(marker)), folder.bytes(file));
        QVERIFY(findingOf(*Folder{{file, folder.bytes(file)}}.review(), "P2", State::Deferred));
    }
};

SHALLOT_SUITE(TestAsciiDocAndMdx)

} // namespace shallot::test

#include "test_asciidoc_and_mdx.moc"
