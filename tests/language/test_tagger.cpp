#include "core/language/analysis.h"
#include "core/language/en/english_words.h"
#include "core/text/text_edit.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestTagger : public QObject {
    Q_OBJECT

    // Each verb in [brackets], and with a question mark each word of which the tagger is not sure.
    static QString verbsMarkedIn(const QString& text, const DocumentTerms& terms = {})
    {
        const Analysis analysis = analyse({text, {}}, Lexicon::builtIn(), terms);
        TextEdits marks;
        for (const Token& token : analysis.sentences.first().tokens) {
            if (en::isVerbal(token))
                marks << TextEdit{token.span, '[' + token.text.toString() + (token.isTagSure ? "]" : "?]")};
            else if (!token.isTagSure)
                marks << TextEdit::insert(token.span.end, "?");
        }
        return applied(text, marks);
    }

private slots:
    void tellsVerbsFromNouns_data()
    {
        QTest::addColumn<QString>("marked");
        for (const char* marked :
             {"The meter shall [measure] the line voltage and supply? current.",
              "The meter shall [close] the relay and [supply] power to the load.",
              "The rack shall [label] input and output? sockets.",
              "The rack shall [read] the input and [output] the sum.",
              "The hub shall [store] the data and [send] alerts.", "The gateways [monitor] the link.",
              "The gateway [logs] each fault.", "Frames that [fail] [are] [dropped].",
              "When the test reports [are] ready, the hub shall [sleep].",
              "When a commit? [adds] a file, the hook shall [run].",
              "The hub shall [drop] the frames [received] from the spare port.",
              "The hub shall [drop] the received frames.", "The hub shall [save] power by [dimming] the lamp.",
              "The hub shall [log] that event.", "The hub shall [allow] users to [print] labels.",
              "[Measure] the level.", "Audit log retention"})
            QTest::newRow(marked) << marked;
    }

    void tellsVerbsFromNouns()
    {
        QFETCH(QString, marked);
        QCOMPARE(verbsMarkedIn(QString(marked).remove('[').remove(']').remove('?')), marked);
    }

    void buildsNounPhrasesOnce()
    {
        const Analysis analysis =
            analyse({"The left fan shall cool a tightly packed rack of 4 servers.", {}}, Lexicon::builtIn());
        const Sentence& sentence = analysis.sentences.first();
        QStringList phrases;
        for (const TokenRange phrase : sentence.nounPhrases)
            phrases << sentence.textOf(phrase).toString();
        QCOMPARE(phrases, QStringList({"The left fan", "a tightly packed rack", "4 servers"}));
    }

    void theDocumentSettlesADoubt()
    {
        const QString doubtful = "The kiosk shall print the fare and return ticket.";
        const QString other = "The return ticket shall be valid for a week.";
        QCOMPARE(verbsMarkedIn(doubtful), "The kiosk shall [print] the fare and [return] ticket.");
        QCOMPARE(verbsMarkedIn(doubtful, DocumentTerms::learntFrom({doubtful, other}, Lexicon::builtIn())),
                 "The kiosk shall [print] the fare and return ticket.");
    }

    void aNameOrAGlossaryTermSettlesItToo()
    {
        const QString doubtful = "The kiosk shall print the fare and return ticket.";
        const QString settled = "The kiosk shall [print] the fare and return ticket.";
        Lexicon::Lists lists = Lexicon::builtIn().lists();
        lists["project-terms"] << "Return ticket~";
        QCOMPARE(verbsMarkedIn(doubtful, DocumentTerms::learntFrom({doubtful}, Lexicon(lists))), settled);

        const QString meter = "The meter shall measure the voltage and water level.";
        const QString named = "The gauge shall show each Water Level.";
        QVERIFY(DocumentTerms::learntFrom({meter, named}, Lexicon::builtIn()) != DocumentTerms());
        QVERIFY(DocumentTerms::learntFrom({meter}, Lexicon::builtIn()) == DocumentTerms());
    }
};

SHALLOT_SUITE(TestTagger)

} // namespace shallot::test

#include "test_tagger.moc"
