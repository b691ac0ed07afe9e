#include "core/rules/finding.h"
#include "core/rules/sentence_checker.h"
#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

// What a Korean statement is faulted for, and how gravely.
class TestSubstanceInKorean : public QObject {
    Q_OBJECT

    static QList<Finding> followingStyle(const QString& text)
    {
        const Settings settings;
        const SentenceChecker checker(settings, {});
        return findingsFrom(checker.check(checker.analyse({text, {}}), {}));
    }

    static void weighs(const char* rule, const char* severity, const char* text)
    {
        QTest::addRow("%s %s", rule, text) << rule << severity << text;
    }

    static void fails(const char* criterion, const char* text)
    {
        QTest::addRow("%s %s", criterion, text) << criterion << text;
    }

private slots:
    void vagueWords_data()
    {
        addMarkedColumns();
        row("R7", "키오스크는 화면을 [매끄럽게] 넘겨야 한다.");
        row("R7", "요금표는 읽기 [쉬워야] 한다.");
        row("R7", "팬 소음은 [작아야] 한다.");
        row("R7", "팬 소음은 40 dB보다 작아야 한다.");
        row("R7", "키오스크는 가장 빠른 노선을 표시해야 한다.");
        row("R7", "키오스크는 간편 결제 버튼을 표시해야 한다.");
        row("R7", "서버는 유연근무 신청을 저장해야 한다.");
        row("R7", "램프는 충분한 밝기(400 cd 이상)를 내야 한다.");
        row("R7", "키오스크는 영하에서 [정상 작동해야] 한다.");
        row("R7", "키오스크는 정상 모드로 돌아가야 한다.");
        row("R7", "키오스크는 정상 동작 상태를 녹색으로 표시해야 한다.");
        row("R7", "서버는 [확장성을] 확보해야 한다.");
        row("R7", "키오스크는 [각종 카드를] 읽어야 한다.");
        row("R7", "키오스크는 [주요 이벤트를] 기록해야 한다.");
        row("R7", "키오스크는 주요 이벤트(발권, 환불)를 기록해야 한다.");
        row("R7", "키오스크는 환불 관련 정보를 기록해야 한다.");
        row("R7", "협력사는 [관련 법규를] 준수해야 한다.");
        row("R7", "키오스크는 [일정 시간] 뒤에 화면을 꺼야 한다.");
        row("R7", "앱은 일정 목록을 표시해야 한다.");
        row("R7", "협력사는 [별도 규격을] 따라야 한다.");
        row("R7", "BCM은 별도 화면을 열어야 한다.");
        row("R7", "협력사는 [정비성을] 고려하여 커버를 설계해야 한다.");
        row("R7", "BCM은 부하를 60 % [수준으로] 유지해야 한다.");
        row("R7", "앱은 지도 바로 아래에 요금을 표시해야 한다.");
        row("R34", "협력사는 보안을 [강화해야] 한다.");
        row("R34", "협력사는 부팅 시간을 20 % 단축해야 한다.");
        row("R35", "서버는 재고를 [실시간으로] 갱신해야 한다.");
        row("R35", "서버는 자주 묻는 질문을 표시해야 한다.");
        row("P3", "서버는 회원을 [관리해야] 한다.");
        row("P3", "서버는 이름, 주소, 등급을 관리해야 한다.");
        row("P3", "서버는 오류를 [처리해야] 한다.");
        row("P3", "서버는 주문을 취소로 처리해야 한다.");
        row("P3", "BCM은 UDS 진단을 지원해야 한다.");
        row("P3", "[정기권 환불]");
        row("P3", "[과제 제출]");
        row("P3", "시험 계획서 제출");
    }
    void vagueWords() { checkMarkedRow(); }

