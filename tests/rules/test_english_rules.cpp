#include "tests/support/marked_text.h"

#include "tests/support/suite.h"

namespace shallot::test {

class TestEnglishRules : public QObject {
    Q_OBJECT

private slots:
    void missingParts_data()
    {
        addMarkedColumns();
        row("P1", "When the lid opens, [shall] stop the drum.", "When the lid opens, the BCM shall stop the drum.");
        row("P2", "Spare keys, which are metal, [should] fit the lock.");
        row("P2", "The key [should] turn and the lock shall open.", "The key shall turn and the lock shall open.");
        row("P3", "The broker shall [take care of] late orders.");
        row("P3", "The broker shall handle 500 orders per second.");
        row("P3", "The broker shall handle late orders by rejecting each.");
        row("P4", "When the hour ends, the meter shall [transmit] within 5 s.",
            "When the hour ends, the meter shall transmit ⟨object⟩ within 5 s.");
        row("P4", "The controller shall [switch off].");
        row("P4", "The fog lamp shall switch off.");
        row("P4", "The meter shall transmit:\n- the total");
        row("P5", "When the coin drops, the gate shall [release] the arm.",
            "When the coin drops, the gate shall release the arm within ⟨time⟩.");
        row("P5", "The gate shall [release] the arm when the coin drops.",
            "The gate shall release the arm within ⟨time⟩ when the coin drops.");
        row("P5", "When the coin drops, the gate shall release the arm within two seconds.");
        row("P5", "When the coin drops, the gate shall release the arm promptly.");
        row("P5", "While the gate is armed, when the coin drops, the gate shall [release] the arm.");
        row("P5", "While the gate is armed, when the coin drops, the gate shall keep the lamp lit.");
        row("P5", "While the gate is armed, the gate shall show the price.");
        row("P5", "The gate shall offer a way to refund when the coin jams.");
        row("P5", "The drive shall [detect] the loss of the encoder.");
        row("P5", "If the encoder fails, the drive shall [enter] the safe state.");
        row("P6", "The valve driver shall [close] the drain.",
            "When ⟨trigger⟩, the valve driver shall close the drain.");
        row("P6", "The valve driver shall close the drain within 1 s of the overflow.");
        row("P6", "The valve driver shall close the drain on request.");
        row("P6", "The valve driver shall measure the level.");
        row("R3", "The passenger shall [see] the next stop.");
        row("R3", "The passenger shall be able to see the next stop.");
        row("R3", "The pressure value shall [warn] the operator.");
        row("R3", "The pressure sensor shall warn the operator.");
        row("C6", "The fan shall run at a duty of [120 %].");
        row("C6", "The fan shall survive a duty of 120 % of the rated load.");
        row("C6", "The delay shall be at least [2 s and at most 500 ms].");
        row("TEXT-TBD", "The gap shall be [TBD] mm.");
        row("TEXT-TBD", "The gap is [to be defined].");
        row("TEXT-TBD", "The tool shall allow the limit to be defined.");
        row("TEXT-TBD", "The app shall show a todo list.");
        row("C6", "The gap shall be between [8 mm and 3 mm].");
        row("C6", "The relay shall drop within [0 ms].");
        row("C6", "The rail shall fall from 12 V to 5 V.");
    }

    void missingParts() { checkMarkedRow(); }

    void values_data()
    {
        addMarkedColumns();
        row("R6", "The tank pressure shall stay below [8].", "The tank pressure shall stay below 8 ⟨unit⟩.");
        row("R6", "The drum speed shall be between [400 and 1200].");
        row("R6", "The drum speed shall be between 400 and 1200 rpm.");
        row("R6", "The drum speed shall follow Table 7.");
        row("R6", "The speed ratio shall be at most 4.");
        row("R6", "The drum shall hold at most 12 shirts.");
        row("R33", "The idle speed shall be [750 rpm].", "The idle speed shall be 750 rpm ± ⟨tolerance⟩.");
        row("R33", "The heater shall hold a temperature of [60 °C].");
        row("R33", "The idle speed shall be 750 rpm ± 20 rpm.");
        row("R33", "The idle speed shall be 750 rpm or less.");
        row("R33", "The resolution of the clock shall be 1 ms.");
        row("R33", "When the water reaches 60 °C, the heater shall stop.");
        row("R33", "The key shall be 128 bits.");
        row("R34", "The router shall [minimize] the detour.");
        row("R34", "The new fan shall be [quieter].");
        row("R34", "The new fan shall be quieter than the old fan.");
        row("R34", "The shell shall minimize the active window.");
        row("R35", "The valve shall [immediately] vent the tank.", "The valve shall vent the tank within ⟨time⟩.");
        row("R35", "The node shall send the beacon [periodically].", "The node shall send the beacon every ⟨period⟩.");
        row("R36", "The hose shall be 3 m long and [2 inches] wide.");
        row("R36", "The hose shall be at least 3 m (10 ft) long.");
        row("R40", "The shim shall be at most [0,8 mm].");
        row("R40", "The shim shall be at most [.8 mm].");
        row("R40", "The pulse shall last from [2ms] to 5 ms.", "The pulse shall last from 2 ms to 5 ms.");
        row("R40", "The log shall hold at least 10,000 lines.");
    }

