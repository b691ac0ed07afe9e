#include "core/report/explanation.h"
#include "core/review/habit_answers.h"

#include "core/report/document_writers.h"
#include "tests/support/command_line.h"
#include "tests/support/marked_text.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestKoreanStyles : public QObject {
    Q_OBJECT

    // One requirement for each ending.
    static QByteArray ending(const QByteArrayList& endings, const QByteArray& subject = "가마는 ")
    {
        QByteArray text;
        int number = 0;
        for (const QByteArray& end : endings) {
            const QByteArray id = QByteArray::number(++number);
            text += "- FR-" + id + ": " + subject + id + "호기의 온도를 기록" + end + '\n';
        }
        return text;
    }

    static QByteArrayList times(int count, const char* end) { return QByteArrayList(count, end); }

    static QString shownIn(const Review& review)
    {
        static const QStringList rules{"STYLE-HABIT", "STYLE-DEPARTURE", "KO-ENDING", "KO-SUBJECT"};
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (rules.contains(finding.rule()->id) && finding.severity != Severity::Note)
                all << finding.excerpt() + ' ' + severityNames.nameOf(finding.severity);
        }
        all.sort();
        return all.join(", ");
    }

    static bool isDictionaryMapped()
    {
        QFile maps("/proc/self/maps");
        return maps.open(QIODevice::ReadOnly) && maps.readAll().contains("/sys.dic");
    }

