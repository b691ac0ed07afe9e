#include "core/language/analysis.h"
#include "core/language/en/spelling.h"
#include "core/language/ko/korean_words.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

// Each row shows something that is false with the built-in lists and true with the project's change.
class TestOwnWordLists : public QObject {
    Q_OBJECT

    using Probe = std::function<bool(const Lexicon&)>;

    static QByteArray configWith(const QString& change) { return ("words: {" + change + "}\n").toUtf8(); }

    static QByteArray reqIfObject(const QByteArray& type, const QByteArray& text)
    {
        return "<SPEC-OBJECT IDENTIFIER='" + type + "-1'><TYPE><SPEC-OBJECT-TYPE-REF>" + type
               + "</SPEC-OBJECT-TYPE-REF></TYPE><VALUES><ATTRIBUTE-VALUE-STRING THE-VALUE='" + text
               + "'><DEFINITION><ATTRIBUTE-DEFINITION-STRING-REF>text</ATTRIBUTE-DEFINITION-STRING-REF></DEFINITION>"
                 "</ATTRIBUTE-VALUE-STRING></VALUES></SPEC-OBJECT>";
    }

    static Probe ofFirstSentence(const QString& text, bool (*holds)(const Sentence&))
    {
        return [=](const Lexicon& lexicon) { return holds(analyse({text, {}}, lexicon).sentences.first()); };
    }

private slots:
    void readersFollowThem_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("statements");
        const QByteArray lamp = need("REQ_1", "The lamp shall glow.");
        QTest::newRow("a binding word") << "obligation-clear: {add: [hereby]}"
                                        << "a.md" << QByteArray("The lamp shall glow.\n\nThe fan hereby runs.\n")
                                        << QStringList{"The lamp shall glow.", "The fan hereby runs."};
        QTest::newRow("the usual binding word taken away")
            << "obligation-clear: {remove: [shall]}"
            << "a.md" << QByteArray("The lamp MUST glow.\n\nWe shall see.\n") << QStringList{"The lamp MUST glow."};
        QTest::newRow("a Korean binding word")
            << "obligation-clear: {add: [필수임]}"
            << "a.md" << QByteArray("램프는 켜져야 한다.\n\n팬의 정기 점검은 필수임.\n")
            << QStringList{"램프는 켜져야 한다.", "팬의 정기 점검은 필수임."};
        QTest::newRow("a note's label") << "note-labels: {add: [trivia]}"
                                        << "a.rst" << need("REQ_1", "The lamp shall glow.\n\n   Trivia: It is blue.")
                                        << QStringList{"The lamp shall glow."};
        QTest::newRow("a directive that is no need")
            << "no-need-directives: {add: [widget]}"
            << "a.rst" << QByteArray(lamp + "\n.. widget:: Fan\n   :id: W_1\n\n   The fan shall run.\n")
            << QStringList{"The lamp shall glow."};
        QTest::newRow("a directive that holds code")
            << "literal-directives: {add: [sample]}"
            << "a.rst"
            << QByteArray(lamp + "\n.. sample::\n\n   .. req:: Fan\n      :id: REQ_2\n\n      The fan shall run.\n")
            << QStringList{"The lamp shall glow."};
        QTest::newRow("a list that is needed to open the file")
            << "reqif-other-kinds: {add: [trivia]}"
            << "a.reqif"
            << QByteArray("<REQ-IF><CORE-CONTENT><REQ-IF-CONTENT><SPEC-TYPES>"
                          "<SPEC-OBJECT-TYPE IDENTIFIER='R' LONG-NAME='Requirement'><SPEC-ATTRIBUTES>"
                          "<ATTRIBUTE-DEFINITION-STRING IDENTIFIER='text' LONG-NAME='ReqIF.Text'/>"
                          "</SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE><SPEC-OBJECT-TYPE IDENTIFIER='T' LONG-NAME='Trivia'/>"
                          "</SPEC-TYPES><SPEC-OBJECTS>"
                          + reqIfObject("R", "The lamp shall glow.") + reqIfObject("T", "The fan is blue.")
                          + "</SPEC-OBJECTS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>")
            << QStringList{"The lamp shall glow."};
    }

    void readersFollowThem()
    {
        QFETCH(QString, change);
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, statements);
        const auto statementsIn = [](const Folder& folder) {
            const ReviewPtr review = folder.review();
            QStringList texts;
            for (const Item& item : review->project().document(0).items)
                texts << item.text();
            return texts;
        };
        QCOMPARE(statementsIn({{file, bytes}, {"shallot.yaml", configWith(change)}}), statements);
        QVERIFY(statementsIn({{file, bytes}}) != statements);
    }

    void analysisFollowsThem_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<Probe>("probe");
        QTest::newRow("an abbreviation") << "abbreviations: {add: [drwg]}"
                                         << ofFirstSentence("The lid shall match drwg. A12.",
                                                            [](const Sentence& sentence) {
                                                                return sentence.textOf(sentence.all()).contains(u"A12");
                                                            });
        QTest::newRow("a prefix that coins a word")
            << "word-prefixes: {add: [sepe]}"
            << Probe([](const Lexicon& lexicon) { return en::correctionsOf(u"seperate", lexicon).isEmpty(); });
        QTest::newRow("a Korean person") << "people: {add: [길잡이]}"
                                         << ofFirstSentence("길잡이는 문을 열어야 한다.", [](const Sentence& sentence) {
                                                return ko::namesPerson(sentence[0], sentence.lexicon());
                                            });
        QTest::newRow("a Korean actor") << "actor-nouns: {add: [풍차]}"
                                        << ofFirstSentence("풍차는 물을 퍼야 한다.", [](const Sentence& sentence) {
                                               return ko::namesActor(sentence, {0, 1});
                                           });
        QTest::newRow("a Korean ending that gives a reason")
            << "ko-arguing-endings: {remove: [므로]}"
            << ofFirstSentence("부하가 증가하므로 시스템은 팬을 켜야 한다.",
                               [](const Sentence& sentence) { return !ko::givesReasonOrContrast(sentence); });
    }

    void analysisFollowsThem()
    {
        QFETCH(QString, change);
        QFETCH(Probe, probe);
        const Folder folder{{"a.md", "The lamp shall glow.\n"}, {"shallot.yaml", configWith(change)}};
        QVERIFY(!probe(Lexicon::builtIn()));
        QVERIFY(probe(folder.open()->settings().lexicon()));
    }
};

SHALLOT_SUITE(TestOwnWordLists)

} // namespace shallot::test

#include "test_own_word_lists.moc"
