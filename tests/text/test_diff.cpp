#include "core/report/unified_diff.h"
#include "core/text/diff.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestDiff : public QObject {
    Q_OBJECT

    static QString randomWords(QRandomGenerator& random, int count, int vocabulary, QChar gap = ' ')
    {
        QString text;
        for (int i = 0; i < count; ++i)
            text += 'w' + QString::number(random.bounded(vocabulary)) + gap;
        return text;
    }

private slots:
    void editsAreWholeWords_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("edits");
        QTest::newRow("equal") << "a b"
                               << "a b" << QStringList();
        QTest::newRow("from nothing") << ""
                                      << "a b" << QStringList{">a b"};
        QTest::newRow("to nothing") << "a b"
                                    << "" << QStringList{"a b>"};
        QTest::newRow("within a word") << "It should run."
                                       << "It shall run." << QStringList{"should>shall"};
        QTest::newRow("apart") << "It should run fast."
                               << "It shall run now." << QStringList{"should>shall", "fast>now"};
        QTest::newRow("over a space") << "It is able to run."
                                      << "It can run." << QStringList{"is able to>can"};
        QTest::newRow("a word outweighs spaces") << "a b c temperature"
                                                 << "temperature x y z" << QStringList{"a b c >", "> x y z"};
    }
    void editsAreWholeWords()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QStringList shown;
        for (const TextEdit& edit : wordDifference(before, after))
            shown << edit.span.of(before).toString() + '>' + edit.replacement;
        QTEST(shown, "edits");
    }

    void theEditsGiveTheSecondText()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            const QString before = randomWords(random, random.bounded(12), 12);
            const QString after = randomWords(random, random.bounded(12), 12, round % 3 == 0 ? ',' : ' ');
            QCOMPARE(applied(before, wordDifference(before, after)), after);
        }
    }

    void hugeTextsEnd_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("vocabulary");
        QTest::newRow("past the memory limit") << 3000 << 500;
        QTest::newRow("the same words in another order") << 50'000 << 500;
        QTest::newRow("wholly different") << 50'000 << 1'000'000'000;
    }
    void hugeTextsEnd()
    {
        QFETCH(int, count);
        QFETCH(int, vocabulary);
        QRandomGenerator random(7);
        const QString before = randomWords(random, count, vocabulary);
        const QString after = randomWords(random, count - 100, vocabulary);
        QVERIFY(applied(before, wordDifference(before, after)) == after);
    }

    void manyChangedLinesStayApart()
    {
        QString before;
        for (int i = 0; i < 5000; ++i)
            before += QString("Fan %1 should run.\n").arg(i) + QString("text\n").repeated(8);
        QCOMPARE(unifiedDiff("a.md", before, QString(before).replace("should", "shall")).count("@@ -"), 5000);
    }

    void aPatchHasContextAndMarksAMissingLineEnd()
    {
        QCOMPARE(unifiedDiff("a", "1\n2\n", "1\n2\n"), "");
        QCOMPARE(unifiedDiff("a", "0\n1\n2\n3\n4", "0\n1\n2\n3\nx\n"),
                 "--- a/a\n+++ b/a\n@@ -2,4 +2,4 @@\n 1\n 2\n 3\n-4\n\\ No newline at end of file\n+x\n");
    }
};

SHALLOT_SUITE(TestDiff)

} // namespace shallot::test

#include "test_diff.moc"
