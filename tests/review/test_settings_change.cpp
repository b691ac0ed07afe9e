#include "core/report/renderers.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestSettingsChange : public QObject {
    Q_OBJECT

private slots:
    void checksOnlyWhatItAffects_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("checkedAgain");
        const auto row = [](const char* config, const char* files) {
            QTest::newRow(config) << QByteArray(config) << files;
        };
        row("terms: [Quickly]", "a.md");
        row("terms: [KLN]", "b.md");
        row("terms: [급속 가마]", "d.md");
        row("terms: [elsewhere]", "");
        row("glossary: {KLN: the kiln's controller}", "b.md");
        row("roles: {'b.md#B-1': note}", "b.md");
        row("items: {'a.md#A-2': need}", "a.md");
        row("house_style: {b.md: [will]}", "b.md");
        row("registers: {d.md: 한다}", "d.md");
        row("links: {blocks: parent}", "");
        row("waivers: false", "");
        row("verification: wording", "");
        row("rules: {SET-DUPLICATE: off}", "");
        row("rules: {R7: note}", "a.md b.md c.rst d.md");
        row("style: strict", "a.md b.md c.rst d.md");
        row("context: {system: 가마}", "a.md b.md c.rst d.md");
        row("words: {vague: {add: [warm]}}", "a.md b.md c.rst d.md");
    }

    void checksOnlyWhatItAffects()
    {
        QFETCH(QByteArray, config);
        const Folder folder{{"a.md", "- A-1: The fan shall stop quickly.\n- A-2: The lamp shall be warm.\n"},
                            {"b.md", "- B-1: The KLN will log.\n- B-2: The lamp shall be warm.\n"},
                            {"c.rst", need("C", "The door should close.")},
                            {"d.md", "- D-1: 급속 가마는 온도를 기록한다.\n- D-2: 문을 적절히 닫아야 한다.\n"}};
        const auto session = folder.open();
        const ReviewPtr before = session->review();
        folder.write("shallot.yaml", config + '\n');
        QVERIFY(session->reloadConfig());
        QCOMPARE(session->settings().config.warnings.size(), 0);
        session->refresh();

        QStringList checkedAgain;
        for (qsizetype i = 0; i < before->checked().size(); ++i) {
            if (before->checked()[i] != session->review()->checked()[i])
                checkedAgain << before->project().document(i).file;
        }
        QTEST(checkedAgain.join(' '), "checkedAgain");
        QCOMPARE(renderers()["json"](*session->review(), Language::English),
                 renderers()["json"](*folder.review(), Language::English));
    }
};

SHALLOT_SUITE(TestSettingsChange)

} // namespace shallot::test

#include "test_settings_change.moc"
