#include "core/formats/common/inline_markup.h"
#include "core/formats/common/rewording.h"
#include "core/text/diff.h"
#include "tests/support/reworded.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestCarriedMarkup : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("wanted"); // the parts of a split are joined by " // "
        QTest::addColumn<QString>("after");
    }

    static void row(const char* name, const char* before, const char* wanted, const char* after)
    {
        QTest::newRow(name) << before << wanted << after;
    }

    static void check(const QString& file, const QString& head)
    {
        QFETCH(QString, before);
        QFETCH(QString, wanted);
        const Folder folder{{file, (head.arg(1) + before + '\n').toUtf8()}};
        QString written = reworded(folder, wanted.split(" // "));
        written.remove(head.arg(1))
            .replace(QRegularExpression("\n+" + QRegularExpression::escape(head.arg(2))), " // ");
        QTEST(written.trimmed(), "after");
    }

private slots:
    void inMarkdown_data()
    {
        addColumns();
        row("raised digits move", "The vent shall open if the flow exceeds 10<sup>3</sup> l.",
            "If the flow exceeds 10³ l, the vent shall open.",
            "If the flow exceeds 10<sup>3</sup> l, the vent shall open.");
        row("lowered letters move", "The big cooling vent shall open at V<sub>max</sub>.",
            "At Vmax, the big cooling vent shall open.", "At V<sub>max</sub>, the big cooling vent shall open.");
        row("a split copies them", "At 10^3^ Pa of CO~2~, A shall stop and B shall run.",
            "At 10³ Pa of CO₂, A shall stop. // At 10³ Pa of CO₂, B shall run.",
            "At 10^3^ Pa of CO~2~, A shall stop. // At 10^3^ Pa of CO~2~, B shall run.");
        row("a new exponent", "A shall hold 10<sup>3</sup> l.", "A shall hold 10⁴ l.",
            "A shall hold 10<sup>4</sup> l.");
        row("a new word is not raised", "A shall hold 10<sup>3</sup>.", "A shall hold 10³ l.",
            "A shall hold 10<sup>3</sup> l.");
        row("nor is what replaces one", "A shall hold 10<sup>3</sup>.", "A shall hold 10 kl.", "A shall hold 10 kl.");
        row("a new word is not struck", "A shall run ~~20~~ 10 s.", "A shall run for 10 s.",
            "A shall run for ~~20~~ 10 s.");
        row("a new word is not linked", "[Fans](f.md) shall run.", "Both fans shall run.",
            "Both [fans](f.md) shall run.");
        row("the first word is linked", "[Fans](f.md) shall run when hot.", "When hot, fans shall run.",
            "When hot, [fans](f.md) shall run.");
        row("of two equal words", "The big main [pump](p.md) shall stop if the pump is dry.",
            "If the pump is dry, the big main pump shall stop.",
            "If the pump is dry, the big main [pump](p.md) shall stop.");
        row("hidden things move",
            "The left cooling vent of the cab shall open after ~~9~~ 5 s[^t] ![i](i.png) <!-- c -->of heat.",
            "After 5 s of heat, the left cooling vent of the cab shall open.",
            "After ~~9~~ 5 s[^t] ![i](i.png) <!-- c -->of heat, the left cooling vent of the cab shall open.");
        row("a footnote follows its word", "The left cooling vent shall open if hot[^h].",
            "If hot, the left cooling vent shall open.", "If hot[^h], the left cooling vent shall open.");
        row("and goes to its own part", "A shall stop the air[^a] and open the lid[^b].",
            "A shall stop the air. // A shall open the lid.", "A shall stop the air[^a]. // A shall open the lid[^b].");
        row("struck words outlive their neighbours", "A shall stop ~~now~~ if possible.", "A shall stop.",
            "A shall stop ~~now~~.");
        row("entities and formulas move as written",
            "The left cooling vent of the cab shall open if $a_{1}$ &le; 5&nbsp;&Omega;.",
            "If $a_{1}$ ≤ 5 &Omega;, the left cooling vent of the cab shall open.",
            "If $a_{1}$ &le; 5&nbsp;&Omega;, the left cooling vent of the cab shall open.");
        row("alike names change places", "Now [pump 1](a.md) shall be fed by [pump 2](b.md).",
            "Now pump 2 shall feed pump 1.", "Now [pump 2](b.md) shall feed [pump 1](a.md).");
        row("tags move", "The left cooling vent shall open on <kbd>F1</kbd>.",
            "On F1, the left cooling vent shall open.", "On <kbd>F1</kbd>, the left cooling vent shall open.");
        row("all bold", "The **vent shall open when hot**.", "When hot, the vent shall open.",
            "**When hot**, the **vent shall open**.");
        row("Korean without its particle", "[펌프](p.md)가 과열 시 정지되어야 한다.",
            "과열 시 제어기는 펌프를 정지해야 한다.", "과열 시 제어기는 [펌프](p.md)를 정지해야 한다.");
        row("typed signs stay signs", "A shall run.", "A shall run 1~~2 or 3~~4 a<b>.",
            "A shall run 1\\~\\~2 or 3\\~\\~4 a\\<b>.");
        row("a hard break stays", "A shall run\\\n  and stop.", "A shall idle and stop.",
            "A shall idle\\\n  and stop.");
        row("no line starts a list", "A shall hold 5\n  V - 2 V.", "A shall hold 5 - 2 V.", "A shall hold 5 - 2 V.");
        row("a typed list", "A shall run.", "A shall use:\n- low\n- high", "A shall use:\n\n  - low\n  - high");
        row("a torn link", "The [vent shall open when hot](v.md).", "When hot, the vent shall open.", "write.markup");
        row("a lost link", "Data shall be [sent](s.md) by A.", "A shall send data.", "write.markup");
        row("a link by its words", "[Big fans][] shall run.", "Big blowers shall run.", "write.markup");
        row("emphasis that would not close", "**팬(좌)** 돌아야 한다.", "팬(좌)은 돌아야 한다.", "write.markup");
        row("a footnote at the very end", "The left cooling vent shall open if hot[^h]",
            "If hot, the left cooling vent shall open", "write.markup");
    }

    void inMarkdown() { check("a.md", "- FR-%1: "); }

    void inRst_data()
    {
        addColumns();
        row("escaped spaces are copied", "At 10\\ :sup:`4` J, A shall stop and B shall run.",
            "At 10⁴ J, A shall stop. // At 10⁴ J, B shall run.",
            "At 10\\ :sup:`4` J, A shall stop. // At 10\\ :sup:`4` J, B shall run.");
        row("and move", "The left cooling vent shall open on H\\ :sub:`2`\\ O.",
            "On H₂O, the left cooling vent shall open.", "On H\\ :sub:`2`\\ O, the left cooling vent shall open.");
        row("a word is kept off the markup", "``ECU`` 정지해야 한다.", "ECU는 정지해야 한다.",
            "``ECU``\\ 는 정지해야 한다.");
        row("references move", "The left cooling vent of the cab shall open if |t| of Spec_ [#n]_ holds.",
            "If |t| of Spec_ holds, the left cooling vent of the cab shall open.",
            "If |t| of Spec_ [#n]_ holds, the left cooling vent of the cab shall open.");
        row("a struck role moves", "The left cooling vent shall open after :del:`9` 5 s.",
            "After 5 s, the left cooling vent shall open.", "After :del:`9` 5 s, the left cooling vent shall open.");
        row("no list starts", "Plan A. shall hold.", "A. shall hold.", "A\\. shall hold.");
        row("each entry keeps its indentation",
            "When it is hot in the cab, the unit shall do all\n   this:\n\n   - It must open the left vent of the cab "
            "and so\n     cool it.",
            "When it is hot in the cab, the unit shall do all this:\n- It shall open the left front vent of the rear "
            "cab and so cool it.",
            "When it is hot in the cab, the unit shall do all\n   this:\n\n   - It shall open the left front vent of "
            "the rear cab and\n     so cool it.");
        row("a note stays between", "A should run.\n\n   .. note:: Why.\n\n   B shall run.",
            "A shall run now.\nB shall run.", "A shall run now.\n\n   .. note:: Why.\n\n   B shall run.");
        row("a footnote by its turn is not copied", "If hot [#]_, A shall stop and B shall run.",
            "If hot, A shall stop. // If hot, B shall run.", "write.markup");
        row("nor an anonymous link", "If `hot`__, A shall stop and B shall run.",
            "If hot, A shall stop. // If hot, B shall run.", "write.markup");
    }

    void inRst() { check("a.rst", ".. req:: T\n   :id: R_%1\n\n   "); }

    void inAQuote_data()
    {
        addColumns();
        row("marks go on",
            "The cooling fan of the seats must use\n>   these:\n>   - the low speed in the night and so in\n>     "
            "winter",
            "The cooling fan of the seats must use these:\n- the very low speed late in the night and so in winter",
            "The cooling fan of the seats must use\n>   these:\n>   - the very low speed late in the night and so\n>   "
            "  in winter");
    }

    void inAQuote() { check("a.md", "> - FR-%1: "); }

    void anyMoveIsCarriedOrRefused_data()
    {
        QTest::addColumn<int>("markup");
        QTest::addColumn<QStringList>("words");
        QTest::newRow("Markdown") << int(Markup::Markdown)
                                  << QString("fan#|the#|1#<sup>3</sup>|[big# pump#](u#)|`a_#*`|~~old#~~ "
                                             "new#|x#[^n#]|y# <!-- c# -->|z#&le;5|**b#**,|*펌프#*를|k#\\*|-|2#.")
                                         .split('|');
        QTest::newRow("RST") << int(Markup::Rst)
                             << QString("fan#|the#|1#\\ :sup:`3`|`big# pump# <u#>`_|``a_#*``|:del:`old#` new#|H#\\ "
                                        ":sub:`2`\\ O|**b#**,|*펌프#*\\ 를|ref#_|-|2#.")
                                    .split('|');
    }

    void anyMoveIsCarriedOrRefused()
    {
        QFETCH(int, markup);
        QFETCH(QStringList, words);
        const auto itemIn = [&](const QString& source) {
            const QList<Line> lines = splitLines(source, markdownTabWidth);
            return Item{.segments = {{SegmentRole::Statement, readInline(source, lines, Markup(markup))}},
                        .layout = {.markup = Markup(markup)}};
        };
        QRandomGenerator random(qEnvironmentVariableIntValue("SHALLOT_SEED"));
        int carried = 0;
        for (int round = 0; round < 300; ++round) {
            QStringList texts;
            for (int i = 0; i < 8; ++i)
                texts << QString(words[random.bounded(words.size())]).replace('#', QString::number(i));
            QString source = "Start";
            for (const QString& word : std::as_const(texts))
                source += (word.front().isLetter() && random.bounded(3) == 0 ? '\n' : ' ') + word;
            source += " end.";
            std::rotate(texts.begin() + random.bounded(3), texts.begin() + 3 + random.bounded(2),
                        texts.end() - random.bounded(3));
            const QString wanted = itemIn("Start " + texts.join(' ') + " end.").text();
            const Item item = itemIn(source);
            const TextEdits edits = wordDifference(item.text(), wanted);
            if (rewordingRefusal(SourceText(source), item, edits, false))
                continue;
            ++carried;
            const QString written = applied(source, rewordInPlace(SourceText(source), item, edits));
            QCOMPARE(itemIn(written).text(), wanted);
            for (const QString& word : std::as_const(texts))
                QVERIFY2(written.simplified().contains(word), qPrintable(source + " became " + written));
        }
        QVERIFY2(carried > 270, qPrintable(QString::number(carried)));
    }
};

SHALLOT_SUITE(TestCarriedMarkup)

} // namespace shallot::test

#include "test_carried_markup.moc"
