#include "core/kinds/scenario/feature.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestGherkin : public QObject {
    Q_OBJECT

private slots:
    void readsEveryConstruct()
    {
        const Folder folder{
            {"a.feature", "@top\nFeature: Oven\n  Prose.\n  Background:\n    Given power\n"
                          "  @r # no tag\n  Rule: Heat\n    Background:\n      * a shut door\n"
                          "    @one @two\n    Scenario Outline: Start\n      When I set <t>\n        | a\\|b |\n"
                          "      Then it says\n        ```json\n        Scenario: no\n        ```\n      But not <t>\n"
                          "      @rows\n      Examples: Low\n        | t |\n        | 50 |\n      Examples:\n        | "
                          "t |\n        | a\\|b |\n"}};
        const ReviewPtr review = folder.review();
        const Feature& feature = *featureOf(review->project().document(0));
        QVERIFY(feature.errors.isEmpty());
        QCOMPARE(feature.scenarios.size(), 1);
        QCOMPARE(feature.background.size() + feature.rules[0].background.size(), 2);
        const Scenario& scenario = feature.scenarios[0];
        QCOMPARE(scenario.steps[2].kind, Keyword::Then);
        QCOMPARE(scenario.filled(scenario.steps[0]), QStringList({"I set 50 a|b", "I set a|b a|b"}));
        QVERIFY(scenario.steps[1].argument.contains("Scenario: no"));
        QCOMPARE(feature.tagsOf(scenario).size(), 5);
    }

    void readsItsLanguages_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("ko") << "기능: 가\n시나리오: 나\n조건 a\n만일 b\n그러면 c";
        QTest::newRow("de") << "Funktionalität: A\nSzenario: B\nAngenommen a\nWenn b\nDann c";
        QTest::newRow("es") << "Característica: A\nEscenario: B\nDado a\nCuando b\nEntonces c";
        QTest::newRow("pt") << "Funcionalidade: A\nCenário: B\nDado a\nQuando b\nEntão c";
        QTest::newRow("ru") << "Функция: A\nСценарий: B\nДано a\nКогда b\nТогда c";
        QTest::newRow("ja") << "機能: A\nシナリオ: B\n前提a\nもしb\nならばc";
        QTest::newRow("zh-CN") << "功能: A\n场景: B\n假如a\n当b\n那么c";
    }

    void readsItsLanguages()
    {
        QFETCH(QString, text);
        const QByteArray header = QByteArray("# language: ") + QTest::currentDataTag() + '\n';
        const ReviewPtr review = Folder{{"a.feature", header + text.toUtf8()}, {"b.feature", text.toUtf8()}}.review();
        const Scenario& scenario = featureOf(review->project().document(0))->scenarios.at(0);
        QCOMPARE(scenario.steps.size(), 3);
        QCOMPARE(scenario.steps[1].kind, Keyword::When);
        QCOMPARE(scenario.steps[2].words.text(), "c");
        QVERIFY(findingOf(*review, "SCN-SYNTAX")->message(Language::English).contains("# language:"));
    }

    void aSettingAddsLanguages()
    {
        const Folder folder{{"shallot.yaml", "scenarios: {languages: words.json}\n"},
                            {"words.json", "{\"xx\": {\"feature\": [\"F\"], \"scenario\": [\"S\"], \"given\": [\"G "
                                           "\"], \"when\": [\"W \"], \"then\": [\"T \"]}}"},
                            {"a.feature", "# language: xx\nF: a\nS: b\nG c\nW d\nT e\n"}};
        QCOMPARE(featureOf(folder.review()->project().document(0))->scenarios.at(0).steps.size(), 3);
    }

    void errorsGiveTheirLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("unknown language") << QByteArray("# language: zz\nFeature: A\n") << 1;
        QTest::newRow("ragged table") << featureWith("Given rows\n| a | b |\n| c |") << 6;
        QTest::newRow("prose after a step") << featureWith("Given a\nand then b") << 5;
        QTest::newRow("open doc string") << featureWith("Given a\n\"\"\"\ntext") << 5;
        QTest::newRow("second feature") << featureWith("Given a\nFeature: B") << 5;
        QTest::newRow("tag with a space") << featureWith("Given a\n@a b\nScenario: B") << 5;
    }

    void errorsGiveTheirLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        const ReviewPtr review = Folder{{"a.feature", text}}.review();
        const Document& document = review->project().document(0);
        QVERIFY(document.error);
        QCOMPARE(document.source().lineAt(findingOf(*review, "SCN-SYNTAX")->location().spans.first().begin), line);
    }

    void decisionsKeepRandomFilesWhole()
    {
        QRandomGenerator random(7);
        const auto pick = [&](const QByteArrayList& all) { return all[random.bounded(all.size())]; };
        for (int round = 0; round < 25; ++round) {
            const QByteArray indent = pick({"", "  ", "\t", "    "});
            const int count = random.bounded(1, 5);
            QByteArray text = "Feature: Oven\n" + pick({"", indent + "Rule: Heat\n"});
            for (int at = 0; at < count; ++at) {
                const QByteArrayList lines{pick({"", "# note", "@slow"}),
                                           "Scenario: S" + QByteArray::number(at),
                                           indent + "Given tray " + QByteArray::number(at)
                                               + pick({"", "\n| a |", "\n\"\"\"\n  When x\n\"\"\""}),
                                           indent + "When the baker starts the oven",
                                           indent + "Then the fan is on",
                                           indent + "When the baker opens the door",
                                           indent + "Then the lamp is on"};
                text += indent + lines.join('\n' + indent) + '\n';
            }
            text.chop(random.bounded(2));
            const QByteArray lineEnd = pick({"\n", "\r\n"});
            const QByteArray saved = pick({"", "\xEF\xBB\xBF"}) + text.replace("\n", lineEnd);
            const Folder folder{{"a.feature", saved}};
            const auto session = folder.open();

            QCOMPARE(decide(*session, "SCN-ATOMIC", {}), "");
            const ReviewPtr after = folder.review();
            QVERIFY2(!after->project().document(0).error, folder.bytes("a.feature"));
            QCOMPARE(after->project().document(0).items.size(), count + 1);
            QCOMPARE(folder.bytes("a.feature").count('\n'), folder.bytes("a.feature").count(lineEnd));
            const QString id = std::ranges::find(session->review()->findings(), State::Accepted, &Finding::state)->id();
            QCOMPARE(decide(*folder.open(), {}, {.findingIds = {id}, .verdict = Verdict::Reopen}), "");
            QCOMPARE(folder.bytes("a.feature"), saved);
        }
    }
};

SHALLOT_SUITE(TestGherkin)

} // namespace shallot::test

#include "test_gherkin.moc"
