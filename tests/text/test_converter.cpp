#include "core/text/converter.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestConverter : public QObject {
    Q_OBJECT

private slots:
    void everySyllableHasTheCodeThatGlibcGivesIt()
    {
        QString syllables = "\\";
        for (char16_t code = u'가'; code <= u'힣'; ++code)
            syllables += QChar(code);
        const QByteArray bytes = run("iconv", {"-f", "UTF-8", "-t", "CP949"}, syllables.toUtf8()).out;
        QCOMPARE(bytes.size(), 1 + 2 * 11172);
        QCOMPARE(Converter::korean().encode(syllables), bytes);
        QCOMPARE(Converter::korean().decode(bytes), syllables);
    }

    void nothingIsReplacedByALookAlike()
    {
        for (const QString text : {"a — b", "µs", "é", "😀", "a\u200Bb"})
            QVERIFY2(!Converter::korean().encode(text), qPrintable(text));
        QVERIFY(!Converter("Windows-1252").encode(u"ā"));
        QCOMPARE(Converter("Windows-1252").encode(u"40 °C €"), QByteArray("40 \xB0"
                                                                          "C \x80"));
    }

    void eucKrIsNotItsSuperset()
    {
        QCOMPARE(Converter("euc-kr").encode(u"가"), QByteArray("\xB0\xA1"));
        QVERIFY(!Converter("euc-kr").encode(u"똠"));
    }

    void aBrokenByteIsMarked() { QCOMPARE(Converter::korean().decode("\xB0\xA1\xB0 A"), "가\uFFFD A"); }

    void anUnknownNameConvertsNothing()
    {
        QCOMPARE(Converter("no-such").decode("a"), "");
        QVERIFY(!Converter("no-such").encode(u"a"));
    }
};

SHALLOT_SUITE(TestConverter)

} // namespace shallot::test

#include "test_converter.moc"
