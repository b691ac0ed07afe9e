#include "core/rules/finding.h"
#include "core/rules/sentence_checker.h"
#include "tests/support/suite.h"

namespace shallot::test {

// What a finding weighs in a review that follows the house style.
class TestFindingWeights : public QObject {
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
        weighs("R7", "note", "The kiosk shall list the fares so that riders can easily compare them.");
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
        weighs("R9", "minor", "The kiosk shall take coins, notes, etc.");
        weighs("R9", "note", "The kiosk shall take cards such as debit cards.");
        weighs("R9", "note", "The kiosk shall print a code, e.g. AB12.");
        weighs("R9", "none", "The kiosk shall keep short logs and more detailed logs.");
        weighs("R13", "minor", "The kiosk shall print a reciept.");
        weighs("R13", "note", "The slave shall assert rready.");
        weighs("R26", "minor", "The kiosk shall always be available.");
        weighs("R26", "note", "The kiosk shall always print the date.");
        weighs("R31", "note", "The kiosk shall keep the fares using Redis.");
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
        weighs("P5", "note", "When the fare is paid, the gate shall release the arm.");
        weighs("P5", "note", "The kiosk shall return to the menu after the sale ends.");
        weighs("P1", "none", "It may be used to print a ticket.");
        weighs("R18", "note", "The kiosk shall print a slip. The slip shall carry the date.");
        weighs("R18", "note", "The kiosk shall receive orders from the app and forward orders to the depot.");
        weighs("P6", "none", "The gate shall read the card. The gate shall open the arm.");
        weighs("R2", "minor", "Each refund shall be approved.");
        weighs("R2", "note", "The firmware shall be written in Rust.");
        weighs("R18", "note", "The kiosk shall print the ticket and dim the screen.");
        weighs("R18", "minor", "The kiosk shall print the ticket. The gate shall count the riders.");
        weighs("R18", "note", "The kiosk shall reject the card and report the refusal.");
        weighs("R18", "note", "The kiosk shall read the card and return it.");
        weighs("R18", "note", "The kiosk shall encode and decode each fare.");
        weighs("R18", "note", "The kiosk shall not keep card data. Card data shall stay only at the bank.");
        weighs("R18", "none", "The kiosk shall measure the line voltage and supply current.");
        weighs("R18", "none", "The kiosk shall print a ticket.\nAcceptance criteria:\n- The ticket shall be dated.");
        weighs("R19", "minor", "The kiosk shall use Ethernet or radio.");
        weighs("R19", "note", "The kiosk shall accept coins or notes.");
        weighs("R20", "note", "The kiosk shall dim the screen in order to save power.");
        weighs("R20", "none", "To do so, the kiosk shall dim the screen.");
        weighs("R24", "minor", "It shall print the ticket.");
        weighs("R24", "note", "When the kiosk is paid, it shall print the ticket.");
        weighs("R24", "note", "The kiosk shall test its own printer.");
        weighs("R32", "none", "The kiosk shall not keep any coins.");
    }

    static void lighterRows()
    {
        weighs("R7", "minor", "The kiosk shall handle each card securely.");
        weighs("R7", "minor", "The kiosk shall work properly.");
        weighs("R7", "note", "The kiosk shall correctly print the fare.");
        weighs("R7", "note", "The kiosk shall show a detailed bill.");
        weighs("R7", "note", "The kiosk shall verify sufficient credit.");
        weighs("R7", "major", "The panel shall yield sufficient power.");
        weighs("R7", "note", "The hinge shall be stiff enough to hold the lid.");
        weighs("R7", "minor", "The code shall be readable.");
        weighs("R7", "minor", "The user shall find the fare quickly.");
        weighs("R35", "minor", "The kiosk shall show the delays in real time.");
        weighs("R35", "note", "The kiosk shall list the frequently used stops.");
        weighs("R35", "major", "The log shall be regularly copied.");
        weighs("R9", "minor", "The kiosk shall take cards, including but not limited to debit cards.");
        weighs("R34", "minor", "The kiosk should minimise the noise.");
        weighs("R34", "minor", "The kiosk shall minimise the noise.");
        weighs("R18", "minor", "The kiosk shall print the ticket, dim the screen and count the coins.");
        weighs("R18", "note", "The kiosk shall not keep the code but shall instead keep a digest.");
        weighs("R18", "note", "The kiosk shall lock the coin box. The kiosk shall lock the coin box with a bolt.");
        weighs("R2", "note", "The riders shall be notified.");
        weighs("R26", "note", "The kiosk shall hold at least 2 rolls at all times.");
        weighs("R33", "note", "The kiosk shall apply a discount of 5 %.");
        weighs("P3", "note", "The kiosk shall handle refunds.");
    }

