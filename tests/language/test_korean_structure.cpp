#include "tests/support/folder.h"
#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestKoreanStructure : public QObject {
    Q_OBJECT

    static Analysis analysed(const QString& text) { return analyse({text, {}}, Lexicon::builtIn()); }
    static void add(const char* name, const char* text, const char* expected)
    {
        QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
    }
    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void cutsSentences_data()
    {
        addColumns();
        add("marks", "￮ 문 개방\n➀ 등 점등\n1-1. 값 기록\n가. 팬 구동\n— 종 타종\nㅇ벨 확인\n(나) 창 폐쇄",
            "문 개방|등 점등|값 기록|팬 구동|종 타종|벨 확인|창 폐쇄");
        add("a mark before Latin", "①API 제공\n-DB 백업", "API 제공|DB 백업");
        add("no marks", "-20℃에서 기동해야 한다.\n1.5 초마다 울려야 한다.",
            "-20℃에서 기동해야 한다.|1.5 초마다 울려야 한다.");
        add("a number alone", "1.\n1-1. 문을 연다.", "문을 연다.");
        add("bullets in a line", "• 재고 조회 • 재고 수정", "재고 조회|재고 수정");
        add("a middle dot", "재고를 조회 • 수정해야 한다.", "재고를 조회 • 수정해야 한다.");
        add("numbers in a line", "1. 주문 접수 2. 재고 확인 3. 출고 지시", "주문 접수|재고 확인|출고 지시");
        add("a date", "보고서를 2025. 3. 1. 까지 내야 한다.", "보고서를 2025. 3. 1. 까지 내야 한다.");
        add("a message", "앱은 ‘품절입니다. 다시 고르세요’를 표시한다.",
            "앱은 ‘품절입니다. 다시 고르세요’를 표시한다.");
        add("no full stop", "문을 열어야 함 경보를 울려야 함", "문을 열어야 함|경보를 울려야 함");
        add("after a particle", "앱은 주문 내역을\n표시해야 한다.", "앱은 주문 내역을\n표시해야 한다.");
        add("after an adnominal", "앱은 취소된\n주문을 숨긴다.", "앱은 취소된\n주문을 숨긴다.");
        add("after a connective", "버튼을 누르면\n창을 닫는다.", "버튼을 누르면\n창을 닫는다.");
        add("within a word", "앱은 알림 메\n시지를 보낸다.", "앱은 알림 메\n시지를 보낸다.");
        add("before a suffix", "업체는 계획을 제출\n하여야 함", "업체는 계획을 제출\n하여야 함");
        add("within brackets", "알림(문자, 전자\n우편)을 보낸다.", "알림(문자, 전자\n우편)을 보낸다.");
        add("nouns that end like particles", "응답 속도\n검사 결과\n품목 추가\n재고 조회",
            "응답 속도|검사 결과|품목 추가|재고 조회");
        add("never into a bullet", "앱은\n- 창을 닫는다.", "앱은|창을 닫는다.");
    }

    void cutsSentences()
    {
        QFETCH(QString, text);
        const Analysis analysis = analysed(text);
        QStringList sentences;
        for (const Sentence& sentence : analysis.sentences)
            sentences << sentence.textOf(sentence.all()).toString();
        QTEST(sentences.join(u'|'), "expected");
    }

    // A statement's number, "-" for an entry of a list and "." for commentary.
    void assignsRoles_data()
    {
        addColumns();
        add("headings", "○ 재고 자료 관리\n- 앱은 재고를 센다.\n- 재고를 매일 백업\n○ 보안\n- 암호를 바꿀 것", ".01.2");
        add("a label line", "상세사항\n앱은 재고를 센다.", ".0");
        add("each line", "앱은 재고를 센다.\n재고를 고칠 수 있다.\n재고를 매일 백업", "012");
        add("one paragraph", "앱은 재고를 센다. 앱은 주문을 받는다.", "00");
        add("a bullet after a demand", "앱은 재고를 세어야 한다.\n- 주문을 받는다.", "01");
        add("a note", "○ 앱은 재고를 센다\n※ 반품 제외\n- 수량을 기록함\n- 단가를 기록함", "0.12");
        add("a note that binds", "○ 앱은 재고를 센다\n※ 반품은 따로 기록하여야 함", "01");
        add("a note's own list", "앱은 재고를 센다.\n비고:\n- 창고는 둘로 나눈다.", "0..");
        add("a proviso", "앱은 재고를 센다. 단, 휴일에는 건너뛴다.", "01");
        add("an announced list", "앱은 다음과 같은 기능을 제공한다.\n- 월별 재고 조회\n- 주문을 취소하는 기능", "0--");
        add("a list with its lead-in's mark", "- 아래와 같이 보고한다.\n- 주간 실적 집계\n- 앱은 재고를 센다.", "0-1");
        add("a bare list", "앱은 품목을 표시한다.\n- 이름\n- 최근 판매 기록", "0--");
        add("conditions", "다음 조건을 모두 만족할 때, 앱은 문을 연다.\n- 열쇠를 꽂는다.\n- 전원이 있다.", "0--");
        add("a fact", "창고는 본사 소유이다. 앱은 재고를 센다.", ".0");
        add("a reason", "앱은 재고를 센다. 분실이 잦기 때문이다.", "0.");
        add("an example", "앱은 재고를 센다.\n예) 볼트를 센다.", "0.");
        add("a warning", "앱은 재고를 센다. 오차가 발생할 수 있다.", "0.");
        add("a value", "앱은 재고를 센다.\n주기는 10분이다.", "01");
        add("brackets", "앱은 재고를 센다.\n(반품 제외)", "0.");
        add("nothing demands", "메뉴 구성\n- 첫 화면\n- 게시판", "0--");
    }

    void assignsRoles()
    {
        QFETCH(QString, text);
        const Analysis analysis = analysed(text);
        QString roles;
        for (const Sentence& sentence : analysis.sentences) {
            const QString other = sentence.role == SentenceRole::ListEntry ? "-" : ".";
            roles += sentence.role == SentenceRole::Obligation ? QString::number(sentence.statement) : other;
        }
        QTEST(roles, "expected");
    }

    void aSubjectAndItsValueAreNoId()
    {
        const Folder folder{{"a.md",
                             "차속이 30 km/h일 때, 문을 잠가야 한다.\n\n차속이 60 km/h일 때, 창을 닫아야 한다.\n\n"
                             "차속이 90 km/h일 때, 종을 울려야 한다.\n"}};
        QCOMPARE(folder.review()->project().item({0, 0}).text(), "차속이 30 km/h일 때, 문을 잠가야 한다.");
    }

    void rewritesEachStatement_data()
    {
        addColumns();
        add("a card", "○ 전원 관리\n- BCM은 전압을 기록한다.\n※ 상온 기준\n- BCM은 전류를 기록함",
            "○ 전원 관리\n- BCM은 전압을 기록해야 한다.\n※ 상온 기준\n- BCM은 전류를 기록해야 한다");
        add("a proviso", "BCM은 전압을 기록한다. 다만 BCM은 오류 값을 삭제한다.",
            "BCM은 전압을 기록해야 한다. 다만 BCM은 오류 값을 삭제해야 한다.");
    }

    void rewritesEachStatement()
    {
        QFETCH(QString, text);
        const SentenceReport report = reportOn(text);
        QTEST(report.rewrite.join(u'|'), "expected");
        QVERIFY(
            std::ranges::none_of(report.findings, [](const Finding& one) { return one.rule()->id == u"KO-SPLIT"; }));
    }
};

SHALLOT_SUITE(TestKoreanStructure)

} // namespace shallot::test

#include "test_korean_structure.moc"
