#include "tests/support/folder.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

namespace {

enum class Spelling : quint8 { Markdown, Rst, Html, Plain };

// One formatted run in each spelling. "#" stands for the requirement's number, which makes it one of a kind.
using SpeltRun = std::array<QString, 4>;

const QList<SpeltRun>& speltNames()
{
    static const QList<SpeltRun> runs{{"[K#](k#.html)", "`K# <k#.html>`__", "<a href=\"k#.html\">K#</a>", "K#"},
                                      {"`k_#`", "``k_#``", "<code>k_#</code>", "k_#"},
                                      {"**K#**", "**K#**", "<strong>K#</strong>", "K#"},
                                      {"K<sub>#</sub>", "K\\ :sub:`#`", "K<sub>#</sub>", "K#₂"},
                                      {"~~J#~~ K#", ":del:`J#` K#", "<del>J#</del> K#", "K#"}};
    return runs;
}

const QList<SpeltRun>& speltAmounts()
{
    static const QList<SpeltRun> runs{
        {"#<sup>3</sup> l", "#\\ :sup:`3` l", "#<sup>3</sup> l", "#³ l"},
        {"~~9~~ # m<sup>2</sup>", ":del:`9` # m\\ :sup:`2`", "<del>9</del> # m<sup>2</sup>", "# m²"},
        {"*#* &deg;C", "*#* °C", "<em>#</em> °C", "# °C"}};
    return runs;
}

struct GeneratedRequirement {
    QString source;
    QStringList shared;  // what each of its parts must show
    QStringList objects; // what exactly one must
};

GeneratedRequirement generatedRequirement(QRandomGenerator& random, int number, Spelling spelling)
{
    // %1 is in the subject, %2 and %3 in the condition, %4 and %5 in the objects.
    static const QStringList shapes{
        "The %1 controller shall close the %4 valve when the %2 flow exceeds %3.",
        "When the %2 flow exceeds %3, the %1 controller shall close the %4 valve and open the %5 door.",
        "The %1 controller shall close the %4 valve and open the %5 door when the %2 flow exceeds %3.",
        "If the %2 flow exceeds %3, the %4 valve shall be closed by the %1 controller.",
        "The %1 controller must not open the %4 valve while the %2 flow exceeds %3."};
    GeneratedRequirement made{shapes[random.bounded(shapes.size())]};
    if (made.source.contains(" not "))
        made.shared << " not open";
    for (int slot = 1; slot <= 5; ++slot) {
        const QList<SpeltRun>& runs = slot == 3 ? speltAmounts() : speltNames();
        SpeltRun run = runs[random.bounded(runs.size())];
        for (QString& form : run)
            form.replace('#', QString::number(number * 10 + slot));
        const QString place = '%' + QString::number(slot);
        if (made.source.contains(place))
            (slot <= 3 ? made.shared : made.objects)
                << run.at(std::size_t(spelling == Spelling::Plain ? spelling : Spelling::Html));
        made.source.replace(place, run.at(std::size_t(spelling)));
    }
    return made;
}

// Lines end only before plain words, as a careful author ends them.
QString wrappedAt(QRandomGenerator& random, QString text, const QString& newLine)
{
    const QRegularExpression lineEnd(QString("(.{%1,}?) (?=[a-z]+ )").arg(random.bounded(20, 45)));
    return newLine.isEmpty() ? text : text.replace(lineEnd, "\\1" + newLine);
}

} // namespace

// Every bulk fix is applied to generated documents, and other programs read the result.
class TestTextProperties : public QObject {
    Q_OBJECT

    static QStringList paragraphsIn(const QStringList& paths)
    {
        const Output read = run(python(), QStringList{SHALLOT_SOURCE_DIR "/tests/support/render_text.py"} + paths);
        if (read.status != 0)
            qWarning("%s", read.errors.constData());
        return QString::fromUtf8(read.out)
            .remove(QRegularExpression(" class=\"[^\"]*\""))
            .replace("&deg;", "°")
            .simplified()
            .split(QRegularExpression("</?(p|li|td|div)>"));
    }