    static void besideTheDemandRows()
    {
        weighs("R9", "none", "…print the ticket.");
        weighs("R9", "none", "The kiosk shall print (…) the ticket.");
        weighs("R9", "note", "Because of rain, dust, etc., the kiosk shall have a hood.");
        weighs("R9", "note", "The kiosk shall have a bolt or other lock.");
        weighs("R7", "note", "Robust casing: The kiosk shall have a steel door.");
        weighs("R7", "note", "The kiosk shall log each sale for easy auditing.");
        weighs("R7", "minor", "The kiosk shall be designed for easy cleaning.");
        weighs("R7", "note", "The kiosk shall reject bad frames.");
        weighs("R7", "note", "If there is enough credit, the kiosk shall print the ticket.");
        weighs("R7", "note", "The kiosk shall serve a large number of riders (up to thousands).");
        weighs("R6", "none", "The tier shall be an integer in the range 1 to 4.");
        weighs("R19", "none", "Coins shall be counted by the kiosk; dirty or mismatched notes shall be returned.");
        weighs("R13", "none", "The kiosk shall use the terminol- ogy of the depot.");
        weighs("R1", "none", "The kiosk shall be built with spare slots in case of later changes.");
    }

    static void narrowedWordRows()
    {
        weighs("R7", "major", "The kiosk shall have an intuitive menu.");
        weighs("R7", "minor", "The kiosk will have an intuitive menu.");
        weighs("R7", "minor", "The menu shall be intuitive in order to shorten the queue.");
        weighs("R7", "minor", "The gap shall be as small as possible and shall not exceed 4 mm.");
        weighs("R7", "note", "The kiosk shall have low latency (<80 ms).");
        weighs("R7", "note", "The kiosk shall keep the keys securely using a vault.");
        weighs("R7", "note", "The kiosk shall print a short receipt.");
        weighs("R7", "minor", "The kiosk shall wake after a short delay.");
        weighs("R7", "none", "The portal shall have a responsive layout.");
        weighs("R7", "none", "The receiver shall provide the measured accuracy.");
        weighs("R8", "minor", "The kiosk should give change if possible.");
        weighs("R8", "note", "The kiosk shall run the fan as needed to cool the printer.");
        weighs("R8", "note", "The kiosk shall print the discount, if applicable.");
        weighs("R9", "minor", "The kiosk shall take common cards such as debit cards.");
        weighs("R9", "note", "The kiosk shall take cards, e.g. debit cards, gift cards, etc.");
        weighs("R9", "none", "The kiosk shall offer the zones 1, 2, ..., 9.");
        weighs("R26", "note", "The kiosk shall be available 24/7 with an uptime of 99 %.");
        weighs("R26", "minor", "The kiosk shall be available at all times.");
        weighs("R26", "note", "The kiosk shall keep the door locked at all times.");
        weighs("R26", "none", "The kiosk shall refuse a discount greater than 100 %.");
        weighs("R34", "note", "A hood would improve the view.");
        weighs("R35", "note", "The kiosk shall update the fare in real time as the zone changes.");
        weighs("TEXT-TBD", "minor", "The kiosk shall keep the log for a month [or longer?] on its disk.");
        weighs("TEXT-TBD", "none", "The kiosk shall keep the log (the list of sales) on its disk.");
        weighs("TEXT-WHICH", "minor", "The kiosk shall read tickets of other formats.");
        weighs("TEXT-WHICH", "note", "The kiosk shall send the fares to other depots.");
    }

