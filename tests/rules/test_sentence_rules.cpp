#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSentenceRules : public QObject {
    Q_OBJECT

    static void englishRows()
    {
        row("TEXT-TWO-TIMES", "The server shall send the digest [biweekly].", "(none)");
        row("TEXT-TWO-TIMES", "The server shall send the digest at [12 AM].",
            "The server shall send the digest at 00:00.");
        row("TEXT-TWO-TIMES", "The server shall send the digest at 12 pm noon.");
        row("TEXT-TWO-TIMES", "The server shall send the digest at 11 pm.");
        row("TEXT-TWO-TIMES", "The fuse shall carry 12 A.");
        row("TEXT-TWO-TIMES", "서버는 [오후 12시에] 요약을 전송해야 한다.");
        row("TEXT-TWO-TIMES", "서버는 오후 2시에 요약을 전송해야 한다.");
        row("P1", "When the belt is fastened, [shall] silence the chime.");
        row("P1", "[It shall be] possible to mute the chime.");
        row("P1", "[There shall be] a chime.");
        row("P1", "The IT gateway shall be redundant.");
        row("P2", "The latch [should] hold 2 kN.", "The latch shall hold 2 kN.");
        row("P2", "The latch [MUST] NOT open.", "The latch SHALL NOT open.");
        row("P2", "The latch [mustn't] open.", "The latch shall not open.");
        row("P2", "The latch [needs to] hold.", "The latch shall hold.");
        row("P2", "The relay automatically [switches] the load.", "The relay shall automatically switch the load.");
        row("P2", "The relay [does] not chatter.", "The relay shall not chatter.");
        row("P2", "The latch does not [need to] hold.", "(none)");
        row("P2", "The latch will [have to] hold.", "(none)");
        row("P2", "[Hold] the latch until the door is shut.", "The BCM shall hold the latch until the door is shut.");
        row("P2", "The relay [opens] because the coil may overheat.",
            "The relay shall open because the coil may overheat.");
        row("P2", "[Develop] a module to log each fault.", "The BCM shall log each fault.");
        row("P2", "[Design] software to slowly dim the lamp.", "The BCM shall slowly dim the lamp.");
        row("P2", "[Add] a key to list A.", "The BCM shall add a key to list A.");
        row("P2", "[Plan] and follow a route within the speed limits.",
            "The BCM shall plan and follow a route within the speed limits.");
        row("P2", "[Store] each key code.", "The BCM shall store each key code.");
        row("P2", "Channel A [should] hold.", "Channel A shall hold.");
        row("P2", "Users [can] rename a key.", "The BCM shall allow users to rename a key.");
        row("P2", "When the motor may stall, the drive shall brake.");
        row("P2", "The drive shall brake. The driver will feel a jolt.");
        row("R2", "The code shall [be securely stored].");
        row("R2", "The counter shall [be reset] by the gateway.");
        row("R2", "While the hood is closed, the horn shall use the stored tone.");
        row("R2", "The button shall be red.");
        row("R2", "The button shall be located on the left.");
        row("R7", "The page shall load [fast].");
        row("R7", "The parser shall fail fast.");
        row("R7", "The portal shall allow teachers to moderate the forum.");
        row("R7", "The fan shall run at a [moderate] speed.");
        row("R7", "The wiper shall set the speed to fast.");
        row("R7", "The pump shall start [quickly] and give [sufficient] flow.");
        row("R7", "The search shall be [fast].");
        row("R7", "The pump shall run for [about] 5 s.");
        row("R7", "The charger shall offer the fast charging mode.");
        row("R7", "The arm shall turn about the vertical axis.");
        row("R7", "The port shall send the most significant bit first.");
        row("R7", "The screen shall show \"Good morning\" and call `quickly()`.");
        row("R7", "The pump shall stop.\nNote: This happens quickly.");
        row("R8", "The supplier shall apply Mil. Spec. MIL-S-8802 sealant [as appropriate].");
        row("R8", "The unit shall boot in 2 s,\n[where possible].", "The unit shall boot in 2 s.");
        row("R8", "The radio shall resume [if possible].", "The radio shall resume.");
        row("R8", "[Where possible], the radio shall resume.", "The radio shall resume.");
        row("R8", "The radio shall, [if possible], retune.", "The radio shall retune.");
        row("R8", "When cold, [if feasible], the heater shall run.", "When cold, the heater shall run.");
        row("R8", "The radio shall retune ([as far as possible]).", "The radio shall retune.");
        row("R8", "If required fields are empty, the form shall refuse the order.");
        row("R8", "The radio shall mute as required by ECE R10.");
        row("R8", "The radio shall transmit only when required.");
        row("R9", "The log shall hold dates, times, [etc].");
        row("R9", "The reader shall take codes [such as] EAN-13.");
        row("R9", "The index shall cover 0 ... 255.");
        row("R10", "The arm shall [be able to] lift 5 kg.", "(none)");
        row("R10", "The arm shall [be capable of] gripping and moving a tray.", "The arm shall grip and move a tray.");
        row("R10", "When the arm is able to move, the lamp shall blink.");
        row("R10", "The operator shall be able to stop the arm.");
        row("R19", "The unit shall power the [horn and the siren].");
        row("R19", "The unit shall sound the horn [or flash] the lamps.");
        row("R19", "The unit shall use CAN [and/or] LIN.");
        row("R19", "The unit shall hold a voltage between 5 V and 12 V.");
        row("R19", "The unit shall provide encoding and decoding of frames.");
        row("R24", "The unit shall send [its] status.");
        row("R24", "The unit shall erase [that record].");
        row("R24", "The unit shall verify that the record exists.");
        row("R24", "The unit shall drop each frame that arrives late.");
        row("R26", "The unit shall [never] stall.");
        row("R26", "The filter shall catch [100%] of the dust.");
        row("R26", "The dimmer shall set the duty cycle to 100 %.");
        row("R26", "When the door is completely shut, the lamp shall dim.");
        row("R35", "The unit shall upload the log [eventually].");
        row("R35", "The unit shall poll the key periodically, every 50 ms.");
        row("R35", "As soon as the key turns, the unit shall wake.");
    }

    static void splitRows()
    {
        row("R18", "When hot, the unit shall stop the motor [and start] the fan.",
            "When hot, the unit shall stop the motor.\nWhen hot, the unit shall start the fan.");
        row("R18", "The unit shall drop the frame, increment the drop counter [and issue] a warning.",
            "The unit shall drop the frame.\nThe unit shall increment the drop counter.\nThe unit shall issue a "
            "warning.");
        row("R18", "The unit shall stop the motor [and start] the fan when the lid opens.", "(none)");
        row("R18", "The lamp shall blink [and the horn shall sound].", "(none)");
        row("R18", "The image shall be signed offline [and sent] to the car.",
            "The image shall be signed offline.\nThe image shall be sent to the car.");
        row("R18", "The lamp shall blink. Also, the horn [shall sound].",
            "The lamp shall blink.\nThe horn shall sound.");
        row("R18", "The unit shall read the key [and store] it.", "(none)");
        row("R18", "The unit shall check the key and, on a mismatch, drop the frame [and log] the error.", "(none)");
        row("R18", "The unit shall encode [and decode] each frame.", "(none)");
        row("R18", "The unit shall lock the door [and then arm] the alarm.", "(none)");
        row("R18", "The unit shall not erase the key [and drop] the link.", "(none)");
        row("R18", "The unit shall detect a stuck relay within 9 ms and enter the safe state.");
        row("R18", "The tool shall let the user choose to copy and move a file.");
        row("R18", "The tool shall generate code for storage and read access of tables.");
        row("R18", "The tool shall offer a way to fully control and display the map.");
        row("R18", "The tool shall write a plan that, at least, shall name the date.");
        row("KO-SPLIT", "문이 열릴 때, 제어기는 등을 [켜고] 경적을 울려야 한다.",
            "문이 열릴 때, 제어기는 등을 켜야 한다.\n문이 열릴 때, 제어기는 경적을 울려야 한다.");
        row("KO-SPLIT", "제어기는 전류를 측정해야 [하며], 협력사는 결과를 제출해야 한다.",
            "제어기는 전류를 측정해야 한다.\n협력사는 결과를 제출해야 한다.");
        row("KO-SPLIT", "제어기는 값을 [저장하고] 전송해야 한다.", "(none)");
        row("KO-SPLIT", "전원이 켜지고 문이 닫힐 때, 제어기는 경고 문구를 지워야 한다.");
        row("KO-SPLIT", "제어기는 단선을 10 ms 이내에 감지하고 안전 모드로 전환해야 한다.");
    }

    static void koreanRows()
    {
        row("KO-ENDING", "제어기는 창을 [연다].", "제어기는 창을 열어야 한다.");
        row("KO-ENDING", "제어기는 부저를 [끈다].", "제어기는 부저를 꺼야 한다.");
        row("KO-ENDING", "제어기는 채널을 [고른다].", "제어기는 채널을 골라야 한다.");
        row("KO-ENDING", "제어기는 절차를 [따릅니다].", "제어기는 절차를 따라야 한다.");
        row("KO-ENDING", "제어기는 음성을 [듣는다].", "제어기는 음성을 들어야 한다.");
        row("KO-ENDING", "제어기는 밝기를 [줄인다].", "제어기는 밝기를 줄여야 한다.");
        row("KO-ENDING", "누설 전류는 1 mA [이하이다].", "누설 전류는 1 mA 이하여야 한다.");
        row("KO-ENDING", "제어기는 이력을 [보관하여야 함].", "제어기는 이력을 보관해야 한다.");
        row("KO-ENDING", "제어기는 이력을 [보관할 것].", "제어기는 이력을 보관해야 한다.");
        row("KO-ENDING", "제어기는 이력을 [남기도록 한다].", "제어기는 이력을 남겨야 한다.");
        row("KO-ENDING", "제어기는 주행 기록 [조회]", "제어기는 주행 기록을 조회해야 한다");
        row("KO-ENDING", "야간 주행 보조 [장치]", "(none)");
        row("KO-ENDING", "제어기는 키를 노출해서는 안 된다.");
        row("KO-ENDING", "제어기는 이력을 보관해야 한다(표 2).");
        row("KO-SUBJECT", "문이 열릴 때 실내등을 [켜야] 한다.", "문이 열릴 때, BCM은 실내등을 켜야 한다.");
        row("KO-SUBJECT", "IF Door==1 THEN 실내등을 [켜야] 한다.", "IF Door==1 THEN BCM은 실내등을 켜야 한다.");
        row("KO-SUBJECT", "회로도를 [제출해야] 한다.", "협력사는 회로도를 제출해야 한다.");
        row("KO-SUBJECT", "수신되는 높은 값을 [버려야] 한다.", "BCM은 수신되는 높은 값을 버려야 한다.");
        row("KO-SUBJECT", "재부팅 후에도 [동일해야] 한다.", "(none)");
        row("KO-SUBJECT", "품질팀이 시료를 보관해야 한다.");
        row("KO-SUBJECT", "config.yaml 은 비어 있어야 한다.");
        row("KO-COMPLY", "램프는 ISO 16750-4를 [만족해야] 한다.", "램프는 ISO 16750-4를 준수해야 한다.");
        row("KO-COMPLY", "램프는 배광 법규를 [충족시켜야] 한다.", "램프는 배광 법규를 준수해야 한다.");
        row("KO-COMPLY", "램프는 밝기 조건을 만족해야 한다.");
        row("R2", "코드는 메모리에 [저장되어야] 한다.");
        row("R2", "제어기는 대기 상태가 되어야 한다.");
        row("R7", "제어기는 밝기를 [적절히] 낮춰야 한다.");
        row("R7", "제어기는 예약 시간을 정보장치에 보내야 한다.");
        row("R8", "제어기는 [필요 시] 재시도해야 한다.", "제어기는 ⟨조건⟩일 때 재시도해야 한다.");
        row("R9", "제어기는 후미등 [등을] 켜야 한다.");
        row("R9", "제어기는 전조등 등급을 등록해야 한다.");
        row("R9", "제어기는 등을 켜야 한다.");
        row("R10", "제어기는 문을 [잠글 수 있어야] 한다.", "제어기는 문을 잠가야 한다.");
        row("R10", "운전자는 문을 잠글 수 있어야 한다.");
        row("R24", "제어기는 [이를] 지워야 한다.");
        row("R24", "CAN이 끊길 때, 제어기는 이력을 남겨야 한다.");
        row("R26", "제어기는 [항상] 응답해야 한다.");
        row("R26", "제어기는 절대 압력을 측정해야 한다.");
        row("R35", "협력사는 [추후] 도면을 제출해야 한다.");
    }