    void whatIsLeftOpen_data()
    {
        addMarkedColumns();
        row("R9", "키오스크는 동전, 지폐 및 [기타] 수단을 받아야 한다.");
        row("R9", "키오스크는 사유를 분실, 파손, 기타 중 하나로 기록해야 한다.");
        row("R9", "그 외의 경우, 키오스크는 카드를 돌려주어야 한다.");
        row("R22", "BCM은 [경음기, 와이퍼, 열선을] 구동해야 한다.");
        row("R22", "관리자는 노선을 [등록/수정/삭제할] 수 있어야 한다.");
        row("R24", "BCM은 [해당 모터를] 멈춰야 한다.");
        row("R24", "모터가 멈출 때, BCM은 해당 모터의 전원을 꺼야 한다.");
        row("R24", "BCM은 조건에 해당하는 모터를 멈춰야 한다.");
        row("R31", "BCM은 [7번 핀으로] 경음기를 구동해야 한다.");
        row("R31", "BCM은 [RH850 마이컴을] 사용해야 한다.");
        row("R31", "BCM은 [칼만 필터를] 이용하여 차속을 추정해야 한다.");
        row("R31", "BCM은 16핀 커넥터를 가져야 한다.");
        row("R33", "출력 전압은 [5 V]로 한다.");
        row("C6", "전압이 2초 이상 낮은 경우, BCM은 100 ms 이내에 모터를 멈춰야 한다.");
        row("TEXT-TBD", "BCM은 [XX ms] 이내에 응답해야 한다.");
        row("TEXT-TBD", "앱은 시각을 N분 전 형식으로 표시해야 한다.");
        row("TEXT-NO-VALUE", "[저전압] 상태에서, BCM은 열선을 꺼야 한다.");
        row("TEXT-NO-VALUE", "저전압(9 V 미만) 상태에서, BCM은 열선을 꺼야 한다.");
        row("TEXT-NO-VALUE", "모터 [온도 상승] 시 BCM은 팬을 켜야 한다.");
        row("TEXT-NO-VALUE", "창문 상승 시 BCM은 팬을 켜야 한다.");
        row("TEXT-NO-VALUE", "서버의 가용률은 [99 %] 이상이어야 한다.");
        row("TEXT-NO-VALUE", "서버의 월간 가용률은 99 % 이상이어야 한다.");
        row("TEXT-NO-DETAIL", "서버는 다양한 노선의 하루 승차 기록을 [백업해야] 한다.");
        row("TEXT-NO-DETAIL", "서버는 승차 기록을 [백업해야] 한다.");
        row("TEXT-NO-DETAIL", "서버는 승차 기록을 매일 백업해야 한다.");
        row("TEXT-NO-DETAIL", "BCM은 백업 전원을 켜야 한다.");
    }
    void whatIsLeftOpen() { checkMarkedRow(); }

    void spacingAndSpelling_data()
    {
        addMarkedColumns();
        row("R13", "BCM은 문을 [잠가야한다].", "BCM은 문을 잠가야 한다.");
        row("R13", "승객은 표를 [바꿀수] 있어야한다.", "승객은 표를 바꿀 수 있어야 한다.");
        row("R13", "문이 [열릴때], BCM은 등을 켜야 한다.", "문이 열릴 때, BCM은 등을 켜야 한다.");
        row("R13", "BCM은 문을 열어서는 [안된다].", "BCM은 문을 열어서는 안 된다.");
        row("R13", "승객은 잔액을 [확인 할] 수 있어야 한다.", "승객은 잔액을 확인할 수 있어야 한다.");
        row("R13", "BCM은 [센서로 부터] 값을 받아야 한다.", "BCM은 센서로부터 값을 받아야 한다.");
        row("R13", "서버는 값을 [저장 한] 후 응답해야 한다.", "서버는 값을 저장한 후 응답해야 한다.");
        row("R13", "서버는 [성공율을] 기록해야 한다.", "서버는 성공률을 기록해야 한다.");
        row("R13", "서버는 [오류메세지를] 보내야 한다.", "서버는 오류메시지를 보내야 한다.");
        row("R13", "서버는 표의 [갯수를] 세어야 한다.", "서버는 표의 개수를 세어야 한다.");
        row("R13", "값은 [저장되야] 한다.");
        row("R13", "서버는 지역활동 비율과 할인율과 확률을 보여주어야 한다.");
        row("R13", "협력사는 협의 하에 시험을 한 번 해야 한다.");
        row("R13", "BCM 은 값이 클수록 팬을 오래 돌려야 한다.");
    }
    void spacingAndSpelling() { checkMarkedRow(); }

    void aRespacedSentenceStillGetsItsWholeRewrite()
    {
        QCOMPARE(reportOn("BCM은 값을 저장 한다.").rewrite, QStringList{"BCM은 값을 저장해야 한다."});
    }

