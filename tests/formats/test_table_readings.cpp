#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace shallot::test {

// Which reading of a table is taken, and which of a document's tables count.
class TestTableReadings : public QObject {
    Q_OBJECT

    static ReviewPtr reviewOfSketch(const QString& suffix, const QString& sketch, const QByteArray& config = {})
    {
        const Folder folder{{"a." + suffix, fileFromSketch(suffix, sketch)}};
        if (!config.isEmpty())
            folder.write("shallot.yaml", config);
        return folder.open("a." + suffix)->review();
    }

    static QStringList unreadIn(const Review& review, UnreadReason reason)
    {
        QStringList texts;
        const Document& document = review.project().document(0);
        for (const Unread& unread : document.unread) {
            if (unread.reason == reason)
                texts << (unread.text.isEmpty() ? unread.source.of(document.source().text()).toString() : unread.text);
        }
        return texts;
    }

    static QString heading(const QString& text) { return wordParagraph(text, "<w:outlineLvl w:val='1'/>"); }

    static QString tableOfSketch(const QString& sketch)
    {
        const QString xml = entryOf(fileFromSketch("docx", sketch), "word/document.xml");
        const qsizetype begin = xml.indexOf("<w:tbl>");
        return xml.sliced(begin, xml.lastIndexOf("</w:tbl>") + 8 - begin);
    }

    static QStringList itemsInWord(const QString& body)
    {
        return itemsOf(*Folder{{"a.docx", wordFile(body)}}.open("a.docx")->review());
    }

private slots:
    void useCasesCountOnlyWhereNothingElseStatesTheFunctions()
    {
        const QString useCase =
            tableOfSketch("Number|01\nSummary|The cook sets a time\nPrimary actor|Cook\nTrigger|A key");
        QCOMPARE(itemsInWord(useCase), QStringList{"01: The cook sets a time"});
        QCOMPARE(itemsInWord(wordParagraph("FR-1: It shall ring.") + useCase), QStringList{"FR-1: It shall ring."});
    }

    void theFunctionsOfADesignAreNoRequirements()
    {
        QCOMPARE(
            itemsInWord(heading("Design")
                        + tableOfSketch("Function|Description\nOV_Init|Must be called first.\nOV_Run|Runs the loop.")
                        + heading("Requirements") + tableOfSketch("ID|Requirement\nOV-01|It shall heat.")),
            QStringList{"OV-01: It shall heat."});
    }

    void aTraceTableQuotesAnotherDocument()
    {
        QString body = heading("Heating");
        for (int i = 1; i <= 5; ++i)
            body += wordParagraph(QString("SW-%1: It shall heat zone %1.").arg(i));
        const QString trace = tableOfSketch("Requirement|Description|Satisfied by\nSYS-1|The oven shall bake.|SW-1");
        QCOMPARE(itemsInWord(heading("Requirements traceability") + trace + body).size(), 5);
    }

