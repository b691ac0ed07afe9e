#include "tests/support/marked_text.h"

#include "tests/support/suite.h"

namespace shallot::test {

class TestKoreanRules : public QObject {
    Q_OBJECT

private slots:
    void conditions_data()
    {
        addMarkedColumns();
        row("KO-CONDITION", "열쇠 [삽입 시] BCM은 등을 켜야 한다.", "열쇠를 삽입할 때, BCM은 등을 켜야 한다.");
        row("KO-CONDITION", "센서 [고장 시], BCM은 등을 켜야 한다.", "센서 고장이 발생한 경우, BCM은 등을 켜야 한다.");
        row("KO-CONDITION", "인증 [실패시] BCM은 문을 잠가야 한다.", "인증이 실패한 경우, BCM은 문을 잠가야 한다.");
        row("KO-CONDITION", "HORN [On 시] BCM은 등을 켜야 한다.", "HORN이 On일 때, BCM은 등을 켜야 한다.");
        row("KO-CONDITION", "열선 옵션 [미적용 시], BCM은 키를 무시해야 한다.",
            "열선 옵션이 적용되지 않은 상태에서, BCM은 키를 무시해야 한다.");
        row("KO-CONDITION", "문 [열림 시에도] BCM은 등을 켜야 한다.", "문이 열릴 때에도, BCM은 등을 켜야 한다.");
        row("KO-CONDITION", "파일 자동 [저장 시] 서버는 잠금을 걸어야 한다.",
            "파일을 자동 저장할 때, 서버는 잠금을 걸어야 한다.");
        row("KO-CONDITION", "job [시작 시] 서버는 로그를 비워야 한다.", "job이 시작될 때, 서버는 로그를 비워야 한다.");
        row("KO-CONDITION", "뜀박질 [시늉 시] BCM은 등을 켜야 한다.", "(none)");
        row("KO-CONDITION", "[변경 시] 서버는 알림을 보내야 한다.", "(none)");
        row("KO-CONDITION", "수위가 [높으면] 펌프는 물을 빼야 한다.", "수위가 높을 때, 펌프는 물을 빼야 한다.");
        row("KO-CONDITION", "수위가 5 cm [이하면] 펌프는 물을 채워야 한다.",
            "수위가 5 cm 이하일 때, 펌프는 물을 채워야 한다.");
        row("KO-CONDITION", "WHEN 값이 [오류면] THEN 서버는 값을 버려야 한다.",
            "WHEN 값이 오류인 경우 THEN 서버는 값을 버려야 한다.");
        row("KO-CONDITION", "협력사는 화재 발생 시 대피 절차를 제시해야 한다.");
        row("KO-CONDITION", "서버는 임시 표시 화면을 오전 9시에 닫아야 한다.");
        row("R1", "BCM은 [충전 상태에서] 팬을 돌려야 한다.", "충전 상태에서, BCM은 팬을 돌려야 한다.");
        row("R1", "서버는 코드를 발급한 지 5분이 지날 때 폐기해야 한다.");
        row("R16", "BCM은 주행 중에 문을 [열지 않아야 한다].");
        row("R16", "열쇠가 없을 때, BCM은 문을 열어서는 안 된다.");
    }

    void conditions() { checkMarkedRow(); }

    void houseStyle_data()
    {
        addMarkedColumns();
        row("KO-ENDING", "단자 전압은 5 V[다].", "단자 전압은 5 V여야 한다.");
        row("KO-ENDING", "단자 전압은 5 V 이하여야 한다.");
        row("KO-ENDING", "서버는 로그를 [보관하여야 한다].", "서버는 로그를 보관해야 한다.");
        row("KO-ENDING", "서버는 메시지 비동기 [전송]", "서버는 메시지를 비동기 전송해야 한다");
        row("KO-ENDING", "서버는 사본 분산 [저장]", "서버는 사본을 분산 저장해야 한다");
        row("KO-ENDING", "서버는 현황판 실시간 [갱신]", "서버는 현황판을 실시간 갱신해야 한다");
        row("KO-ENDING", "이동 기록, 사유 [송신]", "(none)");
        row("KO-ENDING", "그림 2는 배선을 [나타낸다].", "(none)");
        row("KO-ENDING", "서버는 문서를 [보관함].", "서버는 문서를 보관해야 한다.");
        row("KO-ENDING", "외부 모듈 [사용 금지]", "외부 모듈을 사용해서는 안 된다");
        row("R20", "서버는 [항목을 생성, 수정 및 삭제하기 위해] 메시지를 처리해야 한다.", "(none)");
        row("KO-SUBJECT", "영수증을 [확인할] 수 있어야 한다.", "BCM은 영수증을 확인할 수 있는 기능을 제공해야 한다.");
        row("KO-SUBJECT", "--force 플래그를 [무시해야] 한다.", "BCM은 --force 플래그를 무시해야 한다.");
        row("KO-GUARANTEE", "협력사는 방수 규격 IP54 [보장할] 것.", "협력사는 방수 규격 IP54를 준수할 것.");
        row("KO-GUARANTEE", "서버는 10년의 수명을 [보장해야] 한다.", "(none)");
        row("KO-GUARANTEE", "서버는 경보장치와 사회보장 번호를 기록해야 한다.");
        row("KO-CONSULT", "협력사는 납기를 발주처와 [협의하여] 조정해야 한다.",
            "협력사는 납기를 발주처와 협의하여 조정하고, 그 결과를 사양서에 반영해야 한다.");
        row("KO-CONSULT", "서버는 협의 일정을 보관해야 한다.");
        row("KO-EXAMPLE", "서버는 문서[(예: 계약서, PDF)]를 보관해야 한다.",
            "서버는 문서를 보관해야 한다. 예시: 계약서, PDF.");
        row("KO-EXAMPLE", "서버는 파일[(예: PDF)]를 보관해야 한다", "서버는 파일을 보관해야 한다. 예시: PDF.");
        row("KO-EXAMPLE", "서버는 전원(예비 전원)을 감시해야 한다.");
        row("KO-LOOKUP", "BCM은 표 9를 [참조하여] 밝기를 정해야 한다.",
            "BCM은 표 9에 정의된 내용에 따라 밝기를 정해야 한다.");
        row("KO-LOOKUP", "서버는 캐시를 참조하여 응답을 만들어야 한다.");
        row("KO-SIGNAL", "BCM은 [경음기 요청 신호(C_HornOn)]를 기록해야 한다.", "BCM은 C_HornOn을 기록해야 한다.");
        row("KO-SIGNAL", "BCM은 [C_Horn 신호를] 기록해야 한다.", "BCM은 C_Horn을 기록해야 한다.");
        row("KO-SIGNAL", "BCM은 CAN 신호를 기록해야 한다.");
        row("KO-RECIPIENT", "협력사는 도면을 3일 이내에 [제출해야] 한다.");
        row("KO-RECIPIENT", "협력사는 도면을 발주처에 제출해야 한다.");
        row("KO-RECIPIENT", "사용자는 신청서를 제출해야 한다.");
    }

