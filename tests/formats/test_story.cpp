#include "core/kinds/story/story.h"
#include "core/rewrite/criterion.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestStory : public QObject {
    Q_OBJECT

private slots:
    void theTemplateShapeIsNoFault()
    {
        const ReviewPtr review = Folder{{storyPath, templateStory()}, {"tool/requirements.json", "[1]"}}.review();
        QCOMPARE(review->project().documents().size(), 1);
        const Document& document = review->project().document(0);
        QCOMPARE(document.items[0].text(), "When a \"guest\" pays, the café till should print a receipt.");
        QCOMPARE(storyOf(document)->schemaErrors.size(), 5);
        QVERIFY(!findingOf(*review, "STORY-SCHEMA"));
        QCOMPARE(document.glossary[0].avoided, QStringList{"register"});
    }

    void decisionsChangeOnlyTheirBytes()
    {
        const QByteArray saved = "\xEF\xBB\xBF" + templateStory().replace("\n", "\r\n");
        const Folder folder{{storyPath, saved}};
        QCOMPARE(decide(*folder.open(), "P2", {.verdict = Verdict::Defer, .reason = "ask \"them\""}), "");
        QVERIFY(
            folder.bytes(storyPath).contains("true },\r\n\t\t{ \"id\": \"OQ-5\", \"question\": \"shallot: [deferred"));
        const ReviewPtr copy = Folder{{storyPath, folder.bytes(storyPath)}}.review();
        const Finding* deferred = findingOf(*copy, "P2", State::Deferred);
        QCOMPARE(deferred->decision->reason, "ask \"them\"");
        QCOMPARE(decide(*folder.open(), {}, {.findingIds = {deferred->id()}}), "");
        QCOMPARE(folder.bytes(storyPath), QByteArray(saved).replace("should", "shall"));

        QCOMPARE(decide(*folder.open(), "R18", {}), "");
        QVERIFY2(folder.bytes(storyPath).contains("{ \"id\": \"FR-8\", \"description\": \"The till shall sound the "
                                                  "buzzer.\", \"priority\": \"P1\" }\r\n"),
                 folder.bytes(storyPath));
        QCOMPARE(decide(*folder.open(), "STORY-ACCEPTANCE", {}), "");
        QVERIFY(folder.review()
                    ->project()
                    .document(0)
                    .items[0]
                    .value(u"acceptance")
                    .startsWith("When a \"guest\" pays, then"));
    }

    void findsEachFault_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("fires");
        QTest::newRow("characters, not bytes") << "\"description\": \"주문 내역 조회\""
                                               << "STORY-SHORT" << true;
        QTest::newRow("ten characters") << "\"description\": \"주문 내역을 조회함\""
                                        << "STORY-SHORT" << false;
        QTest::newRow("blank criterion") << "\"acceptance\": [\" \"]"
                                         << "STORY-ACCEPTANCE" << true;
        QTest::newRow("bare id") << "\"acceptance\": [\"AC-2\"]"
                                 << "STORY-ACCEPTANCE" << false;
        QTest::newRow("vacuous") << "\"acceptance\": [\"AC-1: Given a cart, when I pay, then everything works.\"]"
                                 << "SCN-VACUOUS" << true;
        QTest::newRow("no commas") << "\"acceptance\": [\"Given a cart when I pay then the status is 200 or 204\"]"
                                   << "SCN-THEN-OR" << true;
        QTest::newRow("a number") << "\"description\": 5"
                                  << "STORY-SCHEMA" << true;
        QTest::newRow("same id") << "\"a\": 1}, {\"id\": \"FR-1\""
                                 << "ID-DUPLICATE" << true;
    }

    void findsEachFault()
    {
        QFETCH(QString, members);
        QFETCH(QString, rule);
        const Folder folder{{storyPath, storyWith("[{\"id\": \"FR-1\", " + members.toUtf8() + "}]")}};
        QTEST(findingOf(*folder.review(), rule) != nullptr, "fires");
    }

    void aThirdLanguageIsNotChecked()
    {
        const Folder folder{
            {storyPath, storyWith("[{\"description\": \"A loja deve mostrar o preço no carrinho.\"}]")}};
        QVERIFY(findingOf(*folder.review(), "DOC-LANGUAGE") && !findingOf(*folder.review(), "P2"));
    }

    void brokenFilesNameTheirLine()
    {
        QCOMPARE(Folder({{storyPath, "{\n\"storyId\": 1,\n}"}}).review()->errors().at(0).line, 3);
        QCOMPARE(Folder({{storyPath, QByteArray(5000, '[') + QByteArray(5000, ']')}}).review()->errors().size(), 1);
    }

    void suggestsOnlyWhatTheRequirementSays_data()
    {
        QTest::addColumn<QString>("requirement");
        QTest::addColumn<QString>("criterion");
        QTest::newRow("complex") << "While the door is open, when I press Start, the oven shall beep."
                                 << "Given the door is open, when I press Start, then the oven should beep.";
        QTest::newRow("unwanted") << "If the card is blocked, then the till shall refuse it."
                                  << "When the card is blocked, then the till should refuse it.";
        QTest::newRow("no trigger") << "The till shall list the sales."
                                    << "When ⟨what sets it off⟩, then the till should list the sales.";
        const QString slot = ", then ⟨the value or change that the user sees⟩.";
        QTest::newRow("ability") << "Members can export their loans."
                                 << "When members choose to export their loans" + slot;
        QTest::newRow("allowed") << "The till shall allow a clerk to void a sale."
                                 << "When a clerk chooses to void a sale" + slot;
        QTest::newRow("user story") << "As a baker, I want to pause the oven so that nothing burns."
                                    << "When a baker chooses to pause the oven" + slot;
        QTest::newRow("forbidden") << "A guest shall not be able to void a sale."
                                   << "When ⟨what sets it off⟩, then a guest should not be able to void a sale.";
        QTest::newRow("Korean ability") << "회원은 영수증을 받을 수 있어야 한다."
                                        << "만일 회원이 영수증을 받으면, 그러면 ⟨사용자가 보게 되는 값이나 변화⟩.";
        QTest::newRow("Korean list") << "재고 점검: 스캐너로 바코드 확인"
                                     << "만일 스캐너로 바코드를 확인하면, 그러면 재고 점검 결과는 ⟨기대하는 값⟩이다.";
        QTest::newRow("Korean command")
            << "재고 조회: stock --all"
            << "만일 stock --all로 재고 조회를 하면, 그러면 재고 조회 결과는 ⟨기대하는 값⟩이다.";
        QTest::newRow("Korean") << "고객이 결제하면, 앱은 영수증을 출력해야 한다."
                                << "만일 고객이 결제하면, 그러면 앱은 영수증을 출력해야 한다.";
    }

    void suggestsOnlyWhatTheRequirementSays()
    {
        QFETCH(QString, requirement);
        QTEST(suggestedCriterion(requirement, Lexicon::builtIn()), "criterion");
        QVERIFY(!stepsOfCriterion(suggestedCriterion(requirement, Lexicon::builtIn())).isEmpty());
    }
};

SHALLOT_SUITE(TestStory)

} // namespace shallot::test

#include "test_story.moc"
