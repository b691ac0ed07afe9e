#include "core/formats/format.h"
#include "core/text/diff.h"
#include "tests/support/folder.h"
#include "tests/support/formatted_office.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace shallot::test {

namespace {

const QStringList formattedSuffixes{"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "reqif"};

// The formatted runs, the numbers and the force of a sketch, in no order.
QStringList substanceOfSketch(const QString& sketch)
{
    static const QRegularExpression substance(R"([A-Z0-9]*\{[\^_][^}]*\}|\{[^}]*\}|\d+|\b(?:shall|not)\b|야 한다)");
    QStringList found;
    for (const auto& match : substance.globalMatch(sketch))
        found << match.captured().toLower();
    found.sort();
    return found;
}

QString randomFormattedStatement(QRandomGenerator& random, int mostLinks)
{
    const auto any = [&](const QStringList& choices) {
        QString choice = choices[random.bounded(choices.size())];
        return choice.contains("{@") && mostLinks-- > 0 ? choice
                                                        : choice.replace(QRegularExpression(R"(\{@([^}]*)\})"), "\\1");
    };
    const QString limit = any({"10{^3} l", "10{^-6} m", "V{_max}", "{~5}2 N", "{*40 bar}", "N{^k} counts", "7 m{^2}"});
    if (random.bounded(4) == 0)
        return any({"CO{_2} 센서는", "{@제어기}는", "{*펌프}는"}) + " 압력이 " + limit + " 이상이면 "
               + any({"밸브를", "{@배출 밸브}를", "H{_2} 밸브를"}) + any({" 닫아야 한다.", " 즉시 닫아야 한다."});
    const QString subject = any({"The pump", "The CO{_2} monitor", "The {@main controller}", "The {*safety} unit"});
    const QString action = any({"close the valve", "close the H{_2} valve", "open the {@relief valve}",
                                "stop the {~old }fan", "log 10{^4} samples"});
    const QString modal = any({" shall ", " shall {*not} ", " shall be able to "});
    const QString quantity = any({"the load", "the {@tank level}", "the O{_2} flow"});
    return subject + modal + action + any({"", " within 2 s", " within 3s"}) + any({" when ", " if ", " while "})
           + quantity + " exceeds " + limit + '.';
}

} // namespace

class TestOfficeRuns : public QObject {
    Q_OBJECT

private slots:
    void readsWhatIsLive_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const QString& suffix : formattedSuffixes)
            QTest::newRow(qPrintable(suffix)) << suffix;
    }

    void readsWhatIsLive()
    {
        QFETCH(QString, suffix);
        const Folder folder{
            {"a." + suffix, formattedOfficeFile(suffix, {"The relay shall survive 10{^6} cycles at 10{^−9} A.",
                                                         "The fan shall stop above {~5}2 N of CO{_2} or V{_max}.",
                                                         "{~The horn shall sound quickly.}",
                                                         "The lid shall {*close} in {~60 s }3 s."})}};
        QCOMPARE(itemsOf(*folder.review()), QStringList({"FR-1: The relay shall survive 10⁶ cycles at 10⁻⁹ A.",
                                                         "FR-2: The fan shall stop above 2 N of CO₂ or Vmax.",
                                                         "FR-4: The lid shall close in 3 s."}));
    }

    void aWriteCarriesItsRuns_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after"); // empty for a refusal
        const auto rows = [](const char* name, const QString& before, const QString& typed, const QString& after,
                             const QStringList& suffixes = formattedSuffixes) {
            for (const QString& suffix : suffixes)
                QTest::addRow("%s, %s", name, qPrintable(suffix)) << suffix << before << typed << after;
        };
        const QStringList linking{"docx", "hwpx", "hwp", "odt", "reqif"};
        rows("a moved condition", "The big safety valve of the boiler shall close if V{_max} is {~5}2 or 10{^3} {*l}.",
             "If Vmax is 2 or 10³ l, the big safety valve of the boiler shall close.",
             "If V{_max} is {~5}2 or 10{^3} {*l}, the big safety valve of the boiler shall close.");
        rows("a number for a power", "The fan shall survive 10{^6} cycles.", "The fan shall survive 1000000 cycles.",
             "The fan shall survive 1000000 cycles.");
        rows("another power", "The fan shall cool 10{^6}.", "The fan shall cool 10⁻⁹ l.",
             "The fan shall cool 10{^-9} l.");
        rows("beside struck words", "The fan shall start in {~5 s}2 s.", "The fan shall start in 3 s.",
             "The fan shall start in {~5 s}3 s.");
        rows("a repeated name", "If T{_a} rises, the fan shall log it.",
             "If Tₐ rises, the fan shall log Tₐ in a Table.", "If T{_a} rises, the fan shall log T{_a} in a Table.");
        rows("an exponent taken for a unit", "The fan shall count to 2{^n} now.", "The fan shall count to 2 N now.",
             {});
        rows("a Korean particle", "팬은 V{_max}를 기록해야 한다.", "Vmax가 바뀌면 팬은 값을 기록해야 한다.",
             "V{_max}가 바뀌면 팬은 값을 기록해야 한다.");
        rows("words after a link", "The fan shall meet {@the ICD}", "The fan shall meet the ICD in full.",
             "The fan shall meet {@the ICD} in full.", {"docx", "reqif", "odt"});
        rows("words after a link", "The fan shall meet {@the ICD}", "The fan shall meet the ICD in full.", {},
             {"hwpx", "hwp"});
        rows("words in a link", "The fan shall meet {@the ICD} now.", "The fan shall meet the new ICD now.",
             "The fan shall meet {@urn:doc:theicdthe new ICD} now.", linking);
        rows("a link in the condition", "The big safety valve shall close if {@S1} trips.",
             "If S1 trips, the big safety valve shall close.", "If {@S1} trips, the big safety valve shall close.",
             linking);
        rows("links that change places", "The {@valve} shall close if {@S1} trips.",
             "If S1 trips, the valve shall close.", "If {@S1} trips, the {@valve} shall close.",
             {"docx", "reqif", "odt"});
        rows("links that change places", "The {@valve} shall close if {@S1} trips.",
             "If S1 trips, the valve shall close.", {}, {"hwpx", "hwp"});
        rows("a link moved and reworded", "The big safety valve shall close if {@sensor} trips.",
             "If sensors trip, the big safety valve shall close.", {}, linking);
        rows("hidden words", "The big safety valve shall close if S1{?tag} trips.",
             "If S1 trips, the big safety valve shall close.", "If S1{?tag} trips, the big safety valve shall close.",
             {"reqif"});
    }

    void aWriteCarriesItsRuns()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, before);
        QFETCH(QString, typed);
        QFETCH(QString, after);
        const QString file = "a." + suffix;
        const Folder folder{{file, formattedOfficeFile(suffix, {before, "The lid shall close."})}};
        const ReviewPtr review = folder.review();
        const Document& document = review->project().document(0);
        const Item& item = document.items.first();
        const TextEdits edits = wordDifference(item.text(), typed);
        QCOMPARE(document.format->refusalOf(document, item, edits, false),
                 after.isEmpty() ? MessageId("write.cannotCarry") : MessageId());
        const auto bytes = document.source().edited(document.format->reword(document, item, edits)).bytes("tester");
        QCOMPARE(bytes.has_value(), !after.isEmpty());
        if (!bytes)
            return;
        const auto rejected = [&] {
            return run("pandoc", {"--track-changes=reject", "-t", "plain", folder.path(file)}).out;
        };
        const QByteArray original = suffix == "docx" ? rejected() : QByteArray();
        folder.write(file, *bytes);
        QCOMPARE(officeSketchesIn(folder.path(file)), QStringList({after, "The lid shall close."}));
        QCOMPARE(suffix == "docx" ? rejected() : QByteArray(), original);
    }

    void anyTypingIsWrittenOrRefusedBeforehand_data() { readsWhatIsLive_data(); }

    // A write fails unless it reads back with the formatting that was planned.
    void anyTypingIsWrittenOrRefusedBeforehand()
    {
        QFETCH(QString, suffix);
        QRandomGenerator random(7);
        QStringList sketches;
        for (int i = 0; i < 10; ++i)
            sketches << randomFormattedStatement(random, 3);
        const ReviewPtr review = Folder{{"a." + suffix, formattedOfficeFile(suffix, sketches)}}.review();
        const Document& document = review->project().document(0);
        int written = 0;
        for (int round = 0; round < 150; ++round) {
            const Item& item = document.items[round % document.items.size()];
            QString typed = item.text();
            for (int step = random.bounded(3); step >= 0; --step) {
                const qsizetype at = random.bounded(typed.size());
                const QString cut = typed.mid(at, random.bounded(typed.size() / 2));
                typed.remove(at, cut.size());
                typed.insert(random.bounded(typed.size() + 1),
                             QStringList{cut, cut + cut, "<x> & ⁵", ""}[random.bounded(4)]);
            }
            const TextEdits edits = wordDifference(item.text(), typed);
            const auto bytes = document.source().edited(document.format->reword(document, item, edits)).bytes("tester");
            QVERIFY2(bytes.has_value() == !document.format->refusalOf(document, item, edits, false),
                     qPrintable(sketches[round % sketches.size()] + " -> " + typed));
            written += int{bytes.has_value()};
        }
        QVERIFY(written > 75);
    }

    void bulkFixesKeepTheSubstance_data() { readsWhatIsLive_data(); }

    void bulkFixesKeepTheSubstance()
    {
        QFETCH(QString, suffix);
        QRandomGenerator random(static_cast<quint32>(formattedSuffixes.indexOf(suffix)));
        QStringList sketches;
        // HWPX refuses to let two links change places.
        const int mostLinks = QHash<QString, int>{{"xlsx", 0}, {"hwpx", 1}, {"hwp", 1}}.value(suffix, 3);
        for (int i = 0; i < 60; ++i)
            sketches << randomFormattedStatement(random, mostLinks);
        const QString file = "a." + suffix;
        const Folder folder{{file, formattedOfficeFile(suffix, sketches)}};
        const QStringList before = officeSketchesIn(folder.path(file));
        QCOMPARE(before.size(), sketches.size());
        const Output fixed =
            run(QCoreApplication::applicationDirPath() + "/shallot-cli", {"fix", "--unsafe", folder.path()});
        const QStringList after = officeSketchesIn(folder.path(file));
        QCOMPARE(after.size(), sketches.size());
        qsizetype moved = 0;
        for (qsizetype i = 0; i < sketches.size(); ++i) {
            QVERIFY2(substanceOfSketch(after[i]) == substanceOfSketch(before[i]),
                     qPrintable(before[i] + " -> " + after[i]));
            moved += int{before[i].startsWith("The") && !after[i].startsWith("The")};
        }
        QVERIFY2(moved >= 10, fixed.out + fixed.errors);
    }
};

SHALLOT_SUITE(TestOfficeRuns)

} // namespace shallot::test

#include "test_office_runs.moc"
