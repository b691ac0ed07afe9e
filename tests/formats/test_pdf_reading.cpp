#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include "core/formats/pdf/lost_ligatures.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

// Pages on which everything is put by its place, in points.
class DrawnPages {
public:
    DrawnPages() : m_writer(&m_buffer)
    {
        m_buffer.open(QIODevice::WriteOnly);
        m_writer.setResolution(72);
        m_writer.setPageMargins({});
        m_painter.begin(&m_writer);
        QFont font("NanumBarunGothic");
        font.setPixelSize(10);
        m_painter.setFont(font);
    }

    // "|" moves on to the next of the places.
    void write(int y, const QString& line, const QList<int>& lefts = {60})
    {
        const QStringList cells = line.split('|');
        for (qsizetype i = 0; i < cells.size(); ++i)
            m_painter.drawText(lefts[i], y, cells[i]);
    }

    void rule(const QList<int>& xs, const QList<int>& ys, Qt::PenStyle style = Qt::SolidLine)
    {
        m_painter.setPen(QPen(Qt::black, 0.7, style));
        for (const int x : xs)
            m_painter.drawLine(x, ys.first(), x, ys.last());
        for (const int y : ys)
            m_painter.drawLine(xs.first(), y, xs.last(), y);
    }

    void turn() { m_writer.newPage(); }

    ReviewPtr review()
    {
        m_painter.end();
        return Folder{{"a.pdf", m_buffer.data()}}.open("a.pdf")->review();
    }

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

class TestPdfReading : public QObject {
    Q_OBJECT

    static ReviewPtr reviewOfHtml(const QString& html)
    {
        return Folder{{"a.pdf", pdfFile(html)}}.open("a.pdf")->review();
    }
    static QString renderingOf(const ReviewPtr& review) { return review->project().document(0).source().text(); }

private slots:
    void aTableNeedsNoLines()
    {
        const QList<int> lefts{60, 130, 400};
        DrawnPages pages;
        pages.write(200, "ID|Requirement|Rationale", lefts);
        pages.write(214, "FR-1|The fan shall run when the air in the cabinet is warmer|Heat harms the", lefts);
        pages.write(226, "|than the limit.|boards.", lefts);
        pages.write(238, "FR-2|The fan shall stop when the lid of the cabinet has been|Fingers", lefts);
        pages.turn();
        pages.write(200, "|opened.|get hurt.", lefts);
        pages.write(212, "FR-3|The fan shall hum.|Comfort", lefts);
        QCOMPARE(itemsOf(*pages.review()),
                 QStringList({"FR-1: The fan shall run when the air in the cabinet is warmer than the limit.",
                              "FR-2: The fan shall stop when the lid of the cabinet has been opened.",
                              "FR-3: The fan shall hum."}));
    }

    void aRowRunsOverAPage_data()
    {
        QTest::addColumn<int>("style");
        QTest::newRow("solid lines") << int{Qt::SolidLine};
        QTest::newRow("dotted lines") << int{Qt::DotLine};
    }

    void aRowRunsOverAPage()
    {
        QFETCH(int, style);
        const QList<int> lefts{65, 135};
        DrawnPages pages;
        const auto frame = [&](int number) {
            pages.write(40, "Fan specification, issue 2");
            pages.write(800, QString("Page %1 of 2").arg(number));
            pages.rule({60, 130, 380}, {200, 220, 240, 260}, static_cast<Qt::PenStyle>(style));
            pages.write(214, "ID|Requirement", lefts);
        };
        frame(1);
        pages.write(234, "FR-1|The fan shall run.", lefts);
        pages.write(254, "FR-2|The fan shall stop when the lid of the cabinet is", lefts);
        pages.turn();
        frame(2);
        pages.write(234, "|open.", lefts);
        pages.write(254, "FR-3|The fan shall hum.", lefts);
        const ReviewPtr review = pages.review();
        QCOMPARE(itemsOf(*review), QStringList({"FR-1: The fan shall run.",
                                                "FR-2: The fan shall stop when the lid of the cabinet is open.",
                                                "FR-3: The fan shall hum."}));
        QVERIFY(!renderingOf(review).contains("issue"));
        QVERIFY(!renderingOf(review).contains("Page"));
    }

    void aMergedCellServesItsRows()
    {
        const ReviewPtr review =
            reviewOfHtml("<table border=1 cellspacing=0 cellpadding=6><tr><td>Group<td>ID<td>Requirement<tr><td "
                         "rowspan=3 valign=middle>Air<td>FR-1<td>The fan shall run."
                         "<tr><td>FR-2<td>The fan shall stop.<tr><td>FR-3<td>The fan shall hum.</table>");
        QStringList groups;
        review->project().forEachItem([&](ItemRef, const Item& item) { groups << item.id + item.value(u"Group"); });
        QCOMPARE(groups, QStringList({"FR-1Air", "FR-2Air", "FR-3Air"}));
    }

    void theContentsAreLeftOut()
    {
        DrawnPages pages;
        pages.write(200, "FR-1 Starting the fan .................... 2");
        pages.write(214, "FR-2 Stopping the fan|2", {60, 400});
        pages.write(228, "FR-3 Humming .................... 3");
        pages.write(300, "FR-1: The fan shall run.");
        QCOMPARE(renderingOf(pages.review()), "¶ FR-1: The fan shall run.");
    }

