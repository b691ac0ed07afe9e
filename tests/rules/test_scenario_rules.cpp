#include "core/kinds/scenario/feature.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

#include "core/gate/overlaps.h"

namespace shallot::test {

class TestScenarioRules : public QObject {
    Q_OBJECT

    // "given|when|then", or whole steps with their keywords.
    static QByteArray featureOf(const QString& steps)
    {
        const QStringList three = steps.split('|');
        return featureWith(
            steps.contains('\n') ? steps : QString("Given %1\nWhen %2\nThen %3").arg(three[0], three[1], three[2]));
    }

    static QString faultsOf(const Folder& folder)
    {
        QStringList faults;
        const ReviewPtr review = folder.review();
        for (const Finding& finding : review->findings()) {
            if (finding.where.item >= 0 && finding.rule()->id != "SCN-NEGATIVE")
                faults << (finding.rule()->id.mid(4) + ' ' + finding.variant()).trimmed();
        }
        return faults.join(", ");
    }

private slots:
    void findsEachFaultOnce_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("faults");
        const QString outline = "When I set <t> degrees\nThen the display shows \"<s>\"\nExamples:\n| t | s |\n";
        QString matrix = outline;
        for (int row = 0; row < 20; ++row)
            matrix += QString("| %1 | %1 C |\n").arg(row);
        const QString twice = "Given the door is shut\nWhen I start the oven\nThen the fan is on\nScenario: Again\n";
        const QList<std::pair<QString, QString>> rows{
            {"a tray|I ask for the timer|a response is returned", "VACUOUS existence"},
            {"a tray|I start the oven|everything works", "VACUOUS"},
            {"the door is locked|the guard looks at the panel|the door is locked", "VACUOUS already"},
            {"a book with the title \"Emma\" exists|the librarian reads the book|the title is \"Emma\"",
             "VACUOUS echo"},
            {"a muted oven|the timer ends|no notification is sent", "VACUOUS non-event"},
            {outline + "| 50 | Hot |\n| 90 | Hot |", "VACUOUS constant"},
            {"회원이 있다|회원이 포인트를 조회한다|응답이 온다", "VACUOUS existence"},
            {"a tray|I start the oven|the private field m_hot is set", "OBSERVABLE"},
            {"an upload|the tester sleeps for 5 seconds|the file is listed", "TIME"},
            {"메일이 대기 중이다|5초를 기다린다|메일이 1통 있다", "TIME"},
            {"Go and Rust files|the tool detects languages|the first language is \"Go\"", "ORDER"},
            {"one seat is left|Ann and Bob book it at the same time|Ann gets the seat", "CONCURRENCY"},
            {"a missing page|the client requests it|the status is 404 or 410", "THEN-OR"},
            {"재고가 없다|고객이 주문한다|주문이 취소되거나 보류된다", "THEN-OR"},
            {"the admin creates a project|the admin archives it|the archive holds 1 project", "GIVEN-ACTION"},
            {"운전자가 브레이크를 밟는다|운전자가 시동 버튼을 누른다|엔진이 켜진다", "GIVEN-ACTION"},
            {"the account from the previous scenario|I close it|the balance is 0", "INDEPENDENT"},
            {"When I start the oven\nAnd I open the door\nThen the fan is off", "ATOMIC chain"},
            {"When I start the oven\nAnd I print a label\nThen the oven is hot\nAnd the label says \"Rye\"",
             "ATOMIC own-outcome"},
            {"When 제빵사가 오븐을 켠다\nAnd 제빵사가 라벨을 인쇄한다\nThen 오븐이 뜨겁다\nAnd 라벨에 \"호밀\"이 "
             "찍힌다",
             "ATOMIC own-outcome"},
            {"When I start the oven\nAnd the fan should be on", "STEPS assertion"},
            {"When 제빵사가 오븐을 켠다\nAnd 팬이 돌아야 한다", "STEPS assertion"},
            {"When I list the trays\nThen the trays are, in order:\n| tray |\n| A |\n| B |", "ORDER unstated"},
            {"Given: a tray\nWhen I start the oven\nThen the fan is on", "STEPS"},
            {"Given a tray\nWhen I start the oven", "STEPS no-then"},
            {matrix, "OUTLINE matrix"},
            {twice + "Given the door is shut\nWhen I start the oven\nThen the fan is off", "CONFLICT"},
            {"a badge|the user taps the reader|the system processes the request", "VACUOUS"},
            {"a cart|I check out|the correct total is shown", "VACUOUS unstated"},
            {"a member with an active account|I pay the fee|the member's account is active", "VACUOUS already"},
            {"파일이 있다|사용자가 변환을 요청한다|별다른 문제가 없다", "VACUOUS"},
            {"a guest|the guest logs in|the isAuthenticated field is true", "OBSERVABLE likely"},
            {"장바구니가 비어 있다|고객이 상품을 담는다|CartRepository의 save가 호출된다", "OBSERVABLE likely"},
            {"two warnings|I open the list|the top entry is \"Oil\"", "ORDER unstated"},
            {"a counter at 0|thread A writes 1 while thread B writes 2|the counter is 2", "CONCURRENCY"},
            {"the gardener waters the bed|I open the log|the log holds 1 entry", "GIVEN-ACTION"},
            {"Maria books room 12|I open the plan|room 12 is taken", "GIVEN-ACTION"},
            {"재고가 1개이다|고객 A와 고객 B가 동시에 주문한다|고객 A의 주문이 성공한다", "CONCURRENCY"},
            {"a loop of jobs|I run the planner|the planner copes with the loop in a sensible way", "VACUOUS"},
            {"a loop of jobs|I run the planner|I expect the app to behave normally", "VACUOUS"},
            {"a tray|I start the oven|everything goes fine", "VACUOUS"},
            {"반죽이 쏠려 있다|제빵사가 믹서를 켠다|믹서가 알아서 적절히 대응한다", "VACUOUS"},
            {"a token|the client calls the API|the server processes the request normally", "VACUOUS unstated"},
            {"a manifest|I run the planner|it prints an exit code of some kind", "VACUOUS existence"},
            {"a manifest|I run the planner|the output should not be empty", "VACUOUS existence"},
            {"a loaf|I sell it|the receipt has a total", "VACUOUS unvalued"},
            {"a loaf|I sell it|I verify that at least one receipt is listed", "VACUOUS unvalued"},
            {"the file \"a.lock\" does not exist|I run `tidy`|the file \"a.lock\" should not exist", "VACUOUS already"},
            {"the shelf holds 30 loaves|the baker adds 20|the shelf holds at least 20 loaves", "VACUOUS already"},
            {"Given a file named \"a.ini\" with:\n\"\"\"\nheat=200\n\"\"\"\nWhen I run `bake`\n"
             "Then the file \"a.ini\" should contain \"heat=200\"",
             "VACUOUS implied"},
            {"a manifest|I run `plan --json`|\"truncated\" is false", "VACUOUS flag"},
            {"a manifest|I run `plan`|the output should not contain \"deprecated\"", "VACUOUS absence"},
            {"When I set <t> degrees\nThen the fan is on\nExamples:\n| t |\n| 50 |\n| 90 |", "VACUOUS same-outcome"},
            {"a tray|I start the oven|the stubbed HeatMeter receives read() once", "OBSERVABLE"},
            {"When I start the oven\nAnd pause - 5 sec(s)\nThen the fan is on", "TIME"},
            {"When I start the oven\nAnd I wait 5 seconds\nThen the fan is on within 9 seconds", "TIME settling"},
            {"a hot oven|5 minutes have passed|the fan is off", "TIME untold-clock"},
            {"a set of trays|I list them|\"A\" is listed before \"B\"", "ORDER"},
            {"three trays|I list them|I see \"B\" in the first row", "ORDER unstated"},
            {"a fan|two tills set the speeds 3 and 5 in parallel|the speed is 5", "CONCURRENCY"},
            {"Ines and Tom each hold a plan|both apply at the same instant|Ines gets the lock", "CONCURRENCY"},
            {"한 자리가 남아 있다|회원 갑과 회원 을이 동시에 예매한다|회원 갑의 예매가 확정된다", "CONCURRENCY"},
            {"a guest|I sign in|I should not see the shop or I should see a banner", "THEN-OR"},
            {"카드가 있다|점원이 카드를 연다|카드에 경로 또는 식별자가 보인다", "THEN-OR nouns"},
            {"관리자가 냉각 온도를 바꿉니다|관리자가 문을 닫습니다|온도는 3도입니다", "GIVEN-ACTION"},
            {"When I start the oven\nThen the fan is on\nWhen I empty the bin\nThen the bin is light", "ATOMIC"},
            {"When I visit the shop\nThen I see \"Rye\"\nWhen I buy a loaf\nThen I owe 3 EUR", "ATOMIC one-act"},
            {"When I delete the tray\nThen I am asked\nWhen I answer yes\nThen 0 trays are left", "ATOMIC one-act"},
            {"When I ask\nThen it costs 3\nGiven I am a guest\nWhen I ask\nThen it costs 3", "ATOMIC repeated"},
            {twice + "Given the door is shut\nWhen I try to start the oven\nThen the start is refused",
             "CONFLICT likely"},
            {"When I weigh it\nThen the scale is at 16 °C\nScenario: B\nWhen I weigh it\nThen the scale is at 12 °C",
             "CONFLICT"},
            {"When I weigh <n>\nThen the price is <p>\nExamples:\n| n | p |\n| 1 | 2 |\n| 1 | 3 |", "CONFLICT"},
            // Look-alikes.
            {"a path|I open it|the check should return allow", ""},
            {"a link|it drops|the pump retains its last committed setting", ""},
            {"When I ask\nThen I get the value of false\nScenario: B\nWhen I try\nThen I get the value of true", ""},
            {"When I load\nThen denied paths include \"a\"\nScenario: B\nWhen I load\nThen open paths include \"b\"",
             ""},
            {"a stopped server|I start the server|the server is running", ""},
            {"a loaf|Lena moves|Lena works in Finance", ""},
            {"a broken feed|I open it|the app handles the error by showing \"Offline\"", ""},
            {"the door is open and the lid is closed|I push it|the door is closed", ""},
            {"the delete dialog of tray \"A\" is open|I confirm|tray \"A\" is deleted", ""},
            {"my queue is \"A\", \"B\"|I drag \"B\" up|my queue is \"B\", \"A\"", ""},
            {"the limit is 30|I set the limit to 500|the limit is 30", ""},
            {"a rate limit|I call again|the reply tells me to wait 30 seconds", ""},
            {"a timer|I set it|the gap is 4 seconds", ""},
            {"a form|I send it|I see the error: Name was missing or invalid.", ""},
            {"the plan creates a bucket|I apply it|1 bucket is live", ""},
            {"children pay half|Maren buys a pass|she is charged 31 francs", ""},
            {"When I add \"Rye\"\nAnd I add \"Oat\"\nThen the cart holds 2 loaves", ""},
            {"When I ask\nThen the list includes 10\nScenario: B\nWhen I ask\nThen the list includes -10", ""},
            {"When I edit my post\nThen it is accepted\nScenario: B\nWhen I edit their post\nThen it is refused", ""},
            {"When I ask\nThen the fan is on\n@cold\nScenario: B\nWhen I ask\nThen the fan is off", ""},
            {"When I go\nThen I fill in \"a\"\nAnd I see \"Hi\"\nScenario: B\nWhen I go\nThen I fill in \"b\"\n"
             "And I do not see \"Hi\"",
             ""},
            {twice + "Given the fan is off\nAnd the door is open\nWhen I start the oven\nThen the fan is off", ""},
            {"When I go to the recipe page\nAnd I type \"Rye\"\nAnd I press Save\nThen the list holds \"Rye\"", ""},
            {"When I open the orders page\nAnd I cancel my order\nThen the order is void", ""},
            {"When 제빵사가 온도를 입력한다\nAnd 제빵사가 시작 버튼을 누른다\nThen 팬이 돈다", ""},
            {"When I add a tray\nAnd I specify that it should be greased\nThen the plan holds 1 tray", ""},
            {"When I list the trays\nThen the trays are, in order:\n| tray |\n| A |", ""},
            {"When I query:\n\"\"\"\nselect id from trays order by id\n\"\"\"\nThen the first tray is \"A\"", ""},
            {"a cold oven|I bake|I am warned that either the fuse or the coil is broken", ""},
            {"반죽이 없다|제빵사가 굽는다|밀가루 또는 물이 필요하다는 메시지가 표시된다", ""},
            {"When I weigh <n> twice\nThen I get:\n| same |\nAnd no tray moves\nExamples:\n| n |\n| 1 |\n| 2 "
             "|\nScenario: Other\nWhen I weigh 3 twice\nThen I get:\n| more |\nAnd no tray moves",
             ""},
            {"the printer reports low toner|I open the panel|the panel says \"Toner\"", ""},
            {"a cart|I fetch it|the response has the field totalPrice", ""},
            {twice + "Given the door is open\nWhen I start the oven\nThen the fan is off", ""},
            {outline + "| 50 | Warm |\n| 90 | Hot |", ""},
            {"a story with numbered rules|the gate runs|the story passes the intake gate", ""},
            {"a manifest in an excluded directory|the tool scans|the manifest is ignored", ""},
            {"an expired token|the client calls the API|an error is returned", ""},
            {"no book matches|the reader searches|0 results are returned", ""},
            {"a Python project|the tool runs the tests|it runs tox", ""},
            {"a door that is locked|a thief tries a wrong key|the door is locked", ""},
            {"products sorted by price|I open the list|the first product is \"Pen\"", ""},
            {"a form|I submit \"Ann\"|the first name is \"Ann\"", ""},
            {"a frozen clock|30 minutes pass|the session is expired", ""},
            {"a brake fault|the ECU detects it|the lamp lights within 200 ms", ""},
            {"one seat is left|Ann and Bob book it at the same time|exactly one booking is confirmed", ""},
            {"a balance of 100|I withdraw 20|the balance is 80 or more", ""},
            {"a guest|the guest opens the page|no name or address is shown", ""},
            {"비회원이다|비회원이 페이지를 연다|이름이나 주소가 표시되지 않는다", ""},
            {"the customer has added a kettle|the customer checks out|the total is 30 EUR", ""},
        };
        for (const auto& [steps, faults] : rows)
            QTest::newRow(qPrintable(steps.simplified().right(150))) << steps << faults;
    }

