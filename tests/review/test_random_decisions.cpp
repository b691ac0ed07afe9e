#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestRandomDecisions : public QObject {
    Q_OBJECT

    static QByteArray documentFrom(QRandomGenerator& random, const QByteArray& start, const QByteArray& pattern)
    {
        static const QList<QByteArray> bodies{"The fan should run ``x``.",
                                              "The **fan** shall be able to stop the air and open the lid.",
                                              "The fan shall run quickly, if possible.",
                                              "The fan shall run.",
                                              "팬은 공기를 보내고 덮개를 연다.",
                                              "팬은 가능하면 적절히 회전할 것."};
        QByteArray source = start;
        for (int i = 1; i <= 5; ++i)
            source += QByteArray(pattern)
                          .replace("@", "FR-" + QByteArray::number(i))
                          .replace("$", bodies[random.bounded(bodies.size())]);
        return random.bounded(2) == 0 ? source : source.replace("\n", "\r\n");
    }

    // The tags of the rendered page, without comments, inline markup and words.
    static QString structureOf(const QString& file, const QByteArray& text)
    {
        const QString html =
            QString::fromUtf8((file.endsWith(".md") ? run("cmark-gfm", {"--unsafe", "-e", "table"}, text)
                                                    : run("asciidoctor", {"-s", "-o", "-", "-"}, text))
                                  .out);
        return QString(html)
            .remove(QRegularExpression("<!--.*?-->|</?(strong|em|code)>"))
            .replace(QRegularExpression("(?s)>[^<]*"), ">");
    }

private slots:
    void undoingEverythingGivesTheOriginalBytes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("pattern");
        const auto row = [](const char* name, const char* file, const char* start, const char* pattern) {
            QTest::newRow(name) << file << QByteArray(start) << QByteArray(pattern);
        };
        row("needs", "a.rst", "T\n=\n\n", ".. req:: T\n   :id: @\n\n   $\n\n");
        row("MyST", "a.myst", "", ":::{req} T\n:id: @\n$\n:::\n\n");
        row("tight list", "a.md", "# T\n", "- **@**: $\n");
        row("loose list without ids", "a.md", "# Requirements\n", "1. @ says: $\n\n");
        row("quoted list", "a.md", "", "> * @: $\n");
        row("table", "a.md", "| ID | Text |\n|---|---|\n", "| @ | $ |\n");
        row("sections", "a.md", "", "## @: Title\n\n> $\n\n");
        row("MDX", "a.mdx", "import Tip from './tip'\n\n<Tip>\n\n", "- **@**: $\n");
        row("AsciiDoc paragraphs", "a.adoc", "= T\n\n", "[[@]]\n$\n\n");
        row("AsciiDoc list", "a.adoc", "= T\n\n", "* *@*: $\n+\n----\ncode\n----\n");
        row("AsciiDoc terms", "a.adoc", "= T\n\n", "@::\n$\n\n");
        row("AsciiDoc blocks", "a.adoc", "= T\n\n", "[req#@]\n====\n$\n====\n\n");
        row("text", "a.txt", "", "@: $\n");
    }

    void undoingEverythingGivesTheOriginalBytes()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, pattern);
        for (quint32 seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray original = documentFrom(random, start, pattern);
            const Folder folder{{file, original}};
            const auto session = folder.open();
            QList<Step> steps;
            for (int i = 0; i < 8; ++i) {
                const ReviewPtr review = session->review();
                const Finding& finding = review->findings()[random.bounded(review->findings().size())];
                if (finding.state != State::Open)
                    continue;
                const Verdict verdict =
                    std::array{Verdict::Defer, Verdict::Reject, Verdict::Accept, Verdict::Accept}.at(
                        random.bounded(finding.fix() ? 4 : 2));
                const QByteArray before = folder.bytes(file);
                QCOMPARE(decide(*session, {}, {{finding.id()}, verdict}, &steps.emplace_back()), "");
                QCOMPARE(statesOf(*session->review()), statesOf(*folder.review()));
                if ((file.endsWith(".md") || (file.endsWith(".adoc") && seed == 0))
                    && !(verdict == Verdict::Accept && finding.fix()->isSplit()))
                    QCOMPARE(structureOf(file, folder.bytes(file)), structureOf(file, before));
            }
            QVERIFY(!steps.isEmpty());
            while (!steps.isEmpty())
                QVERIFY(session->revert(steps.takeLast()));
            QCOMPARE(folder.bytes(file), original);
        }
    }
};

SHALLOT_SUITE(TestRandomDecisions)

} // namespace shallot::test

#include "test_random_decisions.moc"
