#include "core/project/safety.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestSafetyRules : public QObject {
    Q_OBJECT

    // "ID|name=value|…|statement". Each has an allocation and a method of verification, unless it names them.
    static QByteArray needs(const QStringList& specs)
    {
        QString text;
        for (const QString& spec : specs) {
            QStringList parts = spec.split('|');
            const QString id = parts.takeFirst();
            const QString statement = parts.isEmpty() || parts.last().contains('=')
                                          ? "The unit shall send signal " + id + '.'
                                          : parts.takeLast();
            text += ".. req:: Title\n   :id: " + id + '\n';
            for (const QString usual : {"allocated_to=ECU", "verification_method=test"})
                parts += spec.contains(usual.section('=', 0, 0)) ? QStringList() : QStringList{usual};
            for (const QString& option : std::as_const(parts))
                text += "   :" + QString(option).replace("=", ": ") + '\n';
            text += "\n   " + statement + "\n\n";
        }
        return text.toUtf8();
    }

    static QString found(const Review& review)
    {
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id.startsWith("SAFE-") || finding.rule()->id == "LINK-ASIL")
                all << (finding.rule()->id.mid(5) + ' ' + finding.variant() + ' '
                        + (review.itemOf(finding) ? review.itemOf(finding)->id : "project"))
                           .simplified();
        }
        return all.join(", ");
    }

