#include "core/assess/remarks.h"
#include "core/base/json.h"
#include "core/exchange/carry_over.h"
#include "core/exchange/change_report.h"
#include "core/text/matching.h"
#include "tests/support/author.h"
#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestComparison : public QObject {
    Q_OBJECT

    // "1a 2b" is FR-1 with the first sentence and FR-2 with the second. A capital is its revision, and 0 no id.
    static QByteArray delivery(const QString& sketch)
    {
        static const QMap<QChar, QByteArray> sentences{
            {'a', "The fan shall stop within 2 s of a stall."},
            {'A', "When the rotor stalls, the fan shall stop within 3 s."},
            {'b', "The lid shall close when rain is sensed."},
            {'c', "The horn shall sound for 1 s after locking."},
            {'d', "The logger shall keep each fault record for 90 days."},
            {'k', "시스템은 사용자의 로그인 기록을 90일 동안 보관해야 한다."},
            {'K', "시스템은 사용자 로그인기록을 1년간 보관하여야 한다."}};
        QByteArray text;
        for (const QString& entry : sketch.split(' '))
            text += "- " + (entry[0] == '0' ? QByteArray() : "FR-" + entry.left(1).toLatin1() + ": ")
                    + sentences[entry[1]] + '\n';
        return text;
    }

    static QString changesOf(const Comparison& comparison)
    {
        QStringList lines;
        for (const RequirementChange& change : comparison.changes())
            lines << QString("%1 %2>%3")
                         .arg(changeKindNames.nameOf(change.kind))
                         .arg(change.old.item + 1)
                         .arg(change.now.item + 1);
        return lines.join(", ");
    }

