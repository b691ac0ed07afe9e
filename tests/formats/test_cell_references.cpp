#include "core/formats/excel/cell_references.h"
#include "tests/support/suite.h"

#include <QTest>

namespace shallot::test {

class TestCellReferences : public QObject {
    Q_OBJECT

private slots:
    // Row 5 of the sheet "My Reqs" is copied.
    void aFormulaFollowsANewRow_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QPoint>("cell");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* formula, int atRow, const char* after) {
            QTest::newRow(name) << formula << QPoint(0, atRow) << after;
        };
        row("above and below", "B4+$B$6+B5", 20, "B4+$B$7+B5");
        row("a total grows", "COUNTA(B2:B5)", 6, "COUNTA(B2:B6)");
        row("a running total does not", "SUM(B$2:B5)", 5, "SUM(B$2:B5)");
        row("counting on", "A5+1", 6, "A6+1");
        row("whole rows and columns", "SUM(6:9)+SUM(B:$C)", 20, "SUM(7:10)+SUM(B:$C)");
        row("by its sheet", "'My Reqs'!B9+Other!B9+시트!B9", 20, "'My Reqs'!B10+Other!B9+시트!B9");
        row("look-alikes", R"(LOG10(B9)&"B9"&Reqs[B9]&[1]Sheet1!B9&RATE_B9)", 20,
            R"(LOG10(B10)&"B9"&Reqs[B9]&[1]Sheet1!B9&RATE_B9)");
    }

    void aFormulaFollowsANewRow()
    {
        QFETCH(QString, formula);
        QFETCH(QPoint, cell);
        RowMoves moves;
        moves.copy({5, 5});
        QTEST(SheetMoves("My Reqs", moves).formula(formula, true, cell).value_or("lost"), "after");
    }

    void aRemovedRowShrinksRangesAndLosesItsCells()
    {
        RowMoves moves;
        moves.remove({6, 6});
        const SheetMoves sheet("S", moves);
        QCOMPARE(sheet.formula("SUM(B2:B6)+B7", true).value_or("lost"), "SUM(B2:B5)+B6");
        QCOMPARE(sheet.formula("B6", true).value_or("lost"), "lost");
        QCOMPARE(sheet.ranges("A6:C6 D1:D9", RowMoves::Growth::Always), "D1:D8");
    }

    void aCopyMovesOnlyWhatIsNotFixed() { QCOMPARE(copiedFormula("A1+$A1+A$1+$A$1", {1, 2}), "B3+$A3+B$1+$A$1"); }
};

SHALLOT_SUITE(TestCellReferences)

} // namespace shallot::test

#include "test_cell_references.moc"
