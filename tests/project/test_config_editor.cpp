#include "core/project/config_editor.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestConfigEditor : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const QByteArray& before, const QStringList& entry, const QByteArray& after)
    {
        QTest::newRow(name) << before << entry << after;
    }

private slots:
    void writesWhatWasAskedOrNothing_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QStringList>("entry");
        QTest::addColumn<QByteArray>("after");
        const QStringList system{"context", "system", "BCM"};
        const QByteArray refused;
        addRow("CRLF", "# a\r\ncontext:\r\n  supplier: S\r\n", system,
               "# a\r\ncontext:\r\n  supplier: S\r\n  system: BCM\r\n");
        addRow("byte order mark",
               "\xEF\xBB\xBF"
               "context:\n  system: old\n",
               system,
               "\xEF\xBB\xBF"
               "context:\n  system: BCM\n");
        addRow("no last line end", "context:\n  system: old", system, "context:\n  system: BCM\n");
        addRow("quoted keys", "\"context\":\n  'system': \"a # b\" # why\n", system,
               "\"context\":\n  system: BCM # why\n");
        addRow("value on several lines", "context:\n  system: one\n    two\n  supplier: S\n", system,
               "context:\n  system: BCM\n  supplier: S\n");
        addRow("block text that ends like a comment", "context:\n  supplier: |\n    S\n    # 2\n", system,
               "context:\n  supplier: |\n    S\n    # 2\n  system: BCM\n");
        addRow("flow style on several lines", "context: {\n  supplier: S, # them\n}\n", system,
               "context: {supplier: S, system: BCM}\n# them\n");
        addRow("flow style with two spaces", "context: {supplier: 'a  b'}\n", system,
               "context: {supplier: \"a  b\", system: BCM}\n");
        addRow("flow style with no value", "rules: {R7: off}\nfrs: {labels: ~}\n", QStringList{"frs", "profile", "x"},
               "rules: {R7: off}\nfrs: {labels: null, profile: x}\n");
        addRow("null section", "context: ~ # later\n", system, "context: # later\n  system: BCM\n");
        addRow("key twice", "context:\n  system: a\n  supplier: S\n  system: b\n", system,
               "context:\n  system: BCM\n  supplier: S\n");
        addRow("key twice, removed", "rules:\n  R7: off\n  r7: minor\n  R8: off\n", QStringList{"rules", "R7", ""},
               "rules:\n  R8: off\n");
        addRow("section twice", "context:\n  system: a\ncontext:\n  supplier: S\n", system,
               "context:\ncontext:\n  supplier: S\n  system: BCM\n");
        addRow("list twice", "terms: [a]\nterms:\n- b\n", QStringList{"terms", "", "[b, c]"}, "terms: [b, c]\n");
        addRow("end of the document", "---\nversion: 1\n...\n", system,
               "---\nversion: 1\ncontext:\n  system: BCM\n...\n");
        addRow("all indented", "  version: 1\n", system, "  version: 1\n  context:\n    system: BCM\n");
        addRow("key with two spaces", "version: 1\n", QStringList{"mappings", "a  b.csv", "{skip: true}"},
               "version: 1\nmappings:\n  \"a  b.csv\": {skip: true}\n");
        addRow("anchor elsewhere", "terms: &t [a]\nroot_types: *t\n", system,
               "terms: &t [a]\nroot_types: *t\ncontext:\n  system: BCM\n");
        addRow("anchored value", "context:\n  system: &s old\n  supplier: *s\n", system, refused);
        addRow("anchored section", "context: &c\n  supplier: S\nreferences: *c\n", system, refused);
        addRow("section that is an alias", "references: &c\n  system: old\ncontext: *c\n", system, refused);
        addRow("whole file in flow style", "{version: 1}\n", system, refused);
        addRow("value that holds another setting", "version: 1\n", QStringList{"style", "", "strict\nterms: [a]"},
               refused);
    }
    void writesWhatWasAskedOrNothing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QStringList, entry);
        QFETCH(QByteArray, after);
        const Folder folder{{"shallot.yaml", before}};
        const auto written = writeEntries(folder.path("shallot.yaml"), {{entry[0], entry[1], entry[2]}});
        QCOMPARE(folder.bytes("shallot.yaml"), after.isEmpty() ? before : after);
        QCOMPARE(written.has_value(), !after.isEmpty());
    }

    void aRefusalNamesTheSettingInBothLanguages()
    {
        const auto edited = withEntries("context: &c\n  supplier: S\nreferences: *c\n", {{"context", "system", "BCM"}});
        QVERIFY(!edited);
        QVERIFY(edited.error().in(Language::English).contains("Nothing was written, because “references”"));
        QVERIFY(edited.error().in(Language::Korean).contains("“references”의 값"));
    }
};

SHALLOT_SUITE(TestConfigEditor)

} // namespace shallot::test

#include "test_config_editor.moc"
