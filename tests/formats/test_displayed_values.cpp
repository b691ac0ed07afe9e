#include "core/formats/excel/number_format.h"
#include "core/formats/format.h"
#include "core/formats/hwpx/hangul_equation.h"
#include "core/formats/packaged/numerals.h"
#include "tests/support/folder.h"
#include "tests/support/formatted_office.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

namespace {

QString seenRun(const QString& text)
{
    return "<w:r><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

// "f(num('1')den('2'))" is those elements of an equation, with a run for each quoted text.
QString officeMath(const QString& sketch)
{
    static const QRegularExpression piece(R"(([a-z][A-Za-z]*)\(|(\))|'([^']*)'|(<[^>]*>))");
    QString xml;
    QStringList open;
    for (const auto& match : piece.globalMatch("oMath(" + sketch + ')')) {
        if (!match.captured(1).isEmpty())
            xml += "<m:" + open.emplace_back(match.captured(1)) + '>';
        else if (!match.captured(2).isEmpty())
            xml += "</m:" + open.takeLast() + '>';
        else
            xml += match.captured(4).isEmpty() ? "<m:r><m:t>" + match.captured(3) + "</m:t></m:r>" : match.captured(4);
    }
    return xml;
}

QString viewOf(const QString& file, const QByteArray& bytes)
{
    return formatFor(file)->open(bytes, Lexicon::builtIn()).value().text().simplified();
}

} // namespace

class TestDisplayedValues : public QObject {
    Q_OBJECT

private slots:
    void numberFormats_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        const auto row = [](double value, const QString& code, const QString& shown) {
            QTest::addRow("%g %s", value, qPrintable(code)) << value << code << shown;
        };
        row(7, R"("FAN-"000)", "FAN-007");
        row(1234, R"(\R\-000)", "R-1234");
        row(102, R"("SYS-"00\-00)", "SYS-01-02");
        row(3, R"("요구-"General)", "요구-3");
        row(1.1, "0.00", "1.10");
        row(1.005, "0.00", "1.01");
        row(2.5, "0", "3");
        row(0.5, "#.##", ".5");
        row(0.9995, "0.00%", "99.95%");
        row(12, R"(0.0" ms")", "12.0 ms");
        row(12, R"(0"%")", "12%");
        row(1234567.8, "#,##0", "1,234,568");
        row(1234567, R"(#,##0.0,," M")", "1.2 M");
        row(-5, "0.0", "-5.0");
        row(-0.01, "0.0", "0.0");
        row(-5, R"(0_);[Red]\(0\))", "(5)");
        row(0, R"(_(* #,##0_);_(* \(#,##0\);_(* "-"_);_(@_))", "-");
        row(2, R"([=1]"High";[=2]"Low";General)", "Low");
        row(5, ";;;", "");
        row(5, "@", "5");
        row(9.5, "[$€-407] 0.00", "€ 9.50");
        row(0.000001, "General", "0.000001");
        row(0.00000125, "0.00E+00", "1.25E-06");
        row(12345, "##0.0E+0", "12.3E+3");
        row(1.75, "# ?/?", "1 3/4");
        row(0.5, "?/8", "4/8");
        row(45352, builtInNumberFormat(14), "2024-03-01");
        row(45352, "m.d", "3.1");
        row(45352, "dddd, d mmm yy", "Friday, 1 Mar 24");
        row(45352, R"(yyyy"년" m"월" d"일" aaa)", "2024년 3월 1일 금");
        row(45352.5625, "m/d h:mm AM/PM", "3/1 1:30 PM");
        row(1.5, "[h]:mm", "36:00");
        row(90.5 / 86400, "mm:ss.0", "01:30.5");
        row(-1, "yyyy", "-1");
        row(1e300, "yyyy", "1E+300");
    }

    void numberFormats()
    {
        QFETCH(double, value);
        QFETCH(QString, code);
        QTEST(formattedNumber(value, code), "shown");
    }

