#include "tests/support/marked_text.h"

#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace shallot::test {

// The system is BCM and the supplier 협력사. An empty rewrite is none.
class TestKoreanRewrites : public QObject {
    Q_OBJECT

    static void addRewriteColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rewrite");
    }

    static void rewrites(const char* text, const char* rewrite = "") { QTest::newRow(text) << text << rewrite; }

    static void checkRewrite()
    {
        QFETCH(QString, text);
        QTEST(reportOn(text).rewrite.join('\n'), "rewrite");
    }

private slots:
    void endings_data()
    {
        addRewriteColumns();
        rewrites("서버는 영수증을 발행하여야 할 것", "서버는 영수증을 발행해야 한다");
        rewrites("서버는 잔액을 보여줌", "서버는 잔액을 보여 주어야 한다");
        rewrites("서버는 잔액을 안내해 준다.", "서버는 잔액을 안내해야 한다.");
        rewrites("서버는 요약표에 합계를 포함", "서버는 요약표에 합계를 포함해야 한다");
        rewrites("서버는 요약표를 보관토록 함", "서버는 요약표를 보관해야 한다");
        rewrites("BCM은 실내등이 꺼지도록 한다.", "BCM은 실내등이 꺼지도록 해야 한다.");
        rewrites("회원은 주소를 변경 할수있다.", "회원은 주소를 변경할 수 있어야 한다.");
        rewrites("배차 내역을 내려받는 기능이 필요함.", "BCM은 배차 내역을 내려받는 기능을 제공해야 한다.");
        rewrites("금형의 무단 반출을 금지함", "협력사는 금형을 무단으로 반출해서는 안 된다");
        rewrites("정기 점검 시 BCM은 경고등을 점등해야 한다.");
        rewrites("대기 시간은 3초, 재시도 간격은 5초로 설정해야 한다.");
        rewrites("인증 실패 시 시동을 금지한다.", "인증이 실패한 경우, BCM은 시동을 금지해야 한다.");
        rewrites("정비 모드에서는 경고음 미출력", "BCM은 정비 모드에서는 경고음을 출력하지 않아야 한다");
        rewrites("고온에서는 수명 저하가 발생할 수 있다.");
        rewrites("이 도구는 공식 개발 환경이다.");
        rewrites("속도를 네 단계로 나누었다.");
        rewrites("결과를 반영하여 도면을 제출하여 함");
        rewrites("다만, 휴일에는 그러하지 아니하다.");
        rewrites("서버는 영수증을 발행하여야 한다.");
        rewrites("협력사는 직원으로 하여금 대장을 보관하도록 한다.",
                 "협력사는 직원으로 하여금 대장을 보관하도록 해야 한다.");
        rewrites("투입자는 보안서약서 제출", "투입자는 보안서약서를 제출해야 한다");
        rewrites("화면이 많으면 규칙이 흩어지기 쉽다.");
        rewrites("두 문서가 다르면 계약서의 내용이 우선함");
        rewrites("내역을 한눈에 보고 싶다");
        rewrites("발주기관은 자료를 요구할 수 있다.");
    }

    void endings() { checkRewrite(); }

    void outlines_data()
    {
        addRewriteColumns();
        rewrites("휴무 안내문 최상단 표시", "BCM은 휴무 안내문을 최상단에 표시해야 한다");
        rewrites("배차 이력 20건씩 표시", "BCM은 배차 이력을 20건씩 표시해야 한다");
        rewrites("과열 시 출력 40% 제한", "과열이 발생한 경우, BCM은 출력을 40%로 제한해야 한다");
        rewrites("배차 이력 저장(최대 50건)", "BCM은 배차 이력을 최대 50건 저장해야 한다");
        rewrites("주행 값 기록(속도, 거리)", "BCM은 주행 값(속도, 거리)을 기록해야 한다");
        rewrites("배차 목록 반환(인증 불필요)");
        rewrites("센서 값 수집 및 분석", "BCM은 센서 값을 수집 및 분석해야 한다");
        rewrites("변경 공고에 대한 정보제공", "BCM은 변경 공고에 대한 정보를 제공해야 한다");
        rewrites("배차 현황 → 지도 표시");
        rewrites("실행 시 에이전트 기동 → 종료 시 기록 저장");
        rewrites("역할: 배차 정보 관리");
        rewrites("제목 입력");
        rewrites("매입, 매도");
        rewrites("영상 길이 편집", "BCM은 영상 길이 편집 기능을 제공해야 한다");
        rewrites("지도에서 빠른 주소 입력");
        rewrites("기록 저장 시 AES-128 암호화 적용", "기록을 저장할 때, BCM은 AES-128 암호화를 적용해야 한다");
        rewrites("운전자 설정 가능");
        rewrites("주행 후 metric 계산", "BCM은 주행 후 metric을 계산해야 한다");
        rewrites("본문 길이 500자 내외");
    }

    void outlines() { checkRewrite(); }

    void conditions_data()
    {
        addRewriteColumns();
        rewrites("차체가 기울어지면 경보를 울린다.", "차체가 기울어진 경우, BCM은 경보를 울려야 한다.");
        rewrites("수온 5℃ 미만 시 히터 구동", "수온이 5℃ 미만일 때, BCM은 히터를 구동해야 한다");
        rewrites("확인 버튼 클릭 시 결제 화면 이동", "확인 버튼을 클릭할 때, BCM은 결제 화면으로 이동해야 한다");
        rewrites("정전 발생 시 복구 방안 제시", "협력사는 정전 발생 시 복구 방안을 제시해야 한다");
        rewrites("대기 모드 진입 시 소비 전류는 2mA 이하일 것", "대기 모드 상태에서, 소비 전류는 2mA 이하여야 한다");
        rewrites("문 열림 시 주황색 아이콘");
        rewrites("고속 주행 시 창문을 닫는다.", "고속 주행할 때, BCM은 창문을 닫아야 한다.");
    }

    void conditions() { checkRewrite(); }

    void actors_data()
    {
        addRewriteColumns();
        rewrites("현장 인력에게 매월 보안교육을 실시한다.", "협력사는 현장 인력에게 매월 보안교육을 실시해야 한다.");
        rewrites("냉각수 온도는 1초마다 측정한다.", "BCM은 냉각수 온도를 1초마다 측정해야 한다.");
        rewrites("학습값을 삭제한다.", "BCM은 학습값을 삭제해야 한다.");
        rewrites("즐겨찾기 삭제", "BCM은 즐겨찾기 삭제 기능을 제공해야 한다");
        rewrites("매장 화면에서 방문 후기 작성",
                 "BCM은 사용자가 매장 화면에서 방문 후기를 작성할 수 있는 기능을 제공해야 한다");
        rewrites("월별 매출을 조회할 수 있다.", "BCM은 월별 매출을 조회할 수 있는 기능을 제공해야 한다.");
        rewrites("회원은 배송지를 입력한다.", "회원은 배송지를 입력할 수 있어야 한다.");
        rewrites("서버에서 권한을 검사한다.", "서버에서 권한을 검사해야 한다.");
        rewrites("자신의 배차 내역을 조회할 수 있다.", "자신의 배차 내역을 조회할 수 있어야 한다.");
        rewrites("검사는 착수 후 7일 이내에 실시한다.", "검사는 착수 후 7일 이내에 실시해야 한다.");
        rewrites("운송 비용은 사업자가 모두 부담함", "운송 비용은 사업자가 모두 부담해야 한다");
        rewrites("출입 절차를 준수하며 현장 방문 시 출입 방안을 제시한다.",
                 "출입 절차를 준수하며 현장 방문 시 출입 방안을 제시해야 한다.");
        rewrites("공용 서식을 사용한다.", "공용 서식을 사용해야 한다.");
        rewrites("수정/삭제");
        rewrites("도움말로 페이지 이동");
        rewrites("중고 도서를 판매할 수 있게 등록",
                 "BCM은 중고 도서를 판매할 수 있게 등록할 수 있는 기능을 제공해야 한다");
        rewrites("－배송 로봇의 상태 코드를 저장", "－BCM은 배송 로봇의 상태 코드를 저장해야 한다");
        rewrites("소리 ON/OFF 설정", "BCM은 소리 ON/OFF 설정 기능을 제공해야 한다");
        rewrites("남긴 후기를 수정 및 삭제", "BCM은 남긴 후기를 수정 및 삭제할 수 있는 기능을 제공해야 한다");
        rewrites("인수 테스트 지원", "협력사는 인수 테스트를 지원해야 한다");
        rewrites("사진에 좋아요 표시", "사진에 좋아요를 표시해야 한다");
        rewrites("입찰 시 계약서의 효력");
        rewrites("감사 기록 10년 보존, 삭제 불가");
        rewrites("“을”은 업무를 재위탁할 수 없다.");
        rewrites("협력사는 기준을 준수 하고 있어야 함", "협력사는 기준을 준수하고 있어야 한다");
    }

    void actors() { checkRewrite(); }

    void purposesAndSplits_data()
    {
        addRewriteColumns();
        rewrites("서버는 올리고자 하는 영상을 압축한다.", "서버는 올리고자 하는 영상을 압축해야 한다.");
        rewrites("통신 회로를 설계하고 평가 결과를 제출한다.",
                 "협력사는 통신 회로를 설계해야 한다.\n협력사는 평가 결과를 제출해야 한다.");
        rewrites("BCM은 전압을 측정하고 그 결과를 송신한다.", "BCM은 전압을 측정하고 그 결과를 송신해야 한다.");
        rewrites("협력사는 신품을 공급하여야 하며, 보증서를 첨부하여야 함",
                 "협력사는 신품을 공급해야 한다\n협력사는 보증서를 첨부해야 한다");
    }

    void purposesAndSplits() { checkRewrite(); }

    void offersTheChoicesWhereTheActorIsUnsure()
    {
        const QList<Finding> findings = reportOn("공용 서식을 사용해야 한다.").findings;
        const auto found =
            std::ranges::find_if(findings, [](const Finding& one) { return one.rule()->id == "KO-SUBJECT"; });
        QVERIFY(found != findings.end());
        QVERIFY(!found->fix());
        QCOMPARE(applied(u"공용 서식을 사용해야 한다.", found->slot()),
                 "⟨BCM/협력사/사용자⟩는 공용 서식을 사용해야 한다.");
        QVERIFY(found->message(Language::Korean).contains("“사용해야 한다”"));
    }

    // Whatever is put together, a rewrite ends as an obligation, keeps the figures, and needs no second one.
    void rewritesAreWholeOrAbsent()
    {
        static const QList<QStringList> parts{
            {"", "", "문 열림 시 ", "수온이 90℃를 넘으면 ", "신호 300ms 미수신 시 ", "주행 중에는 "},
            {"", "", "BCM은 ", "운전자는 ", "협력사는 "},
            {"경고음을 ", "고장 이력 ", "경고등 3초간 ", "값을 읽고 로그를 ", "시험 계획서 "},
            {"출력", "저장함", "제출할 것", "표시한다.", "조회 가능", "보내지 않는다.", "기록 필요", "송신하여야 함",
             "출력 금지"}};
        static const QRegularExpression whole("(야 한다|안 된다)\\.?$");
        static const QRegularExpression figure("\\d+");
        QRandomGenerator random(19);
        int rewritten = 0;
        for (int round = 0; round < 150; ++round) {
            QString text;
            for (const QStringList& choices : parts)
                text += choices[random.bounded(choices.size())];
            const QStringList rewrite = reportOn(text).rewrite;
            rewritten += int{!rewrite.isEmpty()};
            for (const QString& part : rewrite) {
                QVERIFY2(part.contains(whole) && !part.contains("야 해야"), qPrintable(text + " → " + part));
                QVERIFY2(reportOn(part).rewrite.isEmpty(), qPrintable(text + " → " + part));
            }
            for (const auto& match : figure.globalMatch(text))
                QVERIFY2(rewrite.isEmpty() || rewrite.join(' ').contains(match.captured()), qPrintable(text));
        }
        QVERIFY(rewritten > 100);
    }
};

SHALLOT_SUITE(TestKoreanRewrites)

} // namespace shallot::test

#include "test_korean_rewrites.moc"
