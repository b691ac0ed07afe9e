#include "tests/support/marked_text.h"

#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace shallot::test {

class TestRewrite : public QObject {
    Q_OBJECT

    static QString randomRequirement(QRandomGenerator& random)
    {
        static const QList<QStringList> parts{
            {"", "", "When the Door_Sw signal is 1, ", "If the QXM fails, then ", "To save power, ", "Where possible, ",
             "While the rail is above 9.5 V, "},
            {"the hub ", "the Night Guard unit ", "each fare ", "", "it ", "users "},
            {"shall ", "should ", "must ", "shall not ", "will ", "shall be able to ", "shall to "},
            {"stop the pump", "be stored by the gate", "be logged", "report the tide, the wind and the rain",
             "stops the fan and start the M2 motor", "wake the the pump and the fan", "print the qty or send a alarm",
             "recieve `rawValue`", "be capable of holding 20 kg"},
            {"", "", " within 5 ms", " quickly", " from 2ms to 7 ms"},
            {"", "", " when the lid is shut", ", if possible", " in order to save fuel", " and shall log the event",
             " (even at night)"},
            {".", ".", "..", ". The lamp must glow.", ".\nNote: this is new."}};
        QString text;
        for (const QStringList& choices : parts)
            text += choices[random.bounded(choices.size())];
        text.front() = text.front().toUpper();
        return text;
    }

    // Numbers with their units, identifiers, acronyms and capitalised names.
    static QSet<QString> factsIn(const QString& text)
    {
        static const QRegularExpression fact(
            R"(\b\d[\d.]*(?: ?(?:ms|kg|V)\b)?|\b(?:ms|kg|s|V)\b|\b\w+[A-Z_\d]\w*|(?<=[a-z,] )[A-Z]\w+)");
        QSet<QString> facts;
        for (const auto& match : fact.globalMatch(text))
            facts << match.captured().remove(' ');
        return facts;
    }

private slots:
    void aTimeIsOfferedOnlyWhereItCanStand()
    {
        const auto hasSlot = [](const char* text) {
            const QList<Finding> findings = reportOn(text).findings;
            const auto found = std::ranges::find(findings, findRule(u"R35"), &Finding::rule);
            return found == findings.end() ? std::nullopt : std::optional(!found->slot().isEmpty());
        };
        QVERIFY(hasSlot("The portal shall be periodically unavailable.") == false);
        QVERIFY(hasSlot("The portal shall save the draft periodically.") == true);
    }

    void composesInOrderOfPriority_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("rewrite");
        QTest::newRow("modal, voice, order") << "The fare must be shown by the gate when the card is read."
                                             << QStringList{"When the card is read, the gate shall show the fare."};
        QTest::newRow("modal, purpose, split")
            << "To save power, the hub must dim the lamp and stop the fan."
            << QStringList{"The hub shall dim the lamp.", "The hub shall stop the fan."};
        QTest::newRow("what changes the meaning stays")
            << "Where possible, the hub should dim the lamp and stop the fan."
            << QStringList{"Where possible, the hub should dim the lamp.",
                           "Where possible, the hub should stop the fan."};
        QTest::newRow("condition of unknown reach")
            << "The hub shall dim the lamp and stop the fan while the cab is empty." << QStringList();
        QTest::newRow("or") << "The hub shall dim the lamp or stop the fan." << QStringList();
        QTest::newRow("negated list") << "The hub shall not dim the lamp and stop the fan." << QStringList();
        QTest::newRow("one thing") << "The hub shall offer serialization and deserialization of frames."
                                   << QStringList();
    }

    void composesInOrderOfPriority()
    {
        QFETCH(QString, text);
        QTEST(reportOn(text).rewrite, "rewrite");
    }

    void fixingSettlesAndAddsNoNumberUnitOrName()
    {
        QRandomGenerator random(3);
        int rewritten = 0;
        for (int i = 0; i < 1500; ++i) {
            const QString text = randomRequirement(random);
            const QSet<QString> allowed = factsIn(text) << "BCM";
            const QStringList rewrite = reportOn(text).rewrite;
            rewritten += rewrite.isEmpty() ? 0 : 1;
            for (const QString& part : rewrite) {
                QVERIFY2(allowed.contains(factsIn(part)) && !part.contains(u'⟨'), qPrintable(text + " -> " + part));
                QVERIFY2(reportOn(part).rewrite.isEmpty(), qPrintable(text + " -> " + part));
            }
        }
        QVERIFY(rewritten > 1000);
    }
};

SHALLOT_SUITE(TestRewrite)

} // namespace shallot::test

#include "test_rewrite.moc"
