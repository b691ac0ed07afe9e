#include "core/language/ko/particles.h"
#include "core/language/pattern.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestAnalysis : public QObject {
    Q_OBJECT

    static Analysis analysed(const QString& text) { return analyse({text, {}}, Lexicon::builtIn()); }

private slots:
    void findsTheSamePartsInBothLanguages_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("parts"); // conditions | subject | modal | object | pattern
        QTest::newRow("plain") << "The valve shall vent the tank."
                               << "|The valve|shall|the tank|ubiquitous";
        QTest::newRow("leading") << "When the lid opens, the fan shall cut the power."
                                 << "When the lid opens|the fan|shall|the power|event";
        QTest::newRow("trailing") << "The fan shall stop if the lid is open."
                                  << "if the lid is open|The fan|shall||unwanted";
        QTest::newRow("no comma") << "WHILE it rains the wiper SHALL run"
                                  << "WHILE it rains|the wiper|SHALL||state";
        QTest::newRow("a verb that ends like a topic")
            << "뒤에서 오는 차량이 감지될 때, 거울은 화면을 조정해야 한다."
            << "뒤에서 오는 차량이 감지될 때|거울은|조정해야 한다|화면을|event";
        QTest::newRow("two kinds") << "While parked, when a door opens, the lamp shall light."
                                   << "While parked+when a door opens|the lamp|shall||complex";
        QTest::newRow("feature") << "Where a tow bar is fitted, the unit shall test the socket."
                                 << "Where a tow bar is fitted|the unit|shall|the socket|optional";
        QTest::newRow("CAN is a bus") << "The CAN driver must drop the frame."
                                      << "|The CAN driver|must|the frame|ubiquitous";
        QTest::newRow("Korean") << "문이 열릴 때, 제어기는 실내등을 켜야 한다."
                                << "문이 열릴 때|제어기는|켜야 한다|실내등을|event";
        QTest::newRow("mixed script") << "Sleep 상태에서, BCM은 DRL을 소등해야 한다."
                                      << "Sleep 상태에서|BCM은|소등해야 한다|DRL을|state";
        QTest::newRow("a duration is no state") << "경적은 3초 동안 울려야 한다."
                                                << "|경적은|울려야 한다||ubiquitous";
    }

    void findsTheSamePartsInBothLanguages()
    {
        QFETCH(QString, text);
        const Analysis analysis = analysed(text);
        const Sentence& sentence = analysis.sentences.first();
        QStringList conditions;
        for (const Condition& condition : sentence.conditions)
            conditions << sentence.textOf(condition.range).toString();
        QStringList parts{conditions.join('+')};
        for (const TokenRange range : {sentence.subject, sentence.modal, sentence.actions.first().object})
            parts << sentence.textOf(range).toString();
        QTEST((parts << patternNames.nameOf(patternOf(analysis))).join('|'), "parts");
    }

    void tellsTheLanguage_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("language");
        QTest::newRow("English quoting Korean") << "The display shall show \"문이 열렸습니다\"."
                                                << "en";
        QTest::newRow("Korean full of names") << "BodyController는 Welcome Light Sequence를 실행한다."
                                              << "ko";
        QTest::newRow("Japanese") << "Core0はLCDに温度を表示すること。"
                                  << "other";
        QTest::newRow("French") << "Le moteur doit couper la pompe."
                                << "other";
        QTest::newRow("a Greek unit") << "The shunt shall have 5 mΩ."
                                      << "en";
    }

    void tellsTheLanguage()
    {
        QFETCH(QString, text);
        QTEST(codeOf(analysed(text).language), "language");
    }

    void choosesParticlesBySound_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char* row : {"램프|를", "전조등|을", "BCM|은", "IRCU|는", "DRL|로", "3|을", "12|가", "Signal|을",
                                "Supplier|는", "LIDAR|가", "사양서(ES1-3)|를", "“CAN”|으로"})
            QTest::newRow(row) << row;
    }

    void choosesParticlesBySound()
    {
        QFETCH(QString, expected);
        const QString word = expected.section('|', 0, 0);
        const QString particle = expected.section('|', 1);
        const QString other = QMap<QString, QString>{{"를", "을"}, {"을", "를"},   {"은", "는"},  {"는", "은"},
                                                     {"가", "이"}, {"로", "으로"}, {"으로", "로"}}[particle];
        QCOMPARE(ko::particleAfter(word, other, Lexicon::builtIn()), particle);
    }
};

SHALLOT_SUITE(TestAnalysis)

} // namespace shallot::test

#include "test_analysis.moc"