    void values() { checkMarkedRow(); }

    void words_data()
    {
        addMarkedColumns();
        row("R4", "The panel shall show the [Night Guard] state.");
        row("R4", "The Night Guard Unit (NGU) shall sleep.");
        row("R5", "The hub shall wake [a node].");
        row("R5", "The hub shall poll at a rate of at least 5 Hz.");
        row("R7", "The map shall pan [quickly].", "The map shall pan within ⟨time⟩.");
        row("R7", "The valve shall sit [near] the pump.");
        row("R7", "The pump shall tolerate [small] leaks.");
        row("R7", "The pump shall survive a short circuit.");
        row("R7", "The pump shall clear the fault.");
        row("R7", "The pump shall log the dose of a particular patient.");
        row("R7", "If the file is too large for the buffer, the loader shall stop.");
        row("R9", "The loader shall read <root>/etc/app.conf.");
        row("R13", "The pump shall log each [succesful] dose.", "The pump shall log each successful dose.");
        row("R13", "The pump shall [tranmsit] the dose.");
        row("R13", "The pump shall resend each [transmited] dose.");
        row("R13", "The pump shall analyse the colour and analyze the color.");
        row("R13", "The inverter shall precharge the busbar, dequeue the bitset and deserialize the struct.");
        row("R13", "The pump shall call `recieve()` and show \"Recieve\".");
        row("P3", "The autopilot shall [work].");
        row("P3", "The autopilot shall work below 3000 m.");
        row("R7", "The fan shall be [as quiet as possible].");
        row("R9", "The unit shall log the speed [and other] data.");
        row("R12", "When the [nurse press] the key, the pump shall stop.");
        row("R12", "When the brake pads wear below 2 mm, the lamp shall glow.");
        row("R14", "The pump shall [stop!]");
        row("R16", "[No alarm] shall be lost.");
        row("R20", "The unit shall dim the panel [to save energy].", "(none)");
        row("R20", "The unit shall send the request to save the log.");
        row("R25", "The pump shall meet the limits [given above].");
        row("R25", "[The same] shall apply to the rear door.");
        row("R28", "The horn shall sound [when:] oil low, door open.");
        row("R34", "The inverter shall [reduce] the losses.");
        row("R34", "When the road is icy, the inverter shall reduce the torque.");
        row("R34", "The radio shall pick the channel with the highest number.");
        row("R17", "The seat shall save the [height/tilt] setting.");
        row("R17", "The link shall carry TCP/IP at 10 Mbit/s and log to /var/log/link.");
        row("R25", "The tool shall run [the above] checks.");
        row("R25", "The tool shall flag the values listed above 5 V.");
        row("R31", "The cache shall keep the keys in a [hash table].");
        row("R31", "The hash table shall hold at least 900 keys.");
        row("R32", "The hub shall wake [all nodes].");
        row("R32", "When all nodes sleep, the hub shall sleep.");
        row("R32", "The hub shall drive the all-wheel clutch.");
        row("R37", "The [QXM] shall report the state.");
        row("R37", "The Queue Exchange Module (QXM) shall set the LED to ON as in ISO 11898.");
        row("R38", "The till shall print the [qty].", "The till shall print the quantity.");
        row("R38", "The filter shall attenuate the hum by at least 40 dB.");
    }

    void words() { checkMarkedRow(); }

    void grammarAndLogic_data()
    {
        addMarkedColumns();
        row("R12", "The hub [shall sends] the beacon.", "The hub shall send the beacon.");
        row("R12", "The hub [shall to] send the beacon.", "The hub shall send the beacon.");
        row("R12", "The hub shall send [the the] beacon.", "The hub shall send the beacon.");
        row("R12", "The hub shall raise [a alarm].", "The hub shall raise an alarm.");
        row("R12", "The hub shall wait an hour for a unit.");
        row("R12", "When the [relays is] open, the hub shall sleep.");
        row("R12", "When the diagnostics is on, the hub shall stay awake.");
        row("R12", "The hub shall send the beacon [if].");
        row("R14", "The [hub, shall] sleep.", "The hub shall sleep.");
        row("R14", "The hub, if idle, shall sleep.");
        row("R14", "The hub shall [sleep..]", "The hub shall sleep.");
        row("R14", "The hub shall show [\"Idle].");
        row("R15", "When the lid is shut [and the tank is full or] the key is on, the pump shall run.");
        row("R15", "When the lid is shut and {the tank is full or the key is on}, the pump shall run.");
        row("R15", "When the lid is shut and the level is 5 cm or more, the pump shall run.");
        row("R16", "The seal [shall not leak].");
        row("R16", "If the lid is open, then the drum shall not turn.");
        row("R16", "The leak shall not exceed 2 mL.");
        row("R18", "If the rule says that the pump shall stop, the hub shall log the rule.");
        row("R18", "The library shall define the parameter and return type.");
        row("R18", "The seat shall not be freed until the fare has been paid and confirmed by the bank.");
        row("R21", "The till shall round the total [(except for cards)].");
        row("R21", "The till shall round the total (see Table 2) of the item(s) in cents (EUR).");
        row("R21", "The till shall send `ACK` [(once it is ready)].");
        row("R28", "The press shall halt in the [following cases]: guard open, oil low.");
        row("R28", "The press shall halt in the [following cases]:\n- guard open\n- oil low");
        row("R28", "The press shall halt in the following cases:\n- guard open, or\n- oil low");
    }

