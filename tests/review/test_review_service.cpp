#include "models/workspace.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QSemaphore>

namespace shallot::test {

namespace {

void openIn(Workspace& workspace, const Folder& folder)
{
    workspace.open({.paths = {folder.path()}, .reviewer = "tester"});
    QVERIFY(QSignalSpy(&workspace, &Workspace::openingFinished).wait(60'000));
}

} // namespace

class TestReviewService : public QObject {
    Q_OBJECT

private slots:
    void cancellingEndsNestedLoopsAndDropsTheResult()
    {
        const auto started = std::make_shared<QSemaphore>();
        const auto reachedEnd = std::make_shared<std::atomic<bool>>(false);
        const auto endless = [=](const Progress&) {
            parallelFor(4, [&](qsizetype) {
                parallelFor(std::numeric_limits<int>::max(), [&](qsizetype index) { started->release(index == 0); });
            });
            return *reachedEnd = true;
        };
        bool isDelivered = false;
        BackgroundJob<bool> job;
        job.start(endless, [&](bool) { isDelivered = true; });
        started->acquire();
        job.cancel();
        jobPool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!*reachedEnd && !isDelivered);
    }

    void tasksKeepTheirOrderAndWaitForTheReview()
    {
        const Folder folder{{"a.md", "- FR-1: The fan shall run.\n"}};
        Workspace workspace;
        openIn(workspace, folder);
        ReviewService& service = workspace.service();
        QStringList seen;
        const auto where = [](const Session&) { return QThread::currentThread(); };
        workspace.type(folder.path("a.md"), {{12, 12}, "rear "});
        service.when(Freshness::Edits, this, [&] {
            seen << itemsOf(workspace.review());
            service.compute(Freshness::Any, this, where,
                            [&](QThread* worker) { seen << (worker == thread() ? "here" : "elsewhere"); });
        });
        service.when(Freshness::Any, std::make_unique<QObject>().get(), [&] { seen << "without its context"; });
        service.when(Freshness::Any, this, [&] { seen << "last"; });
        QCOMPARE(seen, QStringList());
        QTRY_COMPARE(seen, QStringList({"FR-1: The rear fan shall run.", "elsewhere", "last"}));
    }

    void closingDropsWhatWaits()
    {
        const Folder folder{{"a.md", "- FR-1: The fan should run.\n"}};
        Workspace workspace;
        openIn(workspace, folder);
        workspace.decide({{findingOf(workspace.review(), "P2")->id()}}, "Accept", this);
        workspace.close();
        jobPool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The fan should run.\n");
    }

    void typingWhileAStepIsPlannedMovesItsEdits()
    {
        const Folder folder{{"a.md", "# Fans\n\n- FR-1: The fan should run.\n"}};
        Workspace workspace;
        openIn(workspace, folder);
        workspace.decide({{findingOf(workspace.review(), "P2")->id()}, Verdict::Defer, "later"}, "Defer", this);
        workspace.type(folder.path("a.md"), {{2, 2}, "Rear and front "});
        workspace.service().finishTasks();
        QVERIFY(folder.bytes("a.md").startsWith("# Rear and front Fans\n\n- FR-1: The fan should run.\n"));
        QVERIFY(findingOf(*folder.review(), "P2", State::Deferred));
    }

    void textTypedWhileLoadingIsKept()
    {
        const Folder folder{
            {"a.md", "- FR-1: The fan shall run.\n"},
            {"b.md", "- FR-2: The lamp shall glow.\n\n```\n" + QByteArray("padding\n").repeated(400'000) + "```\n"}};
        Workspace workspace;
        bool wasLoading = false;
        connect(&workspace, &Workspace::opened, this, [&] {
            workspace.type(folder.path("a.md"), {{12, 12}, "rear "});
            wasLoading = workspace.isOpening();
        });
        openIn(workspace, folder);
        QVERIFY(wasLoading);
        QTRY_VERIFY_WITH_TIMEOUT(workspace.isUpToDate(), 60'000);
        QCOMPARE(itemsOf(workspace.review()),
                 QStringList({"FR-1: The rear fan shall run.", "FR-2: The lamp shall glow."}));
        QCOMPARE(workspace.modifiedFiles(), QStringList{"a.md"});
        workspace.undo();
        QCOMPARE(workspace.modifiedFiles(), QStringList());
    }
};

SHALLOT_SUITE(TestReviewService)

} // namespace shallot::test

#include "test_review_service.moc"