    static void narrowedFrameRows()
    {
        weighs("P5", "minor", "If the printer overheats, the kiosk shall warn the depot.");
        weighs("P5", "note", "If the card is foreign, the kiosk shall warn the rider.");
        weighs("R12", "none", "The kiosk shall show a route map connecting stations to zones.");
        weighs("R12", "minor", "The kiosk shall print a new tickets.");
        weighs("R12", "none", "The kiosk shall have some form of lock.");
        weighs("R12", "minor", "The kiosk shall be have a lock.");
        weighs("R12", "note", "The guard shall login at the kiosk.");
        weighs("R18", "note", "The kiosk shall keep a list of sales. Old sales shall be erased.");
        weighs("R19", "minor", "The kiosk shall stop the printer or notify the depot.");
        weighs("R19", "note", "The lamp shall blink or flash.");
        weighs("R19", "note", "No task shall erase the log or modify the fares.");
        weighs("R24", "note", "It is required to lock the till.");
    }

    static QList<Finding> findingsOn(const QString& text, const QString& rule, Style style = Style::Follow)
    {
        Settings settings;
        settings.config.style = style;
        const SentenceChecker checker(settings, {});
        QList<Finding> findings = findingsFrom(checker.check(checker.analyse({text, {}}), {}));
        findings.removeIf([&](const Finding& one) { return one.rule()->id != rule || one.severity == Severity::Note; });
        return findings;
    }

private slots:
    void theVagueWordsOfAStatementAreOneFinding()
    {
        const QString text = "The kiosk shall have an intuitive menu and a robust case.";
        const QList<Finding> shown = findingsOn(text, "R7");
        QCOMPARE(shown.size(), 1);
        QVERIFY(shown.first().message(Language::English).contains(u"“robust”"));
        QCOMPARE(findingsOn(text, "R7", Style::Strict).size(), 2);
    }

    void aRewriteThatNobodyWouldSendIsNotOffered_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isOffered");
        QTest::newRow("sound") << "P2"
                               << "The fare must be shown on the screen." << true;
        QTest::newRow("a slip stays") << "P2"
                                      << "The kiosk must allow to cancel the sale." << false;
        QTest::newRow("a state of mind") << "P2"
                                         << "Users must understand the fares." << false;
        QTest::newRow("what people need") << "P2"
                                          << "Cyclists need to find a free rack." << false;
        QTest::newRow("a fragment") << "P2"
                                    << "to accept or reject refund requests for my depot" << false;
        QTest::newRow("a benefit") << "R20"
                                   << "The kiosk shall dim the screen in order to save power." << true;
        QTest::newRow("what it is for") << "R20"
                                        << "The kiosk shall read the dial in order to steer the arm." << false;
        QTest::newRow("a clause") << "R1"
                                  << "The kiosk shall dim the screen if the door is open." << true;
        QTest::newRow("a bare subject") << "R1"
                                        << "System shall dim the screen if the door is open." << false;
        QTest::newRow("a short phrase") << "R1"
                                        << "The kiosk shall show the fare upon request." << false;
    }

    void aRewriteThatNobodyWouldSendIsNotOffered()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        const QList<Finding> findings = findingsOn(text, rule, Style::Strict);
        QCOMPARE(findings.size(), 1);
        QTEST(findings.first().fix() != nullptr, "isOffered");
    }

    void aFindingWeighsWhatAReviewerWouldGiveIt_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("severity");
        QTest::addColumn<QString>("text");
        wordRows();
        frameRows();
        lighterRows();
        besideTheDemandRows();
        narrowedWordRows();
        narrowedFrameRows();
    }

    void aFindingWeighsWhatAReviewerWouldGiveIt()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        const Settings settings;
        const SentenceChecker checker(settings, {});
        const QList<Finding> findings = findingsFrom(checker.check(checker.analyse({text, {}}), {}));
        const auto found = std::ranges::find_if(findings, [&](const Finding& one) { return one.rule()->id == rule; });
        QTEST(found == findings.end() ? "none" : severityNames.nameOf(found->severity), "severity");
    }
};

SHALLOT_SUITE(TestFindingWeights)

} // namespace shallot::test

#include "test_finding_weights.moc"