    void findsEachFaultOnce()
    {
        QFETCH(QString, steps);
        QTEST(faultsOf({{"a.feature", featureOf(steps)}}), "faults");
    }

    void aSettingSaysWhatAnAndIs()
    {
        const auto faultsWith = [](const QByteArray& value, const QString& steps) {
            return faultsOf(
                {{"shallot.yaml", "scenarios: {and_is_when: " + value + "}\n"}, {"a.feature", featureWith(steps)}});
        };
        QCOMPARE(faultsWith("false", "When I start the oven\nAnd I open the door\nThen the fan is off"), "");
        QCOMPARE(faultsWith("true", "When I type 50\nAnd I press Start\nThen the fan is on"), "ATOMIC and");
    }

    void scenariosOverlapWhereOneHasAllGivensOfTheOther()
    {
        QByteArray text = "Feature: Oven\n";
        for (const auto& [givens, fan] : QList<std::pair<QByteArray, QByteArray>>{{"Given a tray\nAnd a timer\n", "on"},
                                                                                  {"Given a loaf\n", "off"},
                                                                                  {"Given a tray\n", "off"},
                                                                                  {"Given a loaf\nAnd a stone\n", "on"},
                                                                                  {"", "on"}})
            text += "Scenario: Start\n" + givens + "When I start the oven\nThen the fan is " + fan + '\n';
        const ReviewPtr review = Folder{{"a.feature", text}}.review();
        const QList<std::pair<qsizetype, qsizetype>> pairs{{0, 2}, {1, 3}, {1, 4}};
        QVERIFY(overlappingConflictsOf(
                    readScenarios(*shallot::featureOf(review->project().document(0)), Lexicon::builtIn()),
                    Lexicon::builtIn())
                == pairs);
    }

