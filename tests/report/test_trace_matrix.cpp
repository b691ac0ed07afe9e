#include "core/report/trace_export.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestTraceMatrix : public QObject {
    Q_OBJECT

    static QByteArray chain()
    {
        QByteArray text;
        for (const QByteArray spec :
             {"req SYS_1", "req SYS_2", "req SYS_3", "spec SW_1 satisfies SYS_1", "spec SW_2 satisfies SYS_2",
              "spec SW_3 satisfies EXT_9", "spec SW_4", "test TC_1 verifies SW_1"}) {
            const QByteArrayList words = spec.split(' ');
            text += ".. " + words[0] + ":: Title\n   :id: " + words[1]
                    + (words.size() > 2 ? "\n   :" + words[2] + ": " + words[3] : QByteArray())
                    + "\n\n   The unit shall send signal " + words[1] + ".\n\n";
        }
        return text;
    }

    static QStringList holesOf(const Review& review, const QString& rows = {}, const QString& columns = {})
    {
        const TraceMatrix matrix(review, traceSideNamed(review, rows).value(), traceSideNamed(review, columns).value());
        QStringList lines;
        for (const TraceRow& row : matrix.rows) {
            QString signs;
            for (qsizetype column = 0; column < matrix.columns.size(); ++column)
                signs += linkSignOf(row, column).leftJustified(1, '.');
            lines << QStringList{review.project().item(row.item).id, signs, row.holesText(Language::English)}
                         .join(' ')
                         .simplified();
        }
        return lines;
    }

private slots:
    void eachKindOfHoleShows()
    {
        const Folder folder{{"a.rst", chain()}};
        QCOMPARE(holesOf(*folder.review()),
                 QStringList({"SYS_1 no test", "SYS_2 no test", "SYS_3 no child; no test", "SW_1", "SW_2 no test",
                              "SW_3 no test; link outside the project", "SW_4 no parent; no test"}));
        QCOMPARE(runCli(folder, "signoff @").status, 0);
        folder.write("a.rst", chain().replace("signal SYS_1", "frame SYS_1"));
        QCOMPARE(holesOf(*folder.review())[3], "SW_1 suspect: SYS_1");
    }

    void anyTwoSidesCanBeSetAgainstEachOther()
    {
        const ReviewPtr review = Folder{{"a.rst", chain()}}.review();
        QCOMPARE(holesOf(*review, "req", "test"), QStringList({"SYS_1 ○ no test", "SYS_2 . no test; not linked",
                                                               "SYS_3 . no child; no test; not linked"}));
        QCOMPARE(holesOf(*review, "level:2", "type:req").first(), "SW_1 ●..");
        QCOMPARE(holesOf(*review, "level:2").last(), "SW_4 no parent; no test");
        QCOMPARE(holesOf(*review, "document:a.rst").size(), 8);
        QVERIFY(
            traceSideNamed(*review, "level:9").error().in(Language::English).contains("level:1, level:2, type:req"));
    }

    void aDerivedRequirementIsJustified()
    {
        const Folder folder{{"a.rst", chain()}};
        QCOMPARE(runCli(folder, "remark @ SW_4 derived").status, 2);
        QCOMPARE(runCli(folder, "remark @ SW_1 derived --reason x").status, 2);
        QCOMPARE(runCli(folder, "remark @ SW_4 derived --reason design").status, 0);
        QCOMPARE(holesOf(*folder.review()).last(), "SW_4 no test; derived: design");
        QVERIFY(findingOf(*folder.review(), "LINK-ORPHAN", State::Rejected));
        QCOMPARE(runCli(folder, "remark @ SW_4 derived").status, 0);
        QCOMPARE(holesOf(*folder.review()).last(), "SW_4 no parent; no test");
        QVERIFY(findingOf(*folder.review(), "LINK-ORPHAN"));
    }

    void longIdsAreToldApartByTheirEnds()
    {
        const QByteArrayList ids{"comp_req__containers__vector__fixed_size", "comp_req__containers__queue__fixed_size",
                                 "comp_req__containers__bool_width", "R_1"};
        QByteArray text;
        for (const QByteArray& id : ids)
            text += need(id, "The unit shall run.");
        const ShortIds shown(*Folder{{"a.rst", text}}.review());
        QStringList ends;
        for (const QByteArray& id : ids)
            ends << shown.of(id);
        QCOMPARE(ends, QStringList({"…vector__fixed_size", "…queue__fixed_size", "…bool_width", "R_1"}));
    }

    void itIsExportedAndNotReadBack()
    {
        const Folder folder{{"a.rst", chain()}};
        for (const QString call : {"m.csv", "m.csv --lang ko", "m.csv", "m.xlsx --rows req --columns spec",
                                   "m.pdf --rows req --columns spec"})
            QCOMPARE(runCli(folder, "matrix @ --output @/" + call).status, 0);
        QVERIFY(folder.bytes("m.csv").contains(
            "\"SW_3\",\"The unit shall send signal SW_3.\",\"EXT_9 (?)\",\"\",\"\",\"no test; link outside"));
        QVERIFY(savedByLibreOffice("m.xlsx", folder.bytes("m.xlsx"), "csv")
                    .contains("SYS_1,The unit shall send signal SYS_1.,SW_1,no test"));
        QVERIFY(textOfPdf(folder.path("m.pdf")).contains("SW_3, SW_4"));
        QCOMPARE(itemsOf(*folder.review()).size(), 8);
        QCOMPARE(runCli(folder, "matrix @ --output @/m.txt").status, 2);
    }
};

SHALLOT_SUITE(TestTraceMatrix)

} // namespace shallot::test

#include "test_trace_matrix.moc"