private slots:
    // First, while nothing has needed it.
    void englishNeverOpensTheDictionary()
    {
        if (QSysInfo::kernelType() != "linux" || isDictionaryMapped())
            QSKIP("needs Linux, and a process of its own");
        const Folder english{
            {"a.md", "- FR-1: The kiln shall quickly log the load.\n- FR-2: Der Ofen muss die Last messen.\n"}};
        const ReviewPtr review = english.review();
        for (const qsizetype item : {0, 1})
            QVERIFY(!explain(SentenceReport(*review, {0, item}), Language::Korean, ExplanationForm::Full).isEmpty());
        QVERIFY(!isDictionaryMapped());
        QVERIFY((Folder{{"a.md", ending({"한다."})}}.review()));
        QVERIFY(isDictionaryMapped());
    }

    void aMissingDictionaryIsNamed()
    {
        const Folder folder{{"a.md", ending(times(2, "한다.")) + "- FR-9: The kiln shall quickly log the load.\n"}};
        const QByteArray before = qgetenv("SHALLOT_KOREAN_DICTIONARY");
        const auto restore = qScopeGuard([&before] { qputenv("SHALLOT_KOREAN_DICTIONARY", before); });
        const QByteArray missing = folder.path("nowhere").toUtf8();
        qputenv("SHALLOT_KOREAN_DICTIONARY", missing);
        const Output review = runCli(folder, "review @");
        QVERIFY(review.out.contains("major DOC-LANGUAGE"));
        QVERIFY(review.out.contains("2 Korean requirements here were not checked, since the dictionary in " + missing));
        QVERIFY(review.out.contains("quickly"));
        const Output check = runCli(folder, "check \"가마는 온도를 기록한다.\"");
        QCOMPARE(check.status, 2);
        QVERIFY(check.errors.contains(missing) && check.errors.contains("SHALLOT_KOREAN_DICTIONARY"));
        QVERIFY(run(cliPath(), {"check", "--jsonl"}, R"({"text": "온도를 기록한다."})").out.contains(missing));
    }

    void endingsAreOneFinding_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("outline") << ending(times(5, "")) << "개조식 minor";
        QTest::newRow("nominal") << ending(times(5, "함")) << "~함 minor";
        QTest::newRow("nominal duty") << ending(times(5, "하여야 함")) << "~해야 함 minor";
        QTest::newRow("directive") << ending(times(5, "할 것")) << "~할 것 minor";
        QTest::newRow("polite") << ending(times(5, "합니다.")) << "~합니다 minor";
        QTest::newRow("a short document") << ending(times(2, "한다.")) << "~한다 minor";
        QTest::newRow("kindred") << ending(times(6, "한다.") + times(2, "할 수 있다.")) << "~한다 minor";
        QTest::newRow("mixed") << ending({"", "함", "한다.", "할 것", "해야 한다."}) << "mixed minor";
        QTest::newRow("mixed, with 하여야") << ending({"", "함", "하여야 한다.", "해야 한다."}) << "mixed minor";
        QTest::newRow("one departs") << ending(times(6, "함") + times(1, "한다.")) << "~함 minor, 기록한다 minor";
        QTest::newRow("one slips") << ending(times(6, "해야 한다.") + times(1, "한다.")) << "기록한다 minor";
        QTest::newRow("no subjects") << ending(times(2, "해야 한다."), "") << "no-subject minor";
    }

    void endingsAreOneFinding()
    {
        QFETCH(QByteArray, text);
        QTEST(shownIn(*Folder{{"a.md", text}}.review()), "shown");
    }

    void convertingReachesEveryBullet()
    {
        const QByteArray card = "## FR-1 온도\n\n- 가마는 온도를 기록%\n- 가마는 습도를 기록%\n- 가마는 무게를 표시%\n";
        const Folder folder{{"a.md", QByteArray(card).replace('%', "한다.")}};
        const QString id = findingOf(*folder.review(), "STYLE-HABIT")->id();
        QCOMPARE(runCli(folder, "decide @ " + id + " convert").out, "Converted 3 of 3 cases.\n");
        QCOMPARE(folder.bytes("a.md"), QByteArray(card).replace('%', "해야 한다."));
    }

    void fixesAreInTheKeptStyle_data()
    {
        QTest::addColumn<QByteArray>("habit");
        QTest::addColumn<QByteArray>("end");
        const auto add = [](const char* habit, const char* end) {
            QTest::newRow(habit) << QByteArray(habit) << QByteArray(end);
        };
        add("개조식", "");
        add("no-binding-word", "");
        add("~함", "함");
        add("~해야 함", "해야 함");
        add("~할 것", "할 것");
        add("~한다", "한다.");
        add("~합니다", "합니다.");
        add("mixed", "함");
    }

    void fixesAreInTheKeptStyle()
    {
        QFETCH(QByteArray, habit);
        QFETCH(QByteArray, end);
        const Folder folder{{"a.md", "- FR-1: 협력사는 납기를 발주처와 협의하여 결정" + end
                                         + "\n- FR-2: 제어기는 전압을 측정하고 전류를 기록" + end
                                         + "\n- FR-3: 열쇠 삽입 시 제어기는 실내등을 점등" + end + '\n'},
                            {"shallot.yaml", "house_style: {a.md: [\"" + habit + "\"]}"}};
        const ReviewPtr review = folder.review();
        const auto rewriteOf = [&](qsizetype item) {
            return textsOf(review->improvementOf({0, item}).parts).join('|').toUtf8();
        };
        QCOMPARE(rewriteOf(0), "협력사는 납기를 발주처와 협의하여 결정하고, 그 결과를 사양서에 반영" + end);
        QCOMPARE(rewriteOf(1), "제어기는 전압을 측정" + end + "|제어기는 전류를 기록" + end);
        QCOMPARE(rewriteOf(2), "열쇠를 삽입할 때, 제어기는 실내등을 점등" + end);
        QCOMPARE(shownIn(*review), "");
    }

    void inflectsForEachStyle_data()
    {
        QTest::addColumn<QString>("standard");
        QTest::addColumn<QString>("forms");
        const auto add = [](const char* standard, const char* forms) { QTest::newRow(standard) << standard << forms; };
        add("저장해야 한다", "저장해야 함|저장할 것|저장함|저장한다|저장합니다|저장");
        add("보내야 한다", "보내야 함|보낼 것|보냄|보낸다|보냅니다|보냄");
        add("닫아야 한다", "닫아야 함|닫을 것|닫음|닫는다|닫습니다|닫음");
        add("만들어야 한다", "만들어야 함|만들 것|만듦|만든다|만듭니다|만듦");
        add("볼 수 있어야 한다", "볼 수 있어야 함|볼 수 있을 것|볼 수 있음|볼 수 있다|볼 수 있습니다|볼 수 있음");
        add("미만이어야 한다", "미만이어야 함|미만일 것|미만임|미만이다|미만입니다|미만임");
        add("열어서는 안 된다",
            "열어서는 안 됨|열어서는 안 됨|열어서는 안 됨|열어서는 안 된다|열어서는 안 됩니다|열어서는 안 됨");
    }

    void inflectsForEachStyle()
    {
        using enum SpeechRegister;
        QFETCH(QString, standard);
        QStringList forms;
        for (const SpeechRegister speech : {NominalDuty, Directive, Nominal, Plain, PlainPolite, Outline})
            forms << inRegister(standard, speech, Lexicon::builtIn());
        QTEST(forms.join('|'), "forms");
    }

    void aDeletedHasteLeavesItsTimeOpen()
    {
        const SentenceReport report = reportOn("야간 옵션 미적용 시, C_Horn이 On이면, 경음기를 즉시 구동한다.");
        const QString text = markdownOf(explain(report, Language::Korean, ExplanationForm::Full));
        const QString violated = text.section("**여전히 위반된 규칙**", 1).section('\n', 0, 0);
        QVERIFY(violated.contains("P5") && violated.contains("R6") && violated.contains("R7"));
        QVERIFY(text.section("권장 최종 형태", 1).contains("BCM은 ⟨시간⟩ 이내에 경음기를 구동해야 한다."));
        QVERIFY(text.contains("의무로 읽히도록 종결 어미를 맞추었습니다(“구동한다” → “구동해야 한다”)"));
        QVERIFY(text.contains("**이유**: “C_Horn이 On이면”이"));
    }

    void aCoinedNameNeedsADefinition()
    {
        QCOMPARE(reportOn("도어연동Fold옵션 적용 상태에서, BCM은 경음기를 구동해야 한다.").findings.first().excerpt(),
                 "도어연동Fold옵션");
    }

    void aSplitHasItsReasonAndPatterns()
    {
        const SentenceReport report = reportOn("BCM은 전압을 측정하고 전류를 기록해야 한다.");
        const QString text = markdownOf(explain(report, Language::Korean, ExplanationForm::Brief));
        QCOMPARE(text.count("**패턴**"), 2);
        QVERIFY(text.section("**분리 이유**", 1).contains("C5"));
    }
};

SHALLOT_SUITE(TestKoreanStyles)

} // namespace shallot::test

#include "test_korean_styles.moc"
