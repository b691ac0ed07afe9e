#include "app/cli/activity.h"

#include "app/cli/streams.h"
#include "core/base/message.h"

#include <atomic>
#include <thread>

namespace shallot::cli::activity {

namespace {

using Clock = std::chrono::steady_clock;

struct ActivityLine {
    std::mutex mutex;
    Language language = Language::English;
    std::atomic<qsizetype> percent = -1; // of the reading; -1 after it
    Clock::time_point start = Clock::now();
    Clock::time_point lastOutput = start;
    bool isShown = false;
    bool hasEnded = false;
};

// Never freed, since its thread lasts as long as the process.
ActivityLine& line()
{
    static auto* const one = new ActivityLine;
    return *one;
}

void erase()
{
    constexpr qsizetype width = 24;
    if (std::exchange(line().isShown, false))
        writeTo(stderr, '\r' + QByteArray(width, ' ') + '\r');
}

void redraw()
{
    constexpr std::chrono::milliseconds silence(500);
    ActivityLine& state = line();
    const std::scoped_lock lock(state.mutex);
    if (state.hasEnded || Clock::now() - state.lastOutput < silence)
        return;
    const qsizetype percent = state.percent;
    const qint64 seconds = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - state.start).count();
    const QString text = percent < 0 ? say("cli.working", state.language, {QString::number(seconds)})
                                     : say("cli.reading", state.language, {QString::number(percent)});
    // The spaces cover the end of a longer text.
    writeTo(stderr, (u'\r' + text + u"    "_s).toUtf8());
    state.isShown = true;
}

} // namespace

Progress startReading(Language language)
{
    if (!isTerminal(stderr))
        return {};
    const Pause pause;
    line().language = language;
    line().percent = 0;
    static std::once_flag started;
    std::call_once(started, [] {
        std::thread([] {
            for (;; std::this_thread::sleep_for(std::chrono::milliseconds(100)))
                redraw();
        }).detach();
    });
    return {[](qsizetype done, qsizetype total) { line().percent = done * 100 / total; }};
}

void finishReading()
{
    line().percent = -1;
}

void end()
{
    const Pause pause;
    line().hasEnded = true;
}

Pause::Pause() : m_lock(line().mutex)
{
    erase();
}

Pause::~Pause()
{
    line().lastOutput = Clock::now();
}

} // namespace shallot::cli::activity