    // What is amiss with the requirement in these paragraphs.
    static QStringList faultsOf(const GeneratedRequirement& requirement, const QStringList& paragraphs)
    {
        QStringList faults;
        const auto holding = [&](const QString& run) { return paragraphs.filter(' ' + run + ' '); };
        for (const QString& object : requirement.objects) {
            const QString part = holding(object).value(0);
            const bool keepsForce = part.contains(QRegularExpression("\\b(shall|must)\\b"))
                                    && part.contains(" not ") == requirement.source.contains(" not ");
            const auto isShown = [&](const QString& run) { return part.contains(run); };
            if (holding(object).size() != 1 || !keepsForce || !std::ranges::all_of(requirement.shared, isShown))
                faults << requirement.source + " became " + part;
        }
        return faults;
    }

private slots:
    void bulkFixesKeepNumbersNamesLinksAndForce_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("spelling");
        QTest::addColumn<QString>("frame"); // around all entries
        QTest::addColumn<QString>("entry"); // %1 is the number and %2 the statement
        QTest::addColumn<QString>("newLine");
        const auto row = [](const char* name, const char* file, Spelling spelling, const QString& frame,
                            const char* entry, const char* newLine) {
            QTest::newRow(name) << file << int(spelling) << frame << entry << newLine;
        };
        row("list", "a.md", Spelling::Markdown, "%1", "- **FR-%1**: %2\n", "\n  ");
        row("quoted list", "a.md", Spelling::Markdown, "%1", "> 1. FR-%1: %2\n", "\n>    ");
        row("sections", "a.md", Spelling::Markdown, "%1", "## FR-%1: Air\n\n%2\n\n", "\n");
        row("table", "a.md", Spelling::Markdown, "| ID | Text |\n|-|-|\n%1", "| FR-%1 | %2 |\n", "");
        row("HTML table", "a.md", Spelling::Html, "<table>\n<tr><th>ID</th><th>Requirement</th></tr>\n%1</table>\n",
            "<tr><td>FR-%1</td><td>%2</td></tr>\n", "\n  ");
        row("MyST", "a.md", Spelling::Markdown, "%1", ":::{req} T\n:id: REQ_%1\n%2\n:::\n\n", "\n");
        row("needs", "a.rst", Spelling::Rst, "%1", ".. req:: T\n   :id: REQ_%1\n\n   %2\n\n", "\n   ");
        row("a need's list", "a.rst", Spelling::Rst, "%1",
            ".. req:: T\n   :id: REQ_%1\n\n   These rules\n   apply:\n\n   - %2\n\n", "\n     ");
        row("StrictDoc", "a.sdoc", Spelling::Rst, "[DOCUMENT]\nTITLE: T\n%1",
            "\n[REQUIREMENT]\nUID: FR-%1\nSTATEMENT: >>>\n%2\n<<<\n", "\n");
        row("Doorstop's block", "F#.yml", Spelling::Markdown, "%1", "level: %1\ntext: |\n  %2\n", "\n  ");
        row("Doorstop's plain value", "F#.yml", Spelling::Markdown, "%1", "level: %1\ntext: %2\n", "\n  ");
        row("text", "a.txt", Spelling::Plain, "%1", "FR-%1: %2\n\n", "\n    ");
        row("CSV", "a.csv", Spelling::Plain, "ID,Requirement\n%1", "FR-%1,\"%2\"\n", "");
        row("story", "spec/requirements.json", Spelling::Plain,
            storyWith("[%1 {\"id\": \"FR-1\", \"description\": \"A shall run.\"}]"),
            "{\"id\": \"FR-%1\", \"description\": \"%2\"},\n", "");
    }

    void bulkFixesKeepNumbersNamesLinksAndForce()
    {
        QFETCH(QString, file);
        QFETCH(int, spelling);
        QFETCH(QString, frame);
        QFETCH(QString, entry);
        QFETCH(QString, newLine);
        QRandomGenerator random(qEnvironmentVariableIntValue("SHALLOT_SEED"));
        QList<GeneratedRequirement> requirements;
        QMap<QString, QString> entries;
        for (int number = 11; number <= 30; ++number) {
            requirements << generatedRequirement(random, number, Spelling(spelling));
            entries[QString(file).replace('#', QString::number(number))] +=
                entry.arg(QString::number(number), wrappedAt(random, requirements.last().source, newLine));
        }
        const Folder folder{{".doorstop.yml", "settings: {prefix: F}\n"}};
        QStringList paths;
        for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
            folder.write(entry.key(), frame.arg(entry.value()).toUtf8());
            paths << folder.path(entry.key());
        }
        const QStringList before = itemsOf(*folder.review());
        const Output fixed =
            run(QCoreApplication::applicationDirPath() + "/shallot-cli", {"fix", "--unsafe", folder.path()});
        QVERIFY2(fixed.status == 0, fixed.errors);

        const QStringList after = itemsOf(*folder.review());
        QVERIFY(std::ranges::count_if(before, [&](const QString& item) { return !after.contains(item); }) >= 3);
        const QStringList paragraphs = paragraphsIn(paths);
        for (const GeneratedRequirement& requirement : std::as_const(requirements))
            QCOMPARE(faultsOf(requirement, paragraphs).join('\n'), "");
    }
};

SHALLOT_SUITE(TestTextProperties)

} // namespace shallot::test

#include "test_text_properties.moc"
