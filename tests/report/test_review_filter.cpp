#include "core/report/filter_matcher.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestReviewFilter : public QObject {
    Q_OBJECT

    // The items whose vague word, which R7 finds, passes the filter.
    QString admitted(const ReviewFilter& filter, std::optional<Language> listedIn) const
    {
        FilterMatcher matcher(filter, *m_review, listedIn);
        QString ids;
        for (const Finding& finding : m_review->findings()) {
            if (matcher.admits(finding) && finding.rule()->id == "R7")
                ids += m_review->itemOf(finding)->id;
        }
        return ids;
    }

    const Folder m_folder{
        {"cooling.rst", need("A", "The fan shall run smoothly.")},
        {"water.rst", ".. req:: Hydraulics\n   :id: B\n   :asil: ASIL_B\n\n   The pump shall stop quickly.\n"}};
    ReviewPtr m_review;

private slots:
    void initTestCase() { m_review = m_folder.review(); }

    void narrowsFindings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("inReport");
        QTest::addColumn<QString>("inList");
        QTest::newRow("nothing") << ""
                                 << "AB"
                                 << "AB";
        QTest::newRow("word") << "FAN"
                              << "A"
                              << "A";
        QTest::newRow("title") << "hydraulics"
                               << "B"
                               << "B";
        QTest::newRow("phrase") << "\"shall stop\""
                                << "B"
                                << "B";
        QTest::newRow("field") << "asil=b"
                               << "B"
                               << "B";
        QTest::newRow("key and word") << "status=draft pump"
                                      << ""
                                      << "";
        QTest::newRow("document") << "document=cool rule=R7 state=open"
                                  << "A"
                                  << "A";
        QTest::newRow("rule as a word") << "R7"
                                        << ""
                                        << "AB";
        QTest::newRow("path as a word") << "water.rst"
                                        << ""
                                        << "B";
        QTest::newRow("half typed") << "severity=ma"
                                    << ""
                                    << "";
    }
    void narrowsFindings()
    {
        QFETCH(QString, text);
        const ReviewFilter filter = ReviewFilter().withTyped(text, {});
        QTEST(admitted(filter, {}), "inReport");
        QTEST(admitted(filter, Language::English), "inList");
    }

    void aWrongTermIsAnErrorUnlessItIsBeingTyped()
    {
        QVERIFY(!ReviewFilter::parse("x=1", {}) && !ReviewFilter::parse("severity=ma", {}));
        const ReviewFilter typed = ReviewFilter{.severity = Severity::Minor}.withTyped("x=1 severity=ma asil=B", {});
        QCOMPARE(typed.text(), "severity=minor asil=B x=1 severity=ma");
    }

    void picksNameAFileOrItemsExactly()
    {
        QCOMPARE(admitted({.file = "water.rst"}, {}), "B");
        QCOMPARE(admitted({.file = "water"}, {}), "");
        QCOMPARE(admitted({.itemKeys = QSet<QString>{m_review->project().findId("A")->key}}, {}), "A");
    }
};

SHALLOT_SUITE(TestReviewFilter)

} // namespace shallot::test

#include "test_review_filter.moc"
