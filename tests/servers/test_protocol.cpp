#include "core/servers/lsp/positions.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <sstream>

namespace shallot::test {

class TestProtocol : public QObject {
    Q_OBJECT

    // The method of each message that was read, or else its error's code.
    static QStringList readAll(const QByteArray& bytes, std::optional<rpc::Request> (*read)(std::istream&))
    {
        std::istringstream input(bytes.toStdString());
        QStringList all;
        while (const auto request = read(input))
            all << (request->failure ? QString::number(static_cast<int>(request->failure->code))
                                     : QString::fromStdString(request->method));
        return all;
    }

    static QByteArray framed(const QByteArray& body)
    {
        return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

private slots:
    void aBadMessageCostsNoOther_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("code");
        QTest::newRow("no JSON") << QByteArray("{\"jsonrpc\":") << "-32700";
        QTest::newRow("no UTF-8") << QByteArray("\"\xC7\xD1\"") << "-32700";
        QTest::newRow("deep") << QByteArray(100'000, '[') + QByteArray(100'000, ']') << "-32700";
        QTest::newRow("batch") << QByteArray("[]") << "-32600";
        QTest::newRow("no version") << QByteArray(R"({"id": 1, "method": "a"})") << "-32600";
        QTest::newRow("method") << QByteArray(R"({"jsonrpc": "2.0", "id": 1, "method": 5})") << "-32600";
        QTest::newRow("id") << QByteArray(R"({"jsonrpc": "2.0", "id": {}, "method": "a"})") << "-32600";
    }

    void aBadMessageCostsNoOther()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, code);
        const QByteArray good = R"({"jsonrpc": "2.0", "method": "[한글]"})";
        QCOMPARE(readAll(framed(body) + framed(good), rpc::readFramed), QStringList({code, "[한글]"}));
        QCOMPARE(readAll(body + "\r\n\n" + good + '\n', rpc::readLine), QStringList({code, "[한글]"}));
    }

    void theNextMessageIsFoundAfterOneWithNoLength()
    {
        const QByteArray good = R"({"jsonrpc": "2.0", "method": "a"})";
        QCOMPARE(readAll("Content-Type: x\r\n\r\n" + good + framed(good) + framed(good).chopped(3), rpc::readFramed),
                 QStringList({"-32700", "a"}));
    }

    void columnsAreCountedInTheClientsUnit()
    {
        QRandomGenerator random(3);
        const QStringList characters{"a", "é", "한", "ᄒ", "😀", "\n", "\t"};
        for (int round = 0; round < 300; ++round) {
            QString before;
            for (int count = random.bounded(12); count > 0; --count)
                before += characters[random.bounded(characters.size())];
            const QString line = before.section('\n', -1);
            for (const auto& [unit, column] : {std::pair{lsp::ColumnUnit::Utf16, line.size()},
                                               {lsp::ColumnUnit::Utf8, line.toUtf8().size()},
                                               {lsp::ColumnUnit::Utf32, line.toUcs4().size()}}) {
                const lsp::Positions positions(before + "끝😀\nnext", unit);
                const Json position{{"line", before.count('\n')}, {"character", column}};
                QCOMPARE(dumped(positions.positionOf(before.size())), dumped(position));
                QCOMPARE(positions.offsetOf(rpc::Params(position)), before.size());
                QCOMPARE(positions.offsetOf({{"line", before.count('\n')}, {"character", 999}}), before.size() + 3);
            }
        }
    }
};

SHALLOT_SUITE(TestProtocol)

} // namespace shallot::test

#include "test_protocol.moc"
