#include "core/rewrite/guard.h"
#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestGuard : public QObject {
    Q_OBJECT

    static QString classOf(const std::optional<Fix>& fix)
    {
        if (!fix)
            return "none";
        return fix->changesMeaning() ? meaningChangeNames.nameOf(fix->meaningChange) : safetyNames.nameOf(fix->safety);
    }

    static void offer(const char* rule, const char* text, const char* kind, const char* result = "")
    {
        QTest::addRow("%s %s", rule, text) << rule << text << kind << result;
    }

    static void forceRows()
    {
        offer("P2", "The crane must stop.", "safe", "The crane shall stop.");
        offer("P2", "Loads that exceed the rating must be refused.", "safe",
              "Loads that exceed the rating shall be refused.");
        offer("P2", "If the rope slips the crane must stop.", "safe", "If the rope slips the crane shall stop.");
        offer("P2", "The crane has to stop.", "review", "The crane shall stop.");
        offer("P2", "An intruder has to break two locks.", "description", "An intruder shall break two locks.");
        offer("P2", "The crane shall stop.\nThe site must stay quiet.", "description",
              "The crane shall stop.\nThe site shall stay quiet.");
        offer("P2", "The crane should stop.", "recommendation", "The crane shall stop.");
        offer("P2", "The controller will log each lift.", "description", "The controller shall log each lift.");
        offer("P2", "The controller logs each lift.", "review", "The controller shall log each lift.");
        offer("P2", "The controller sends the frame too late.", "description",
              "The controller shall send the frame too late.");
        offer("P2", "The controller stops answering.", "description", "The controller shall stop answering.");
        offer("P2", "The controller then sends the frame.", "description", "The controller shall then send the frame.");
        offer("P2", "The fence is required to keep deer out.", "description", "The fence shall keep deer out.");
        offer("P2", "The site will be fenced.", "description", "The site shall be fenced.");
        offer("P2", "The operator can mute the horn.", "permission",
              "The BCM shall allow the operator to mute the horn.");
        offer("P2", "The self-test may be cancelled by the driver.", "permission",
              "The BCM shall allow the driver to cancel the self-test.");
        offer("P2", "Users cannot erase the log.", "permission", "The BCM shall not allow users to erase the log.");
        offer("P2", "Show the load.", "actor", "The BCM shall show the load.");
        for (const char* text : {"The receipt MAY carry a logo.",
                                 "The wind could exceed the limit.",
                                 "A shift is the span in which a crew must rest.",
                                 "The handbook lists the checks a rigger must make.",
                                 "See the annex for the loads, which must be weighed.",
                                 "When a hook is lowered onto the deck.",
                                 "If the brake, the clutch or the motor fails.",
                                 "The sensor fails to answer.",
                                 "The controller sends a wrong value.",
                                 "A lift is a move of one load.",
                                 "The term refers to the boom.",
                                 "The system currently prints each ticket.",
                                 "It must be noted that the boom is long.",
                                 "To show that, when a rope slips, the brake must hold.",
                                 "We need to choose a vendor.",
                                 "The user needs to see the load.",
                                 "Priority: must have.",
                                 "Nothing needs to be oiled.",
                                 "No tools are required to open the hatch.",
                                 "Only the hook has to be checked.",
                                 "System Reports: The foreman is responsible for the lift plan.",
                                 "Controller logs: one line for each lift.",
                                 "The controller sends the frame, and the lamp gets lit."})
            offer("P2", text, "none");
    }

    static void deletionRows()
    {
        offer("R10", "The crane shall be able to slew.", "ability", "The crane shall slew.");
        offer("R10", "The unit shall be able to detect a slack rope.", "review", "The unit shall detect a slack rope.");
        offer("R10", "The crane shall be capable of lifting 40 t.", "none");
        offer("R10", "The portal shall be able to serve many sites concurrently.", "none");
        offer("R8", "The crane shall slew if possible.", "escape", "The crane shall slew.");
        offer("R8", "The crane shall slew if necessary.", "none");
        offer("R20", "To save power, the hub shall dim the lamp.", "review", "The hub shall dim the lamp.");
        offer("R20", "The hub shall sign each frame to prevent forgery.", "purpose", "The hub shall sign each frame.");
        offer("R20", "The hub shall sign each frame in order to satisfy AUTOSAR.", "none");
        offer("R2", "Each lift shall be logged.", "actor", "The BCM shall log each lift.");
        offer("R2", "Each lift shall be logged by the controller.", "review", "The controller shall log each lift.");
        offer("R2", "Each frame shall be protected by the checksum.", "none");
        offer("R2", "Each lift shall be approved by the operator.", "none");
        offer("R2", "The log shall not be erased by the user.", "none");
        offer("R2", "The text shall be generated by the server when available.", "none");
        offer("R13", "The hub shall store the temprature.", "review", "The hub shall store the temperature.");
        offer("R13", "The build shall use cmake.", "word", "The build shall use cake.");
        offer("R38", "The portal shall print the qty.", "review", "The portal shall print the quantity.");
        offer("R38", "The portal shall print the len.", "word", "The portal shall print the length.");
        offer("R38", "The decoder shall skip the range from off to off + len.", "none");
        offer("R38", "The decoder shall fill the msg field.", "none");
    }

    static void splitRows()
    {
        offer("R18", "When the door opens, the hub shall dim the lamp and stop the fan.", "review",
              "When the door opens, the hub shall dim the lamp.\nWhen the door opens, the hub shall stop the fan.");
        offer("R18", "The hub shall dim the lamp. The hub should stop the fan.", "review",
              "The hub shall dim the lamp.\nThe hub should stop the fan.");
        for (const char* text : {"The hub shall dim the lamp and stop the fan within 2 s.",
                                 "The hub shall dim the lamp and stop the fan while the cab is empty.",
                                 "The hub shall silently drop the frame and reset the link.",
                                 "The hub shall verify the frame and start the motor.",
                                 "The hub shall create a record and send the record to the depot.",
                                 "The hub shall drop late frames and an alarm shall be raised.",
                                 "The hub shall keep a file whose size and name shall be fixed.",
                                 "If the door opens, the hub shall dim the lamp. The hub shall stop the fan.",
                                 "The hub shall skip frames with an unknown type and log a warning.",
                                 "The hub shall drop invalid frames. The hub shall log a warning.",
                                 "If the door opens, the hub shall dim the lamp and stop the fan, ignoring the timer.",
                                 "The hub shall print a slip. The slip shall be signed.",
                                 "The hub shall dim the lamp. The fan shall then stop.",
                                 "The hub shall erase the trips. See the annex for the trips, which shall be erased."})
            offer("R18", text, "none");
    }

    static void koreanRows()
    {
        offer("KO-ENDING", "제어기는 진단을 지원하여야 할 것", "safe", "제어기는 진단을 지원해야 한다");
        offer("KO-ENDING", "제어기는 경적을 끌 수 있다.", "permission", "제어기는 경적을 끌 수 있어야 한다.");
        offer("KO-ENDING", "운전자는 경적을 끌 수 있다.", "review", "운전자는 경적을 끌 수 있어야 한다.");
        for (const char* text : {"고온에서는 잡음이 발생할 수 있다.", "회원 번호가 필요함.", "주행 기록 저장(비동기)",
                                 "대기 전류란 시동이 꺼진 뒤의 전류를 말한다."})
            offer("KO-ENDING", text, "none");
        offer("R8", "제어기는 필요 시 펌프를 구동해야 한다.", "none");
        offer("R8", "제어기는 가능하면 펌프를 구동해야 한다.", "escape", "제어기는 펌프를 구동해야 한다.");
        offer("R10", "제어기는 동시에 채널 8개를 처리할 수 있어야 한다.", "none");
        offer("R20", "진동, 소음 시험을 위해 협력사는 치구를 제작해야 한다.", "none");
        offer("R20", "내구 시험을 위해 필요한 치구를 제작해야 한다.", "none");
        offer("KO-SUBJECT", "경적을 구동해야 한다.", "review", "BCM은 경적을 구동해야 한다.");
        offer("KO-SUBJECT", "예비 부품을 공급해야 한다.", "review", "협력사는 예비 부품을 공급해야 한다.");
        offer("KO-CONDITION", "대기 모드 진입 시 전류는 2 mA 이하여야 한다.", "review",
              "대기 모드 상태에서, 전류는 2 mA 이하여야 한다.");
    }

