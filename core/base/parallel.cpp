#include "core/base/parallel.h"

#include "core/base/cancellation.h"

#include <QThreadPool>
#include <atomic>
#include <condition_variable>
#include <mutex>

namespace shallot {

void parallelFor(qsizetype count, const std::function<void(qsizetype)>& work, const Progress& progress)
{
    std::atomic<qsizetype> next = 0;
    std::atomic<qsizetype> done = 0;
    const auto workOff = [&, check = CancellationScope::current()] {
        const CancellationScope scope(check);
        try {
            for (qsizetype index = next++; index < count; index = next++) {
                throwIfCancelled();
                work(index);
                progress.report(++done, count);
            }
        } catch (const Cancelled&) {
            // The caller throws it again, once no helper uses its data.
            return;
        }
    };
    // Only idle threads help, and the caller works too, so a call from within `work` cannot starve.
    static QThreadPool pool; // apart from the jobs, or one job would take another's helper
    std::mutex mutex;
    std::condition_variable helperEnded;
    qsizetype helpers = 0;
    const auto help = [&] {
        // The pool orders the start too, but inside Qt, where TSan cannot see it.
        std::unique_lock lock(mutex);
        lock.unlock();
        workOff();
        lock.lock();
        --helpers;
        helperEnded.notify_one();
    };
    std::unique_lock lock(mutex);
    while (helpers + 1 < std::min<qsizetype>(count, QThreadPool::globalInstance()->maxThreadCount())
           && pool.tryStart(help))
        ++helpers;
    lock.unlock();
    workOff();
    lock.lock();
    helperEnded.wait(lock, [&] { return helpers == 0; });
    throwIfCancelled();
}

void parallelForRuns(qsizetype count, qsizetype runLength,
                     const std::function<void(qsizetype first, qsizetype end)>& work)
{
    parallelFor((count + runLength - 1) / runLength,
                [&](qsizetype run) { work(run * runLength, std::min(count, (run + 1) * runLength)); });
}

} // namespace shallot
