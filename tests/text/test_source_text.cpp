#include "core/text/diff.h"
#include "core/text/source_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSourceText : public QObject {
    Q_OBJECT

    static QString randomText(QRandomGenerator& random, const QStringList& pieces)
    {
        QString text;
        for (int i = random.bounded(12); i > 0; --i)
            text += pieces[random.bounded(pieces.size())];
        return text;
    }

private slots:
    void readsEachEncodingAndWritesItBack_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("encoding");
        QTest::newRow("empty") << QByteArray() << ""
                               << "UTF-8";
        QTest::newRow("UTF-8") << QByteArray("밸브 µs\n") << "밸브 µs\n"
                               << "UTF-8";
        QTest::newRow("BOM, CRLF") << QByteArray("\xEF\xBB\xBFx\r\ny") << "x\ny"
                                   << "UTF-8 BOM";
        QTest::newRow("mixed line ends") << QByteArray("a\r\nb\nc\rd") << "a\nb\nc\nd"
                                         << "UTF-8";
        QTest::newRow("UTF-16LE") << QByteArray::fromHex("fffe 6100 00ac") << "a가"
                                  << "UTF-16LE";
        QTest::newRow("UTF-16BE") << QByteArray::fromHex("feff 0061 ac00") << "a가"
                                  << "UTF-16BE";
        QTest::newRow("UTF-16 with no mark") << QByteArray::fromHex("6100 2000 6200") << "a b"
                                             << "UTF-16LE";
        QTest::newRow("CP949 beyond EUC-KR") << QByteArray::fromHex("b9eb baea 20 8c63") << "밸브 똠"
                                             << "CP949";
        QTest::newRow("one Korean word") << QByteArray("It shall run. \xBA\xF1\xB0\xED") << "It shall run. 비고"
                                         << "CP949";
        QTest::newRow("one apostrophe") << QByteArray("The user\x92s file") << "The user’s file"
                                        << "Windows-1252";
        QTest::newRow("°C is no Korean") << QByteArray("85 \xB0\x43") << "85 °C"
                                         << "Windows-1252";
    }

    void readsEachEncodingAndWritesItBack()
    {
        QFETCH(QByteArray, bytes);
        const auto source = SourceText::fromBytes(bytes);
        QVERIFY(source);
        QTEST(source->text(), "text");
        QTEST(source->encoding().name(), "encoding");
        QCOMPARE(source->bytes().value(), bytes);
    }

    void namesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        QTest::newRow("binary") << QByteArray::fromHex("504b0304 1400 0000 0800 0000") << "file.binary" << 0;
        QTest::newRow("one broken byte") << QByteArray("밸브는 닫힌다\n밸\xFF브") << "file.damaged" << 2;
        QTest::newRow("cut-off UTF-16") << QByteArray::fromHex("fffe 6100 62") << "file.damaged" << 1;
        QTest::newRow("Shift-JIS") << QByteArray::fromHex("8356 8358 8365 8380 82cd 92e2 8e7e 82b7 82e9 82b1 82c6 8142")
                                   << "file.unknownEncoding" << 1;
        QTest::newRow("EUC-JP") << QByteArray::fromHex("a5b7 a5b9 a5c6 a5e0 a4cf c4e4 bbdf a4b9 a4eb a4b3 a4c8 a1a3")
                                << "file.unknownEncoding" << 1;
        QTest::newRow("Mac Roman apostrophe") << QByteArray("Fan\nThe user\xD5s file") << "file.unknownEncoding" << 2;
        QTest::newRow("Mac Roman degrees") << QByteArray("Start at 40 \xA1\x43.") << "file.unknownEncoding" << 1;
        QTest::newRow("Cyrillic code page")
            << QByteArray::fromHex("0a cae0 ebe0 efe0 ed") << "file.unknownEncoding" << 2;
    }

    void namesWhatItCannotRead()
    {
        QFETCH(QByteArray, bytes);
        const auto source = SourceText::fromBytes(bytes);
        QVERIFY(!source);
        QTEST(QString(source.error().cause.id.name().data()), "cause");
        QTEST(source.error().line, "line");
    }

    void editsKeepOtherLineEndsAndUseTheUsualOne()
    {
        const SourceText source("a\r\nb\nc\r\nd\r\n");
        QCOMPARE(source.edited({{{4, 5}, "x\ny"}}).bytes().value(), "a\r\nb\nx\r\ny\r\nd\r\n");
        QCOMPARE(source.lineAt(4), 3);
        QCOMPARE(source.columnAt(5), 2);
    }

    void refusesACharacterThatTheEncodingLacks()
    {
        const auto bytes = SourceText("가\n— 나", {Charset::Cp949}).bytes();
        QVERIFY(!bytes);
        QCOMPARE(bytes.error().cause.arguments, QStringList({"—", "CP949"}));
        QCOMPARE(bytes.error().line, 2);
    }

    void splicesAndDifferencesLeadThereAndBack()
    {
        QRandomGenerator random(1);
        const QStringList pieces{"pump", "pumps", " ", "\n", "\r\n", "\r", "밸브", "😀", "😁", ","};
        for (int i = 0; i < 2000; ++i) {
            const SourceText before(randomText(random, pieces));
            const SourceText after(randomText(random, pieces));
            const Splice splice = before.spliceTo(after);
            QVERIFY(before.spliced(splice) == after);
            QVERIFY(after.spliced(splice.inverted()) == before);
            QVERIFY(splice.inserted.isValidUtf16());
            QCOMPARE(applied(before.text(), wordDifference(before.text(), after.text())), after.text());
        }
    }
};

SHALLOT_SUITE(TestSourceText)

} // namespace shallot::test

#include "test_source_text.moc"
