#include "core/project/python_values.h"
#include "core/project/traceability.h"

#include "tests/support/folder.h"
#include "tests/support/reworded.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestLinksAndDialects : public QObject {
    Q_OBJECT

    // Each file starts with a line "@name".
    static void fill(const Folder& folder, const QByteArray& files)
    {
        for (const QByteArray& file : files.split('@').mid(1))
            folder.write(file.left(file.indexOf('\n')), file.mid(file.indexOf('\n') + 1));
    }

    static QByteArray req(const QByteArray& id, const QByteArray& options = {}, const QByteArray& type = "req")
    {
        QByteArray text = ".. " + type + ":: Title\n   :id: " + id + '\n';
        for (const QByteArray& option : options.isEmpty() ? QByteArrayList() : options.split('|'))
            text += "   :" + option + '\n';
        return text + "\n   The unit shall send signal " + id + ".\n\n";
    }

    static QByteArray within(const QByteArray& directive, QByteArray body)
    {
        return ".. " + directive + "\n\n   " + body.replace("\n", "\n   ") + "\n\n";
    }

    static QByteArray exported()
    {
        return QByteArray(
                   "{'current_version': '2', 'versions': {'1': {'needs': {'OLD_1': {'type': 'req'}}}, '2': {'needs': {"
                   "'SYS_1': {'type': 'req', 'status': 'open'}, 'SYS_2': {'type': 'req', 'satisfies': ['A_1']}}}}}")
            .replace('\'', '"');
    }

    // "id<parent", "id>child" and "id!test", with "?" after what does not resolve.
    static QString traceOf(const Review& review)
    {
        QStringList all;
        review.project().forEachItem([&](ItemRef ref, const Item& item) {
            for (const Relation& relation : review.graph().relationsOf(ref)) {
                const QChar sign = QStringView(u"<>!  ")[static_cast<int>(relation.kind)];
                if (sign != ' ' && !(sign == '>' && relation.item.isValid()))
                    all << item.id + sign + relation.id + (relation.isResolved ? "" : "?");
            }
        });
        return all.join(' ');
    }

    static QString setFindingsOf(const Review& review)
    {
        static const QRegularExpression wanted("^(LINK-|ID-DUPLICATE|SET-DUPLICATE|SET-CONFLICT)");
        QStringList all;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id.contains(wanted) && finding.stands())
                all << (finding.rule()->id + ' ' + finding.variant()).trimmed() + ' ' + finding.excerpt();
        }
        return all.join(", ");
    }

    static void row(const char* name, const QByteArray& files, const QString& expected)
    {
        QTest::newRow(name) << files << expected;
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("files");
        QTest::addColumn<QString>("expected");
    }

    static ReviewPtr reviewOfRow(const Folder& folder)
    {
        QFETCH(QByteArray, files);
        fill(folder, files);
        return folder.review();
    }