    void aFindingWeighsWhatAReviewerWouldGiveIt_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("severity");
        QTest::addColumn<QString>("text");
        weighs("R7", "major", "예매 화면은 직관적이어야 한다.");
        weighs("R7", "minor", "키오스크는 다양한 카드를 받아야 한다.");
        weighs("R7", "note", "원활한 승차를 위해 키오스크는 잔액을 표시해야 한다.");
        weighs("R7", "note", "승객은 특정 노선을 선택할 수 있다.");
        weighs("R7", "minor", "서버는 충분한 용량을 가져야 한다. 용량은 2 TB 이상이어야 한다.");
        weighs("R7", "none", "요금표가 있으면 좋겠다.");
        weighs("R8", "major", "키오스크는 가급적 거스름돈을 주어야 한다.");
        weighs("R8", "minor", "키오스크는 필요 시 거스름돈을 주어야 한다.");
        weighs("R9", "major", "키오스크는 동전, 지폐 등을 받아야 한다.");
        weighs("R9", "minor", "키오스크는 현금(동전, 지폐 등)을 받아야 한다.");
        weighs("R2", "minor", "경음기는 1초 동안 구동되어야 한다.");
        weighs("R2", "note", "요금표는 첫 화면에 표시되어야 한다.");
        weighs("R31", "note", "서버는 Redis를 사용해야 한다.");
        weighs("P5", "minor", "문이 열릴 때, BCM은 실내등을 점등해야 한다.");
        weighs("P5", "note", "승객이 노선을 고를 때, 키오스크는 요금을 표시해야 한다.");
        weighs("P5", "none", "시동 시 돌입 전류는 9 A 이하여야 한다.");
        weighs("KO-SPLIT", "major", "BCM은 경음기를 울려야 하며, 실내등을 점등해야 한다.");
        weighs("KO-SPLIT", "minor", "협력사는 도면을 제출하여야 하며, 시료를 보관하여야 한다.");
        weighs("R7", "major", "BCM은 적절한 전압을 출력해야 한다.");
        weighs("R7", "minor", "계약상대자는 적절한 조치를 취해야 한다.");
        weighs("R22", "note", "관리자는 노선을 등록/수정/삭제할 수 있어야 한다.");
        weighs("R24", "minor", "BCM은 해당 모터를 멈춰야 한다.");
        weighs("R24", "note", "회원은 해당 문제의 정답을 선택할 수 있다.");
        weighs("TEXT-TBD", "major", "대기 시간은 미정이다.");
        weighs("TEXT-TBD", "none", "담당자 미정 시 서버는 요청을 대기열에 보관해야 한다.");
        weighs("KO-SPLIT", "minor", "BCM은 경음기를 울리고 비상등을 켜야 한다.");
        weighs("KO-SPLIT", "note", "서버는 요금표를 읽고 그 값을 저장해야 한다.");
        weighs("KO-SPLIT", "note", "앱은 글을 저장하고 목록으로 이동한다.");
        weighs("KO-SPLIT", "none", "승객은 표를 고르고 결제할 수 있어야 한다.");
    }

    void aFindingWeighsWhatAReviewerWouldGiveIt()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        const QList<Finding> findings = followingStyle(text);
        const auto found = std::ranges::find_if(findings, [&](const Finding& one) { return one.rule()->id == rule; });
        QTEST(found == findings.end() ? "none" : severityNames.nameOf(found->severity), "severity");
    }

    void theVagueWordsOfAStatementAreOneFinding()
    {
        QList<Finding> findings = followingStyle("키오스크는 다양한 카드를 안정적으로 읽어야 한다.");
        findings.removeIf([](const Finding& one) { return one.rule()->id != u"R7" || one.severity == Severity::Note; });
        QCOMPARE(findings.size(), 1);
        QVERIFY(findings.first().message(Language::Korean).contains(u"다양한 카드"));
    }

    void theTextbookFaultFailsItsCriterion_data()
    {
        QTest::addColumn<QString>("criterion");
        QTest::addColumn<QString>("text");
        fails("C2", "운전자 편의성은 향상되어야 한다.");
        fails("C2", "모드 스위치는 GPIO 3번 핀을 사용해야 한다.");
        fails("C3", "전조등은 빠르게 켜져야 한다.");
        fails("C4", "전조등은 점등해야 한다.");
        fails("C5", "시스템은 미등과 전조등을 점등하고 점멸 기능을 유지해야 한다.");
        fails("C7", "전조등은 충분히 밝아야 한다.");
        fails("C9", "시동 모터는 잘 작동하는 것이 좋다.");
        fails("P1", "브레이크 신호가 수신되어야 한다.");
        fails("P2", "시스템은 전조등을 점등한다.");
        fails("P3", "제동등 기능이 존재한다.");
        fails("P4", "시스템은 점등해야 한다.");
        fails("P5", "ECU는 신호를 빠르게 처리해야 한다.");
        fails("P6", "시스템은 제동등을 점등해야 한다.");
        fails("R1", "제동등이 켜진다.");
        fails("R2", "제동등은 점등되어야 한다.");
        fails("R3", "신호는 송신되어야 한다.");
        fails("R6", "응답은 빨라야 한다.");
        fails("R7", "램프 밝기는 적절해야 한다.");
        fails("R8", "시스템은 가능하면 램프를 점등해야 한다.");
        fails("R9", "시스템은 전조등, 안개등 등을 제어해야 한다.");
        fails("R10", "램프는 켜질 수 있어야 한다.");
        fails("R11", "A가 On일 때 시스템은 전조등을 켜고, B가 On일 때 미등을 켜야 한다.");
        fails("R12", "제어기는 램프을 점등해야 한다.");
        fails("R13", "제어기는 센서 데이타를 읽어야 한다.");
        fails("R14", "시스템은 전조등,, 미등을 제어해야 한다.");
        fails("R15", "브레이크가 On이고 차속이 10 km/h 이상이거나 기어가 R일 때, 시스템은 램프를 점등해야 한다.");
        fails("R16", "램프는 꺼지지 않아야 한다.");
        fails("R17", "시스템은 전방/후방 램프를 점등해야 한다.");
        fails("R18", "브레이크를 밟을 때, 제동등은 켜져야 하고 안개등은 켜져야 한다.");
        fails("R19", "시스템은 전조등과 미등을 점등해야 한다.");
        fails("R20", "오류를 방지하기 위해 시스템은 신호를 차단해야 한다.");
        fails("R21", "전조등(좌/우)은 켜져야 한다.");
        fails("R22", "시스템은 전조등, 미등, 안개등을 제어해야 한다.");
        fails("R24", "그 신호는 송신되어야 한다.");
        fails("R25", "점등해야 한다.");
        fails("R26", "램프는 절대 고장 나서는 안 된다.");
        fails("R27", "시스템은 전조등을 점등해야 한다.");
        fails("R31", "시스템은 PWM을 사용하여 밝기를 제어해야 한다.");
        fails("R32", "모든 램프는 작동해야 한다.");
        fails("R33", "공급 전압은 12 V여야 한다.");
        fails("R34", "램프 점등은 빨라야 한다.");
        fails("R35", "시스템은 곧 응답해야 한다.");
        fails("R38", "시스템은 비번을 가려야 한다.");
        fails("R39", "CANFD 통신 표준 사양을 보장해야 한다.");
        fails("R39", "ISO 26262 표준을 만족해야 한다.");
        fails("R39", "테이블을 참조하여 구성한다.");
        fails("R39", "협의하여 결정한다.");
        fails("R39", "진단 프로토콜(예: UDS, KWP2000)을 지원해야 한다.");
        fails("R40", "시스템은 0.25s 동안 켜고 0.3 s 동안 꺼야 한다.");
    }

    void theTextbookFaultFailsItsCriterion()
    {
        QFETCH(QString, criterion);
        QFETCH(QString, text);
        const auto failsIt = [&](const Finding& finding) { return finding.criteria().contains(criterion); };
        QVERIFY(std::ranges::any_of(reportOn(text).findings, failsIt));
    }

    void aModelSentenceHasNoMajorFinding_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 "시스템은 모든 데이터 전송을 암호화해야 한다",
                 "사용자가 PIN을 3회 잘못 입력할 때, 시스템은 계정을 잠금해야 한다",
                 "세션이 만료된 상태일 때, 시스템은 데이터를 보유해서는 안 된다",
                 "차량이 후진 기어 상태일 때, 시스템은 후방 카메라를 활성화해야 한다",
                 "프리미엄 구독이 활성화된 상태에서, 시스템은 분석 기능을 제공해야 한다",
                 "프리미엄이 활성화된 상태에서, 알림이 활성화될 때, 시스템은 알림을 제공해야 한다",
                 "브레이크 제어 모듈은 브레이크 신호 업데이트 누락을 200ms 이내에 감지하고 안전 모드로 전환해야 한다",
                 "통신 소프트웨어는 CAN 메시지 누락을 50ms 이내에 감지하고 안전 기본값을 출력해야 한다",
                 "브레이크 제어 소프트웨어는 입력이 누락된 경우 150ms 이내에 안전 모드로 전환해야 한다",
                 "제어 소프트웨어는 10ms마다 주기적으로 실행되어야 한다",
                 "Supplier는 다음 단계에서 검증성적서를 HKMC에 제출해야 한다:\n- PROTO\n- M/CAR\n- P1",
                 "Supplier는 설계 사양서(ES95480-02)를 준수하여 IRCU 시스템의 CANFD 통신을 설계해야 한다",
                 "Sleep 상태일 때, IRCU 시스템은 암전류가 100 µA 미만이어야 한다",
                 "Supplier는 HKMC 설계팀과 협의하여 결정하고, 그 결과를 설계 사양서에 반영해야 한다",
                 "IRCU 시스템의 암전류는 100 µA 미만이어야 한다",
             })
            QTest::newRow(text) << text;
        QTest::newRow("an option and a signal")
            << "트렁크연동Tail소등옵션이 적용되지 않은 상태에서, I_TailCmd가 HIGH일 때, IRCU는 신호 수신 후 100ms "
               "이내에 Tail Lamp를 점등해야 한다.";
    }

    void aModelSentenceHasNoMajorFinding()
    {
        QFETCH(QString, text);
        for (const Finding& finding : reportOn(text).findings)
            QVERIFY2(finding.severity > Severity::Major, qPrintable(finding.rule()->id));
    }
};

SHALLOT_SUITE(TestSubstanceInKorean)

} // namespace shallot::test

#include "test_substance_in_korean.moc"