private slots:
    void rules_data()
    {
        QTest::addColumn<QStringList>("specs");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QStringList& specs, const char* expected) {
            QTest::newRow(name) << specs << expected;
        };
        const QString vague = "If the sensor fails, the inverter shall enter a safe state";
        add("no ASIL anywhere", {"R_1|allocated_to=-|verification_method=-|" + vague + '.'}, "");
        add("only QM", {"R_1|asil=QM|allocated_to=-|" + vague + '.'}, "");
        add("inherits none", {"R_1|asil=B", "R_2|refines=R_1"}, "ATTRIBUTE R_2");
        add("a dash", {"R_1|asil=B", "R_2|asil=-|refines=R_1"}, "ATTRIBUTE R_2");
        add("two levels", {"R_1|asil=B", "R_2|asil=B/D"}, "ATTRIBUTE unreadable R_2");
        add("above its origin", {"R_1|asil=B", "R_2|asil=D(B)"}, "ATTRIBUTE unreadable R_2");
        add("a flag is no level", {"R_1|asil=B", "R_2|safety=no impact"}, "");
        add("a decomposition of no", {"R_1|asil=D", "R_2|asil=B|decomposition=no|refines=R_1"}, "ASIL R_2");
        for (const char* parts : {"C(D) A(D)", "B(D) B(D)", "D(D) QM(D)", "D QM(D)"})
            add(parts,
                {"R_1|asil=D", "R_2|refines=R_1|asil=" + QString(parts).section(' ', 0, 0),
                 "R_3|refines=R_1|asil=" + QString(parts).section(' ', 1)},
                "");
        add("too little", {"R_1|asil=D", "R_2|asil=B(D)|refines=R_1", "R_3|asil=A(D)|refines=R_1"},
            "DECOMPOSITION R_1");
        add("one part", {"R_1|asil=C", "R_2|asil=B(C)|refines=R_1"}, "DECOMPOSITION alone R_1");
        add("handed down", {"R_1|asil=B(D)", "R_2|asil=B(D)|refines=R_1"}, "");
        add("a second time", {"R_1|asil=B(D)", "R_2|asil=A(D)|refines=R_1", "R_3|asil=A(D)|refines=R_1"}, "");
        add("no state and no time", {"R_1|asil=B|" + vague + '.'}, "REACTION no-time R_1, REACTION R_1");
        add("the goal has both", {"R_1|asil=B|ftti=1 s|safe_state=torque off", "R_2|asil=B|refines=R_1|" + vague + '.'},
            "");
        add("the parent is elsewhere", {"R_2|asil=B|refines=SYS_1|" + vague + '.'}, "");
        add("said in brackets", {"R_1|asil=B|" + vague + " (torque off) within 5 ms."}, "");
        add("said by its verb",
            {"R_1|asil=B|If the sensor fails, the inverter shall disable the bridge within the FTTI."}, "");
        add("only handles", {"R_1|asil=B|If the sensor fails, the inverter shall take appropriate action within 5 ms."},
            "REACTION R_1");
        add("only logs", {"R_1|asil=B|If the sensor fails, the inverter shall store a trouble code."}, "");
        add("stays safe", {"R_1|asil=B|While in the safe state, the inverter shall send a heartbeat."}, "");
        add("in Korean", {"R_1|asil=B|센서 고장이 발생하면, 인버터는 안전 상태로 전환해야 한다."},
            "REACTION no-time R_1, REACTION R_1");
        const QString goal = "R_1|asil=B|ftti=0.1 s";
        const QString child = "|asil=B|refines=R_1|";
        const auto reaction = [&](int time) {
            return QString("R_3" + child
                           + "When a sensor fault is detected, the unit shall disable the bridge within %1 ms.")
                .arg(time);
        };
        const QString detection = "R_2" + child + "The unit shall detect a sensor fault within 60 ms.";
        add("just in time", {goal, detection, reaction(40)}, "");
        add("together too slow", {goal, detection, reaction(50)}, "TIMING together R_2");
        add("a quicker one beside it", {goal, detection, reaction(50), reaction(10).replace("R_3", "R_4")}, "");
        add("too slow alone", {goal, reaction(150)}, "TIMING alone R_3");
        add("debounced",
            {goal, "R_2" + child + "If the signal is lost for 80 ms, the unit shall disable the bridge within 30 ms."},
            "TIMING R_2");
        add("counted from the fault",
            {goal, "R_2" + child
                       + "If the signal is lost for 80 ms, the unit shall disable the bridge within 90 ms of the fault "
                         "occurrence."},
            "");
        add("a period", {goal, "R_2" + child + "The unit shall detect a memory fault every 10 s."}, "");
        add("in fields", {goal, "R_2" + child + "fdti=70 ms|frti=40ms"}, "TIMING R_2");
        add("a longer interval", {goal, "R_2" + child + "ftti=200 ms"}, "TIMING longer-interval R_2");
        add("not allocated", {"R_1|asil=B|allocated_to=n/a"}, "ALLOCATION R_1");
        add("allocated in its body", {"R_1|asil=B|allocated_to=-|The unit shall stop.\n\n   :Allocates to: ECU"}, "");
        add("through its parts", {"R_1|asil=B|allocated_to=-|verification_method=-", "R_2|asil=B|refines=R_1"}, "");
        add("not verified", {"R_1|asil=B|verification_method=TBD"}, "VERIFICATION R_1");
        add("none verified", {"R_1|asil=B|verification_method=-", "R_2|asil=B|verification_method=-"},
            "VERIFICATION convention project");
    }

    void rules()
    {
        QFETCH(QStringList, specs);
        QTEST(found(*Folder{{"a.rst", needs(specs)}}.review()), "expected");
    }

    void levelsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("title");
        const auto column = [](const QByteArray& name, const QByteArray& value) -> QByteArray {
            return "| ID | Requirement | " + name + " |\n|---|---|---|\n| FR-1 | The fan shall run. | " + value
                   + " |\n";
        };
        QTest::newRow("a remark after it") << column("ASIL Level", "ASIL-B (SG-06: Fail-Safe)") << "ASIL B";
        QTest::newRow("a Korean column") << column("안전 등급 (ASIL)", "b(d)") << "ASIL B(D)";
        QTest::newRow("a tag") << QByteArray("- FR-1: [TSR] [QM[B]] The fan shall run.\n") << "QM(B)";
        QTest::newRow("at the end") << QByteArray("- FR-1: The fan shall run (ASIL C).\n") << "ASIL C";
        QTest::newRow("only spoken of") << QByteArray("- FR-1: The fan shall use a driver (ASIL C) from the list.\n")
                                        << "";
    }

    void levelsAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, source);
        const ReviewPtr review = Folder{{"a.md", source}}.review();
        const auto integrity = integrityOf(review->project().item({0, 0}), review->settings().lexicon());
        QTEST(integrity ? integrity->title() : QString(), "title");
    }

    void oneFaultIsOneFinding()
    {
        const QString reaction = "If the sensor fails, the inverter shall disable the bridge.";
        QCOMPARE(findingOf(*Folder{{"a.rst", needs({"R_1|" + reaction})}}.review(), "P5")->severity, Severity::Minor);
        QCOMPARE(findingOf(*Folder{{"a.rst", needs({"R_1|asil=B|" + reaction})}}.review(), "P5")->severity,
                 Severity::Note);
    }

    void aRecordInFrontMatterIsReadAndFixed()
    {
        const auto page = [](const QByteArray& id, const QByteArray& fields) -> QByteArray {
            return "---\nid: " + id + "\ntext: >\n  The lamp " + id + " must\n  glow.\n" + fields
                   + "---\n\n## Context\n\nSee: the plan.\n";
        };
        const Folder folder{{"one.md", page("SG-1", "asil: B\nrationale: Refined by FSR-1.\n")},
                            {"two.md", page("FSR-1", "asil: A\nderived_from: [SG-1]\n")}};
        const auto session = folder.open();
        QCOMPARE(itemsOf(*session->review()),
                 QStringList({"SG-1: The lamp SG-1 must glow.", "FSR-1: The lamp FSR-1 must glow."}));
        QVERIFY(findingOf(*session->review(), "LINK-ASIL") && !findingOf(*session->review(), "LINK-CYCLE"));
        const QByteArray before = folder.bytes("one.md");
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(folder.bytes("one.md"), QByteArray(before).replace("must", "shall"));
    }
};

SHALLOT_SUITE(TestSafetyRules)

} // namespace shallot::test

#include "test_safety_rules.moc"
