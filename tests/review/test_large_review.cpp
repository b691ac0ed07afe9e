#include "core/report/renderers.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>
#include <QThreadPool>

using namespace Qt::StringLiterals;

namespace shallot::test {

namespace {

// Each need links to its namesake in the first file, and some repeat it.
void writeLinkedNeeds(const Folder& folder, int files, int needsInFile)
{
    static const QStringList bodies{"The rear fan shall cool coil %1 and open the lid.",
                                    "The rear fan should turn blade %1.", "팬은 덮개 %1을 적절히 연다."};
    for (int file = 0; file < files; ++file) {
        QString text;
        for (int i = 0; i < needsInFile; ++i)
            text += QString(".. req:: T\n   :id: R%1_%2\n   :links: %3\n\n   %4\n\n")
                        .arg(file)
                        .arg(i)
                        .arg(file == 0 ? "" : "R0_" + QString::number(i), bodies[(i + file / 2) % 3].arg(i));
        folder.write(QString::number(file) + ".rst", text.toUtf8());
    }
}

QStringList sentenceFindingsOf(const Review& review)
{
    QStringList found;
    for (const Finding& finding : review.findings()) {
        if (finding.rule()->scope == RuleScope::Sentence && !finding.rule()->isReportedOnce)
            found << finding.id() + stateNames.nameOf(finding.state) + review.locationOf(finding).shown();
    }
    return found;
}

bool refersToTheRightItems(const Review& review)
{
    bool isRight = true;
    const Project& project = review.project();
    project.forEachItem([&](ItemRef ref, const Item& item) {
        isRight = isRight && project.findId(item.id) == &item;
        for (const Relation& relation : review.graph().relationsOf(ref))
            isRight = isRight && (!relation.item.isValid() || project.item(relation.item).id == relation.id);
        for (const Finding& finding : review.findingsOf(ref))
            isRight = isRight
                      && (finding.rule()->id != "SET-DUPLICATE" || finding.related().isEmpty()
                          || project.item(finding.related().first()).id == finding.excerpt());
    });
    return isRight;
}

} // namespace

class TestLargeReview : public QObject {
    Q_OBJECT

private slots:
    void oneThreadGivesWhatManyDo()
    {
        const Folder folder;
        writeLinkedNeeds(folder, 3, 300);
        const auto reportWith = [&](int threads) {
            QThreadPool::globalInstance()->setMaxThreadCount(threads);
            const ReviewPtr review = folder.review();
            return renderers()["json"](*review, Language::English) + renderers()["text"](*review, Language::English);
        };
        QCOMPARE(reportWith(1), reportWith(8));
    }

    void aQuickReviewIsRightAboutTheDocumentsAndLeadsToTheWholeOne()
    {
        for (quint32 seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            const Folder folder;
            writeLinkedNeeds(folder, 3, 8);
            const auto session = folder.open();
            QList<Step> steps;
            for (int i = 0; i < 12; ++i) {
                const ReviewPtr review = session->review();
                const Finding& finding = review->findings()[random.bounded(review->findings().size())];
                if (finding.state != State::Open) {
                    QVERIFY(session->revert(steps.takeLast()));
                } else {
                    const Verdict other = finding.severity == Severity::Blocker || random.bounded(2) == 0
                                              ? Verdict::Reject
                                              : Verdict::Defer;
                    steps << session->plan({{finding.id()}, finding.fix() ? Verdict::Accept : other, "why"}).value();
                    QVERIFY(session->apply(steps.last()));
                }
                session->refresh(ReviewScope::ChangedDocuments);
                QVERIFY(!session->review()->isComplete());
                QCOMPARE(sentenceFindingsOf(*session->review()), sentenceFindingsOf(*folder.review()));
                QVERIFY(refersToTheRightItems(*session->review()));
            }
            session->refresh();
            QCOMPARE(renderers()["json"](*session->review(), Language::English),
                     renderers()["json"](*folder.review(), Language::English));
        }
    }
};

SHALLOT_SUITE(TestLargeReview)

} // namespace shallot::test

#include "test_large_review.moc"
