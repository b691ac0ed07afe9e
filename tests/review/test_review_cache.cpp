#include "core/report/renderers.h"
#include "core/review/cache/packed_results.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace shallot::test {

namespace {

// Large enough to be cached, with few requirements, so that the tests are quick.
void writeCachedProject(const Folder& folder)
{
    folder.write("filler.md", "# Notes\n\n```\n" + QByteArray("0123456789\n").repeated(30'000) + "```\n");
    folder.write("pump.md", "# Pump requirements\n\n"
                            "- **P-1**: The pump shall start the *main* motor and shall close the valve.\n"
                            "- **P-2**: When the tank is full, the pump shall stop within 2 s.\n"
                            "- **P-3**: When the tank is full, the pump shall not stop.\n"
                            "- **P-4**: The pump shall recieve the ZQX command, as P-9 says.\n"
                            "- **P-5**: 수위가 높으면 경보를 즉시 울린다.\n");
    folder.write("fan.rst", need("R_1", "The fan shall utilize the spare relay.")
                                + ".. include:: more.inc\n\n.. duty:: Rest\n\n   The fan should rest.\n");
    folder.write("lamps.csv", "ID,Requirement\nL-1,The lamp should be bright.\nL-2,The lamp shall blink.\n");
    folder.write("door.feature",
                 "Feature: Door\n  Scenario: Open\n    When I push\n    When I pull\n    Then it works\n");
}

QByteArray everythingIn(const Folder& folder)
{
    const ReviewPtr review = folder.review();
    return renderers()["json"](*review, Language::English) + renderers()["text"](*review, Language::Korean);
}

QByteArray everythingWithoutCache(const Folder& folder)
{
    const QByteArray place = qgetenv("SHALLOT_CACHE");
    qputenv("SHALLOT_CACHE", "off");
    QByteArray result = everythingIn(folder);
    qputenv("SHALLOT_CACHE", place);
    return result;
}

} // namespace

class TestReviewCache : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_cache;

    QString cacheFile() const { return m_cache->entries().value(0); }

private slots:
    void init()
    {
        m_cache = std::make_unique<Folder>();
        qputenv("SHALLOT_CACHE", m_cache->path().toLocal8Bit());
    }

    void aSecondOpeningGivesTheSameAndWritesNothing()
    {
        const Folder folder;
        writeCachedProject(folder);
        const QStringList own = folder.entries();
        const QByteArray expected = everythingWithoutCache(folder);
        QVERIFY(m_cache->entries().isEmpty());
        QCOMPARE(everythingIn(folder), expected);
        QCOMPARE(m_cache->entries().size(), 1);
        // Whatever is not found makes it write the file anew, which would drop this byte.
        const QByteArray stored = m_cache->bytes(cacheFile()) + 'x';
        m_cache->write(cacheFile(), stored);
        QCOMPARE(everythingIn(folder), expected);
        QCOMPARE(m_cache->bytes(cacheFile()), stored);
        QCOMPARE(folder.entries(), own);
    }

    void aFixIsWrittenAlikeFromTheCache()
    {
        QByteArrayList written;
        for (const bool isCached : {false, true}) {
            const Folder folder;
            writeCachedProject(folder);
            if (isCached)
                QVERIFY(folder.review());
            const auto session = folder.open();
            for (const char* rule : {"R18", "KO-ENDING"})
                QCOMPARE(decide(*session, rule, {.verdict = Verdict::Accept}), QString());
            written << folder.bytes("pump.md");
        }
        QVERIFY(written.first().contains("P-6"));
        QCOMPARE(written.last(), written.first());
    }

    void aChangeIsNeverMissed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const char* file, const QByteArray& bytes) {
            QTest::newRow(name) << file << bytes;
        };
        row("a text", "pump.md", "# Pump requirements\n\n- **P-1**: The pump may stop.\n");
        row("a table", "lamps.csv", "ID,Requirement\nL-1,The lamp should be dimmed.\nL-2,The lamp shall blink.\n");
        row("a duplicate elsewhere", "copy.md",
            "# More requirements\n\n- **C-1**: When the tank is full, the pump shall stop within 2 s.\n");
        row("an included file", "more.inc", need("R_2", "The fan may spin."));
        row("a glossary", "terms.md", "# Glossary\n\n| Term | Meaning |\n|---|---|\n| ZQX | the start signal |\n");
        row("a severity", "shallot.yaml", "version: 1\nrules: {R7: blocker}\n");
        row("a rule on the set", "shallot.yaml", "version: 1\nrules: {SET-CONFLICT: off}\n");
        row("a subject", "shallot.yaml", "version: 1\ncontext: {system: 제어기}\n");
        row("an own rule", "shallot.yaml", "version: 1\nown_rules:\n  OWN-RELAY: {words: [relay], message: No.}\n");
        row("a type of need", "conf.py", "needs_types = [dict(directive='duty', title='Duty', prefix='D_')]\n");
    }

    void aChangeIsNeverMissed()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Folder folder;
        writeCachedProject(folder);
        const QByteArray before = everythingIn(folder);
        folder.write(file, bytes);
        const QByteArray expected = everythingWithoutCache(folder);
        QVERIFY(expected != before);
        QCOMPARE(everythingIn(folder), expected);
        QCOMPARE(everythingIn(folder), expected);
    }

    void aDamagedCacheChangesNothing()
    {
        const Folder folder;
        writeCachedProject(folder);
        const QByteArray expected = everythingIn(folder);
        const QByteArray sound = m_cache->bytes(cacheFile());
        QRandomGenerator random(1);
        for (int round = 0; round < 12; ++round) {
            QByteArray damaged = sound;
            const qsizetype at = random.bounded(sound.size());
            if (round % 3 == 0)
                damaged.truncate(at);
            else
                damaged[at] = static_cast<char>(~damaged[at]);
            m_cache->write(cacheFile(), damaged);
            QCOMPARE(everythingIn(folder), expected);
        }
    }

    void aCacheThatCannotBeWrittenChangesNothing()
    {
        const Folder folder;
        writeCachedProject(folder);
        m_cache->write("file", "mine");
        qputenv("SHALLOT_CACHE", m_cache->path("file/below").toLocal8Bit());
        QCOMPARE(everythingIn(folder), everythingWithoutCache(folder));
        QCOMPARE(m_cache->bytes("file"), "mine");
    }

    void aSmallProjectIsNotCached()
    {
        const Folder folder{{"fan.rst", need("R_1", "The fan should stop.")}};
        QVERIFY(findingOf(*folder.review(), "P2"));
        QVERIFY(m_cache->entries().isEmpty());
    }

    void onlyItsOwnOldFilesAreRemoved()
    {
        m_cache->write("mine.txt", "mine");
        for (int i = 0; i < 20; ++i)
            m_cache->write(QString::number(i) + ".shallot-cache", {});
        const Folder folder;
        writeCachedProject(folder);
        QVERIFY(folder.review());
        QCOMPARE(m_cache->entries().size(), 13);
        QCOMPARE(m_cache->bytes("mine.txt"), "mine");
    }

    void valuesComeBackAsTheyWerePacked()
    {
        const QStringList texts{QString(), "", "한", "한", QString(QChar(0xD800))};
        const QList<qint64> numbers{-1, 0, 127, std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max()};
        Packer packer;
        packer(texts, numbers, Interval{0.1});
        QStringList readTexts;
        QList<qint64> readNumbers;
        Interval interval;
        Unpacker unpacker(packer.bytes());
        unpacker(readTexts, readNumbers, interval);
        QVERIFY(unpacker.isDone());
        QCOMPARE(readTexts, texts);
        QVERIFY(readTexts[0].isNull() && !readTexts[1].isNull() && readTexts[2].isSharedWith(readTexts[3]));
        QCOMPARE(readNumbers, numbers);
        QCOMPARE(interval.key(), Interval{0.1}.key());
        for (qsizetype size = 0; size < packer.bytes().size(); ++size) {
            Unpacker cut(QByteArrayView(packer.bytes()).first(size));
            cut(readTexts, readNumbers, interval);
            QVERIFY(!cut.isDone());
        }
    }
};

SHALLOT_SUITE(TestReviewCache)

} // namespace shallot::test

#include "test_review_cache.moc"
