#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestTables : public QObject {
    Q_OBJECT

private slots:
    void layouts_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QStringList>("items");
        const char* const all = "docx xlsx hwpx hwp odt ods md html adoc csv";
        const char* const merging = "docx xlsx hwpx hwp odt ods md html adoc";
        const auto row = [](const char* name, const QString& suffixes, const QString& sketch,
                            const QStringList& items) {
            for (const QString& suffix : suffixes.split(' '))
                QTest::addRow("%s, %s", name, qPrintable(suffix)) << suffix << sketch << items;
        };
        row("headers that mislead", "docx xlsx hwpx csv pdf",
            "ID|ReqID|Requirement|Description\n4711|FAN-1|Start|The fan starts within 2 s of the "
            "request.\n4712|FAN-2|Stop|The fan stops when the lid opens. Rationale: fingers.",
            {"FAN-1: The fan starts within 2 s of the request.", "FAN-2: The fan stops when the lid opens."});
        row("title, sections and a legend", all,
            "Fan specification|<|<\nAuthor|Lab|\n||\nNo|Requirement Text|Priority\nCooling|<|<\n1.1|The fan shall "
            "run.|High\n1.10|The fan shall stop.|Low\n||\nLegend: High comes first||",
            {"1.1: The fan shall run.", "1.10: The fan shall stop."});
        row("a Korean sheet", all,
            "요 구 사 항 정 의 서|<|<|<|<\n프로젝트명|도서관|작성자|개발팀|\nNo|구분|요구사항 ID|요구사항명|상세 "
            "설명\n1|회원|REQ_001|가입|이메일로 가입할 수 있다.\n2|^|REQ_002|탈퇴|언제든지 탈퇴할 수 있다.",
            {"REQ_001: 이메일로 가입할 수 있다.", "REQ_002: 언제든지 탈퇴할 수 있다."});
        row("a group's id and the row's", all,
            "요구사항 ID|요구사항명|기능 ID|기능명|기능 설명\nR1|대출|R1_F1|신청|도서 대출을 신청\n^|^|R1_F2|연장|대출 "
            "기간을 연장\nR2|반납|R2_F1|접수|반납한 도서를 접수",
            {"R1_F1: 도서 대출을 신청", "R1_F2: 대출 기간을 연장", "R2_F1: 반납한 도서를 접수"});
        row("two header rows", merging,
            "번호|분류|<|요구사항|<|비고\n^|대분류|소분류|명칭|내용|^\nA-1|회원|가입|이메일 가입|이메일 주소로 "
            "가입한다|\nA-2|^|탈퇴|회원 탈퇴|비밀번호를 확인하고 탈퇴한다|협의",
            {"A-1: 이메일 주소로 가입한다", "A-2: 비밀번호를 확인하고 탈퇴한다"});
        row("no ids", all,
            "대분류|기능명|기능 설명|우선순위\n회원|로그인|아이디와 비밀번호로 로그인|상\n|로그아웃|세션을 끝내고 첫 "
            "화면으로 이동|중",
            {"?: 아이디와 비밀번호로 로그인", "?: 세션을 끝내고 첫 화면으로 이동"});
        row("English headers over Korean", "docx xlsx hwpx csv",
            "RQ-ID|화면명|요구사항명|요구사항 내용|날짜|진행사항|버전명\nRQ-0001|홈|배너|배너를 5초마다 "
            "넘긴다|2024-01-02|반영|0.1\nRQ-0002|홈|검색|제목으로 도서를 찾는다|2024-01-02|미반영|0.1",
            {"RQ-0001: 배너를 5초마다 넘긴다", "RQ-0002: 제목으로 도서를 찾는다"});
        row("lines under a merged id", merging,
            "요구사항 ID|요구사항명|요구사항 내용\nFR-01|예약|- 좌석을 고른다\n^|^|- 예약을 확정한다\nFR-02|취소|- "
            "예약을 취소한다",
            {"FR-01: - 좌석을 고른다\n- 예약을 확정한다", "FR-02: - 예약을 취소한다"});
        row("functional and other requirements", merging,
            "요구사항 ID|요구사항명|설명\nFR-01|예약|좌석을 골라 예약한다\nFR-02|취소|예약을 바로 "
            "취소한다\n===\nID|항목|내용\nNFR-01|성능|응답은 2초 이내여야 한다\n===\n버전|일자|변경 "
            "내용|작성자\n1.0|2024-01-02|처음 작성함|개발팀\n1.1|2024-02-02|예약 기능 추가|개발팀",
            {"FR-01: 좌석을 골라 예약한다", "FR-02: 예약을 바로 취소한다", "NFR-01: 응답은 2초 이내여야 한다"});
        const QString card = "요구사항 분류|<|기능 요구사항\n요구사항 고유번호|<|SFR-00%1\n요구사항 명칭|<|대출 "
                             "관리\n요구사항¶상세설명|정의|대출 기능의 정의\n^|세부¶내용|○ 대출을 %1건 신청할 수 "
                             "있어야 함¶○ 연체 알림 제공\n산출정보|<|설계서";
        const QStringList cards{"SFR-001: ○ 대출을 1건 신청할 수 있어야 함\n○ 연체 알림 제공",
                                "SFR-002: ○ 대출을 2건 신청할 수 있어야 함\n○ 연체 알림 제공"};
        row("a tender", merging,
            "구분|설명|ID 부여규칙|요구사항 수\n기능 요구사항|목표 시스템의 기능을 "
            "기술|SFR-000|2\n합계|<|<|2\n===\n구분|고유번호|요구사항 명칭\n기능|SFR-01|대출 관리\n^|SFR-02|대출 "
            "관리\n===\n"
                + card.arg(1) + "\n===\n" + card.arg(2),
            cards);
        row("many cards in one table", all, card.arg(1) + '\n' + card.arg(2), cards);
        row("a card with two pairs a row", merging,
            "요구사항 번호|PER-01|요구사항 유형|성능\n요구사항명|응답 시간|응낙수준|필수\n요구사항 내용|조회는 3초 "
            "안에 끝나야 한다.|<|<",
            {"PER-01: 조회는 3초 안에 끝나야 한다."});
        row("a card that opens with its id", merging, "SER-001|<\n요구사항명|암호화\n내용|비밀번호는 암호화하여 저장",
            {"SER-001: 비밀번호는 암호화하여 저장"});
        row("a card with its label above", merging,
            "요구사항 ID|DAR-001\n요구사항 명|이관\n상세 내용|<\n기존 자료를 빠짐없이 옮겨야 한다.|<",
            {"DAR-001: 기존 자료를 빠짐없이 옮겨야 한다."});
        row("titles only", "xlsx csv",
            "요구사항 ID|요구사항명|담당자\nU-01|회원 가입 기능|개발팀\nU-02|비밀번호 찾기 기능|개발팀",
            {"U-01: 회원 가입 기능", "U-02: 비밀번호 찾기 기능"});
        row("functions by their titles", "docx hwpx",
            "구분|기능명|설명\n회원|로그인|아이디로 들어온다\n회원|로그아웃|세션을 끝낸다",
            {"?: 아이디로 들어온다", "?: 세션을 끝낸다"});
        row("one-word statements", all,
            "유형|요구사항 식별자|요구사항|중요도\n기능|FR 001|회원가입|상\n기능|FR 002|로그인|상",
            {"FR 001: 회원가입", "FR 002: 로그인"});
        row("lines under an id that is not merged", all,
            "요구사항 ID|요구사항명|요구사항 내용\nREQ-01 (추가)|가입|1. 아이디 입력\n||2. 암호 입력\nREQ-02|탈퇴|1. "
            "사유 입력",
            {"REQ-01: 1. 아이디 입력\n2. 암호 입력", "REQ-02: 1. 사유 입력"});
        row("patterns of ids", all, "요구사항 ID|설명\nSRS-NET-xxx|통신에 관한 것\nSRS-WEB-xxx|화면에 관한 것", {});
        row("tests", all,
            "ID|Description|Expected result\nTC-1|Open the lid and wait|The fan stops\nTC-2|Close the lid and wait|The "
            "fan runs",
            {});
        row("a glossary", "docx hwpx md", "용어|설명\n대출|도서를 빌리는 일\n연체|기한을 넘긴 상태", {});
    }

    void layouts()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, sketch);
        const Folder folder{{"a." + suffix, fileFromSketch(suffix, sketch)}};
        const ReviewPtr review = folder.open("a." + suffix)->review();
        QVERIFY(review->errors().isEmpty());
        QTEST(itemsOf(*review), "items");
    }

    void csvAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "ID,Requirement\nFR-1,\"팬은 멈추고, 기다려야 한다.\"\nFR-2,The fan shall run.\n";
        const auto with = [&](const char* before, const char* after) { return QString(clean).replace(before, after); };
        const QString semicolons = "ID;Requirement\nFR-1;팬은 멈추고, 기다려야 한다.\nFR-2;The fan shall run.\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("semicolons") << semicolons.toUtf8();
        QTest::newRow("a line that names the separator") << ("sep=;\n" + semicolons).toUtf8();
        QTest::newRow("a title with commas") << ("Fans, lids, and more\n;\n" + semicolons).toUtf8();
        QTest::newRow("tabs in UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(semicolons).replace(';', '\t')));
        QTest::newRow("empty rows") << with("\n", "\r\n,\r\n\r\n").toUtf8();
        QTest::newRow("old Mac") << with("\n", "\r").toUtf8();
        QTest::newRow("letter case") << with("ID,Requirement", " id , REQUIREMENT").toUtf8();
        QTest::newRow("decomposed") << clean.normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("CP949") << run("iconv", {"-f", "UTF-8", "-t", "CP949"}, clean.toUtf8()).out;
    }

    void csvAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(itemsOf(*Folder{{"A.CSV", bytes}}.review()),
                 QStringList({"FR-1: 팬은 멈추고, 기다려야 한다.", "FR-2: The fan shall run."}));
    }

    void aMappingCorrectsTheGuess()
    {
        const Folder folder{
            {"a.xlsx", fileFromSketch("xlsx", "Key|Old|New\nFR-1|The fan shall run when it is hot.|Runs above 30 "
                                              "°C.\n===\nID|Text\nFR-2|The lid shall close.")}};
        QCOMPARE(itemsOf(*folder.review()),
                 QStringList({"FR-1: The fan shall run when it is hot.", "FR-2: The lid shall close."}));
        folder.write("shallot.yaml",
                     "mappings:\n  'a.xlsx#Sheet1': {statement: New}\n  'a.xlsx#Sheet2': {skip: true}\n");
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: Runs above 30 °C."});
    }

    void attributesAndPlacesComeAlong()
    {
        const ReviewPtr review =
            Folder{
                {"a.xlsx",
                 fileFromSketch(
                     "xlsx", "ID|Group|Text|Parent\nFR-1|Air|The fan shall run.|\nFR-2|^|The fan should stop.|FR-1")}}
                .review();
        const Item& item = review->project().document(0).items.last();
        QCOMPARE(item.value(u"Group"), "Air");
        QCOMPARE(item.value(u"Parent"), "FR-1");
        QCOMPARE(review->locationOf(*findingOf(*review, "P2")).shown(), "a.xlsx:Sheet1!C3");
    }

    void eachKoreanBulletIsAStatement()
    {
        const auto excerptsIn = [](const QString& cell) {
            const ReviewPtr review =
                Folder{{"a.csv", fileFromSketch("csv", "요구사항 ID|내용\nSFR-001|" + cell)}}.review();
            QStringList excerpts;
            for (const Finding& finding : review->findings()) {
                if (finding.rule()->id == "KO-ENDING" || finding.rule()->id == "KO-SPLIT")
                    excerpts << finding.rule()->id + ' ' + finding.excerpt();
            }
            return excerpts;
        };
        QCOMPARE(excerptsIn("○ 서버는 기록을 지워야 한다.¶○ 서버는 알림을 보내야 한다.¶○연체 알림 제공"),
                 QStringList{"KO-ENDING 제공"});
        QCOMPARE(excerptsIn("○ 대출¶- 서버는 대출을 기록한다.¶- 서버는 기한을 알려야 한다."),
                 QStringList{"KO-ENDING 기록한다"});
        QCOMPARE(excerptsIn("○ 서버는 다음 값을 저장해야 한다.¶- 대출 일자¶- 반납 예정¶※ 협의 후 확정"), QStringList());
    }
};

SHALLOT_SUITE(TestTables)

} // namespace shallot::test

#include "test_tables.moc"
