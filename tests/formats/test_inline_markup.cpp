#include "core/formats/common/inline_markup.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestInlineMarkup : public QObject {
    Q_OBJECT

private slots:
    void readsWhatTheAuthorSees_data()
    {
        QTest::addColumn<int>("markup");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("plain");
        const auto row = [](Markup markup, const char* source, const char* plain) {
            QTest::newRow(source) << int(markup) << source << plain;
        };
        row(Markup::Markdown, "10<sup>-6</sup> of CO<SUB>2</SUB>", "10⁻⁶ of CO₂");
        row(Markup::Markdown, "10<sup>&minus;**9**</sup> m&sup2;", "10⁻⁹ m²");
        row(Markup::Markdown, "m{sup}`3` of H{sub}`2`O at V<sub>max</sub>", "m³ of H₂O at Vmax");
        row(Markup::Markdown, "10^3^ l of CO~2~", "10³ l of CO₂");
        row(Markup::Markdown, "2^3^4, a ^ b ^ c, 2^32 and x^y^", "2^3^4, a ^ b ^ c, 2^32 and x^y^");
        row(Markup::Markdown, "req~2~1, 1~5 or 6~7, ~5 s", "req~2~1, 1~5 or 6~7, ~5 s");
        row(Markup::Markdown, "for ~~20~~ 10 s", "for 10 s");
        row(Markup::Markdown, "stop <del>at **once**</del>.", "stop.");
        row(Markup::Markdown, "<s>a<br>b</s> c <strike>d</strike> <ins>e</ins>", "c e");
        row(Markup::Markdown, "a <span style=\"text-decoration: line-through\">b</span> c", "a c");
        row(Markup::Markdown, "the <s> token, `~~a~~` and a ~~ b ~~ c", "the <s> token, ~~a~~ and a ~~ b ~~ c");
        row(Markup::Markdown, "5 V[^peak] or [^1].", "5 V or.");
        row(Markup::Html, "10<sup>3</sup> <s>m</s> l", "10³ l");
        row(Markup::Rst, "10\\ :sup:`4` of CO\\ :subscript:`2`, m\\ :superscript:`2`", "10⁴ of CO₂, m²");
        row(Markup::Rst, "for :strike:`20` 10 :del:`min` s [#]_.", "for 10 s.");
        row(Markup::Rst, "10^3^ ~~a~~ as in [ISO1]_", "10^3^ ~~a~~ as in [ISO1]_");
        row(Markup::Plain, "10<sup>3</sup> ~~a~~", "10<sup>3</sup> ~~a~~");
    }

    void readsWhatTheAuthorSees()
    {
        QFETCH(int, markup);
        QFETCH(QString, source);
        QTEST(readInline(source, Span{0, source.size()}, Markup(markup)).text(), "plain");
    }

    void aStruckRequirementIsNone_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        const auto row = [](const char* name, const char* file, const QByteArray& source) {
            QTest::newRow(name) << file << source;
        };
        row("row", "a.md",
            "| ID | Text |\n|-|-|\n| FR-1 | The fan shall run ~~5~~ 9 s. |\n| ~~FR-2~~ | ~~It shall hum.~~ |\n");
        row("entry", "a.md", "- FR-1: The fan shall run 9 s.\n- ~~FR-2: It shall hum.~~\n");
        row("after a live id", "a.md", "FR-1: The fan shall run 9 s.\n\nFR-2: ~~It shall hum.~~\n\nIt is blue.\n");
        row("after a title", "a.md", "- FR-1: The fan shall run 9 s.\n- **FR-2: Noise.** <del>It shall hum.</del>\n");
        row("section", "a.md", "## FR-1: Air\nThe fan shall run 9 s.\n\n## FR-2: Noise\n~~It shall hum.~~\n");
        row("HTML table", "a.md",
            "<table><tr><th>ID<th>Requirement<tr><td>FR-1<td>The fan shall run 9 s.<tr><td><s>FR-2</s><td><s>It "
            "shall<br>hum.</s></table>\n");
        row("need", "a.rst", need("FR-1", "The fan shall run 9 s.") + need("FR-2", ":strike:`It shall hum.`"));
        row("StrictDoc", "a.sdoc",
            "[DOCUMENT]\nTITLE: T\nOPTIONS:\n  MARKUP: Markdown\n\n[REQUIREMENT]\nUID: FR-1\nSTATEMENT: The fan shall "
            "run 9 s.\n\n[REQUIREMENT]\nUID: FR-2\nSTATEMENT: >>>\n~~It shall hum.~~\n<<<\n");
    }

    void aStruckRequirementIsNone()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        QStringList live;
        Folder{{file, source}}.review()->project().forEachItem([&](ItemRef, const Item& item) {
            if (item.kind == ItemKind::Requirement)
                live << item.id + ": " + item.text();
        });
        QCOMPARE(live, QStringList{"FR-1: The fan shall run 9 s."});
    }
};

SHALLOT_SUITE(TestInlineMarkup)

} // namespace shallot::test

#include "test_inline_markup.moc"
