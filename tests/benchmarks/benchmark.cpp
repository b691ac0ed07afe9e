#include "core/review/loader.h"
#include "models/workspace.h"
#include "views/main_window.h"
#include "views/shell.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>
#include <QThreadPool>
#include <QTimer>

namespace shallot {

namespace {

// shallot-benchmark FOLDER: times the window on a project. It decides findings, so give it a copy.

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

// The longest time for which the window could not have answered a key.
qint64 longestStallUntil(const std::function<bool()>& isDone)
{
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTick.restart());
        if (isDone())
            loop.quit();
    });
    sinceTick.start();
    tick.start(1);
    loop.exec();
    return longest;
}

class WindowBenchmark {
public:
    bool open(const QString& folder, const QElapsedTimer& sinceStart)
    {
        std::ignore = QTest::qWaitForWindowExposed(&m_window);
        QCoreApplication::processEvents();
        printTime("start, up to a usable window", sinceStart.elapsed());
        m_window.open({folder});
        longestStallUntil([&] { return m_workspace.isOpen() || !m_workspace.isOpening(); });
        printTime("start, up to the first findings", sinceStart.elapsed());
        const qint64 stall = longestStallUntil([&] { return !m_workspace.isOpening(); });
        if (!m_workspace.isOpen() || m_workspace.review().findings().isEmpty())
            return false;
        printTime(QString("start, up to all %1 findings").arg(m_workspace.review().findings().size()),
                  sinceStart.elapsed());
        printTime("longest stall in between", stall);
        trigger("showReview");
        settle();
        return true;
    }

    void decide()
    {
        QMap<QString, QList<qint64>> times;
        for (int tries = 0;
             tries < 2000 && (times["accept"].size() < repeats || times["accept a split"].size() < repeats); ++tries) {
            times["next finding"] << timeOf([&] { trigger("next"); });
            const Finding* finding = m_window.selection().finding();
            const QString name = finding && finding->fix && finding->fix->isSplit() ? "accept a split" : "accept";
            if (!finding || !finding->fix || times[name].size() >= repeats)
                continue;
            const int steps = m_workspace.undoStack().index();
            // A versioned requirement asks to be confirmed.
            for (int press = 0; press < 2 && m_workspace.undoStack().index() == steps; ++press) {
                if (const qint64 time = timeOf([&] { trigger("accept"); }); m_workspace.undoStack().index() > steps)
                    times[name] << time;
            }
            times["then, up to the set's findings"] << timeOf([&] { times["longest stall in that time"] << settle(); });
        }
        for (int i = 0; i < repeats; ++i)
            times["undo"] << timeOf([&] { trigger("undo"); });
        for (auto own = times.cbegin(); own != times.cend(); ++own)
            printMedian(own.key(), own.value());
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
        QList<qint64> keystrokes;
        QList<qint64> updates;
        for (int i = 0; i < repeats; ++i) {
            keystrokes << timeOf([&] { QTest::keyClick(m_window.findChild<QPlainTextEdit*>("source"), 'x'); });
            // As if the pause had just run out.
            updates << timeOf([&] { m_workspace.catchUp(Reach::Documents); });
            settle();
        }
        printMedian("a keystroke", keystrokes);
        printMedian("then, from the pause to updated findings", updates);
    }

private:
    void trigger(const char* name) { m_window.findChild<QAction*>(name)->trigger(); }

    qint64 settle()
    {
        return longestStallUntil([&] {
            return m_workspace.review().isComplete() && QThreadPool::globalInstance()->activeThreadCount() == 0;
        });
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
    if (argc != 2 || !benchmark.open(QCoreApplication::arguments().last(), sinceStart)) {
        qCritical("usage: shallot-benchmark FOLDER, with a readable project that has findings");
        return 2;
    }
    benchmark.decide();
    benchmark.filter();
    benchmark.type();
}