    void aSheetShowsItsValues()
    {
        const auto text = [](const QByteArray& words, const QByteArray& style = "0") -> QByteArray {
            return "<c t='inlineStr' s='" + style + "'><is><t>" + words + "</t></is></c>";
        };
        const QByteArray file = excelFile(
            {{"Fans", "<sheetData><row>" + text("ID") + text("Requirement") + text("Parent") + text("Due")
                          + text("Safe") + "</row><row><c s='1'><v>1</v></c>" + text("The fan shall run.")
                          + "<c/><c s='2'><v>45352</v></c><c t='b'><v>1</v></c></row><row>" + text("002", "3")
                          + text("The fan shall stop.")
                          + "<c s='1'><v>1</v></c><c t='d'><v>2024-03-02T00:00:00</v></c></row></sheetData>"}},
            {},
            "<numFmts><numFmt numFmtId='164' formatCode='\"FAN-\"000'/><numFmt numFmtId='165' formatCode='\"FAN-\"@'/>"
            "</numFmts><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='14'/><xf numFmtId='165'/></cellXfs>");
        const ReviewPtr review = Folder{{"a.xlsx", file}}.review();
        QCOMPARE(itemsOf(*review), QStringList({"FAN-001: The fan shall run.", "FAN-002: The fan shall stop."}));
        const QList<Item>& items = review->project().document(0).items;
        QCOMPARE(QStringList({items[0].value(u"Due"), items[0].value(u"Safe"), items[1].value(u"Parent"),
                              items[1].value(u"Due")}),
                 QStringList({"2024-03-01", "TRUE", "FAN-001", "2024-03-02"}));
        QVERIFY(
            viewOf("a.xlsx", withReplaced(file, "xl/workbook.xml", "<sheets>", "<workbookPr date1904='1'/><sheets>"))
                .contains("2028-03-02"));
    }