    void grammarAndLogic() { checkMarkedRow(); }

    void rewrites_data()
    {
        addMarkedColumns();
        row("R1", "The lamp shall glow [while the door is open].", "While the door is open, the lamp shall glow.");
        row("R1", "The plan shall be saved and visible on all devices upon login.");
        row("R1", "The panel shall indicate when the door is open.");
        row("R1", "The lamp shall glow only if the door is open.");
        row("R1", "The lamp shall glow if it is dark.");
        row("R1", "The panel shall offer a key to mute the horn when the door is open.");
        row("R2", "Each fare shall [be written] to the card by the gate.",
            "The gate shall write each fare to the card.");
        row("R2", "When the card leaves, the lamp shall [be switched] off by the ECU within 1 s.",
            "When the card leaves, the ECU shall switch off the lamp within 1 s.");
        row("R2", "Fares shall [be stored] for 30 days.", "The BCM shall store fares for 30 days.");
        row("R2", "Each card shall [be identified] by a number.", "(none)");
        row("R2", "The seal shall not [be removed] except by the operator.", "(none)");
        row("R2", "No fare shall [be stored] by the gate.", "(none)");
        row("R2", "Each route shall [be colour coded].");
        row("R8", "The hub shall keep the log for as long [as needed].", "(none)");
        row("R10", "The hub shall [be able to] load a map, to zoom and to print.", "(none)");
        row("R18", "The gate shall raise an event [and the hub shall log] that event.", "(none)");
        row("R18", "The hub shall page the guard, as all alarms shall be answered.");
        row("P2", "Rules that span two sites [should] be reviewed.");
        row("R18", "The hub shall read the level [and detect] when the level is high.", "(none)");
        row("R18", "The hub shall wake the fan [and keep] the lamp lit, assuming no fault.", "(none)");
        row("R18", "The hub shall wake the fan.The lamp [shall glow].",
            "The hub shall wake the fan.\nThe lamp shall glow.");
        row("R2", "The result shall [be linked] to the case by the Case ID.", "(none)");
        row("R20", "The hub shall provide a panel [for the purpose of steering].", "(none)");
        row("R18", "The plan shall serve for deciding when tracing [and isolation shall end].", "(none)");
        row("R9", "The cover shall be such as to keep out dust.");
        row("R10", "The cabin shall [be capable of] being isolated.", "(none)");
        row("R18", "The gate shall open [but might jam].", "(none)");
        row("R18", "The gate shall drop the old key [and create] a new one.", "(none)");
        row("R18", "The life shall (4.2) be found by analysis [and shown] at the review.",
            "The life shall (4.2) be found by analysis.\nThe life shall (4.2) be shown at the review.");
        row("R19", "When the key turns, the hub shall wake the [pump and the fan] within 1 s.",
            "When the key turns, the hub shall wake the pump within 1 s.\nWhen the key turns, the hub shall wake the "
            "fan within 1 s.");
        row("R19", "The hub shall compare the [pump and the fan].", "(none)");
        row("R19", "The hub shall wake the [pump or the fan].", "(none)");
        row("R19", "The hub shall wake the [pump and the fan] in the cab.", "(none)");
        row("R19", "The codec shall offer serialization and deserialization of frames.");
        row("R20", "The hub shall sleep [in order to save power].", "(none)");
        row("R20", "The hub shall dim the lamp [to reduce glare].", "The hub shall dim the lamp.");
        row("R20", "[To save power], the hub shall dim the lamp.", "The hub shall dim the lamp.");
        row("R20", "The hub shall dim the lamp [so that the draw is below 1 W].", "(none)");
        row("R20", "The hub shall provide a means to prevent glare.");
        row("R20", "The lamp shall be mounted so that the driver sees the road.");
        row("R22", "The buoy shall report [the tide, the wind and the rain].",
            "The buoy shall report the tide.\nThe buoy shall report the wind.\nThe buoy shall report the rain.");
        row("R22", "The buoy shall report [the tide, wind and swell heights].", "(none)");
        row("R22", "The buoy shall not report the tide, the wind or the swell.");
        row("R22", "The buoy shall read 8, 16, or 32 bits.");
    }

    void rewrites() { checkMarkedRow(); }
};

SHALLOT_SUITE(TestEnglishRules)

} // namespace shallot::test

#include "test_english_rules.moc"