    void houseStyle() { checkMarkedRow(); }

    void sharedRules_data()
    {
        addMarkedColumns();
        row("R2", "주행 거리는 ECU에 의해 [저장되어야] 한다.", "ECU는 주행 거리를 저장해야 한다.");
        row("R2", "밝기는 설정에 의해 [결정되어야] 한다.", "(none)");
        row("R2", "점검은 3초 이내에 완료되어야 한다.");
        row("R7", "문이 열릴 때, BCM은 등을 [즉시] 켜야 한다.", "문이 열릴 때, BCM은 등을 켜야 한다.");
        row("R7", "문이 열릴 때, BCM은 수신 [즉시] 등을 켜야 한다.", "(none)");
        row("R9", "서버는 이름, [주소등] 정보를 가려야 한다.");
        row("R9", "BCM은 실내등, 발판등 밝기를 낮춰야 한다.");
        row("R10", "상세 내역을 [확인할 수 있어야] 한다.", "(none)");
        row("R12", "[ECU은] [LED을] 켜야 한다.", "ECU는 LED을 켜야 한다.");
        row("R12", "서버는 값을 [7으로] 바꿔야 한다.", "서버는 값을 7로 바꿔야 한다.");
        row("R12", "서버는 마을 이름을 HOME으로 보내야 한다.");
        row("R20", "[눈부심을 줄이기 위해] BCM은 밝기를 낮춰야 한다.", "BCM은 밝기를 낮춰야 한다.");
        row("R20", "서버는 [오류 처리를 위해] 공용 모듈을 사용해야 한다.", "(none)");
        row("KO-SPLIT", "서버는 로그를 [압축하고] 저장소에 보내야 한다.", "(none)");
        row("KO-SPLIT", "표면을 [정리하고] 면 수를 줄일 수 있어야 한다.", "(none)");
        row("KO-SPLIT", "정확히 1개 줄이 나와야 [하며], 그 줄은 첫 줄이어야 한다.", "(none)");
        row("KO-CONDITION", "사용자 [요청 시] 서버는 기록을 지워야 한다.",
            "사용자가 요청할 때, 서버는 기록을 지워야 한다.");
        row("KO-ENDING", "서버는 값을 바꿀 [수 없다].", "(none)");
        row("KO-ENDING", "수평적 [확장]", "(none)");
        row("KO-ENDING", "초성으로 빠른 [검색]", "(none)");
        row("KO-ENDING", "감사 [추적]", "(none)");
        row("KO-ENDING", "파일에 머리글이 [없음]", "(none)");
        row("KO-CONDITION", "IF 잠금 파일이 [존재하면] THEN 서버는 오류를 알려야 한다.",
            "IF 잠금 파일이 존재하는 경우 THEN 서버는 오류를 알려야 한다.");
        row("KO-EXAMPLE", "서버는 문서[(예: PDF)]와 그림[(예: PNG)]을 보관해야 한다.", "(none)");
        row("KO-SUBJECT", "예를 들어, 로그를 [지워야] 한다.", "예를 들어, BCM은 로그를 지워야 한다.");
        row("KO-SUBJECT", "clone도 잠금을 [공유해야] 한다.", "(none)");
        row("KO-ENDING", "패키지는 서명해야 위조를 막을 [수 있다].", "(none)");
        row("R8", "WHERE [가능하면] 서버는 캐시를 써야 한다.", "(none)");
        row("R20", "서버는 [취소를 지원하여 일정 갱신을 위해] 메시지를 처리해야 한다.", "(none)");
        row("KO-ENDING", "값은 바뀌지 않는다: 합계는 전량에서 [낸다].", "(none)");
        row("KO-SUBJECT", "빌드의 clean: true 값을 [유지해야] 한다.", "(none)");
        row("KO-SPLIT", "총량은 20 KB이며 새 규칙은 여유를 남겨야 한다.");
        row("KO-SPLIT", "서버는 값을 읽어야 한다. 또한 결과를 [보내야 한다].",
            "서버는 값을 읽어야 한다.\n서버는 결과를 보내야 한다.");
    }

    void sharedRules() { checkMarkedRow(); }
};

SHALLOT_SUITE(TestKoreanRules)

} // namespace shallot::test

#include "test_korean_rules.moc"
