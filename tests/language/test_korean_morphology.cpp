#include "core/language/analysis.h"
#include "core/language/ko/conjugation.h"
#include "core/language/ko/word_parts.h"
#include "core/project/settings.h"

#include "tests/support/suite.h"

namespace shallot::test {

class TestKoreanMorphology : public QObject {
    Q_OBJECT

    static QString cut(const QString& text, const QString& word, const Lexicon& lexicon = Lexicon::builtIn())
    {
        const Analysis analysis = analyse({text, {}}, lexicon);
        const Sentence& sentence = analysis.sentences.first();
        QStringList forms;
        for (const ko::Morpheme& morpheme : sentence[sentence.find(word, sentence.all())].morphemes)
            forms << morpheme.form;
        return forms.join('+');
    }

private slots:
    void cutsWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("morphemes");
        QTest::newRow("a verb in no list") << "차체가 기울어지면 경보를 울린다."
                                           << "기울어지면"
                                           << "기울어지+면";
        QTest::newRow("a hidden stem") << "서버는 요약표를 만든다."
                                       << "만든다"
                                       << "만들+ㄴ다";
        QTest::newRow("the likelier of two stems") << "제어기는 팬을 끈다."
                                                   << "끈다"
                                                   << "끄+ㄴ다";
        QTest::newRow("no slip of the dictionary") << "페달을 밟으면 등을 켠다."
                                                   << "밟으면"
                                                   << "밟+으면";
        QTest::newRow("a noun that ends like a particle") << "배관 길이 측정"
                                                          << "배관"
                                                          << "배관";
        QTest::newRow("a noun that ends like a verb") << "첨부 파일 목록을 보낸다."
                                                      << "파일"
                                                      << "파일";
        QTest::newRow("a closing verb") << "제어기는 고장을 알림"
                                        << "알림"
                                        << "알리+ㅁ";
        QTest::newRow("the same word as a noun") << "제어기는 알림 목록을 지운다."
                                                 << "알림"
                                                 << "알림";
        QTest::newRow("one ending") << "이미지를 구워야 한다."
                                    << "구워야"
                                    << "굽+어야";
    }

    void cutsWords()
    {
        QFETCH(QString, text);
        QFETCH(QString, word);
        QTEST(cut(text, word), "morphemes");
    }

    void takesTheProjectsTermsForNouns()
    {
        const QString text = "제어기는 오르내리고 상태를 보내야 한다.";
        QCOMPARE(cut(text, "오르내리고"), "오르내리+고");
        Config config;
        config.terms = {"오르내리고 상태"};
        Settings settings;
        settings.setConfig(config);
        QCOMPARE(cut(text, "오르내리고", settings.lexicon()), "오르내리고");
    }

    void findsTheFrame_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("frame");
        const auto add = [](const char* text, const char* frame) { QTest::newRow(text) << text << frame; };
        add("차량이 흔들리면 BCM은 경보를 울려야 한다.", "차량이 흔들리면|BCM은||울려야 한다");
        add("수면 화면을 띄워야 한다.", "|||띄워야 한다");
        add("외부망 연동시 서버는 변경일시를 기록함", "외부망 연동시|서버는||기록함");
        add("쌓이는 기록을 지워야 한다.", "|||지워야 한다");
        add("냉각수 온도는 1초마다 측정한다.", "||냉각수 온도는|측정한다");
        add("냉각 펌프는 1초마다 동작한다.", "|냉각 펌프는||동작한다");
        add("관리자만 공지를 올릴수 있다.", "|관리자만||올릴수 있다");
        add("회원은 주소를 변경 할 수 있어야 함", "|회원은||변경 할 수 있어야 함");
    }

    // Conditions, subject, topic and predicate.
    void findsTheFrame()
    {
        QFETCH(QString, text);
        const Analysis analysis = analyse({text, {}}, Lexicon::builtIn());
        const Sentence& sentence = analysis.sentences.first();
        QStringList parts;
        for (const TokenRange range :
             {sentence.conditions.value(0).range, sentence.subject, sentence.topic, sentence.predicate})
            parts << sentence.textOf(range).toString();
        QTEST(parts.join('|'), "frame");
    }

    void inflects_data()
    {
        QTest::addColumn<QString>("stem");
        QTest::addColumn<QString>("forms");
        const auto add = [](const char* stem, const char* forms) { QTest::newRow(stem) << stem << forms; };
        add("저장하", "저장해야 저장할 저장한");
        add("받", "받아야 받을 받은");
        add("듣", "들어야 들을 들은");
        add("돕", "도와야 도울 도운");
        add("짓", "지어야 지을 지은");
        add("만들", "만들어야 만들 만든");
        add("누르", "눌러야 누를 누른");
    }

    void inflects()
    {
        QFETCH(QString, stem);
        const Lexicon& lexicon = Lexicon::builtIn();
        const QStringList forms{ko::obligationForm(stem, lexicon), ko::prospectiveForm(stem, lexicon),
                                ko::pastForm(stem, lexicon)};
        QTEST(forms.join(' '), "forms");
    }
};

SHALLOT_SUITE(TestKoreanMorphology)

} // namespace shallot::test

#include "test_korean_morphology.moc"