    void aListKeepsItsDepthAcrossPages()
    {
        DrawnPages pages;
        pages.write(200, "- The fan shall stop for:");
        pages.write(212, "- An open lid", {63});
        pages.turn();
        pages.write(200, "- A blocked wheel", {63});
        pages.write(212, "- The fan shall hum.");
        QCOMPARE(renderingOf(pages.review()),
                 "¶ - The fan shall stop for:\n¶   - An open lid\n¶   - A blocked wheel\n¶ - The fan shall hum.");
    }

    void columnsAreReadInTurn()
    {
        DrawnPages pages;
        QStringList ids;
        for (int i = 0; i < 12; ++i) {
            ids << QString("FR-%1").arg(i + 1);
            pages.write(200 + 24 * (i % 6), ids.last() + ": The fan shall run for as long as it is hot.",
                        {i < 6 ? 50 : 320});
        }
        QCOMPARE(itemsOf(*pages.review()).replaceInStrings(": The fan shall run for as long as it is hot.", ""), ids);
    }

    void raisedDigitsStayExponents()
    {
        QCOMPARE(itemsOf(*reviewOfHtml("FR-1: The fan shall last 10<sup>6</sup> turns in CO<sub>2</sub> at 106 kPa.")),
                 QStringList{"FR-1: The fan shall last 10⁶ turns in CO₂ at 106 kPa."});
    }

    void koreanLinesAreJoined_data()
    {
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("joined");
        QTest::newRow("an ending") << "표시해야 한"
                                   << "다. 끝."
                                   << "표시해야 한다.";
        QTest::newRow("a word that is known") << "표시하고 접수"
                                              << "증을 준다."
                                              << "접수증을 준다";
        QTest::newRow("two words") << "표시하고 번호를"
                                   << "알려야 한다."
                                   << "번호를 알려야";
    }

    void koreanLinesAreJoined()
    {
        QFETCH(QString, end);
        QFETCH(QString, start);
        QFETCH(QString, joined);
        DrawnPages pages;
        pages.write(200, "FR-1: 단말은 접수증 번호와 맡긴 날짜를 화면에 " + end);
        pages.write(212, start);
        const QString rendering = renderingOf(pages.review());
        QVERIFY2(rendering.contains(joined), qPrintable(rendering));
    }

    void joinsWhatTheLayoutHasCut_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("text");
        QTest::newRow("a hyphen at the end") << QStringList{"The fan shall run every-", "where."} << "run everywhere.";
        QTest::newRow("a compound") << QStringList{"The fan shall be air-", "cooled."} << "be air-cooled.";
        QTest::newRow("spaced capitals") << QStringList{"SAFETY REQUIREME NTS"} << "SAFETY REQUIREMENTS";
        QTest::newRow("two words in capitals") << QStringList{"OVER VIEW"} << "OVER VIEW";
        QTest::newRow("roman numerals") << QStringList{"i. It shall run.", "ii. It shall stop."} << "run.\n¶ ii.";
    }

    void joinsWhatTheLayoutHasCut()
    {
        QFETCH(QStringList, lines);
        QFETCH(QString, text);
        DrawnPages pages;
        for (int i = 0; i < lines.size(); ++i)
            pages.write(200 + 12 * i, lines[i]);
        const QString rendering = renderingOf(pages.review());
        QVERIFY2(rendering.contains(text), qPrintable(rendering));
    }

    // As macOS writes it: the letters are given after the font and the place have been dropped.
    void aLigatureWithoutAFontIsPutBack()
    {
        const QByteArray page = "q BT /F 10 Tf 60 600 Td (FR-1: The limit shall be de) Tj 122 0 Td (ned.) Tj ET Q\n"
                                "/Span <</ActualText (fi)>> BDC q BT /F 10 Tf 176 600 Td (x) Tj ET Q EMC\n";
        const QByteArray file =
            "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> "
            "endobj\n"
            "3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources <</Font <</F "
            "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj\n4 0 obj <</Length "
            + QByteArray::number(page.size()) + ">> stream\n" + page + "endstream endobj\ntrailer <</Root 1 0 R>>\n";
        QCOMPARE(itemsOf(*Folder{{"a.pdf", file}}.open("a.pdf")->review()),
                 QStringList{"FR-1: The limit shall be defined."});
    }

    void texHasLigaturesAmongItsControlCharacters()
    {
        QCOMPARE(withTexLigatures(u"\u001Cle"_s), "file");
        QCOMPARE(withTexLigatures(u"\u001C"_s), "\u001C");
    }

    void aHighlightMakesNoTable()
    {
        DrawnPages pages;
        pages.write(200, "FR-1: The fan shall run when the air|is warmer than the", {60, 226});
        pages.rule({58, 223, 400}, {190, 204});
        pages.write(214, "limit.");
        QCOMPARE(itemsOf(*pages.review()),
                 QStringList{"FR-1: The fan shall run when the air is warmer than the limit."});
    }

    void linesUnderHeadingsMakeNoTable()
    {
        DrawnPages pages;
        for (int i = 0; i < 4; ++i) {
            pages.rule({60, 500}, {200 + 60 * i});
            pages.write(220 + 60 * i, QString("•|The fan shall run at speed %1.").arg(i), {60, 80});
            pages.write(234 + 60 * i, QString("•|The lid shall lock at speed %1.").arg(i), {60, 80});
        }
        const ReviewPtr review = pages.review();
        QVERIFY(review->project().document(0).tables.isEmpty());
        QCOMPARE(itemsOf(*review).size(), 8);
    }
};

SHALLOT_SUITE(TestPdfReading)

} // namespace shallot::test

#include "test_pdf_reading.moc"
