#include "tests/support/suite.h"

#include "core/language/step/step_kinds.h"

namespace shallot::test {

class TestStepWords : public QObject {
    Q_OBJECT

private slots:
    void tellsWhoDoesWhatToWhat_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("frame");
        const QList<std::pair<QString, QString>> rows{
            {"I add 2 trays to the oven", "I|add|2 trays|acts"},
            {"the baker goes home", "the baker|go|home|acts"},
            {"get the report", "|get|the report|acts"},
            {"creates the queue \"jobs\"", "|create|the queue \"jobs\"|acts"},
            {"the baker has bought a tray", "the baker|buy|a tray|"},
            {"tag \"v1\" exists", "tag \"v1\"|exist||"},
            {"the fixture's tag prefix is read back", "the fixture's tag prefix|read||"},
            {"the total before tax should not have been shown", "the total before tax|show||denied"},
            {"I verify that the exit code is 2", "the exit code|be|2|"},
            {"I expect the lamp to flash", "the lamp|flash||"},
            {"I expect not to see the tray", "I|see|the tray|denied"},
            {"no mail is sent", "no mail|send||denied"},
            {"an empty tray", "an empty tray|||"},
            {"제빵사가 반죽을 섞는다", "제빵사가|섞|반죽을|acts"},
            {"제빵사가 로그인을 하고", "제빵사가|로그인|로그인을|acts"},
            {"문이 열려 있다", "문이|열리||"},
            {"알림이 발송되지 않는다", "알림이|발송||denied"},
        };
        for (const auto& [step, frame] : rows)
            QTest::newRow(qPrintable(step)) << step << frame;
    }

    void tellsWhoDoesWhatToWhat()
    {
        QFETCH(QString, step);
        const StepWords words(step, Lexicon::builtIn());
        const auto textOf = [&](TokenRange range) { return words.sentence().textOf(range).toString(); };
        const QString mood = words.frame().isDenied ? "denied" : "";
        QTEST(QStringList({textOf(words.frame().subject), words.verb().base, textOf(words.frame().object),
                           acts(words) ? "acts" : mood})
                  .join('|'),
              "frame");
    }

    void keepsValuesWhole()
    {
        const StepWords words("run `a b` --dry-run with [1, 2], /x or y/ and -5 on \"Rye\"", Lexicon::builtIn());
        QCOMPARE(words.values(), QStringList({"a b", "--dry-run", "[1, 2]", "/x or y/", "-5", "Rye"}));
    }

    void anyRunOfWordsIsRead()
    {
        const QStringList words = QString("I should not be the expect to that and \" ' : [ ( - <a> see has no 수 있다 "
                                          "합니다 을 하고 중 않는다 니다 verify it's 3 or")
                                      .split(' ');
        QRandomGenerator random(7);
        for (int round = 0; round < 3000; ++round) {
            QStringList step;
            while (random.bounded(6) > 0)
                step << words[random.bounded(words.size())];
            const StepWords read(step.join(' '), Lexicon::builtIn());
            QVERIFY2(read.frame().verb < read.sentence().size(), qPrintable(read.text()));
            QCOMPARE(read.masked().size(), read.text().size());
            QVERIFY(!(isDeed(read) && onlyLooks(read)) && !clausesOf(read).isEmpty());
        }
    }
};

SHALLOT_SUITE(TestStepWords)

} // namespace shallot::test

#include "test_step_words.moc"