    void raisedLetters_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"docx", "xlsx", "hwpx", "reqif"})
            QTest::newRow(suffix) << suffix;
    }

    void raisedLetters()
    {
        QFETCH(QString, suffix);
        const QString sketch =
            "It shall log 2{^n}, 2{^k-1}, 3{^Q} and x{_i} of V{_max} at 25{^o}C on the 1{^st} and 2{^nd}.";
        const Folder folder{{"a." + suffix, formattedOfficeFile(suffix, {sketch, "It shall stop."})}};
        const ReviewPtr review = folder.review();
        QCOMPARE(itemsOf(*review).first(),
                 "FR-1: It shall log 2ⁿ, 2ᵏ⁻¹, 3^Q and xᵢ of Vmax at 25°C on the 1st and 2nd.");
        const SourceText& source = review->project().document(0).source();
        folder.write("a." + suffix,
                     source.edited({TextEdit::insert(source.text().indexOf("2ⁿ"), "each ")}).bytes("tester").value());
        QCOMPARE(officeSketchesIn(folder.path("a." + suffix)).first(), QString(sketch).replace("log", "log each"));
    }

    void wordEquations_data()
    {
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("linear");
        const auto row = [](const char* sketch, const char* linear) { QTest::newRow(linear) << sketch << linear; };
        row("sSup(e('10')sup('-6'))", "10⁻⁶");
        row("sSup(e('e')sup('-t/τ'))", "e^(-t/τ)");
        row("sSub(e('V')sub('max'))'≤5'", "V_max≤5");
        row("f(num('a+b')den('2c'))", "(a+b)/(2c)");
        row("'1'f(num('1')den('2'))", "1 1/2");
        row("rad(deg()e('x+1'))", "√(x+1)");
        row("d(dPr(<m:begChr m:val='|'/><m:endChr m:val='|'/>)e('x'))", "|x|");
        row("nary(naryPr(<m:chr m:val='∑'/>)sub('i=1')sup('n')e('i'))", "∑ᵢ₌₁ⁿ i");
        row("func(fName('sin')e('x'))", "sin x");
        row("m(mr(e('1')e('0'))mr(e('0')e('1')))", "[1, 0; 0, 1]");
        row("<w:del>'5'</w:del>'2'", "2");
    }

    void wordEquations()
    {
        QFETCH(QString, sketch);
        QFETCH(QString, linear);
        const QByteArray file = wordFile("<w:p>" + seenRun("It is ") + officeMath(sketch) + seenRun(".") + "</w:p>");
        QCOMPARE(viewOf("a.docx", file), "¶ It is " + linear + '.');
    }

    void hangulEquations_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("linear");
        const auto row = [](const char* script, const char* linear) { QTest::newRow(script) << script << linear; };
        row("10^{-6}", "10⁻⁶");
        row("1.5 times 10 ^-3", "1.5×10⁻³");
        row("{a+b} over 2 LEQ 5", "(a+b)/2≤5");
        row("sqrt {x ^{2} +y ^{2}}", "√(x²+y²)");
        row("root 3 of x", "³√x");
        row("DELTA T _{max} ` +- 2 rm mu s", "ΔT_max ±2μs");
        row("LEFT ( sin x RIGHT ) \"in ms\"", "(sin x)in ms");
        row("} {{ a over", "a/");
    }

    void hangulEquations()
    {
        QFETCH(QString, script);
        QFETCH(QString, linear);
        QCOMPARE(linearHangulEquation(script), linear);
    }

    void anEquationIsReadAndNotWritten()
    {
        const Format* format = formatFor("a.hwpx");
        const SourceText read =
            format
                ->open(hwpxFile("<hp:p><hp:run><hp:t>고장률은 </hp:t><hp:equation><hp:script>10^{-9}"
                                "</hp:script></hp:equation><hp:t> 이하이다.</hp:t></hp:run></hp:p>"),
                       Lexicon::builtIn())
                .value();
        QCOMPARE(read.text(), "¶ 고장률은 10⁻⁹ 이하이다.");
        QCOMPARE(read.edited({{{7, 11}, "0.1"}}).bytes().error().cause.id, MessageId("write.fixedText"));
        QCOMPARE(viewOf("a.hwpx", read.edited({{{12, 16}, "미만이다"}}).bytes().value()), "¶ 고장률은 10⁻⁹ 미만이다.");
    }

    void numerals()
    {
        QStringList shown;
        for (const char* format : {"upperLetter", "lowerRoman", "ganada", "koreanCounting", "koreanDigital",
                                   "koreanLegal", "decimalEnclosedCircle", "ordinal", "001, 002"})
            shown << numeralOf(2, format) + ' ' + numeralOf(27, format);
        QCOMPARE(shown, QStringList({"B AA", "ii xxvii", "나 파", "이 이십칠", "이 이칠", "둘 스물일곱", "② 27",
                                     "2nd 27th", "002 027"}));
    }

    void wordNumbers_data()
    {
        QTest::addColumn<QString>("third"); // the level's own properties
        QTest::addColumn<QString>("view");
        QTest::newRow("as usual") << "<w:lvlText w:val='R-%3'/>"
                                  << "I I.a R-1 I.b R-1 II R-1";
        QTest::newRow("never restarts") << "<w:lvlRestart w:val='0'/><w:lvlText w:val='R-%3'/>"
                                        << "I I.a R-1 I.b R-2 II R-3";
        QTest::newRow("restarts by chapter") << "<w:lvlRestart w:val='1'/><w:lvlText w:val='R-%3'/>"
                                             << "I I.a R-1 I.b R-2 II R-1";
        QTest::newRow("legal") << "<w:isLgl/><w:lvlText w:val='%1.%2.%3'/>"
                               << "I I.a 1.1.1 I.b 1.2.1 II 2.1.1";
    }

    void wordNumbers()
    {
        QFETCH(QString, third);
        const auto level = [](int at, const QString& format, const QString& extra) {
            return QString("<w:lvl w:ilvl='%1'><w:start w:val='1'/><w:numFmt w:val='%2'/>").arg(at).arg(format) + extra
                   + "</w:lvl>";
        };
        QString body;
        for (const int at : {0, 1, 2, 1, 2, 0, 2})
            body += wordParagraph("x", QString("<w:numPr><w:ilvl w:val='%1'/><w:numId w:val='1'/></w:numPr>").arg(at));
        const QString numbering = "<w:abstractNum w:abstractNumId='0'>"
                                  + level(0, "upperRoman", "<w:lvlText w:val='%1'/>")
                                  + level(1, "lowerLetter", "<w:lvlText w:val='%1.%2'/>") + level(2, "decimal", third)
                                  + "</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>";
        QTEST(viewOf("a.docx", wordFile(body, {{"numbering", numbering.toUtf8()}})).remove("¶ ").remove(" x"), "view");
    }

    void wordFields()
    {
        const auto field = [](const QString& code, const QString& stored = {}, const QString& flag = {}) -> QString {
            return "<w:r><w:fldChar w:fldCharType='begin' " + flag + "/><w:instrText>" + code
                   + "</w:instrText><w:fldChar w:fldCharType='separate'/></w:r>" + seenRun(stored)
                   + "<w:r><w:fldChar w:fldCharType='end'/></w:r>";
        };
        const QString next = R"(SEQ Req \# "00")";
        const QString body =
            "<w:p>" + seenRun("FR-") + field(next, "01") + seenRun(": It shall obey ") + field("REF last \\h")
            + seenRun(".") + "</w:p><w:p>" + seenRun("FR-") + field(next, "01", "w:dirty='true'")
            + seenRun(": It shall run.") + "</w:p><w:p><w:bookmarkStart w:id='1' w:name='last'/>" + seenRun("FR-")
            + "<w:fldSimple w:instr='" + next + "'/><w:bookmarkEnd w:id='1'/>" + seenRun(": It shall stop.") + "</w:p>";
        QCOMPARE(itemsOf(*Folder{{"a.docx", wordFile(body)}}.review()),
                 QStringList({"FR-01: It shall obey FR-03.", "FR-02: It shall run.", "FR-03: It shall stop."}));
    }

    void hangulNumbers()
    {
        QString body;
        for (const int shape : {1, 2, 2, 1, 2})
            body += QString("<hp:p paraPrIDRef='%1'><hp:run><hp:t>팬은 돌아야 한다.</hp:t></hp:run></hp:p>").arg(shape);
        const QByteArray file =
            withReplaced(hwpxFile(body), "Contents/header.xml", {},
                         "<head><numbering id='4'><paraHead start='7' level='1' numFormat='DIGIT'>FAN-^1</paraHead>"
                         "<paraHead start='1' level='2' numFormat='HANGUL_SYLLABLE'>^2)</paraHead></numbering>"
                         "<paraPr id='1'><heading type='NUMBER' idRef='4' level='0'/></paraPr>"
                         "<paraPr id='2'><heading type='NUMBER' idRef='4' level='1'/></paraPr></head>");
        QCOMPARE(viewOf("a.hwpx", file).remove("¶ ").remove(" 팬은 돌아야 한다."), "FAN-7 가) 나) FAN-8 가)");
        QVERIFY(itemsOf(*Folder{{"a.hwpx", file}}.review()).value(0).startsWith("FAN-7: 팬은 돌아야 한다."));
    }

    void aPromptIsNoText()
    {
        const auto field = [](const QString& text) {
            return hwpxFile(
                "<hp:p><hp:run><hp:t>내용:</hp:t><hp:ctrl><hp:fieldBegin type='CLICK_HERE'><hp:parameters>"
                "<hp:stringParam name='Direction'>입력하세요</hp:stringParam></hp:parameters></hp:fieldBegin>"
                "</hp:ctrl><hp:t>"
                + text + "</hp:t><hp:ctrl><hp:fieldEnd/></hp:ctrl></hp:run></hp:p>");
        };
        QCOMPARE(viewOf("a.hwpx", field("입력하세요")), "¶ 내용:");
        QCOMPARE(viewOf("a.hwpx", field("정지")), "¶ 내용:정지");
        const QByteArray prompt =
            "<w:tc><w:tcPr><w:gridSpan w:val='1'/></w:tcPr><w:p><w:r><w:t>Click</w:t></w:r></w:p></w:tc>";
        const QByteArray form = withReplaced(
            fileFromSketch("docx", "ID|Requirement\nFR-1|It shall run.\nFR-2|Click\nFR-3|It shall stop."),
            "word/document.xml", prompt,
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>" + prompt + "</w:sdtContent></w:sdt>");
        QCOMPARE(itemsOf(*Folder{{"a.docx", form}}.review()),
                 QStringList({"FR-1: It shall run.", "FR-2: ", "FR-3: It shall stop."}));
    }
};

SHALLOT_SUITE(TestDisplayedValues)

} // namespace shallot::test

#include "test_displayed_values.moc"