private slots:
    void python_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* expression, const char* expected) {
            QTest::newRow(expression) << expression << expected;
        };
        add("var.n == 2 and 'a' in var.list", "true");
        add("var['n'] >= 3 or var.name.startswith(('x', 'e'))", "true");
        add("not (var.name != 'eu')", "true");
        add("'c' not in var.list and var.name is not None", "true");
        add("search('^e', var.name) and len(var.list) < 2", "false");
        add("unknown == 1 or True", "true");
        add("unknown == 1 and False", "false");
        add("unknown == 1 or False", "unknown");
        add("any(x for x in var.list)", "unknown");
        add("1 < var.n < 2", "unknown");
        add("", "unknown");
    }

    void python()
    {
        QFETCH(QString, expression);
        const QVariantMap data{{"n", 2}, {"name", "eu"}, {"list", QVariantList{"a", "b"}}};
        const auto truth =
            pythonTruthOf(expression, [&](const QString& name) { return name == "var" ? data : QVariant(); });
        QTEST(truth ? QVariant(*truth).toString() : "unknown", "expected");
    }

    void aModuleIsReadForWhatCanBeTold()
    {
        const QVariantMap found = pythonVariablesIn("base = ['a',  # one ]\n  f(x) * 2]\nall = base + ['b' 'c']\n"
                                                    "all.append(r'\\d')\nif x:\n    all = []\nd = dict(k=1)\n"
                                                    "d['j'] = {'x': (1,)}\ndeep = "
                                                    + QString(5000, '[') + '\n');
        QCOMPARE(found["all"].toList(), (QVariantList{"a", QVariant(), "bc", "\\d"}));
        QCOMPARE(found["d"].toMap().keys(), QStringList({"j", "k"}));
    }

    void trace_data()
    {
        addColumns();
        const auto table = [](const QByteArray& column, const QByteArray& a, const QByteArray& b,
                              const QByteArray& to) {
            return "@a.csv\nID,Requirement," + column + '\n' + a + ",The fan shall run.,\n" + b
                   + ",The pump shall stop.," + to + '\n';
        };
        row("no separator", table("Parent", "SYS001", "SW001", "SYS001; SYS009"), "SW001<SYS001 SW001<SYS009?");
        row("numbers", table("Parent ID", "101", "102", "101"), "102<101");
        row("names", table("Derived From", "SYS-START", "SW-RAISE", "SYS-START"), "SW-RAISE<SYS-START");
        row("passive", table("Is satisfied by", "SW-1", "SYS-1", "SW-1"), "SW-1<SYS-1");
        row("back", table("satisfies_back", "SW-1", "SYS-1", "SW-1"), "SW-1<SYS-1");
        row("camel case", table("isRefinedBy", "SW-1", "SYS-1", "SW-1"), "SW-1<SYS-1");
        row("incoming", table("Links (incoming)", "SW-1", "SYS-1", "SW-1"), "SW-1<SYS-1");
        row("verifies", table("Verifies", "SW-1", "SW-2", "SW-1"), "SW-1!SW-2");
        row("Korean", table("상위요구사항 ID", "SYS001", "SW001", "SYS001"), "SW001<SYS001");
        row("a priority is no link", table("Priority", "1", "2", "1"), "");
        row("a mention is no link", table("Rationale", "SYS001", "SW001", "It follows SYS001 closely"), "");
        row("a section is no item", table("Parent", "1", "2", "section 1"), "");
        row("a method is no test", table("Verification", "SW-1", "SW-2", "Test; N/A"), "");

        const QByteArray doorstop = "@s/.doorstop.yml\nsettings: {prefix: SYS}\n@s/SYS001.yml\ntext: It shall run.\n"
                                    "@w/.doorstop.yml\nsettings: {prefix: SW}\n@w/SW001.yml\ntext: It shall stop.\n";
        row("Doorstop", doorstop + "links:\n- SYS001: abc\n- SYS999\n", "SW001<SYS001 SW001<SYS999?");
        row("Doorstop's short form", doorstop + "links: [sys1]\n", "SW001<SYS001");

        const auto node = [](const QByteArray& type, const QByteArray& id, const QByteArray& relation) {
            return "\n[" + type + "]\nUID: " + id + "\nSTATEMENT: It shall run.\n"
                   + (relation.isEmpty() ? QByteArray() : "RELATIONS:\n- TYPE: " + relation + '\n');
        };
        row("StrictDoc",
            "@a.sdoc\n[DOCUMENT]\nTITLE: T\n" + node("REQUIREMENT", "top 1", "Child\n  VALUE: b.2")
                + node("REQUIREMENT", "b.2", "File\n  VALUE: src/b-2.c")
                + node("REQUIREMENT", "c", "Parent\n  VALUE: top 1")
                + node("TEST_CASE", "t", "Parent\n  VALUE: b.2\n  ROLE: Verifies"),
            "b.2<top 1 b.2!t c<top 1");

        const QByteArray two = "@a.rst\n" + req("A_1") + req("B_1", "tags: x, y", "spec");
        const auto extended = [&](const QByteArray& filter) {
            return two + ".. needextend:: " + filter + "\n   :+satisfies: A_1\n";
        };
        row("quoted filter", extended("\"id == 'B_1'\""), "B_1<A_1");
        row("filter with quotes at both ends", extended("\"x\" in tags and type == \"spec\""), "B_1<A_1");
        row("filter with or", extended("docname == 'b' or id.startswith('B')"), "B_1<A_1");
        row("filter that fails", extended("'z' in tags"), "");
        row("priority",
            two
                + ".. needextend:: B_1\n   :extend_priority: 900\n   :satisfies: A_1\n\n.. needextend:: <B_1>\n   "
                  ":satisfies: A_9\n",
            "B_1<A_1");
        row("default link",
            two
                + "@conf.py\nneeds_links = {'up': {'outgoing': 'refines', 'predicates': [('type == \"spec\"', "
                  "['A_1'])]}}\n",
            "B_1<A_1");

        const QByteArray json = "@c.json\n" + exported();
        const QByteArray citing = "@a.rst\n" + req("A_1", "satisfies: C_SYS_1, SYS_1");
        row("needimport", json + citing + ".. needimport:: c.json\n   :id_prefix: C_\n",
            "A_1<C_SYS_1 A_1<SYS_1? A_1>C_SYS_2");
        row("imported in part",
            json + citing + ".. needimport:: key\n   :id_prefix: C_\n   :filter: status == 'open'\n"
                + "@conf.py\nneeds_import_keys = {'key': '/c.json'}\n",
            "A_1<C_SYS_1 A_1<SYS_1?");
        row("external version",
            json + "@a.rst\n" + req("A_1", "satisfies: C_OLD_1")
                + "@conf.py\nneeds_external_needs = [dict(json_path='c.json', id_prefix='c_', version='1')]\n",
            "A_1<C_OLD_1");
        row("links down",
            "@a.rst\n.. list2need::\n   :types: req, spec\n   :links-down: links\n\n   * (A_1) One\n     * (B_1) Two\n",
            "B_1<A_1");
    }

    void trace() { QTEST(traceOf(*reviewOfRow(Folder())), "expected"); }

    void findings_data()
    {
        addColumns();
        const QByteArray pinned = "@a.rst\n" + req("A_1", "version: 2|status: open");
        row("stale pin", pinned + req("B_1", "satisfies: A_1[version==1]"), "LINK-STALE A_1");
        row("current pin", pinned + req("B_1", "satisfies: A_1[version==2]"), "");
        row("condition", pinned + req("B_1", "satisfies: A_1[status=='done']"), "LINK-STALE condition A_1");
        row("unset field", pinned + req("B_1", "satisfies: A_1[asil=='B']"), "");
        const auto doorstop = [](const QByteArray& target, const QByteArray& hash) {
            return "@.doorstop.yml\nsettings: {prefix: SYS}\n@SYS001.yml\n" + target
                   + "\n@SYS002.yml\ntext: It shall stop.\nlinks:\n- SYS001: " + hash + '\n';
        };
        const QByteArray cleared = "PnYX_w24qMkdrQyieLu8HRmmQ7Ku_aeVizg5WGgBws0=";
        row("a cleared link", doorstop("text: |\n  It shall run.  ", cleared), "");
        row("a suspect link", doorstop("text: It shall walk.", cleared), "LINK-STALE suspect SYS001");
        row("a link that was never cleared", doorstop("text: It shall walk.", "null"), "");
        row("a hash of more than the text", doorstop("text: It shall walk.\nreferences: [{path: a}]", cleared), "");
        row("wrong case", pinned + req("B_1", "satisfies: a_1"), "LINK-DANGLING near a_1");
        row("padding", pinned + req("B_1", "satisfies: A_01"), "LINK-DANGLING near A_01");

        const auto mains = [](const QByteArray& limit) {
            return ".. req:: Mains\n   :id: A_1\n\n   The charger shall draw " + limit + " A.\n";
        };
        const QByteArray low = mains("at most 10");
        const QByteArray high = mains("at least 12");
        const QString both = "ID-DUPLICATE A_1, SET-CONFLICT at least 12 A";
        row("two variants", "@a.rst\n" + within("if:: var.m == 1", low) + within("if:: var.m == 2", high), "");
        row("one variant", "@a.rst\n" + within("if:: var.m == 1", low) + within("if:: var.m == 1", high), both);
        row("both chosen",
            "@conf.py\nneeds_variant_data = {'m': 1}\n@a.rst\n" + within("if:: var.m > 0", low)
                + within("if:: var.m < 2", high),
            both);
        row("choose", "@a.rst\n" + within("choose::", within("when:: var.m", low) + within("otherwise::", high)), "");
        row("only hides nothing", "@a.rst\n" + within("only:: html", low) + within("only:: latex", high), both);
        row("included variants",
            "@x.inc\n" + low + "@y.inc\n" + high + "@a.rst\n" + within("if:: var.m", ".. include:: x.inc")
                + within("if:: not var.m", ".. include:: y.inc"),
            "");

        const QByteArray included = "@a.rst\n.. include:: b.rst\n@b.rst\n" + req("A_1");
        row("included and built", included + "@conf.py\n", "ID-DUPLICATE included-and-built b.rst");
        row("included and excluded", included + "@conf.py\nexclude_patterns = ['b.rst']\n", "");
        row("excludes unknown", included + "@conf.py\nexclude_patterns = find()\n", "");
        row("included twice", included + "@c.rst\n.. include:: b.rst\n", "ID-DUPLICATE included-twice b.rst");
        row("another part included",
            "@conf.py\n@a.rst\n.. include:: b.rst\n   :start-after: END\n@b.rst\n" + req("A_1") + "END\n", "");

        const auto parts = [](const QByteArray& second, const QByteArray& verb) {
            return "@a.csv\nID,Requirement\nFS1,The service shall copy the file.\nFS1.1,The service shall log the "
                   "command.\n"
                   "FS2,The service shall move the file.\n"
                   + second + ",The service shall " + verb + " the command.\n";
        };
        row("parts of two", parts("FS2.1", "log"), "");
        row("parts of two differ", parts("FS2.1", "not log"), "");
        row("parts of one", parts("FS1.2", "log"), "SET-DUPLICATE FS1.1");
    }

    void findings() { QTEST(setFindingsOf(*reviewOfRow(Folder())), "expected"); }

    void items_data()
    {
        addColumns();
        row("TOML table",
            "@conf.py\nneeds_from_toml = 'p.toml'\nneeds_from_toml_table = ['tool']\n@p.toml\n[[tool.needs.types]]\n"
            "directive = 'sysreq'\nprefix = 'S_'\n@a.rst\n.. sysreq:: Pump stop\n\n   It shall stop.\n",
            "S_8C7AF: It shall stop.");
        row("statement option",
            "@a.rst\n.. req:: T\n   :id: A_1\n   :statement: The fan shall\n      run.\n\n   It gets hot.\n",
            "A_1: The fan shall run.");
        row("list2need",
            "@a.rst\n.. list2need::\n   :types: req, spec\n\n   * (A) One. It shall run.\n\n     It shall hum.\n\n"
            "     * Two ((id=\"B\")). It shall (often) stop.\n   * Three (C). It shall rest.\n     "
            "((status=\"open\"))\n",
            "A: It shall run.\nIt shall hum.|B: It shall (often) stop.|C: It shall rest.");
        row("list2need in MyST",
            "@a.md\n```{list2need}\n:types: req\n\n* (A) One. It shall run.\n\n  It shall hum.\n```\n",
            "A: It shall run.\nIt shall hum.");
        row("a variant's words",
            "@conf.py\nneeds_variant_data = {'m': 1}\n@a.rst\n"
                + within("req:: T\n   :id: A",
                         within("if:: var.m == 1", "It shall run.") + within("if:: var.m == 2", "It shall stop.")),
            "A: It shall run.");
        row("included in a circle", "@a.rst\n.. include:: b.txt\n@b.txt\n.. include:: b.txt\n\n" + req("A_1"),
            "A_1: The unit shall send signal A_1.");
        row("excluded but included",
            "@conf.py\nexclude_patterns = ['p']\n@a.rst\n.. include:: /p/b.rst\n@p/b.rst\n" + req("A_1"),
            "A_1: The unit shall send signal A_1.");
        row("shown as code", "@a.rst\n.. include:: b.inc\n   :literal:\n@b.inc\n" + req("A_1"), "");
        row("Doorstop folders",
            "@.doorstop.yml\nsettings: {prefix: FAN, sep: '-'}\n@a/b/FAN-IDLE.yml\ntext: It shall "
            "idle.\n@a/docker-compose.yml\n- x\n",
            "FAN-IDLE: It shall idle.");
        row("Doorstop Markdown",
            "@.doorstop.yml\nsettings: {prefix: SW, sep: '-', itemformat: markdown}\n@SW-DROP.md\n---\nlevel: "
            "1\n---\n\n# T\n\n"
            "It shall drop.\n@a/SW-3.md\nIt shall log.\n@release-notes.md\nNothing.\n",
            "SW-DROP: It shall drop.|SW-3: It shall log.");
        row("tabs in .txt",
            "@a.txt\nID\tRequirement\tPriority\nR-1\t\"It shall run, and hum.\"\tHigh\nR-2\tIt shall stop.\tLow\n",
            "R-1: It shall run, and hum.|R-2: It shall stop.");
        row("comma outside quotes",
            "@a.csv\nID,Requirement,Priority\nR-1,When hot, it shall run.,High\nR-2,It shall stop.,Low\n",
            "R-1: When hot, it shall run.|R-2: It shall stop.");
        row("wide",
            "@a.csv\nID" + QByteArray(",c").repeated(300) + ",Requirement\nR-1" + QByteArray(",0").repeated(300)
                + ",It shall run.\n",
            "R-1: It shall run.");
    }

    void items() { QTEST(itemsOf(*reviewOfRow(Folder())).join('|'), "expected"); }

    void whatCannotBeReadForSureIsNamed()
    {
        const Folder folder{
            {"a.csv", "ID,Requirement\nR-1,It shall run.\nR-2,It shall count 1,2 and 3.\nR-3,It shall stop.,\n"},
            {"b.rst", ".. include:: gone.rst\n\n.. include:: <isonum.txt>\n\n.. include:: ../README.rst\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(review->project().document(0).warnings.size(), 1);
        QCOMPARE(review->project().document(0).warnings.first().line, 3);
        QCOMPARE(review->project().document(1).unread.size(), 1);
        QCOMPARE(review->project().document(1).unread.first().reason, UnreadReason::NotFollowed);
    }

    void defaultsCountAsPresent()
    {
        const Folder folder{{"a.rst", req("A_1") + req("B_1", {}, "spec") + req("A_2", "status: done")},
                            {"conf.py",
                             "needs_fields = {'status': {'default': 'draft'}}\n"
                             "needs_types = [{'directive': 'spec', 'fields': {'status': {'default': 'new'}}}]\n"}};
        const ReviewPtr review = folder.review();
        QStringList states;
        review->project().forEachItem([&](ItemRef, const Item& need) {
            states << effectiveValue(review->project(), need, "status");
            QVERIFY(!missingFields(review->project(), need).contains("status"));
        });
        QCOMPARE(states, QStringList({"draft", "new", "done"}));
    }

    void theFixGivesTheRightCase()
    {
        const QByteArray parents = req("SYS_1") + req("SYS_10");
        const Folder folder{{"a.rst", parents + req("B_1", "satisfies: Sys_1, sys_10")},
                            {"b.csv", "ID,Requirement,Parent\nC-1,It shall run.,sys_1\n"}};
        const auto session = folder.open();
        for (int file = 0; file < 2; ++file) {
            QCOMPARE(decide(*session, "LINK-DANGLING", {}), QString());
            session->refresh();
        }
        QCOMPARE(folder.bytes("a.rst"), parents + req("B_1", "satisfies: SYS_1, SYS_10"));
        QCOMPARE(folder.bytes("b.csv"), "ID,Requirement,Parent\nC-1,It shall run.,SYS_1\n");
    }

    void whatIsReadAnewCanBeWritten()
    {
        QCOMPARE(
            reworded(Folder{{"a.rst", ".. req:: T\n   :id: A\n   :statement: It should run.\n"}}, {"It shall run."}),
            ".. req:: T\n   :id: A\n   :statement: It shall run.\n");
        QCOMPARE(
            reworded(Folder{{"a.csv", "ID,Requirement\nR-1,When hot, it should run.\n"}}, {"When hot, it shall run."}),
            "ID,Requirement\nR-1,\"When hot, it shall run.\"\n");
    }

    void coverageGaps()
    {
        const Folder folder{
            {"a.rst", req("TOP_1") + req("A_1", "satisfies: TOP_1", "spec") + req("A_2", "satisfies: GONE_1", "spec")
                          + req("A_3", "verification: T_9", "spec") + req("T_1", "links: A_1", "test")}};
        const ReviewPtr review = folder.review();
        QStringList gaps;
        review->project().forEachItem([&](ItemRef ref, const Item& item) {
            gaps << item.id + (review->graph().lacksParent(review->project(), ref) ? " parent" : "")
                        + (review->graph().lacksTest(review->project(), ref) ? " test" : "");
        });
        QCOMPARE(gaps, QStringList({"TOP_1 test", "A_1", "A_2 parent test", "A_3 parent test", "T_1"}));
    }

    void oneWordPassesOnlyForItsId()
    {
        const Folder folder{
            {"a.csv", "ID,Requirement\nR-1,an\nR-2,The pump shall store the counter.\nR-3,The fan shall run.\n"}};
        const Scorecard card = folder.review()->projectScorecardOf({0, 0});
        for (const Axis axis : shownAxes)
            QCOMPARE(card[axis].score.value_or(0) > 0, axis == Axis::Schema);
        QCOMPARE(card.overall, Grade::Fail);
        QCOMPARE(card.traceability, Grade::NotChecked);
    }
};

SHALLOT_SUITE(TestLinksAndDialects)

} // namespace shallot::test

#include "test_links_and_dialects.moc"
