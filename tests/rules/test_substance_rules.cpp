#include "tests/support/marked_text.h"

#include "core/rules/sentence/topics.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSubstanceRules : public QObject {
    Q_OBJECT

private slots:
    void qualities_data()
    {
        addMarkedColumns();
        row("R7", "The kiosk shall be [secure].");
        row("R7", "The firmware shall be [maintainable and portable].");
        row("R7", "The menu shall be [uncluttered].");
        row("R7", "The menu shall be [beginner-friendly].");
        row("R7", "The planner shall print a [concise] summary.");
        row("R7", "The planner shall merge the routes [intelligently].");
        row("R7", "The kiosk shall keep the receipts in a [secure] location.");
        row("R7", "The ledger shall ensure [data integrity].");
        row("R7", "The ledger shall be designed for [scalability].");
        row("R7", "The safe shall use [preventive measures] against drilling.");
        row("R7", "The lab shall take [precautions] against spills.");
        row("R7", "The kiosk shall be [robust].");
        row("R7", "The kiosk shall have [high] availability.");
        row("R7", "The kiosk shall keep the receipts [secure].");
        row("R7", "The driver shall be [well documented].");
        row("R7", "The mower shall keep a [safe] distance from the fence.");
        row("R7", "The queue shall ensure thread safety.");
        row("R7", "The loader shall verify the secure boot image.");
        row("R7", "The list shall use a stable sort.");
        row("R7", "The total shall be consistent with the ledger.");
        row("R7", "The clock shall be stable to 5 ppm.");
        row("R7", "When the reading is stable, the scale shall print the label.");
        row("R7", "The kiosk shall open a secure connection with TLS.");
        row("R7", "The ledger shall ensure integrity by signing each entry.");
        row("R7", "The ledger shall have an availability of 99.9 %.");
        row("R7", "The ledger shall log each integrity error.");
        row("R7", "The safe shall have a locking mechanism.");
    }

    void qualities() { checkMarkedRow(); }

    void verbs_data()
    {
        addMarkedColumns();
        row("P3", "The till shall [offer support for] vouchers.");
        row("P3", "The till shall [support] gift vouchers.");
        row("P3", "The viewer shall [work] on tablets.");
        row("P3", "The till shall [integrate with] the warehouse system.");
        row("P3", "The till shall [strive] to print each receipt.");
        row("P3", "The portal shall [facilitate] teamwork.");
        row("P3", "Paper jams shall be [handled].");
        row("P3", "The till shall [protect] customer data.");
        row("P3", "The till shall [prevent] unauthorised access.");
        row("P3", "The till shall encrypt customer data with AES.");
        row("P3", "The till shall support TLS.");
        row("P3", "The shelf shall support 40 kg.");
        row("P3", "The heater shall work at 24 V.");
        row("P3", "The till shall integrate with the warehouse system through the stock service.");
        row("P3", "A torn ticket shall be considered invalid.");
        row("R10", "The till shall [provide a means to] void a sale.");
        row("R10", "The till shall [offer the possibility of] voiding a sale.");
        row("R10", "The till shall [give the cashier a way to] void a sale.");
        row("R10", "The till shall provide a key to void a sale.");
        row("R10", "The hatch shall have a locking mechanism for the lid.");
        row("R20", "The till shall use a second disk [to ensure that no sale is lost].");
        row("R20", "The till shall number each sale, [ensuring a complete record].");
        row("R20", "The owner shall take steps to ensure that the till is locked.");
        row("R20", "The till shall allow the cashier to improve the scan.");
        row("P5", "If the lid stays open, the incubator shall [sound] an alarm.");
        row("P5", "If the belt slips, the conveyor shall [warn] the operator.");
        row("P5", "If the flame goes out, the boiler shall [shut] the gas valve.");
        row("P5", "If the lid stays open, the incubator shall sound an alarm within 5 s.");
        row("P5", "If the bearing overheats, the mill shall [stop].");
        row("P5", "If the lid stays open, the incubator shall store the alarm.");
    }

    void verbs() { checkMarkedRow(); }

    void unsaid_data()
    {
        addMarkedColumns();
        row("TEXT-NO-VALUE", "The pump shall stop at [the defined level].");
        row("TEXT-NO-VALUE", "The pump shall stop after [a predetermined time].");
        row("TEXT-NO-VALUE", "The gauge shall drift by at most 1 % over [the operating range].");
        row("TEXT-NO-VALUE", "When the level exceeds [the threshold], the pump shall start within 2 s.");
        row("TEXT-NO-VALUE", "When the battery is [low], the mower shall return to the dock.");
        row("TEXT-NO-VALUE", "The shop shall accept orders under [peak load].");
        row("TEXT-NO-VALUE", "The till shall lock after a period of [inactivity].");
        row("TEXT-NO-VALUE", "The shop shall make [regular backups].");
        row("TEXT-NO-VALUE", "The shop shall [retain] the order history.");
        row("TEXT-NO-VALUE", "If the upload fails, the shop shall [retry].");
        row("TEXT-NO-VALUE", "The shop shall have an uptime of [99.5 %].");
        row("TEXT-NO-VALUE", "The shop shall have an uptime of 99.5 % in each month.");
        row("TEXT-NO-VALUE", "The shop shall retain the order history for 6 years.");
        row("TEXT-NO-VALUE", "The pump shall stop at the level defined in Table 2.");
        row("TEXT-NO-VALUE", "The pump shall stop after a fixed delay of 3 s.");
        row("TEXT-NO-VALUE", "The pump shall stop at the defined level. The level is 80 cm.");
        row("TEXT-NO-VALUE", "The call shall store the given timeout.");
        row("TEXT-NO-VALUE", "The panel shall show the temperature range.");
        row("TEXT-NO-VALUE", "When the pin is low, the pump shall stop.");
        row("TEXT-NO-VALUE", "The till shall lock after 5 min of inactivity.");
        row("TEXT-NO-VALUE", "The till shall read the real-time clock.");
        row("TEXT-WHICH", "The editor shall import drawings from [other programs].");
        row("TEXT-WHICH", "The form shall collect the [necessary details].");
        row("TEXT-WHICH", "The vault shall follow [industry standards].");
        row("TEXT-WHICH", "The server shall support [concurrent users].");
        row("TEXT-WHICH", "The lock shall block the keypad after [repeated failures].");
        row("TEXT-WHICH", "The vault shall comply with [privacy laws].");
        row("TEXT-WHICH", "The editor shall run on [any device].");
        row("TEXT-WHICH", "The vault shall comply with the privacy laws of Norway.");
        row("TEXT-WHICH", "A task shall wake other tasks.");
        row("TEXT-WHICH", "The editor shall hide all other layers.");
        row("TEXT-WHICH", "The form shall collect the necessary details: name and address.");
        row("TEXT-WHICH", "The server shall support 200 concurrent users.");
        row("TEXT-WHICH", "The panel shall show the current data.");
        row("TEXT-TBD", "The lift shall arrive within [XX] seconds.");
        row("TEXT-TBD", "The lift shall arrive within [N] seconds.");
        row("TEXT-TBD", "The lift shall carry [<load>] kg.");
        row("TEXT-TBD", "The lift shall carry [???] kg.");
        row("TEXT-TBD", "The lift shall wait N seconds, where N is the floor number.");
        row("TEXT-TBD", "The lift shall carry <MAX_LOAD> kg.");
        row("TEXT-TBD", "The proxy shall log each 5xx response.");
        row("TEXT-TBD", "The panel shall allow a floor to be added.");
        row("TEXT-NO-LIST", "The label shall show [the following fields]:");
        row("TEXT-NO-LIST", "The label shall [show:]");
        row("TEXT-NO-LIST", "The label shall show the following fields:\n- weight\n- price");
        row("TEXT-NO-LIST", "The label shall show the following fields: weight and price.");
        row("TEXT-NO-LIST", "The bank shall book the sale on the following day.");
    }

    void unsaid() { checkMarkedRow(); }

    void listMayStandBesideItsLeadIn_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isMissing");
        QTest::newRow("the next requirement") << "LB-2,The label shall be white.\n" << true;
        QTest::newRow("the end") << "" << true;
        QTest::newRow("rows of its own") << "LB-1.a,the weight\nLB-1.b,the price\n" << false;
        QTest::newRow("requirements under it") << "LB-1.1,The label shall show the weight.\n" << false;
    }

    void listMayStandBesideItsLeadIn()
    {
        QFETCH(QString, after);
        const Folder project{{"spec.csv", "ID,Requirement\nLB-0,The label shall be dry.\n"
                                          "LB-1,The label shall show the following fields:\n"
                                              + after.toUtf8()}};
        const ReviewPtr review = project.review();
        QTEST(std::ranges::any_of(review->findings(), [](const Finding& f) { return f.rule()->id == "TEXT-NO-LIST"; }),
              "isMissing");
    }

    void details_data()
    {
        addMarkedColumns();
        row("TEXT-NO-DETAIL", "The uploader shall use [retry logic].");
        row("TEXT-NO-DETAIL", "The uploader shall use retry logic with at most 3 attempts.");
        row("TEXT-NO-DETAIL", "The portal shall enforce a [session timeout].");
        row("TEXT-NO-DETAIL", "The portal shall enforce a session timeout of 15 min.");
        row("TEXT-NO-DETAIL", "The link shall [expire].");
        row("TEXT-NO-DETAIL", "The link shall expire when the order ships.");
        row("TEXT-NO-DETAIL", "The server shall make [automatic backups].");
        row("TEXT-NO-DETAIL", "The server shall make automatic backups each night.");
        row("TEXT-NO-DETAIL", "The panel shall [poll] the meter.");
        row("TEXT-NO-DETAIL", "The panel shall poll the meter every 5 s.");
        row("TEXT-NO-DETAIL", "The vault shall [encrypt] the card numbers.");
        row("TEXT-NO-DETAIL", "The vault shall encrypt the card numbers with AES-256.");
        row("TEXT-NO-DETAIL", "The site shall conform to [WCAG] 2.2.");
        row("TEXT-NO-DETAIL", "The site shall conform to WCAG 2.2 level AA.");
        row("TEXT-NO-DETAIL", "The till shall [export] the sales data.");
        row("TEXT-NO-DETAIL", "The till shall export the sales data as CSV.");
        row("TEXT-NO-DETAIL", "The app shall send [notifications] to the owner.");
        row("TEXT-NO-DETAIL", "When the door opens, the app shall send notifications to the owner.");
        row("TEXT-NO-DETAIL", "The portal shall use [role-based access control].");
        row("TEXT-NO-DETAIL", "The portal shall use role-based access control for clerks and managers.");
        row("TEXT-NO-DETAIL", "The pump shall be [tested for] leaks.");
        row("TEXT-NO-DETAIL", "The pump shall be tested for leaks at 6 bar.");
        row("TEXT-NO-DETAIL", "The team shall follow secure [coding practices].");
        row("TEXT-NO-DETAIL", "The team shall follow the coding guidelines in Annex B.");
        row("TEXT-NO-DETAIL", "The logger shall discard [minor faults].");
        row("TEXT-NO-DETAIL", "The logger shall discard minor faults, such as a lost frame.");
        row("TEXT-NO-DETAIL", "The press shall support jam [scenarios].");
        row("TEXT-NO-DETAIL", "The press shall not export the sales data.");
        row("TEXT-NO-DETAIL", "The shop shall accept [multiple payment methods].");
        row("TEXT-NO-DETAIL", "The panel shall have an export button for the data.");
        row("TEXT-NO-DETAIL", "The till shall [encrypt] and export the sales data.");
        row("TEXT-NO-DETAIL", "The till shall export the sales data quickly.");
    }

    void details() { checkMarkedRow(); }

    void eachTopicHasItsQuestion()
    {
        QStringList topics = topicNames() << QString();
        topics.sort();
        QCOMPARE(topics, ruleNamed("TEXT-NO-DETAIL").variants.keys());
    }

    void detailMayStandInANeighbour_data()
    {
        QTest::addColumn<QString>("next");
        QTest::addColumn<bool>("isMissing");
        QTest::newRow("another topic") << "The till shall print the receipt as PDF." << true;
        QTest::newRow("the detail") << "The till shall export each file as CSV." << false;
    }

    void detailMayStandInANeighbour()
    {
        QFETCH(QString, next);
        const Folder project{
            {"spec.csv", "ID,Requirement\nTL-1,The till shall export the sales data.\nTL-2," + next.toUtf8() + "\n"}};
        const ReviewPtr review = project.review();
        QTEST(
            std::ranges::any_of(review->findings(), [](const Finding& f) { return f.rule()->id == "TEXT-NO-DETAIL"; }),
            "isMissing");
    }

    void saidTwice_data()
    {
        addMarkedColumns();
        row("TEXT-SAME-TWICE", "The tool shall move [the open file to the open file].");
        row("TEXT-SAME-TWICE", "The tool shall convert from [JSON to JSON].");
        row("TEXT-SAME-TWICE", "The tool shall compare [the invoice and the invoice].");
        row("TEXT-SAME-TWICE", "The token shall pass from node to node.");
        row("TEXT-SAME-TWICE", "The tool shall append a list to a list.");
        row("TEXT-SAME-TWICE", "The slave shall set the clock to the clock of the master.");
        row("TEXT-TWO-VALUES", "The crane shall lift 5 t. The crane capacity is [3 t].");
        row("TEXT-TWO-VALUES", "The session shall expire after 15 min. The timeout is [30 min].");
        row("TEXT-TWO-VALUES", "The ferry shall carry 80 cars. The ferry capacity is [60] cars.");
        row("TEXT-TWO-VALUES", "The lock shall allow three ([4]) attempts.");
        row("TEXT-TWO-VALUES", "The lock shall allow three (3) attempts.");
        row("TEXT-TWO-VALUES", "The crane shall lift at least 3 t. The crane capacity is 5 t.");
        row("TEXT-TWO-VALUES", "The crane shall lift 5 t. The hook mass is 1 t.");
        row("TEXT-TWO-VALUES", "The crate width shall be 2 m. The crate height shall be 3 m.");
        row("TEXT-TWO-VALUES", "The session shall expire after 15 min. The maximum timeout is 30 min.");
    }

    void saidTwice() { checkMarkedRow(); }

    void grammar_data()
    {
        addMarkedColumns();
        row("R12", "The server shall close [all connection] at midnight.");
        row("R12", "The [three cooling pump] shall start together.");
        row("R12", "The server shall create [a new accounts].");
        row("R12", "The server shall display [error message] to the user.");
        row("R12", "The server shall store the [informations].", "The server shall store the information.");
        row("R12", "Each task shall have [it's own] stack.", "Each task shall have its own stack.");
        row("R12", "The server shall [response] to each ping.", "The server shall respond to each ping.");
        row("R12", "The report shall [be send] to the owner.");
        row("R12", "The owner shall be [able delete] the report.");
        row("R12", "The server shall [allow to delete] the report.");
        row("R12", "The server shall open [the a] report.");
        row("R12", "The server shall store the order [and sends] a receipt.");
        row("R12", "When the [user click] on the link, the page shall open.");
        row("R12", "The server shall accept [an Stop] command.");
        row("R12", "The server shall accept [3 request] per second.");
        row("R12", "The server shall assign a unique number within an hour.");
        row("R12", "If a task attempts to lock the door, the server shall refuse.");
        row("R12", "The server shall record video at 720p.");
        row("R12", "The server shall encrypt all traffic.");
        row("R12", "The server shall close all input and output files.");
        row("R12", "The server shall use a two stage filter.");
        row("R12", "The server shall wait for the five second delay.");
        row("R12", "The server shall provide a means of escape.");
        row("R12", "The door shall be open to the public.");
        row("R12", "The server shall display error messages to the user.");
    }

    void grammar() { checkMarkedRow(); }
};

SHALLOT_SUITE(TestSubstanceRules)

} // namespace shallot::test

#include "test_substance_rules.moc"
