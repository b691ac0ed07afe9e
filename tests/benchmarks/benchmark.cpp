#include "core/review/loader.h"
#include "models/workspace.h"
#include "views/main_window.h"
#include "views/shell.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>
#include <QTimer>

namespace shallot {

namespace {

// shallot-benchmark FOLDER [PART...]: times the window on a project. It decides findings, so give it a copy.

constexpr int repeats = 7;

void printTime(const QString& what, qint64 milliseconds)
{
    QTextStream(stdout) << "  " << what.leftJustified(48) << QString::number(milliseconds).rightJustified(6) << " ms\n";
}

void printMedian(const QString& what, QList<qint64> times)
{
    std::sort(times.begin(), times.end());
    printTime(what, times.value(times.size() / 2, -1));
}

// Up to the end of the painting that follows.
qint64 timeOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    return timer.elapsed();
}

struct Timing {
    qint64 total = 0;
    qint64 longestStall = 0; // for which the window could not have answered a key
};

Timing timingOf(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    Timing timing;
    QElapsedTimer sinceStart;
    QElapsedTimer sinceTick;
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        timing.longestStall = std::max(timing.longestStall, sinceTick.restart());
        if (isDone())
            loop.quit();
    });
    sinceStart.start();
    sinceTick.start();
    start();
    tick.start(1);
    loop.exec();
    timing.total = sinceStart.elapsed();
    return timing;
}

// The median of the times, and the worst of the stalls.
void printTimings(const QString& what, const QList<Timing>& timings)
{
    QList<qint64> totals;
    qint64 longestStall = 0;
    for (const Timing& timing : timings) {
        totals << timing.total;
        longestStall = std::max(longestStall, timing.longestStall);
    }
    printMedian(what, totals);
    printTime("    longest stall", longestStall);
}

// Cancels reviews at moments spread over their course.
void printSlowestStop(const QString& what, const Session& session)
{
    constexpr int moments = 12;
    QElapsedTimer clock;
    std::atomic<qint64> lastWorkedAt = 0;
    const auto review = [&, job = session.nextReview()](const Progress& progress) {
        // Each thread's last look at this ends its work.
        const CancellationCheck check = [&] {
            lastWorkedAt = clock.elapsed();
            return progress.isCancelled();
        };
        const CancellationScope scope(&check);
        return job();
    };
    clock.start();
    const qint64 whole = timeOf([&] { review({}); });
    qint64 slowestStop = 0;
    qint64 slowestFreeing = 0;
    for (int moment = 0; moment < moments; ++moment) {
        BackgroundJob<ReviewPtr> job;
        job.start(review, [](const ReviewPtr&) {});
        QThread::msleep(whole * moment / moments);
        const qint64 cancelledAt = clock.elapsed();
        job.cancel();
        jobPool().waitForDone();
        slowestStop = std::max(slowestStop, lastWorkedAt - cancelledAt);
        slowestFreeing = std::max(slowestFreeing, clock.elapsed() - cancelledAt);
    }
    printTime(what, slowestStop);
    printTime("    until its memory is freed too", slowestFreeing);
}

class WindowBenchmark {
public:
    bool open(const QString& folder, const QElapsedTimer& sinceStart)
    {
        std::ignore = QTest::qWaitForWindowExposed(&m_window);
        QCoreApplication::processEvents();
        printTime("start, up to a usable window", sinceStart.elapsed());
        const Timing first = timingOf([&] { m_window.open({folder}); },
                                      [&] { return m_workspace.isOpen() || !m_workspace.isOpening(); });
        printTimings("open, up to the first findings", {first});
        Timing rest = timingOf([] {}, [&] { return !m_workspace.isOpening(); });
        const QDeadlineTimer afterwards(std::chrono::milliseconds(300));
        rest.longestStall =
            std::max(rest.longestStall, timingOf([] {}, [&] { return afterwards.hasExpired(); }).longestStall);
        if (!m_workspace.isOpen() || m_workspace.review().findings().isEmpty())
            return false;
        printTimings(QString("then, up to all %1 findings").arg(m_workspace.review().findings().size()), {rest});
        printTime("then, showing the document", timeOf([&] { trigger("showReview"); }));
        settle();
        return true;
    }

    void step()
    {
        constexpr int steps = 100;
        QList<qint64> times;
        for (int i = 0; i < steps; ++i)
            times << timeOf([&] { trigger(i < steps / 2 ? "next" : "previous"); });
        // From the first finding back to the last, and on again.
        for (const char* action : {"previous", "next"})
            times << timeOf([&] { trigger(action); });
        printMedian("a step to the next finding", times);
        printTime("    the slowest", std::ranges::max(times));
    }

    void decide()
    {
        QMap<QString, QList<Timing>> timings;
        for (int tries = 0; tries < 2000 && timings["accept"].size() < repeats; ++tries) {
            timings["next finding"] << untilShown([&] { trigger("next"); });
            const Finding* finding = m_window.selection().finding();
            if (!finding || !finding->fix())
                continue;
            const int steps = m_workspace.undoStack().index();
            // A versioned requirement asks to be confirmed.
            for (int press = 0; press < 2 && m_workspace.undoStack().index() == steps; ++press) {
                if (const Timing timing = untilShown([&] { trigger("accept"); });
                    m_workspace.undoStack().index() > steps)
                    timings["accept"] << timing;
            }
            timings["then, up to the set's findings"] << settle();
        }
        for (int i = 0; i < repeats; ++i)
            timings["undo"] << untilShown([&] { trigger("undo"); });
        for (auto action = timings.cbegin(); action != timings.cend(); ++action)
            printTimings(action.key(), action.value());
        settle();
    }

