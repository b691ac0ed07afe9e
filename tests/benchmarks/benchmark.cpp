// shallot-benchmark FOLDER: times the review of a project and the window on it. It decides findings, so give it a copy.
#include "core/report/renderers.h"
#include "views/shell.h"

#include <QApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QtTest/QtTest>

using namespace shallot;

namespace {

void printTime(const char* what, qint64 milliseconds)
{
    QTextStream(stdout) << QString(what).leftJustified(44) << QString::number(milliseconds).rightJustified(6)
                        << " ms\n";
}

void measure(const char* what, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    printTime(what, timer.elapsed());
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

void measureWindow(const QString& folder)
{
    Shell shell({.reviewer = "benchmark"}, Language::English);
    MainWindow& window = shell.window();
    std::ignore = QTest::qWaitForWindowExposed(&window);
    qint64 stall = 0;
    measure("window: open, up to the overview", [&] {
        window.open({folder});
        stall = longestStallUntil([&] { return window.findChild<QListWidget*>("axes")->count() > 0; });
    });
    printTime("window: longest stall while opening", stall);
    const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };
    measure("window: first finding", [&] { trigger("showReview"); });
    measure("window: next finding", [&] { trigger("next"); });
    for (int tries = 0; tries < 100 && !(window.selection().finding() && window.selection().finding()->fix); ++tries)
        trigger("next");
    measure("window: accept", [&] { trigger("accept"); });
    measure("window: undo", [&] { trigger("undo"); });
    measure("window: a keystroke", [&] { QTest::keyClick(window.findChild<QPlainTextEdit*>("source"), 'x'); });
    printTime("window: longest stall while checking it",
              longestStallUntil([&] { return shell.workspace().isUpToDate(); }));
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    ReviewPtr review;
    measure("read and check", [&] { review = loadProject({.paths = {folder}}).value_or(Loaded{}).review; });
    if (folder.isEmpty() || !review || review->findings().isEmpty() || !review->errors().isEmpty()) {
        qWarning("usage: shallot-benchmark FOLDER, with a readable project that has findings");
        return 2;
    }
    measure("render as text", [&] { renderText(*review, Language::English); });
    measure("render as JSON", [&] { renderJson(*review, Language::English); });
    measureWindow(folder);
}
