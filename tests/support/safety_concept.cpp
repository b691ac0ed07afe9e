#include "tests/support/safety_concept.h"

#include <QStringList>

namespace shallot::test {

QByteArray safetyConcept(int count, int faultyEvery)
{
    static const QStringList sound{
        "When the driver presses switch S%1, the controller shall close relay K%1 within 20 ms.",
        "The controller shall store the value of sensor T%1.",
        "If sensor P%1 fails, the controller shall disable valve V%1 within 30 ms.",
        "The display shall show the state of channel C%1."};
    static const QStringList faulty{"The controller shall adjust valve V%1 smoothly.",
                                    "The controller should store the value of sensor T%1.",
                                    "The display shall show channel C%1 if possible.",
                                    "The display shall show the code, the time, etc. of channel C%1.",
                                    "The controller shall limit the current of relay K%1 to TBD.",
                                    "The controller shall be able to open relay K%1.",
                                    "The controller shall read sensor T%1 after a predefined interval."};
    QString table = "# Brake controller\n\n| ID | Requirement | ASIL | Status | Parent | FTTI | Safe state | Allocated "
                    "to | Verification method |\n"
                    "|---|---|---|---|---|---|---|---|---|\n";
    for (int i = 0; i < count; ++i) {
        const QString level = QStringList{"D", "B", "B", "A", "QM"}[i / 10 % 5];
        const QString goal = QString("SG-%1").arg(i / 10 + 1);
        const QString text =
            faultyEvery > 0 && i % faultyEvery == 0 ? faulty[i / faultyEvery % faulty.size()] : sound[i % sound.size()];
        table +=
            i % 10 == 0
                ? QString("| %1 | The brake shall prevent unrequested torque at wheel W%2. | %3 | agreed | | 100 ms | "
                          "torque off | | |\n")
                      .arg(goal)
                      .arg(i)
                      .arg(level)
                : QString("| FSR-%1 | %2 | %3 | agreed | %4 | | | ECU | test |\n").arg(i).arg(text.arg(i), level, goal);
    }
    return table.toUtf8();
}

} // namespace shallot::test
