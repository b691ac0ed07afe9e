#include "core/formats/format.h"
#include "core/formats/partial_reading.h"
#include "core/report/renderers.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace shallot::test {

namespace {

constexpr int itemsInLongText = 520;

// In the pattern of an item, %1 is its number and %2 its statement. `opening` starts every hundred of them.
QString longText(const QString& opening, const QString& pattern)
{
    static const QStringList statements{"The fan should cool coil %1.",
                                        "The lid shall open the latch within %1 ms and shall close the vent.",
                                        "팬은 덮개 %1을 연다."};
    QString text;
    for (int i = 1; i <= itemsInLongText; ++i)
        text += (i % 100 == 1 ? opening.arg(i) : QString()) + pattern.arg(i).arg(statements[i % 3].arg(i));
    return text;
}

QString longList()
{
    return longText("\n## Requirements %1\n\n", "- **FAN-%1**: %2\n");
}

Document readText(const QString& file, const QString& text, const Settings& settings)
{
    return readDocument(file, formatFor(file), {{"/" + file, SourceText(text)}}, settings);
}

QList<Span> markerLinesOf(const Document& document)
{
    QList<Span> lines;
    for (const Marker& marker : document.markers)
        lines << marker.line;
    return lines;
}

} // namespace

class TestPartialReading : public QObject {
    Q_OBJECT

private slots:
    void readsWhatAWholeReadingDoes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("list") << "a.md" << longList();
        QTest::newRow("table") << "a.md"
                               << longText("\n## Requirements %1\n\n| ID | Requirement |\n|---|---|\n",
                                           "| FAN-%1 | %2 |\n");
        QTest::newRow("headings") << "a.md" << longText("# Requirements %1\n\n", "## FAN-%1: Title\n\n%2\n\n");
        QTest::newRow("needs") << "a.rst" << longText("Part %1\n========\n\n", ".. req:: T\n   :id: R_%1\n\n   %2\n\n");
        QTest::newRow("asciidoc") << "a.adoc" << longText("== Requirements %1\n\n", "*FAN-%1*: %2\n\n");
        QTest::newRow("text") << "a.txt" << longText("\nRequirements %1\n\n", "FAN-%1: %2\n\n");
    }

    void readsWhatAWholeReadingDoes()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const Settings settings;
        const QStringList typed{"x", " very ", "", "\n", "\n\n", "**", "|", "\n```\n", "\n<!-- ", "한"};
        const Document before = readText(file, text, settings);
        QCOMPARE(before.items.size(), itemsInLongText);
        QRandomGenerator random(7);
        int readInPart = 0;
        constexpr int rounds = 30;
        for (int round = 0; round < rounds; ++round) {
            const qsizetype index = round < 4 ? round % 2 * (itemsInLongText - 1) : random.bounded(itemsInLongText);
            const Span words = before.items[index].statement().sourceSpan();
            const QString edited = QString(text).replace(words.begin + random.bounded(words.length()),
                                                         random.bounded(3), typed[round % typed.size()]);
            const Document whole = readText(file, edited, settings);
            if (const auto partly = readAroundEdit(before, whole.parts, settings)) {
                QVERIFY2(partly->items == whole.items, qPrintable(QString::number(round)));
                ++readInPart;
            }
        }
        QVERIFY2(readInPart > rounds / 2, qPrintable(QString::number(readInPart)));
    }

    void anEditThatRunsOnNeedsTheWholeFile()
    {
        const Settings settings;
        const Document before = readText("a.md", longList(), settings);
        const auto after = [&](const QString& from, const QString& to) {
            return readAroundEdit(before, {{"/a.md", SourceText(longList().replace(from, to))}}, settings);
        };
        QVERIFY(after("coil 300.", "coil 300 now."));
        QVERIFY(!after("coil 300.", "coil 300.\n\n```"));
        QVERIFY(!after("coil 300.", "coil 300.\n\n<!--"));
        QVERIFY(!after("should", "shall"));
    }

    void decisionsInALongFileLeadToTheWholeReview()
    {
        const Folder folder{{"a.md", longList().toUtf8()}, {"shallot.yaml", "version: 1\nstyle: strict\n"}};
        const auto session = folder.open();
        for (const auto& [item, rule, verdict] : {std::tuple{299, "P2", Verdict::Defer},
                                                  {150, "R18", Verdict::Accept},
                                                  {2, "P2", Verdict::Accept},
                                                  {303, "P2", Verdict::Defer}}) {
            const auto findings = session->review()->findingsOf({0, item});
            const auto finding = std::ranges::find(findings, findRule(QString(rule)), &Finding::rule);
            QVERIFY2(finding != findings.end(), rule);
            Step step = session->plan({{finding->id()}, verdict, "why"}).value();
            QVERIFY(session->apply(step));
            session->refresh(ReviewScope::ChangedDocuments);
            const Document& partly = session->review()->project().document(0);
            const ReviewPtr fresh = folder.review();
            QVERIFY2(partly.isPartlyRead, qPrintable(QString::number(item)));
            QVERIFY(partly.items == fresh->project().document(0).items);
            QVERIFY(markerLinesOf(partly) == markerLinesOf(fresh->project().document(0)));
        }
        session->refresh();
        QVERIFY(!session->review()->project().document(0).isPartlyRead);
        QCOMPARE(renderers()["json"](*session->review(), Language::English),
                 renderers()["json"](*folder.review(), Language::English));
    }
};

SHALLOT_SUITE(TestPartialReading)

} // namespace shallot::test

#include "test_partial_reading.moc"