    void filter()
    {
        auto* text = m_window.findChild<QLineEdit*>("filterText");
        auto* grouping = m_window.findChild<QComboBox*>("grouping");
        QList<qint64> filtering;
        QList<qint64> clearing;
        QList<qint64> regrouping;
        for (const char* words : {"brake", "R7", "major", "e", "outlet camera", "조향", "nowhere"}) {
            filtering << timeOf([&] { text->setText(words); });
            clearing << timeOf([&] { text->clear(); });
            regrouping << timeOf(
                [&] { grouping->setCurrentIndex((grouping->currentIndex() + 1) % grouping->count()); });
        }
        printMedian("filter", filtering);
        printMedian("clear the filter", clearing);
        printMedian("regroup", regrouping);
        grouping->setCurrentIndex(0);
    }

    void type()
    {
        QList<Timing> keystrokes;
        QList<Timing> updates;
        for (int i = 0; i < repeats; ++i) {
            keystrokes << timingOf(
                [&] { QTest::keyClick(m_window.findChild<QWidget*>("sourceView")->focusProxy(), 'x'); },
                [] { return true; });
            // As if the pause had just run out.
            updates << untilShown([&] { m_workspace.service().reviewNow(ReviewScope::ChangedDocuments); });
            settle();
        }
        printTimings("a keystroke", keystrokes);
        printTimings("then, from the pause to updated findings", updates);
    }

    void configure()
    {
        printTimings("allow a term", {untilShown([&] { m_workspace.configure({{"terms", {}, "[Zephyr]"}}); })});
        settle();
        printTimings("change a rule's severity", {untilShown([&] {
                         m_workspace.configure({{"rules", "R7", "minor"}});
                     })});
        settle();
    }

    void assess()
    {
        trigger("showAssess");
        untilWhole();
        QList<Timing> answers;
        auto* points = m_window.findChild<QListWidget*>("assessPoints");
        for (int i = 0; i < repeats; ++i) {
            points->setCurrentRow(points->count() - 1);
            answers << untilShown([&] { m_window.findChild<QPushButton*>("assessChoice")->click(); });
            answers.last().longestStall = std::max(answers.last().longestStall, untilWhole().longestStall);
        }
        printTimings("answer a question", answers);
        trigger("showRecord");
        untilWhole();
        m_window.findChild<QComboBox*>("conclusion")->setCurrentIndex(static_cast<int>(Conclusion::Failed));
        m_window.findChild<QLineEdit*>("signOffReason")->setText("benchmark");
        printTimings("ask to sign off", {untilShown([&] { m_window.findChild<QPushButton*>("signOff")->click(); })});
        auto* confirm = m_window.findChild<QWidget*>("banner-question")->findChild<QPushButton*>();
        Timing signing = untilShown([&] { confirm->click(); });
        signing.longestStall = std::max(signing.longestStall, settle().longestStall);
        if (m_workspace.review().record().all().last()->is<Signature>())
            printTimings("sign off", {signing});
    }

    void cancel()
    {
        Session session = m_workspace.session();
        printSlowestStop("cancel a review of the set, at the slowest", session);
        std::ignore = session.configure({{"rules", "R7", "major"}});
        printSlowestStop("cancel a review of every file, at the slowest", session);
    }

private:
    void trigger(const char* name) { m_window.findChild<QAction*>(name)->trigger(); }

    bool isShown() const { return m_workspace.isUpToDate() && !m_workspace.service().hasTasks(); }

    Timing untilShown(const std::function<void()>& start)
    {
        return timingOf(start, [&] { return isShown(); });
    }

    // The assessment's counts go on in the background, and are not waited for.
    Timing untilWhole()
    {
        return timingOf([] {}, [&] { return isShown() && m_workspace.review().isComplete(); });
    }

    Timing settle()
    {
        return timingOf(
            [] {},
            [&] { return isShown() && m_workspace.review().isComplete() && jobPool().activeThreadCount() == 0; });
    }

    Shell m_shell{{.reviewer = "benchmark"}, Language::English};
    MainWindow& m_window = m_shell.window();
    Workspace& m_workspace = m_shell.workspace();
};

} // namespace

} // namespace shallot

int main(int argc, char** argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    shallot::WindowBenchmark benchmark;
    if (argc < 2 || !benchmark.open(QCoreApplication::arguments().at(1), sinceStart)) {
        qCritical("usage: shallot-benchmark FOLDER [PART...], with a readable project that has findings");
        return 2;
    }
    using shallot::WindowBenchmark;
    const QStringList chosen = QCoreApplication::arguments().mid(2);
    for (const auto& [name, part] : {std::pair{"step", &WindowBenchmark::step},
                                     {"decide", &WindowBenchmark::decide},
                                     {"filter", &WindowBenchmark::filter},
                                     {"type", &WindowBenchmark::type},
                                     {"configure", &WindowBenchmark::configure},
                                     {"cancel", &WindowBenchmark::cancel},
                                     {"assess", &WindowBenchmark::assess}}) {
        if (chosen.isEmpty() || chosen.contains(name))
            (benchmark.*part)();
    }
}