private slots:
    void requirementsAreMatchedAsAReaderWould_data()
    {
        QTest::addColumn<QString>("changes");
        for (const auto& [deliveries, changes] :
             QList<std::pair<const char*, const char*>>{{"1a 2b 3c/1a 2b 3c", ""},
                                                        {"1a 2b 3c/1d 2a 3b 4c", "added 0>1"},
                                                        {"1a 2b 3c/1b 2c", "removed 1>0"},
                                                        {"1a 2b 3c/2b 3c 1a", "moved 1>3"},
                                                        {"1a 2b 3c/1d 2A 3b 4c", "added 0>1, changed 1>2"},
                                                        {"1a 2b 3c/1d 2b 3c", "changed 1>1"},
                                                        {"0a 0b 0c/0d 0b 0c", "removed 1>0, added 0>1"},
                                                        {"0a 0b 0c/0b 0c 0A", "changed 1>3"},
                                                        {"0a 0b/1a 2b", ""},
                                                        {"0a 0b 0c 0a/0A 0b 0c 0a", "changed 1>1"},
                                                        {"0k 0b/0b 0d 0K", "added 0>2, changed 1>3"}})
            QTest::newRow(deliveries) << QString(changes);
    }

    void requirementsAreMatchedAsAReaderWould()
    {
        QFETCH(QString, changes);
        const QStringList sketches = QString(QTest::currentDataTag()).split('/');
        QCOMPARE(changesOf({Folder{{"a.md", delivery(sketches[0])}}.review(),
                            Folder{{"b.md", delivery(sketches[1])}}.review()}),
                 changes);
    }

    void aVersionInAnIdMakesNoOtherRequirement()
    {
        const Folder old{
            {"a.csv", "ID,Requirement\nSRS-1-V1.0,The fan shall stop.\nSRS-2-V1.0,The lid shall close.\n"}};
        const Folder now{
            {"a.csv", "ID,Requirement\nSRS-1-V1.1,The blower shall halt.\nSRS-2-V1.1,The flap shall shut.\n"}};
        QCOMPARE(changesOf({old.review(), now.review()}), "changed 1>1, changed 2>2");
    }

    void shuffledAndRewordedTextsFindEachOther()
    {
        QRandomGenerator random(7);
        QList<Matchable> old;
        for (int i = 0; i < 300; ++i)
            old.append({"R" + QString::number(i), QString("The unit u%1 shall send s%2 to t%3 within %4 ms.")
                                                      .arg(i)
                                                      .arg(i * 7)
                                                      .arg(random.bounded(20))
                                                      .arg(random.bounded(9))});
        QList<qsizetype> order(old.size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), random);
        QList<Matchable> now(old.size());
        for (int i = 0; i < old.size(); ++i)
            now[order[i]] = {"R" + QString::number(order[i]),
                             QString(old[i].text).replace("send", i % 2 == 0 ? "send" : "also give")};
        QCOMPARE(matchVersions(old, now), order);
    }

    void attributesCountAndFormatsDoNot()
    {
        const QString table = "No|ID|Requirement|Priority|Parent\n1|FR-1|The fan shall stop.|High|\n2|FR-2|The lid "
                              "shall close.|Low|FR-1\n"
                              "3|FR-3|The horn shall sound.|Low|FR-2\n4|FR-4|The lamp shall light.|Low|FR-3";
        const QString next =
            "No|ID|Requirement|Priority|Parent\n1|FR-1|The seat shall warm.|Low|\n2|FR-2|The fan shall stop.|Low|\n"
            "3|FR-3|The lid shall close.|Low|FR-2\n4|FR-4|The horn shall sound.|Low|FR-3\n5|FR-5|The lamp shall "
            "light.|Low|FR-4";
        const Folder old{{"a.xlsx", fileFromSketch("xlsx", table)}};
        const Comparison comparison(old.review(), Folder{{"b.docx", fileFromSketch("docx", next)}}.review());
        QCOMPARE(changesOf(comparison), "added 0>1, changed 1>2");
        QVERIFY(
            attributeLines(comparison.changes().last(), Language::English).join('|').endsWith("riority: High → Low"));
        QCOMPARE(impactNames(comparison, comparison.changes().last(), Language::English).join(' ').remove(QChar::Nbsp),
                 "›FR-3 ››FR-4 ›››FR-5");
        const Folder plain{{"c.md", "- FR-1: The fan shall stop.\n- FR-2: The lid shall close.\n- FR-3: The horn shall "
                                    "sound.\n- FR-4: The lamp shall light.\n"}};
        QCOMPARE(changesOf({old.review(), plain.review()}), "");
    }

    void decisionsCarryOverToWhatIsUnchanged()
    {
        const Folder old{{"a.md", "- FR-1: The fan shall give adequate air within 2 s.\n- FR-2: The lid should close "
                                  "within 2 s.\n- FR-3: The horn shall sound within 1 s.\n"}};
        const Folder now{{"b.md",
                          "- FR-1: The seat shall warm quickly.\n- FR-2: The fan shall give adequate air within 2 s.\n"
                          "- FR-3: The lid shall close within 2 s.\n- FR-4: The horn shall sound within 1 s.\n"}};
        QCOMPARE(decide(*old.open(), "R7", {.verdict = Verdict::Reject, .reason = "Defined"}), "");
        QCOMPARE(decide(*old.open(), "P2", {.verdict = Verdict::Confirm}), "");
        QCOMPARE(runCli(old, "remark @ FR-3 comment --reason Loud").status, 0);
        QVERIFY(runCli(old, "compare @ " + now.path()).errors.contains("3 records"));
        QCOMPARE(now.entries(), QStringList{"b.md"});
        const Json json =
            Json::parse(runCli(old, "compare @ --carry-over --format json " + now.path()).out.toStdString());
        QVERIFY(json["changes"][0]["change"] == "added" && json["changes"][0]["old"].is_null());
        QVERIFY(json["changes"][1]["old"]["id"] == "FR-2" && json["changes"][1]["new"]["id"] == "FR-3");
        QVERIFY(json["findings"].front()["outcome"] == "fixed" && json["findings"].back()["outcome"] == "new");
        const ReviewPtr review = now.review();
        QCOMPARE(findingOf(*review, "R7", State::Rejected)->where.item, 1);
        QCOMPARE(stagesOf(*review), QStringList{"FR-3 should to_verify"});
        QCOMPARE(review->record().commentsOn(review->project().item({0, 3})).size(), 1);
        QVERIFY(carryOver({old.review(), review}, "R").decisions.isEmpty());
    }

    void twoDeliveriesMayShareAFolder()
    {
        const Folder folder{{"v1.md", "- FR-1: The fan shall give adequate air within 2 s.\n"},
                            {"v2.md", "- FR-1: The fan shall give 5 l of air within 2 s.\n"}};
        QCOMPARE(decide(*folder.open("v1.md"), "R7", {.verdict = Verdict::Confirm}), "");
        QVERIFY(runCli(folder, "compare @/v1.md @/v2.md --carry-over").errors.contains("1 record was"));
        QVERIFY(runCli(folder, "compare @/v1.md @/v2.md --carry-over").errors.contains("0 records"));
        QCOMPARE(stagesOf(*folder.open("v2.md")->review()), QStringList{"FR-1 adequate to_verify"});
        QCOMPARE(runCli(folder, "verify @").status, 0);
    }

    void theChangeReportIsAPdfOrAWorkbook()
    {
        const Folder folder{{"a.md", delivery("1a 2b 3k")}, {"b.md", delivery("1A 3K 4c")}};
        QCOMPARE(runCli(folder, "compare @/a.md @/b.md --output @/c.pdf").status, 0);
        const QString text = textOfPdf(folder.path("c.pdf")).simplified();
        QVERIFY2(text.contains("1 added, 1 removed, 2 changed") && text.contains("rotor"), qPrintable(text));
        QCOMPARE(runCli(folder, "compare @/a.md @/b.md --lang ko --output @/c.xlsx").status, 0);
        QVERIFY(savedByLibreOffice("c.xlsx", folder.bytes("c.xlsx"), "fods").contains("1년간"));
        QCOMPARE(itemsOf(*folder.review()).size(), 6);
        QCOMPARE(runCli(folder, "compare @/a.md @/none.md").status, 2);
    }
};

SHALLOT_SUITE(TestComparison)

} // namespace shallot::test

#include "test_comparison.moc"