    void rewritesMendTheirFault_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("after");
        const QString sibling = "\nScenario: Other\nGiven %1\nWhen I wait\nThen %2";
        QTest::newRow("state") << "GIVEN-ACTION"
                               << "Given I log in as \"ann\"\nWhen I start the oven\nThen the fan is on"
                                      + sibling.arg("I am logged in as \"bob\"", "the lamp is on")
                               << "    Given I am logged in as \"ann\"\n";
        QTest::newRow("Korean state") << "GIVEN-ACTION"
                                      << "Given 고객이 쿠폰을 적용한다\nWhen 고객이 결제한다\nThen 금액은 9000원이다"
                                             + sibling.arg("고객이 쿠폰을 적용한 상태이다", "등이 켜진다")
                                      << "Heating\n    Given 고객이 쿠폰을 적용한 상태이다\n";
        QTest::newRow("membership") << "ORDER"
                                    << "Given two files\nWhen the tool scans\nThen the first language is \"Go\""
                                           + sibling.arg("a file", "one language is \"C\"")
                                    << "    Then one language is \"Go\"\n";
        QTest::newRow("keyword") << "STEPS"
                                 << "Gievn a tray\nWhen I start the oven\nThen the fan is on"
                                 << "    Given a tray\n";
        QTest::newRow("assertion") << "STEPS"
                                   << "When I start the oven\nAnd the fan should be on"
                                   << "    Then the fan should be on\n";
        QTest::newRow("split") << "ATOMIC"
                               << "When I start the oven\nThen the fan is on\nWhen I open the door\nThen the lamp is on"
                               << "    Given I start the oven\n    When I open the door\n    Then the lamp is on\n";
    }

    void rewritesMendTheirFault()
    {
        QFETCH(QString, rule);
        QFETCH(QString, steps);
        QFETCH(QString, after);
        const Folder folder{{"a.feature", featureOf(steps)}};
        QCOMPARE(decide(*folder.open(), "SCN-" + rule, {}), "");
        QVERIFY2(folder.bytes("a.feature").contains(after.toUtf8()), folder.bytes("a.feature"));
        QVERIFY(!findingOf(*folder.review(), "SCN-" + rule));
    }

    void aFileWithoutItsFeatureLineHasOneFault()
    {
        const ReviewPtr review = Folder{{"a.feature", "Scenario: A\nWhen I ask\nThen it costs 3\n"}}.review();
        QCOMPARE(review->findings().size(), 1);
    }

    void aDeferralIsACommentAndAMustFixHasNone()
    {
        const Folder folder{{"a.feature", featureOf("the baker buys a tray|I start the oven|everything works")}};
        const Request defer{.verdict = Verdict::Defer, .reason = "later"};
        QVERIFY(!decide(*folder.open(), "SCN-VACUOUS", defer).isEmpty());
        QCOMPARE(decide(*folder.open(), "SCN-GIVEN-ACTION", defer), "");
        QVERIFY(folder.bytes("a.feature").contains("\n  # shallot: [deferred"));
        QVERIFY(
            findingOf(*Folder{{"a.feature", folder.bytes("a.feature")}}.review(), "SCN-GIVEN-ACTION", State::Deferred));
    }
};

SHALLOT_SUITE(TestScenarioRules)

} // namespace shallot::test

#include "test_scenario_rules.moc"
