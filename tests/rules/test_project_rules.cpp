#include "core/report/renderers.h"

#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace shallot::test {

class TestProjectRules : public QObject {
    Q_OBJECT

    // "ID options": the type is the id's prefix, and "a=b" an option.
    static QByteArray needs(const QByteArrayList& specs)
    {
        QByteArray text;
        for (const QByteArray& spec : specs) {
            QByteArrayList words = spec.split(' ');
            const QByteArray id = words.takeFirst();
            text += ".. " + id.split('_').first().toLower() + ":: Title\n   :id: " + id + "\n";
            for (QByteArray option : std::as_const(words))
                text += "   :" + option.replace("=", ": ") + "\n";
            text += "\n   The unit shall send signal " + id + ".\n\n";
        }
        return text;
    }

    // "RULE item" for each finding whose rule starts so.
    static QString found(const Review& review, const QString& rules)
    {
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id.startsWith(rules) && finding.stands())
                all << finding.rule()->id + ' '
                           + (review.itemOf(finding) ? review.itemOf(finding)->id : finding.excerpt());
        }
        return all.join(", ");
    }

private slots:
    void maintainingRecordsIncludesDeletingThem()
    {
        const auto conflictsWith = [](const QByteArray& verb) {
            const Folder folder{{"a.md", "- FR-1: The till shall " + verb
                                             + " the receipt.\n- FR-2: The till shall delete the receipt.\n"}};
            return findingOf(*folder.review(), "SET-CONFLICT") != nullptr;
        };
        QVERIFY(conflictsWith("keep"));
        QVERIFY(!conflictsWith("maintain"));
    }

    void whatDemandsNothingIsNoPair_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const QByteArray stated = "- FR-1: The till shall print the receipt.\n- FR-2: The till shall count the coins.\n"
                                  "- FR-3: The till shall lock the drawer.\n- FR-4: The till shall show the total.\n";
        const QByteArray remarks = stated
                                   + "\nEach is rated here.\n\n- FR-1: Not likely to change in this release.\n"
                                     "- FR-2: Not likely to change in this release.\n";
        QTest::newRow("remarks under the ids") << remarks << "ID-"
                                               << "";
        QTest::newRow("the same remark") << remarks << "SET-DUP"
                                         << "";
        QTest::newRow("an id used twice") << QByteArray(stated + "- FR-1: The till shall ring the bell.\n") << "ID-"
                                          << "ID-DUPLICATE FR-1";
        QTest::newRow("withdrawn") << QByteArray(
            "- FR-1: [Deleted, merged into the next one]\n- FR-2: [Deleted, merged into the next one]\n")
                                   << "SET-DUP"
                                   << "";
        QTest::newRow("entries of two screens") << QByteArray(
            "# 기능 요구사항\n\n## 대출\n\n- 도서 목록 조회 기능 제공\n- 대출 이력 저장\n- 도서 목록 조회 기능 제공\n")
                                                << "SET-DUP"
                                                << "";
        QTest::newRow("one Korean demand twice")
            << QByteArray("- 서버는 대출 이력을 저장해야 한다.\n- 서버는 대출 이력을 저장해야 한다.\n") << "SET-DUP"
            << "SET-DUPLICATE auto-c1d79c";
        QTest::newRow("two features") << QByteArray(
            "- FR-1: Enable the payment of bills to banks.\n- FR-2: Disable the payment of bills to banks.\n")
                                      << "SET-CON"
                                      << "";
        QTest::newRow("two demands") << QByteArray("- FR-1: The till shall enable the payment of bills to banks.\n- "
                                                   "FR-2: The till shall disable the payment of bills to banks.\n")
                                     << "SET-CON"
                                     << "SET-CONFLICT FR-2";
    }

    void whatDemandsNothingIsNoPair()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rules);
        const Folder folder{{"a.md", text}};
        QTEST(found(*folder.review(), rules), "expected");
    }

    void aDuplicateWithNoIdIsNamedByItsPlace()
    {
        const Folder folder{{"a.md", "- The till shall print the receipt.\n- The till shall print the receipt.\n"}};
        QCOMPARE(findingOf(*folder.review(), "SET-DUPLICATE")->message(Language::English),
                 "This says the same as a.md:1.");
    }

    void links_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArrayList& specs, const char* expected,
                            const char* config = "") {
            QTest::newRow(name) << needs(specs) << QByteArray(config) << expected;
        };
        const QByteArrayList oneLoose{"GOAL_1", "REQ_1 satisfies=GOAL_1", "REQ_2 satisfies=GOAL_1", "REQ_3"};
        add("dangling", {"REQ_1", "REQ_2 satisfies=REQ_9"}, "LINK-DANGLING REQ_2");
        add("condition and part", {"REQ_1", "REQ_2 satisfies=REQ_1.a[version==1]"}, "");
        add("computed", {"GOAL_1", "REQ_1 satisfies=GOAL_1", "REQ_2 satisfies=GOAL_1", "REQ_3 satisfies=[[copy()]]"},
            "");
        add("one question a prefix", {"REQ_1 satisfies=SYS_1", "REQ_2 satisfies=SYS_2,HW_1"},
            "LINK-EXTERNAL HW_, LINK-EXTERNAL SYS_");
        add("answered no", {"REQ_1 satisfies=SYS_1"}, "LINK-DANGLING REQ_1", "external_ids: {SYS_: false}");
        add("cycle", {"REQ_1 refines=REQ_3", "REQ_2 refines=REQ_1", "REQ_3 refines=REQ_2", "REQ_4 refines=REQ_1"},
            "LINK-CYCLE REQ_1");
        add("own parent", {"REQ_1 refines=REQ_1"}, "LINK-CYCLE REQ_1");
        add("both ends say it", {"REQ_1 satisfied_by=REQ_2", "REQ_2 satisfies=REQ_1"}, "");
        add("see also", {"REQ_1 links=REQ_2", "REQ_2 links=REQ_1"}, "");
        add("orphan", oneLoose, "LINK-ORPHAN REQ_3");
        add("root type", oneLoose, "", "root_types: [req]");
        add("top of one type", {"REQ_1", "REQ_2 refines=REQ_1", "REQ_3 refines=REQ_1"}, "");
        add("proposed from use", {"GOAL_1", "REQ_1 serves=GOAL_1", "REQ_2 serves=GOAL_1", "REQ_3"},
            "LINK-ORPHAN REQ_3");
        add("configured", {"GOAL_1", "REQ_1 serves=GOAL_1", "REQ_2 serves=GOAL_1", "REQ_3"}, "",
            "links: {serves: other}");
        add("childless", {"REQ_1", "REQ_2", "REQ_3", "SPEC_1 refines=REQ_1,REQ_2"}, "LINK-CHILDLESS REQ_3");
        add("lower ASIL", {"REQ_1 asil=ASIL_C", "REQ_2 asil=QM refines=REQ_1"}, "LINK-ASIL REQ_2");
        add("decomposed", {"REQ_1 asil=D", "REQ_2 asil=B(D) refines=REQ_1"}, "");
        add("decomposed from too little", {"REQ_1 asil=D", "REQ_2 asil=A(B) refines=REQ_1"}, "LINK-ASIL REQ_2");
    }

    void links()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, config);
        QTEST(found(*Folder{{"a.rst", source}, {"shallot.yaml", config}}.review(), "LINK"), "expected");
    }

    void anotherProjectsLinksAreCheckedOnlyAgainstItsExport()
    {
        const Folder folder{
            {"docs/a.rst", needs({"REQ_1 satisfies=SYS_1", "REQ_2 satisfies=SYS_2"})},
            {"sys.json",
             R"({"current_version": "1", "versions": {"1": {"needs": {"SYS_1": {"id": "SYS_1", "type": "req"}}}}})"}};
        const auto session = folder.open("docs");
        QVERIFY(session->configure({{"external_ids", "SYS_", "true"}}));
        session->refresh();
        QCOMPARE(findingOf(*session->review(), "LINK-EXTERNAL")->severity, Severity::Note);
        QVERIFY(session->review()
                    ->projectScorecardOf({0, 1})[Axis::Completeness]
                    .reason(Language::English)
                    .contains("Not checked"));
        QVERIFY(session->configure({{"needs_json", {}, "[../sys.json]"}}));
        session->refresh();
        QCOMPARE(found(*session->review(), "LINK"), "LINK-DANGLING REQ_2");
    }

    void markdownLinksResolveInTheirOwnDocumentFirst()
    {
        const QByteArray table = "| ID | Requirement | Traces to |\n|---|---|---|\n| BR-1 | The %1 shall run. | |\n| "
                                 "FR-1 | The %1 shall stop. | see BR-1 |\n";
        const ReviewPtr review =
            Folder{{"a.md", QByteArray(table).replace("%1", "fan")}, {"b.md", QByteArray(table).replace("%1", "pump")}}
                .review();
        QCOMPARE(review->graph().relationsOf({1, 1}).first().item, (ItemRef{1, 0}));
        QCOMPARE(found(*review, "ID-"), "");
    }

    void bothRequirementsOfAPairLoseTheAxis()
    {
        const Folder folder{{"a.md", "- FR-1: The gap shall be 2 mm.\n- FR-2: The fan shall cool the lamp.\n"},
                            {"b.rst", need("B", "The gap shall be at least 0.3 cm.")
                                          + need("C", "The lamp shall be cooled by the fan.")}};
        const auto session = folder.open();
        const auto scores = [&](ItemRef item) {
            const Scorecard card = session->review()->projectScorecardOf(item);
            return QString("%1 %2")
                .arg(card[Axis::ExternalConsistency].score.value_or(-1))
                .arg(card[Axis::NoDuplication].score.value_or(-1));
        };
        QCOMPARE(QStringList({scores({0, 0}), scores({0, 1}), scores({1, 0}), scores({1, 1})}),
                 QStringList({"0 1", "1 0", "0 1", "1 0"}));
        QCOMPARE(findingOf(*session->review(), "SET-CONFLICT")->excerpt(), "at least 0.3 cm");
        QCOMPARE(session->review()->projectScorecardOf({0, 0}).overall, Grade::Pass);
        QCOMPARE(decide(*session, "SET-CONFLICT", {.verdict = Verdict::Reject, .reason = "two gaps"}), "");
        QCOMPARE(scores({0, 0}), "1 1");
    }

    void restatedRetiredAndVariantRequirementsAreNoDuplicates_data()
    {
        QTest::addColumn<QByteArray>("option");
        QTest::addColumn<QString>("expected");
        QTest::newRow("plain") << QByteArray("status: open") << "SET-DUPLICATE B";
        QTest::newRow("child") << QByteArray("refines: A") << "";
        QTest::newRow("retired") << QByteArray("status: obsolete") << "";
        QTest::newRow("variant") << QByteArray("variant: US") << "";
    }

    void restatedRetiredAndVariantRequirementsAreNoDuplicates()
    {
        QFETCH(QByteArray, option);
        const QByteArray body = "\n\n   The fan shall cool the lamp.\n\n";
        QTEST(found(*Folder{{"a.rst", ".. req:: T\n   :id: A" + body + ".. req:: T\n   :id: B\n   :" + option + body}}
                         .review(),
                    "SET"),
              "expected");
    }

    void aThousandCopiesAreOneFinding()
    {
        QByteArray source = "- FR-0: The gap shall be 3 mm.\n";
        for (int i = 1; i <= 1000; ++i)
            source += "- FR-" + QByteArray::number(i) + ": The gap shall be 2 mm.\n";
        const ReviewPtr review = Folder{{"a.md", source}}.review();
        QCOMPARE(found(*review, "SET"), "SET-CONFLICT FR-1, SET-DUPLICATE FR-2");
        QCOMPARE(findingOf(*review, "SET-DUPLICATE")->related().size(), 999);
    }

    void glossariesAreReadInEachForm_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Sphinx")
            << "g.rst" << QByteArray(".. glossary::\r\n   :sorted:\r\n\r\n   VRM\r\n      Regulator.\r\n\r\nText.\r\n");
        QTest::newRow("MyST") << "g.md" << QByteArray("```{glossary}\nVRM\n: Regulator.\n```\n");
        QTest::newRow("table") << "g.md" << QByteArray("| 번호 | 용어 | 뜻 |\n|-|-|-|\n| 1 | **VRM** | Regulator. |\n");
        QTest::newRow("list") << "g.md"
                              << QByteArray(
                                     "## 2. Definitions\n\n- **VRM**: Regulator.\n\n## Scope\n\n- **All**: of it\n");
    }

    void glossariesAreReadInEachForm()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        const ReviewPtr review = Folder{
            {"a.md", "- FR-1: The VRM shall feed the QZX.\n- FR-2: The QZX shall run.\n"},
            {file, source}}.review();
        const Glossary glossary = review->project().document(1).glossary;
        QCOMPARE(glossary.size(), 1);
        QCOMPARE(glossary.first().term + '=' + glossary.first().meaning, "VRM=Regulator.");
        QCOMPARE(found(*review, "R37"), "R37 FR-1");
        QCOMPARE(findingOf(*review, "R37")->excerpt(), "QZX");
    }

    void aRenameReachesEveryDocumentAsOneStep()
    {
        const Folder folder{
            {"a.md", "- FR-1: 헤드램프는 헤드램프의 각도를 바꿔야 한다.\n"},
            {"b.md", "- FR-2: BCM은 **헤드램프**를 켜야 한다.\n- FR-3: An occupant shall see the Occupants.\n"},
            {"shallot.yaml", "glossary:\n  전조등: 앞을 비추는 등\n  passenger: {avoid: [occupant]}\n"}};
        const auto session = folder.open();
        const QByteArray before = folder.bytes("b.md");
        Step step;
        QCOMPARE(decide(*session, {},
                        {session->review()->withSameRenaming({findingOf(*session->review(), "SET-SYNONYM")->id()})},
                        &step),
                 "");
        QCOMPARE(folder.bytes("a.md"), "- FR-1: 전조등은 전조등의 각도를 바꿔야 한다.\n");
        QVERIFY(folder.bytes("b.md").startsWith("- FR-2: BCM은 **전조등**을 켜야"));
        QCOMPARE(session->review()->previewOf(*findingOf(*session->review(), "SET-SYNONYM")),
                 "A passenger shall see the Passengers.");
        QVERIFY(session->revert(step));
        QCOMPARE(folder.bytes("b.md"), before);
    }

    void figuresFollowTheProjectsHabit_data()
    {
        QTest::addColumn<QByteArray>("figure");
        QTest::addColumn<QString>("expected");
        QTest::newRow("usual") << QByteArray("40 ms") << "";
        QTest::newRow("whole seconds") << QByteArray("5 s") << "";
        QTest::newRow("fraction") << QByteArray("0.4 s") << "SET-UNITS ";
        QTest::newRow("name") << QByteArray("40 msec") << "SET-UNITS The step shall be 40 ms.";
        QTest::newRow("system") << QByteArray("2 inches") << "SET-UNITS ";
        QTest::newRow("spacing") << QByteArray("40ms") << "SET-NUMBERS The step shall be 40 ms.";
        QTest::newRow("thousands") << QByteArray("40000 ms") << "SET-NUMBERS The step shall be 40,000 ms.";
    }

    void figuresFollowTheProjectsHabit()
    {
        QFETCH(QByteArray, figure);
        const ReviewPtr review = Folder{
            {"a.md", "- FR-1: The arm shall move 20 mm in 12,000 ms.\n- FR-2: The step shall be " + figure
                         + ".\n"}}.review();
        QString all;
        for (const Finding& finding : review->findings())
            all += finding.rule()->id.startsWith("SET") ? finding.rule()->id + ' ' + review->previewOf(finding) : "";
        QTEST(all, "expected");
    }

    void fixesThatUndoEachOtherDoNotSettle()
    {
        const QByteArray source = "- FR-1: The fan should report the temp.\n";
        QCOMPARE(Folder({{"a.md", source}}).review()->projectScorecardOf({0, 0})[Axis::Maintainability].score, 1);
        const Folder looping{{"a.md", "- FR-1: The fan shall report the foo.\n"},
                             {"shallot.yaml", "words: {short-forms: {add: [foo=bar, bar=baz, baz=foo]}}"}};
        QCOMPARE(looping.review()->projectScorecardOf({0, 0})[Axis::Maintainability].score, 0);
    }

    void aReviewAfterEditsEqualsAFreshOne()
    {
        const QByteArrayList bodies{"The gap shall be 2 mm.",          "The gap shall be 3mm.",
                                    "The VRM shall dim the headlamp.", "The headlight shall be dimmed by the VRM.",
                                    "The gap shall be TBD.",           "팬은 공기를 빼야 한다.",
                                    "팬은 공기를 빼서는 안 된다."};
        QRandomGenerator random(5);
        const auto document = [&](int first) {
            QByteArray text =
                random.bounded(6) == 0 ? ".. glossary::\n\n   VRM\n      x\n\n   headlight\n      y\n\n" : "";
            const bool keepsLinks = random.bounded(2) == 0;
            for (int i = first; i < first + 3; ++i)
                text += ".. req:: T\n   :id: REQ_" + QByteArray::number(i) + "\n   :refines: REQ_"
                        + QByteArray::number(keepsLinks ? i / 2 : random.bounded(8)) + "\n\n   "
                        + bodies[random.bounded(bodies.size())] + "\n\n";
            return text;
        };
        const Folder folder{{"a.rst", document(0)}, {"b.rst", document(3)}};
        const auto session = folder.open();
        for (int edit = 0; edit < 40; ++edit) {
            const int index = random.bounded(2);
            const QString file = index == 0 ? "a.rst" : "b.rst";
            folder.write(file, document(index * 3));
            QVERIFY(session->buffers().reload(folder.path(file), false, session->settings().lexicon()));
            session->refresh();
            QCOMPARE(renderJson(*session->review(), Language::English),
                     renderJson(*folder.review(), Language::English));
        }
    }

    void anEditOfWordsKeepsOtherDocumentsAndTheGraph()
    {
        const Folder folder{{"a.rst", need("A", "The fan shall run.")}, {"b.rst", need("B", "The pump shall run.")}};
        const auto session = folder.open();
        const ReviewPtr before = session->review();
        session->buffers().setText(folder.path("a.rst"), SourceText(QString(need("A", "The pump shall not run."))));
        session->refresh();
        QCOMPARE(session->review()->checked()[1], before->checked()[1]);
        QCOMPARE(&session->review()->graph(), &before->graph());
        QCOMPARE(found(*session->review(), "SET"), "SET-CONFLICT B");
    }

    void aMistypedKeyNamesItsLineAndTheRightKey()
    {
        const ReviewPtr review =
            Folder{
                {"a.md", "- FR-1: The fan shall run.\n"},
                {"shallot.yaml", "version: 1\nglosary: {}\nwords:\n  vauge: {ad: [x]}\nrules:\n  SET-CONFLIKT: off\n"}}
                .review();
        QStringList warnings;
        for (const Error& warning : review->settings().config.warnings)
            warnings << QString::number(warning.line) + ' ' + warning.cause.arguments.value(1);
        QCOMPARE(warnings, QStringList({"2 glossary", "4 add", "4 vague", "6 SET-CONFLICT"}));
    }
};

SHALLOT_SUITE(TestProjectRules)

} // namespace shallot::test

#include "test_project_rules.moc"