private slots:
    void flagsExactWordsAndFixesThem_data()
    {
        addMarkedColumns();
        englishRows();
        splitRows();
        koreanRows();
    }

    void flagsExactWordsAndFixesThem() { checkMarkedRow(); }

    void onlyFixesThatKeepTheMeaningAreSafe_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isSafe");
        QTest::newRow("must") << "The latch must hold." << true;
        QTest::newRow("should") << "The latch should hold." << false;
        QTest::newRow("ability") << "The latch shall be able to hold." << false;
        QTest::newRow("할 것") << "제어기는 문을 잠글 것." << true;
        QTest::newRow("한다") << "제어기는 문을 잠근다." << false;
        QTest::newRow("subject") << "문을 잠가야 한다." << false;
    }

    void onlyFixesThatKeepTheMeaningAreSafe()
    {
        QFETCH(QString, text);
        QTEST(reportOn(text).findings.first().fix()->safety == Safety::Safe, "isSafe");
    }

    void sameWordsTwiceAreOneFinding()
    {
        const QList<Finding> findings = reportOn("The unit shall send its id with its key.").findings;
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first().location().spans.size(), 2);
    }

    void rewriteComposesAllFixesAndSettles()
    {
        const QStringList rewrite =
            reportOn("To save fuel, the unit must stop the the motor and start the fan.").rewrite;
        QCOMPARE(rewrite, QStringList({"The unit shall stop the motor.", "The unit shall start the fan."}));
        for (const QString& part : rewrite)
            QCOMPARE(reportOn(part).rewrite, QStringList());
    }

    void anyRunOfWordsIsJudgedWithoutInventingANumber()
    {
        const QStringList words = QString("the unit shall should must be able to capable of and or then , . : ( ) \" "
                                          "if when possible it that stop stops "
                                          "stored 5 ms not - 제어기는 때 시 하고 켜고 해야 한다 할 수 있어야 것 함 "
                                          "이다 을 등 만족 필요 가능하면 \n")
                                      .split(' ');
        QRandomGenerator random(2);
        for (int i = 0; i < 4000; ++i) {
            QString text;
            for (int n = random.bounded(1, 12); n > 0; --n)
                text += words[random.bounded(words.size())] + (random.bounded(8) > 0 ? " " : "");
            const SentenceReport report = reportOn(text);
            QCOMPARE(report.criteria.size(), 64);
            QVERIFY2(text.contains('5') || !report.rewrite.join(' ').contains(QRegularExpression("\\d")),
                     qPrintable(text));
        }
    }
};

SHALLOT_SUITE(TestSentenceRules)

} // namespace shallot::test

#include "test_sentence_rules.moc"
