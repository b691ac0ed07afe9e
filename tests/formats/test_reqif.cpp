#include "core/project/trace_graph.h"
#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

namespace {

QString exchangeValue(const QString& definition, const QString& text)
{
    return "<ATTRIBUTE-VALUE-STRING THE-VALUE='" + text + "'><DEFINITION><REF>" + definition
           + "</REF></DEFINITION></ATTRIBUTE-VALUE-STRING>";
}

struct ExchangeModule {
    QStringList objects;   // "identifier id", and perhaps its kind
    QStringList relations; // "source target"
    QString relationName = "satisfies";
    QString prefix;
    QString defaultKind;
    QString name = "Fan";

    QByteArray bytes() const
    {
        QString held;
        QString entries;
        for (const QString& object : objects) {
            const QStringList words = object.split(' ');
            held += "<SPEC-OBJECT IDENTIFIER='" + words[0] + "'><TYPE><REF>t</REF></TYPE><VALUES>"
                    + exchangeValue("i", words[1]) + exchangeValue("x", "Unit " + words[0] + " shall run.")
                    + (words.size() > 2 ? exchangeValue("k", words[2]) : QString()) + "</VALUES></SPEC-OBJECT>";
            entries += "<SPEC-HIERARCHY><OBJECT><REF>" + words[0] + "</REF></OBJECT></SPEC-HIERARCHY>";
        }
        QString links;
        for (const QString& relation : relations)
            links += QString("<SPEC-RELATION><SOURCE><REF>%1</REF></SOURCE><TARGET><REF>%2</REF></TARGET>"
                             "<TYPE><REF>r</REF></TYPE></SPEC-RELATION>")
                         .arg(relation.section(' ', 0, 0), relation.section(' ', 1));
        return QString("<REQ-IF><CORE-CONTENT><REQ-IF-CONTENT><DATATYPES><ENUM-VALUE IDENTIFIER='e' LONG-NAME='%1'/>"
                       "</DATATYPES><SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER='t'><SPEC-ATTRIBUTES>"
                       "<ATTRIBUTE-DEFINITION-STRING IDENTIFIER='i' LONG-NAME='ReqIF.ForeignID'/>"
                       "<ATTRIBUTE-DEFINITION-STRING IDENTIFIER='x' LONG-NAME='ReqIF.Text'/>"
                       "<ATTRIBUTE-DEFINITION-ENUMERATION IDENTIFIER='k' LONG-NAME='Object Type'><DEFAULT-VALUE>"
                       "<ATTRIBUTE-VALUE-ENUMERATION><VALUES><ENUM-VALUE-REF>e</ENUM-VALUE-REF></VALUES>"
                       "</ATTRIBUTE-VALUE-ENUMERATION></DEFAULT-VALUE></ATTRIBUTE-DEFINITION-ENUMERATION>"
                       "</SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE><SPECIFICATION-TYPE><SPEC-ATTRIBUTES>"
                       "<ATTRIBUTE-DEFINITION-STRING IDENTIFIER='p' LONG-NAME='ReqIF.Prefix'/></SPEC-ATTRIBUTES>"
                       "</SPECIFICATION-TYPE><SPEC-RELATION-TYPE IDENTIFIER='r' LONG-NAME='%2'/></SPEC-TYPES>"
                       "<SPEC-OBJECTS>%3</SPEC-OBJECTS><SPEC-RELATIONS>%4</SPEC-RELATIONS><SPECIFICATIONS>"
                       "<SPECIFICATION LONG-NAME='%5'><VALUES>%6</VALUES><CHILDREN>%7</CHILDREN></SPECIFICATION>"
                       "</SPECIFICATIONS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>")
            .arg(defaultKind, relationName, held, links, name, exchangeValue("p", prefix), entries)
            .toUtf8();
    }
};

} // namespace

class TestReqIf : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>(
            "traces"); // each id, with "^" before a parent, "v" before a child and "?" before a test
        const auto row = [](const QString& name, const QList<ExchangeModule>& modules, const QString& traces) {
            Entries files;
            for (const ExchangeModule& module : modules)
                files.append({QString::number(files.size()) + ".reqif", module.bytes()});
            QTest::newRow(qPrintable(name)) << zipOf(files) << traces;
        };
        for (const char* kind : {"Information", "Heading"})
            row(kind, {{.objects = {"a A-1", "b A-2 Requirement"}, .defaultKind = kind}}, "A-2");
        row("requirements by default", {{.objects = {"a A-1", "b A-2 Heading"}, .defaultKind = "Requirement"}}, "A-1");
        for (const char* name : {"satisfies", "derivedFrom", "is child of", "Refine Relationship", "DOORS Links", ""})
            row(QString("up: ") + name, {{{"a A-1", "b B-1"}, {"b a"}, name}}, "A-1 vB-1, B-1 ^A-1");
        for (const char* name : {"is satisfied by", "refinedBy", "implemented_by", "is parent of", "decomposed into"})
            row(QString("down: ") + name, {{{"a A-1", "b B-1"}, {"a b"}, name}}, "A-1 vB-1, B-1 ^A-1");
        row("a link in the other file", {{{"a A-1"}, {"b a"}}, {{"b B-1"}}}, "A-1 vB-1, B-1 ^A-1");
        row("a link in both files", {{{"a A-1"}, {"b a"}}, {{"b B-1"}, {"b a"}}}, "A-1 vB-1, B-1 ^A-1");
        row("numbers that repeat",
            {{.objects = {"a 1", "b 2"}, .prefix = "SYS-"},
             {.objects = {"c 1", "d 3"}, .relations = {"c b"}, .prefix = "SW-"}},
            "SYS-1, SYS-2 vSW-1, SW-1 ^SYS-2, SW-3");
        row("modules without a prefix", {{.objects = {"a 1"}, .name = "Fan unit"}, {.objects = {"b 1"}, .name = "Lid"}},
            "Fan_unit-1, Lid-1");
        row("numbers that do not repeat",
            {{.objects = {"a 1"}, .prefix = "SYS-"}, {.objects = {"b 2"}, .prefix = "SW-"}}, "1, 2");
        row("a true duplicate", {{.objects = {"a A-1"}}, {.objects = {"b A-1"}, .name = "Lid"}}, "A-1, A-1");
        row("numbers", {{{"a 101", "b 102"}, {"b a"}}}, "101 v102, 102 ^101");
        row("words", {{{"a START", "b motor.on"}, {"b a"}}}, "START vmotor.on, motor.on ^START");
        row("objects outside", {{{"a A-1"}, {"x a", "a y", "x y"}}}, "A-1 ^external__y vexternal__x");
        row("a test outside", {{{"a A-1"}, {"x a"}, "verifies"}}, "A-1 ?external__x");
        row("no hierarchy", {{{"a A-1", "b A-2"}, {"a b"}, "conflicts with"}}, "A-1, A-2");
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        const ReviewPtr review = Folder{{"a.reqifz", bytes}}.review();
        const TraceGraph graph(review->project());
        QStringList traces;
        review->project().forEachItem([&](ItemRef ref, const Item& item) {
            QString shown = item.id;
            for (const auto& [kind, sign] :
                 {std::pair(Relation::Kind::Parent, " ^"), std::pair(Relation::Kind::Child, " v"),
                  std::pair(Relation::Kind::Test, " ?")}) {
                for (const QString& id : graph.idsOf(ref, kind))
                    shown += sign + id;
            }
            traces << shown;
        });
        QTEST(traces.join(", "), "traces");
    }
};

SHALLOT_SUITE(TestReqIf)

} // namespace shallot::test

#include "test_reqif.moc"