private slots:
    void anUndeclaredDifferenceWithdrawsAFix_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("passes");
        const QString english = "When the lid is shut, the pump shall not exceed 10³ l at Port_A.";
        QTest::newRow("form") << "The pump shall stop when the lid is shut."
                              << "When the lid is shut, the pump shall stop." << true;
        QTest::newRow("force") << english << QString(english).replace("shall", "should") << false;
        QTest::newRow("polarity") << english << QString(english).remove("not ") << false;
        QTest::newRow("condition lost") << english << "The pump shall not exceed 10³ l at Port_A." << false;
        QTest::newRow("condition negated") << english << QString(english).replace("is shut", "is not shut") << false;
        QTest::newRow("exponent") << english << QString(english).replace("10³", "103") << false;
        QTest::newRow("unit") << english << QString(english).replace(" l ", " ml ") << false;
        QTest::newRow("name") << english << QString(english).replace("Port_A", "Port_a") << false;
        QTest::newRow("actor") << "The pump shall stop the fan."
                               << "The fan shall stop the pump." << false;
        QTest::newRow("and for or") << "The pump shall stop if the lid is shut and the fan is off."
                                    << "The pump shall stop if the lid is shut or the fan is off." << false;
        QTest::newRow("reach") << "When the lid is shut, the pump shall stop the fan and dim the lamp."
                               << "When the lid is shut, the pump shall stop the fan.\nThe pump shall dim the lamp."
                               << false;
        QTest::newRow("half a split") << "The pump shall stop the fan and dim the lamp."
                                      << "The pump shall stop the fan." << false;
        QTest::newRow("label") << "The sign shall match Figure 9b."
                               << "The sign shall match Figure 9 b." << false;
        QTest::newRow("unit space") << "The sign shall weigh 9kg."
                                    << "The sign shall weigh 9 kg." << true;
        QTest::newRow("조사") << "제어기는 문를 잠가야 한다."
                              << "제어기는 문을 잠가야 한다." << true;
        QTest::newRow("부정") << "제어기는 문을 잠그지 않아야 한다."
                              << "제어기는 문을 잠가야 한다." << false;
        QTest::newRow("조건") << "문이 열릴 때, 제어기는 등을 켜야 한다."
                              << "제어기는 등을 켜야 한다." << false;
        QTest::newRow("주체") << "제어기는 경적을 울려야 한다."
                              << "운전자는 경적을 울려야 한다." << false;
    }

    void anUndeclaredDifferenceWithdrawsAFix()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Lexicon& lexicon = Lexicon::builtIn();
        QTEST(passesGuard(Fix::leadingTo(before, after.split('\n')), analyse({before, {}}, lexicon), lexicon),
              "passes");
    }

    void noDeclarationAllowsEverything()
    {
        const auto passes = [](const QString& before, const QString& after, const Fix& declared) {
            Fix fix = Fix::leadingTo(before, {after});
            fix.safety = declared.safety;
            fix.declareAlso(declared);
            return passesGuard(fix, analyse({before, {}}, Lexicon::builtIn()), Lexicon::builtIn());
        };
        const Fix binds = Fix().changing(Aspect::Force);
        QVERIFY(!passes("The fan should stop.", "The fan shall stop.", binds));
        QVERIFY(passes("The fan should stop.", "The fan shall stop.", binds.asking(MeaningChange::Recommendation)));
        QVERIFY(!passes("The pilot may stop.", "The pilot shall stop.", binds.asking(MeaningChange::Permission)));
        QVERIFY(passes("The fan shall stop now.", "The fan shall stop.", Fix().trading(u"now")));
        QVERIFY(!passes("The fan shall stop now.", "The fan shall stop.", Fix{Safety::Safe}.trading(u"now")));
        QVERIFY(!passes("The fan shall stop in 2 s.", "The fan shall stop.", Fix().trading(u"in 2 s")));
    }

    void eachFixHasItsClass_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("result");
        forceRows();
        deletionRows();
        splitRows();
        koreanRows();
    }

    void eachFixHasItsClass()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        const SentenceReport report = reportOn(text);
        const auto finding = std::ranges::find(report.findings, findRule(rule), &Finding::rule);
        QVERIFY(finding != report.findings.end());
        const std::optional<Fix> fix = finding->diagnosis().fix.copy();
        QTEST(fix ? textsOf(fix->partsOf({text, {}})).join('\n') : QString(), "result");
        QTEST(classOf(fix), "kind");
        for (const Change& change : report.changes)
            QVERIFY(!change.finding.fix || !change.finding.fix->changesMeaning());
    }

    void aNameIsNotCorrected_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"The hub shall notify each delegatee.", "The sign shall match Figure 7m and stand 2 m high.",
              "The 4G modem shall survive 30 G.", "시스템은 을지로3가 정류장을 표시해야 한다.",
              "시스템은 충무로 1가 지점을 표시해야 한다.", "시스템은 세무 2과 직원을 표시해야 한다."})
            QTest::newRow(text) << text;
    }

    void aNameIsNotCorrected()
    {
        QFETCH(QString, text);
        QCOMPARE(reportOn(text).rewrite, QStringList());
    }

    void aDeletedVagueWordLeavesItsValueOpen()
    {
        const SentenceReport report = reportOn("문이 열릴 때, 제어기는 즉시 실내등을 점등해야 한다.");
        QCOMPARE(report.rewrite, QStringList{"문이 열릴 때, 제어기는 실내등을 점등해야 한다."});
        QVERIFY(report.parts.first().withSlots.contains(u'⟨'));
    }
};

SHALLOT_SUITE(TestGuard)

} // namespace shallot::test

#include "test_guard.moc"
