#include "core/language/claims/claim.h"

#include "tests/support/suite.h"

namespace shallot::test {

class TestClaims : public QObject {
    Q_OBJECT

    static void pair(const char* verdict, const char* first, const char* second)
    {
        QTest::addRow("%s / %s", first, second) << QString(first) << QString(second) << QString(verdict);
    }

    static QString verdictOn(const QString& first, const QString& second)
    {
        const auto read = [](const QString& text) {
            return claimsOf(analyse({text, {}}, Lexicon::builtIn()), Lexicon::builtIn());
        };
        const Claims one = read(first);
        const Claims other = read(second);
        for (const Claim& a : one.all) {
            if (std::ranges::any_of(other.all, [&](const Claim& b) { return conflictBetween(a, b).has_value(); }))
                return "conflict";
        }
        return one.whole == other.whole && one.whole != 0 ? "duplicate" : "neither";
    }

private slots:
    void pairs_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("verdict");
        pair("duplicate", "The kiosk shall print the receipt within 2 s.",
             "The receipt shall be printed by the kiosk within 2000 ms.");
        pair("duplicate", "When a card is inserted, the kiosk shall read the chip.",
             "The kiosk must read the chip whenever a card is inserted.");
        pair("duplicate", "If the paper runs out, then the kiosk shall alert the operator.",
             "If the paper runs out, the kiosk shall also notify the operator.");
        pair("duplicate", "The weight of the drone shall not be more than 1.5 kg.",
             "The drone weight shall be at most 1500 g.");
        pair("duplicate", "The drone shall hover for at least twenty minutes.",
             "The drone shall hover for no less than 1200 s.");
        pair("duplicate", "When the altitude is above 120 m, the drone shall descend.",
             "When the altitude exceeds 0.12 km, the drone shall descend.");
        pair("duplicate", "The charger shall erase all session logs every 24 hours.",
             "The charger shall delete each session log every day.");
        pair("duplicate", "When the lid is opened by the user, the oven shall stop the fan.",
             "When the user opens the lid, the oven shall halt the fan.");
        pair("duplicate", "Upon detection of smoke, the panel shall turn the siren on.",
             "When smoke is detected, the panel shall switch on the siren.");
        pair("duplicate", "While the tank is full and the valve is closed, the pump shall stop.",
             "While the valve is closed and the tank is full, the pump shall stop.");
        pair("duplicate", "The gateway shall send the log to the server over the backup link.",
             "The gateway shall transmit the log over the backup link to the server.");
        pair("duplicate", "The supply voltage shall be between 9 V and 16 V.",
             "The supply voltage shall be at least 9 V and at most 16 V.");
        pair("duplicate", "The modem shall retry the call three times.", "The modem shall retry the call 3 times.");
        pair("duplicate", "The display brightness shall be 300 cd or more.",
             "The brightness of the display shall be at least 300 cd.");
        pair("duplicate", "The lift shall not move while the doors are open.",
             "While the doors are open, the lift shall never move.");
        pair("duplicate", "The meter shall sample the current at intervals of 0.1 s.",
             "The meter shall sample the current every 100 ms.");
        pair("duplicate", "The app shall save the user's settings at start-up.",
             "The application shall store the settings of the user at startup.");
        pair("duplicate", "The portal shall accept files of up to 2 GB.",
             "The portal shall accept files of up to 2048 MB.");
        pair("duplicate", "The robot shall not exceed a speed of 2 m/s.",
             "The robot shall not exceed a speed of 7.2 km/h.");
        pair("duplicate", "When the fault is cleared, the inverter shall restart within 1 min.",
             "Once the fault has been cleared, the inverter shall reboot in 60 seconds.");
        pair("duplicate", "카드가 삽입되면, 단말기는 칩을 읽어야 한다.",
             "단말기는 카드가 삽입된 경우 칩을 읽어야 한다.");
        pair("duplicate", "카드 삽입 시 단말기는 잔액을 표시해야 한다.",
             "카드가 삽입되었을 때, 단말기는 잔액을 표출하여야 한다.");
        pair("duplicate", "서버는 접속 기록을 1년 이상 보관해야 한다.", "서버는 접속기록을 12개월 이상 보존해야 한다.");
        pair("duplicate", "영수증은 단말기에 의해 2초 이내에 출력되어야 한다.",
             "단말기는 영수증을 2000ms 이내에 출력해야 한다.");
        pair("duplicate", "모뎀은 호출을 세 번 재시도해야 한다.", "모뎀은 호출을 3회 재시도해야 한다.");
        pair("duplicate", "드론의 중량은 1.5kg을 초과해서는 안 된다.", "드론의 무게는 1500g 이하여야 한다.");
        pair("duplicate", "문이 열리면, 제어기는 팬을 꺼야 한다.", "도어가 열렸을 때, 제어기는 반드시 팬을 꺼야 함.");
        pair("duplicate", "게이트웨이는 상태를 0.5초마다 서버로 전송한다.",
             "게이트웨이는 서버에 상태를 500ms 주기로 송신해야 한다.");
        pair("duplicate", "수위가 80% 이상이고 밸브가 닫힌 경우, 펌프는 급수를 중지해야 한다.",
             "밸브가 닫히고 수위가 80% 이상일 때, 펌프는 급수를 정지해야 한다.");
        pair("duplicate", "시스템은 사용자의 비밀번호를 암호화해야 한다.",
             "시스템은 사용자 패스워드를 암호화 하여야 한다.");
        pair("duplicate", "충전 중에는 차량은 주행해서는 안 된다.", "충전 중일 때, 차량은 주행하지 않아야 한다.");
        pair("duplicate", "온도가 60℃를 초과하면, 충전기는 출력을 차단해야 한다.",
             "온도가 60°C보다 높을 때, 충전기는 출력을 차단해야 한다.");
        pair("conflict", "The kiosk shall store the card number.", "The kiosk shall not save card numbers.");
        pair("conflict", "The kiosk shall store the card number.", "The kiosk shall store no card number.");
        pair("conflict", "When smoke is detected, the panel shall unlock the exits.",
             "The panel shall lock the exits when smoke is detected.");
        pair("conflict", "When the cable is plugged in, the charger shall start the session.",
             "When the cable is plugged in, the charger shall stop the session.");
        pair("conflict", "The server shall accept unsigned images.", "The server shall refuse unsigned images.");
        pair("conflict", "When the brake is hot, the ECU shall increase the fan speed.",
             "When the brake is hot, the ECU shall decrease the fan speed.");
        pair("conflict", "If the link fails, the unit shall unlatch the cover.",
             "If the link fails, the unit shall latch the cover.");
        pair("conflict", "While parked, the ECU shall drive the wake line high.",
             "While parked, the ECU shall drive the wake line low.");
        pair("conflict", "During the update, the status lamp shall be green.",
             "During the update, the status lamp shall be red.");
        pair("conflict", "While the tank is empty, the valve shall remain open.",
             "While the tank is empty, the valve shall be closed.");
        pair("conflict", "After power-up, the drive shall set the mode to ECO.",
             "After power-up, the drive shall set the mode to SPORT.");
        pair("conflict", "The session timeout shall be 15 minutes.", "The session timeout shall be 600 s.");
        pair("conflict", "The cabin noise shall be below 50 dB.", "The cabin noise shall be at least 50 dB.");
        pair("conflict", "The output shall be 12 V ± 5 %.", "The output shall be between 13 V and 14 V.");
        pair("conflict", "The sensor shall not draw more than 2 mA.", "The sensor shall draw at least 5000 uA.");
        pair("conflict", "The server shall keep the logs for at least 90 days.",
             "The server shall keep the logs for no more than 1 month.");
        pair("conflict", "The phone shall dim the screen after 30 s of inactivity.",
             "The phone shall dim the screen after 2 min of inactivity.");
        pair("conflict", "The PIN shall have 4 digits.", "The PIN shall have six digits.");
        pair("conflict", "The ECU shall limit the current of channel 2 to 5 A.",
             "The ECU shall limit the current of channel 2 to 10 A.");
        pair("conflict", "When the hood opens, the alarm shall sound the horn for 30 s.",
             "When the hood opens, the alarm shall not sound the horn.");
        pair("conflict", "The oven shall heat the plate and shall record the time.",
             "The oven shall not record the time.");
        pair("conflict", "The conveyor shall move the boxes at a speed of 0.5 m/s.",
             "The conveyor shall move the boxes at a speed of 2 m/s.");
        pair("conflict", "The server shall allow guests to post comments.",
             "The server shall not permit guests to post comments.");
        pair("conflict", "단말기는 카드 번호를 저장해야 한다.", "단말기는 카드 번호를 저장하지 않아야 한다.");
        pair("conflict", "연기가 감지되면, 제어기는 비상구를 열어야 한다.",
             "연기가 감지된 경우, 제어기는 비상구를 닫아야 한다.");
        pair("conflict", "충돌 시 제어기는 도어를 잠금 해제해야 한다.", "충돌 시 제어기는 도어를 잠가야 한다.");
        pair("conflict", "서버는 서명 없는 이미지를 허용해야 한다.", "서버는 서명 없는 이미지를 거부해야 한다.");
        pair("conflict", "세션 만료 시간은 15분이어야 한다.", "세션 만료 시간은 600초여야 한다.");
        pair("conflict", "동작 전압은 9V 이상 16V 이하여야 한다.", "동작 전압은 18~32V여야 한다.");
        pair("conflict", "서버는 상태를 1초 주기로 전송해야 한다.", "서버는 상태를 200ms마다 전송해야 한다.");
        pair("conflict", "주차 상태에서, ECU는 WAKE를 High로 유지해야 한다.",
             "주차 상태에서, ECU는 WAKE를 Low로 유지해야 한다.");
        pair("conflict", "비가 올 때, 제어기는 와이퍼를 켜야 한다.", "비가 올 때, 제어기는 와이퍼를 켜서는 안 된다.");
        pair("conflict", "모뎀은 호출을 3회 재시도해야 한다.", "모뎀은 호출을 5회 재시도해야 한다.");
        pair("conflict", "과열 시 제어기는 팬 속도를 높여야 한다.", "과열 시 제어기는 팬 속도를 낮춰야 한다.");
        pair("conflict", "경보기는 경고음을 5초 동안 출력해야 한다.", "경보기는 경고음을 10초간 출력해야 한다.");
        pair("conflict", "등의 유지 시간은 5초여야 한다.", "등의 유지 시간은 1분이어야 한다.");
        pair("duplicate", "The thermostat shall upload the temperature readings once per hour.",
             "The thermostat shall upload the temperature readings every 60 minutes.");
        pair("duplicate", "The ventilator shall issue an alarm if the pressure exceeds 40 cmH2O.",
             "The ventilator shall raise an alarm if the pressure is greater than 40 cmH2O.");
        pair("duplicate", "The UPS shall switch to battery within half a second.",
             "The UPS shall switch to battery within 500 ms.");
        pair("duplicate", "호출 버튼이 눌리면, 제어기는 0.5초 이내에 표시등을 점등해야 한다.",
             "호출 버튼이 눌렸을 때, 제어기는 표시등을 500ms 내에 켜야 한다.");
        pair("duplicate", "시스템은 로그인 실패 시 오류 메시지를 표시해야 한다.",
             "로그인에 실패한 경우, 시스템은 에러 메시지를 표시해야 한다.");
        pair("duplicate", "충전기는 충전 완료 시 사용자에게 알림을 보내야 한다.",
             "충전이 완료되면, 충전기는 사용자에게 알림을 전송해야 한다.");
        pair("conflict", "When the session ends, the ATM shall eject the card.",
             "When the session ends, the ATM shall retain the card.");
        pair("conflict", "The default language shall be English.", "The default language shall be German.");
        pair("conflict", "과전압이 감지되면, BMS는 릴레이를 연결해야 한다.",
             "과전압이 감지되면, BMS는 릴레이를 차단해야 한다.");
        pair("conflict", "주행 중 제어기는 도어를 잠금 상태로 유지해야 한다.",
             "주행 중 제어기는 도어를 해제 상태로 유지해야 한다.");
        pair("neither", "The ATM shall dispense 10 euro notes.", "The ATM shall dispense 20 euro notes.");
        pair("neither", "The server shall compress the logs with gzip.",
             "The server shall decompress the logs with gzip.");
        pair("neither", "The unit shall serialize the record on request.",
             "The unit shall deserialize the record on request.");
        pair("neither", "The drone shall spin the left rotor.", "The drone shall spin the right rotor.");
        pair("neither", "The master shall poll the slave.", "The slave shall poll the master.");
        pair("neither", "The gateway shall copy frames from bus A to bus B.",
             "The gateway shall copy frames from bus B to bus A.");
        pair("neither", "The port shall support 9600 baud.", "The port shall support 115200 baud.");
        pair("neither", "The server shall reject files larger than 10 MB.",
             "The server shall reject files smaller than 1 KB.");
        pair("neither", "The server shall delete logs that were kept for 30 days.",
             "The server shall delete logs that were kept for 90 days.");
        pair("neither", "The editor shall open files.", "The editor shall close files.");
        pair("neither", "When the key is pressed, the user shall be able to open the roof.",
             "When the key is pressed, the user shall be able to close the roof.");
        pair("neither", "When the battery is charging, the dock shall turn on the lamp.",
             "When the battery is charged, the dock shall turn off the lamp.");
        pair("neither", "The phone shall dim the screen to 50 % after 30 s.",
             "The phone shall dim the screen to 10 % after 60 s.");
        pair("neither", "When the door closes, the lift shall turn on the fan after 5 s.",
             "When the door closes, the lift shall turn off the fan after 60 s.");
        pair("neither", "The ECU shall not set the output to 5 V.", "The ECU shall set the output to 3 V.");
        pair("neither", "The reply time shall be at most 2 s.", "The reply time shall be at least 2 s.");
        pair("neither", "The horn shall sound.", "The horn shall not sound for more than 30 s.");
        pair("neither", "When the input exceeds the limit, the unit shall trip.",
             "When the limit exceeds the input, the unit shall trip.");
        pair("neither", "The tool shall conform to ISO 8601.", "The tool shall conform to ISO 3166.");
        pair("neither", "The unit shall use channel 1.", "The unit shall use channel 2.");
        pair("neither", "If the speed is above 10 km/h, the ECU shall lock the doors.",
             "If the speed is below 10 km/h, the ECU shall unlock the doors.");
        pair("neither", "In service mode, the ECU shall enable the port.",
             "In transport mode, the ECU shall disable the port.");
        pair("neither", "The ECU shall store the code, unless the memory is full.",
             "The ECU shall not store the code if the memory is full.");
        pair("neither", "The server shall encrypt the archive at rest.",
             "The server shall decrypt the archive at rest.");
        pair("neither", "The pump shall switch to battery 1.", "The pump shall switch to battery 2.");
        pair("neither", "The server shall listen on port 80.", "The server shall listen on port 443.");
        pair("neither", "포트는 9600bps를 지원해야 한다.", "포트는 115200bps를 지원해야 한다.");
        pair("neither", "서버는 10MB 이상의 파일을 압축해야 한다.", "서버는 1MB 이하의 파일을 압축해야 한다.");
        pair("neither", "서버는 단말기에 키를 전송해야 한다.", "단말기는 서버에 키를 전송해야 한다.");
        pair("neither", "문이 열리면, 제어기는 등을 켜야 한다.", "문이 닫히면, 제어기는 등을 꺼야 한다.");
        pair("neither", "사용자는 지붕을 열 수 있어야 한다.", "사용자는 지붕을 닫을 수 있어야 한다.");
        pair("neither", "신호가 수신되지 않으면, 제어기는 등을 꺼야 한다.",
             "신호가 수신되면, 제어기는 등을 켜야 한다.");
        pair("neither", "제어기는 1번 밸브를 열어야 한다.", "제어기는 2번 밸브를 열어야 한다.");
    }

    void pairs()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QTEST(verdictOn(first, second), "verdict");
        QTEST(verdictOn(second, first), "verdict");
    }
};

SHALLOT_SUITE(TestClaims)

} // namespace shallot::test

#include "test_claims.moc"
