#include "core/rules/sentence_checker.h"
#include "tests/support/suite.h"

namespace shallot::test {

// What a finding weighs in a review that follows the house style.
class TestEarnedSeverity : public QObject {
    Q_OBJECT

    static void weighs(const char* rule, const char* severity, const char* text)
    {
        QTest::addRow("%s %s", rule, text) << rule << severity << text;
    }

    static void wordRows()
    {
        weighs("R7", "major", "The booking form shall be user-friendly.");
        weighs("R7", "major", "The booking form shall load quickly.");
        weighs("R7", "minor", "The kiosk shall accept various cards.");
        weighs("R7", "minor", "The kiosk shall show an appropriate message.");
        weighs("R7", "minor", "The kiosk shall list the fares so that riders can easily compare them.");
        weighs("R7", "minor", "The casing shall suffer only minor damage.");
        weighs("R7", "minor", "The kiosk shall warn the depot early.");
        weighs("R7", "note", "The kiosk shall read the card (typically a bank card).");
        weighs("R7", "note", "Trips of a certain rider");
        weighs("R7", "none", "The kiosk shall show the minor version.");
        weighs("R7", "none", "The kiosk shall play a minor chord.");
        weighs("R7", "none", "The kiosk shall stop the fan and clear errors.");
        weighs("R7", "minor", "The kiosk shall have enough paper to print the tickets of a day.");
        weighs("R7", "note", "The kiosk shall heat the glass to a suitable temperature (5 to 9 °C).");
        weighs("R7", "note", "The kiosk shall pass the order to the appropriate depot.");
        weighs("R35", "note", "The kiosk shall call the depot periodically, at a configurable rate.");
        weighs("R8", "major", "The kiosk shall give change if possible.");
        weighs("R8", "minor", "The kiosk shall give change when needed.");
        weighs("R9", "major", "The kiosk shall take coins, notes, etc.");
        weighs("R9", "minor", "The kiosk shall take cards such as debit cards.");
        weighs("R9", "note", "The kiosk shall print a code, e.g. AB12.");
        weighs("R9", "none", "The kiosk shall keep short logs and more detailed logs.");
        weighs("R13", "minor", "The kiosk shall print a reciept.");
        weighs("R13", "note", "The slave shall assert rready.");
        weighs("R26", "minor", "The kiosk shall always be available.");
        weighs("R26", "note", "The kiosk shall always print the date.");
        weighs("R31", "minor", "The kiosk shall keep the fares using Redis.");
        weighs("R31", "note", "The kiosk shall talk with the FPGA.");
        weighs("R35", "major", "The kiosk shall print the ticket immediately.");
        weighs("R35", "note", "The kiosk shall let the rider pay later.");
        weighs("R35", "none", "The kiosk shall show the time in real time, at least once per second.");
        weighs("TEXT-TBD", "none", "The board shall show the status (TODO/done).");
    }

    static void frameRows()
    {
        weighs("P2", "minor", "The kiosk should give change.");
        weighs("P2", "note", "Coin Return");
        weighs("P2", "none", "El quiosco debe imprimir boletos nuevos.");
        weighs("P5", "none", "The gate shall open only after the fare has been paid.");
        weighs("P5", "minor", "When the fare is paid, the gate shall release the arm.");
        weighs("P5", "note", "The kiosk shall return to the menu after the sale ends.");
        weighs("P1", "none", "It may be used to print a ticket.");
        weighs("R18", "note", "The kiosk shall print a slip. The slip shall carry the date.");
        weighs("R18", "note", "The kiosk shall receive orders from the app and forward orders to the depot.");
        weighs("P6", "none", "The gate shall read the card. The gate shall open the arm.");
        weighs("R2", "minor", "Each refund shall be approved.");
        weighs("R2", "note", "The firmware shall be written in Rust.");
        weighs("R18", "minor", "The kiosk shall print the ticket and dim the screen.");
        weighs("R18", "minor", "The kiosk shall print the ticket. The gate shall count the riders.");
        weighs("R18", "note", "The kiosk shall reject the card and report the refusal.");
        weighs("R18", "note", "The kiosk shall read the card and return it.");
        weighs("R18", "note", "The kiosk shall encode and decode each fare.");
        weighs("R18", "note", "The kiosk shall not keep card data. Card data shall stay only at the bank.");
        weighs("R18", "none", "The kiosk shall measure the line voltage and supply current.");
        weighs("R18", "none", "The kiosk shall print a ticket.\nAcceptance criteria:\n- The ticket shall be dated.");
        weighs("R19", "minor", "The kiosk shall use Ethernet or radio.");
        weighs("R19", "note", "The kiosk shall accept coins or notes.");
        weighs("R20", "minor", "The kiosk shall dim the screen in order to save power.");
        weighs("R20", "none", "To do so, the kiosk shall dim the screen.");
        weighs("R24", "minor", "It shall print the ticket.");
        weighs("R24", "note", "When the kiosk is paid, it shall print the ticket.");
        weighs("R24", "note", "The kiosk shall test its own printer.");
        weighs("R32", "none", "The kiosk shall not keep any coins.");
    }

private slots:
    void aFindingWeighsWhatAReviewerWouldGiveIt_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("severity");
        QTest::addColumn<QString>("text");
        wordRows();
        frameRows();
    }

    void aFindingWeighsWhatAReviewerWouldGiveIt()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        const Settings settings;
        const SentenceChecker checker(settings, {});
        const QList<Finding> findings = checker.check(checker.analyse({text, {}}), {});
        const auto found = std::ranges::find_if(findings, [&](const Finding& one) { return one.rule->id == rule; });
        QTEST(found == findings.end() ? "none" : severityNames.nameOf(found->severity), "severity");
    }
};

SHALLOT_SUITE(TestEarnedSeverity)

} // namespace shallot::test

#include "test_earned_severity.moc"