    void layouts_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QStringList>("items");
        const auto row = [](const char* name, const QString& suffixes, const QString& sketch,
                            const QStringList& items) {
            for (const QString& suffix : suffixes.split(' '))
                QTest::addRow("%s, %s", name, qPrintable(suffix)) << suffix << sketch << items;
        };
        row("cells that read like labels", "xlsx docx",
            "요구사항 ID|요구사항 명|구분|기능 ID|기능 명|상세 설명\nA01|메뉴 상세 화면|메뉴 상세|A01-V01|사진 "
            "표시|메뉴의 사진을 "
            "표시\n^|^|접속|A01-R01|접속|아이디/암호가 맞으면 접속을 허용",
            {"A01-V01: 메뉴의 사진을 표시", "A01-R01: 아이디/암호가 맞으면 접속을 허용"});
        row("a card whose id has an odd label", "docx",
            "Access|Req_OV_1.1\nDescription|It shall heat.\nType|Functional", {"Req_OV_1.1: It shall heat."});
        row("names of groups among sentences", "xlsx",
            "Requirement\nUser actions\nIt shall heat the dish.\nIt shall light the dish.",
            {"?: It shall heat the dish.", "?: It shall light the dish."});
        row("a description that is the reason", "xlsx",
            "ID|Requirement|Description\nFR-1|It shall heat.|A cold dish is one that nobody should have to eat.\n"
            "FR-2|It shall ring.|The cook has other things to do in the meantime.",
            {"FR-1: It shall heat.", "FR-2: It shall ring."});
        row("a column of reasons", "xlsx",
            "ID|Goal (what)|Intent (why)\nFR-1|to set a time for it|to be able to leave the kitchen while it bakes",
            {"FR-1: to set a time for it"});
        row("a list of features", "xlsx",
            "프로젝트명|세탁소||\n|||\n범주|기능명|액터|담당\n접수|세탁물 접수증 발급|직원|가팀\n|완료 문자 발송|직원|",
            {"?: 세탁물 접수증 발급", "?: 완료 문자 발송"});
        row("blocks that repeat their header", "xlsx",
            "No|요구사항|구현기능\n1|접수|접수 시각을 장부에 저장\n||\nNo|요구사항|구현기능\n2|취소|접수를 장부에서 "
            "삭제\n^|조회|날짜별 접수 내역 표시",
            {"1: 접수 시각을 장부에 저장", "2: 접수를 장부에서 삭제", "2: 날짜별 접수 내역 표시"});
        row("a sheet that repeats them by screen", "xlsx",
            "요구ID|요구사항 설명\nUR-1|문을 열어야 한다\nUR-2|문을 닫아야 한다\nUR-3|문을 잠가야 "
            "한다\n===\n화면|ID|설명\n홈|UR-1|문을 열어야 "
            "한다\n홈|UR-2|문을 닫아야 한다\n설정|UR-1|문을 열어야 한다\n설정|UR-2|문을 닫아야 한다",
            {"UR-1: 문을 열어야 한다", "UR-2: 문을 닫아야 한다", "UR-3: 문을 잠가야 한다"});
        row("a sheet that tracks the work", "xlsx",
            "Requirement ID|Description\n1|Start the fan\n2|Stop the fan\n3|Log each start\n===\nRequirement ID|Task "
            "name|Details\n1|Start the fan|Wire it\n2|Stop the fan|Add it",
            {"1: Start the fan", "2: Stop the fan", "3: Log each start"});
        row("sheets that start their ids anew", "xlsx",
            "Req ID|Description\nR-1|The fan shall run.\nR-2|The fan shall stop.\n===\nReq ID|Description\nR-1|The lid "
            "shall open.\nR-2|The lid shall close.",
            {"R-1: The fan shall run.", "R-2: The fan shall stop.", "R-1: The lid shall open.",
             "R-2: The lid shall close."});
        row("a table without ids beside one with", "xlsx docx hwpx hwp odt",
            "요구사항 ID|설명\nFR-1|좌석을 골라 예약한다\nFR-2|예약을 바로 취소한다\n===\n요구항목|설명\n성능|검색 "
            "결과를 1초 안에 보여 준다",
            {"FR-1: 좌석을 골라 예약한다", "FR-2: 예약을 바로 취소한다", "?: 검색 결과를 1초 안에 보여 준다"});
        row("a table that goes on without its header", "xlsx docx hwpx hwp odt",
            "No|Requirement|Priority\n1|Start the fan on request|High\n2|Stop the fan at night|Low\n===\n3|Log each "
            "start of the fan|Low",
            {"1: Start the fan on request", "2: Stop the fan at night", "3: Log each start of the fan"});
        row("definitions lower on the sheet", "xlsx",
            "ID|Module|Description\n1|Air|The fan shall run.\n2|Air|The fan shall stop.\n||\n|Name|Description\n|Fan|a "
            "wheel that moves the air",
            {"1: The fan shall run.", "2: The fan shall stop."});
        row("a matrix lower on the sheet", "xlsx",
            "구분|항목|요구사항\n보안|암호|암호는 되돌릴 수 없는 형태로 바꾸어 저장하며 화면에 보이지 않게 "
            "한다\n보안|통신|서버와 단말 사이의 모든 구간은 인증서로 "
            "암호화하여 주고받도록 한다\n||\n권한|점장|직원\n환불|O|X\n접수|O|O",
            {"?: 암호는 되돌릴 수 없는 형태로 바꾸어 저장하며 화면에 보이지 않게 한다",
             "?: 서버와 단말 사이의 모든 구간은 인증서로 암호화하여 주고받도록 한다"});
        row("on its side", "xlsx docx",
            "ID|FR-1|FR-2\nTitle|Start|Stop\nDescription|The fan starts at once.|The fan stops at night.",
            {"FR-1: The fan starts at once.", "FR-2: The fan stops at night."});
        row("several in one cell of a form", "docx hwpx hwp odt",
            "개요|공을 받는 놀이\n기능 요구사항|[F-01] 단추를 누르면 시작한다.¶[F-02] 공을 놓치면 끝난다.",
            {"F-01: 단추를 누르면 시작한다.", "F-02: 공을 놓치면 끝난다."});
        row("a card that goes on in the next table", "docx hwpx hwp odt",
            "요구사항 고유번호|SFR-001\n요구사항 명칭|접수\n정의|접수 기능\n===\n세부 내용|○ 접수증을 발급해야 "
            "함\n산출정보|설계서",
            {"SFR-001: ○ 접수증을 발급해야 함"});
        row("a card that says its id again", "docx hwpx hwp odt",
            "요구사항 번호|SFR-001\n요구사항 명칭|접수\n세부 내용|접수증 발급\n요구사항 번호|SFR-001\n요구사항 "
            "명칭|접수\n세부내용|완료 문자 발송",
            {"SFR-001: 접수증 발급\n완료 문자 발송"});
        row("a title block over each header", "xlsx docx",
            "작성자|가팀|1쪽\n번호|요구사항명|상세내용\n1-1|접수|접수증을 "
            "발급한다.\n작성자|가팀|2쪽\n번호|요구사항명|상세내용\n2-1|알림|문자를 보낸다.",
            {"1-1: 접수증을 발급한다.", "2-1: 문자를 보낸다."});
        row("cards without ids", "docx hwpx hwp odt",
            "요구사항 분류|기능 요구사항\n요구사항 명칭|접수\n세부 내용|접수증 발급\n요구사항 분류|기능 "
            "요구사항\n요구사항 명칭|알림\n세부 내용|완료 문자 발송",
            {"?: 접수증 발급", "?: 완료 문자 발송"});
        row("a card whose id shares the row of its class", "docx hwp",
            "요구사항 분류|기능 요구사항|요구사항 고유번호|FUR-001\n요구사항 명칭|접수|<|<\n세부 내용|접수증을 "
            "발급해야 함|<|<",
            {"FUR-001: 접수증을 발급해야 함"});
        row("a card that names its class twice", "docx hwp",
            "요구사항 분류|공통\n요구사항 고유번호|ADR-001\n요구사항 명칭|분석\n요구사항 분류|설계\n세부 내용|연동 "
            "대상 분석",
            {"ADR-001: 연동 대상 분석"});
        row("an id beside the wrong label", "docx hwp",
            "요구사항 분류|ECR-012\n요구사항 고유번호|장비 요구사항\n요구사항 명칭|서버\n세부 내용|중계 서버 도입",
            {"ECR-012: 중계 서버 도입"});
        row("an id beside a repeated label", "docx hwp",
            "요구사항 분류|SIR-003\n요구사항 분류|인터페이스\n요구사항 명칭|메뉴\n요구 사항 상세|메뉴를 쉽게 구성해야 "
            "함",
            {"SIR-003: 메뉴를 쉽게 구성해야 함"});
        row("a use case's steps", "docx hwpx hwp odt",
            "설명|옷을 맡긴다.|<\n기본 흐름|B01|손님은 옷을 낸다.\n^|B02|직원은 접수증을 준다.", {});
        row("stakeholders", "docx xlsx",
            "Stakeholder|Description\nOwner|Pays for the fan and runs it.\nFitter|Puts the fan in and mends it.", {});
        row("a lead-in over rows", "xlsx csv",
            "ID|Requirement\nFR-1|The fan shall stop when:\nFR-1.1|the lid is open\nFR-1.2|the air is cold\nFR-2|The "
            "fan shall run.",
            {"FR-1: The fan shall stop when:\nthe lid is open\nthe air is cold", "FR-2: The fan shall run."});
        row("headings among the rows", "xlsx csv",
            "ID|Requirement|Type\n1|Cooling|\n1.1|The fan shall run.|Functional\n1.2|The fan shall "
            "stop.|Functional\n1.3|Lids and their hinges|Heading",
            {"1.1: The fan shall run.", "1.2: The fan shall stop."});
    }

    void layouts()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, sketch);
        QTEST(itemsOf(*reviewOfSketch(suffix, sketch)), "items");
    }

    void aTenderHasOnlyItsCards()
    {
        QString sketch = "구 분|ID|설 명|건수\n기능 요구사항|SFR|목표 시스템이 수행할 기능에 대한 요구사항|8\n===\n"
                         "구분|고유번호|설명\n기능 요구사항|SFR|목표 시스템의 기능에 대한 요구사항\n성능 "
                         "요구사항|PER|처리 속도에 대한 요구사항\n===\n"
                         "ID|요구사항명\nSFR-001|접수 묶음";
        for (int number = 1; number <= 8; ++number)
            sketch += QString("\n===\nSFR-001-0%1|접수 %1\n정의|접수 기능 %1\n세부 내용|접수증 %1종을 발급해야 함")
                          .arg(number);
        sketch += "\n===\n항목|작성 방법\n1. 일반 현황|제안사의 연혁을 제시하여야 한다.\n2. 기능 요구사항|구현 방안을 "
                  "제시하여야 한다.";
        const ReviewPtr review = reviewOfSketch("hwp", sketch);
        QCOMPARE(itemsOf(*review).filter("접수증").size(), 8);
        QCOMPARE(itemsOf(*review), itemsOf(*review).filter("접수증"));
        QVERIFY(std::ranges::count(review->project().document(0).unread, UnreadReason::MissingCard, &Unread::reason)
                == 0);
    }

    void anIndexNamesACardThatIsMissing()
    {
        const QString card =
            "\n===\n요구사항 고유번호|SFR-00%1\n요구사항 명칭|기능 %1\n세부 내용|접수증 %1장을 발급해야 함";
        const ReviewPtr review =
            reviewOfSketch("hwpx", "고유번호|요구사항 명칭\nSFR-01|기능 1\nSFR-02|기능 2\nSFR-03|완료 알림"
                                       + card.arg(1) + card.arg(2));
        QCOMPARE(itemsOf(*review).size(), 2);
        QCOMPARE(unreadIn(*review, UnreadReason::MissingCard), QStringList{"SFR-03 완료 알림"});
    }

    void aSecondColumnOfObligationsIsReported()
    {
        const QString sketch = "ID|Requirement|%1\nFR-1|The fan shall run when it is hot.|It shall hum.\nFR-2|The fan "
                               "shall stop when it is cold.|It shall rest.";
        QCOMPARE(unreadIn(*reviewOfSketch("xlsx", sketch.arg("Limits")), UnreadReason::LeftOverColumn),
                 QStringList{"Limits: It shall hum."});
        QCOMPARE(unreadIn(*reviewOfSketch("xlsx", sketch.arg("Rationale")), UnreadReason::LeftOverColumn),
                 QStringList());
    }

    void onlyADoubtfulGuessGetsANotice()
    {
        const auto isUncertain = [](const QString& sketch) {
            return reviewOfSketch("xlsx", sketch)->project().document(0).tables.first().isUncertain;
        };
        QVERIFY(!isUncertain("ID|내용|우선순위\nMAIN_01|첫 화면에 공지 표시|상\nMAIN_02|공지를 누르면 본문 표시|하"));
        QVERIFY(isUncertain("ID|Was|Warum\nFR-1|Lüfter startet bei Hitze|Der Motor wird sonst heiß\nFR-2|Lüfter hält "
                            "nachts an|Die Nachbarn schlafen dann gern"));
    }

    void proseKeepsASectionOfItsOwn()
    {
        const Folder folder{
            {"a.docx",
             wordFile(heading("Functional Requirements") + wordParagraph("Readers should note the ids.")
                      + tableOfSketch("ID|Requirement\nFR-1|The fan shall run.\nFR-2|The fan shall stop.")
                      + heading("Non-functional Requirements") + wordParagraph("The fan shall weigh 2 kg."))}};
        QCOMPARE(itemsOf(*folder.review()), QStringList({"FR-1: The fan shall run.", "FR-2: The fan shall stop.",
                                                         "?: The fan shall weigh 2 kg."}));
    }

    void cardsUnderNumberedHeadings()
    {
        const QString card = tableOfSketch("Title|Start\nDescription|The fan starts on request\nPriority|High");
        const auto itemsUnder = [&](const QString& section) {
            return itemsOf(*Folder{{"a.docx", wordFile(heading("3.1 " + section) + heading("3.1.1 Start") + card)}}
                                .open("a.docx")
                                ->review());
        };
        QCOMPARE(itemsUnder("Functional Requirements"), QStringList{"3.1.1: The fan starts on request"});
        QCOMPARE(itemsUnder("Ideas"), QStringList());
    }

    void numbersGiveParents()
    {
        const ReviewPtr review = reviewOfSketch("csv", "ID|Requirement\nA1|The fan shall run.\nA1.1|It shall "
                                                       "hum.\nA12|The lid shall close.\nA2.1|It shall click.");
        QStringList parents;
        review->project().forEachItem([&](ItemRef, const Item& item) { parents << item.parent; });
        QCOMPARE(parents, QStringList({"", "A1", "", ""}));
    }

    void aMappingFiltersRows_data()
    {
        QTest::addColumn<QByteArray>("filter");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<int>("notices");
        QTest::newRow("one value, merged down") << QByteArray("only: {State: agreed}") << "FR-1 FR-2" << 0;
        QTest::newRow("by letter") << QByteArray("only: {C: [Draft, '']}") << "FR-3 FR-4" << 0;
        QTest::newRow("all but") << QByteArray("except: {State: [Draft]}") << "FR-1 FR-2 FR-4" << 0;
        QTest::newRow("both") << QByteArray("only: {State: Agreed}, except: {ID: FR-2}") << "FR-1" << 0;
        QTest::newRow("no such column") << QByteArray("only: {Phase: One}") << "FR-1 FR-2 FR-3 FR-4" << 1;
    }

    void aMappingFiltersRows()
    {
        QFETCH(QByteArray, filter);
        const ReviewPtr review =
            reviewOfSketch("xlsx",
                           "ID|Requirement|State\nFR-1|The fan shall run.|Agreed\nFR-2|The fan shall stop.|^\nFR-3|The "
                           "lid shall open.|Draft\nFR-4|The lid shall close.|",
                           "mappings:\n  'a.xlsx#Sheet1': {" + filter + "}\n");
        QStringList ids;
        review->project().forEachItem([&](ItemRef, const Item& item) { ids << item.id; });
        QTEST(ids.join(' '), "ids");
        QTEST(static_cast<int>(review->project().document(0).warnings.size()), "notices");
        QVERIFY(review->project().document(0).unread.isEmpty());
    }

    void aMappingFiltersReqIfObjects()
    {
        const Folder folder{{"a.reqif", reqIfFile({"The fan shall run.", "The fan shall stop."})},
                            {"shallot.yaml", "mappings:\n  a.reqif: {except: {ReqIF.ForeignID: FR-1}}\n"}};
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-2: The fan shall stop."});
    }
};

SHALLOT_SUITE(TestTableReadings)

} // namespace shallot::test

#include "test_table_readings.moc"
