#include "core/base/background_job.h"

#include <QCoreApplication>

#include <atomic>

namespace shallot {

QThreadPool& jobPool()
{
    // A job may wait for git or the network, so there are more threads than cores.
    constexpr int mostJobs = 16;
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(mostJobs);
        // The jobs must have ended before the word lists that they read are destroyed.
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return made;
    }();
    return *pool;
}

void startInPool(std::function<void()> work)
{
    // The pool orders the start too, but inside Qt, where TSan cannot see it.
    static std::atomic<unsigned> starts = 0;
    std::function<void()> ordered = [work = std::move(work)] {
        std::ignore = starts.load();
        work();
    };
    ++starts;
    jobPool().start(std::move(ordered));
}

void freeInBackground(std::shared_ptr<const void> value)
{
    startInPool([value = std::move(value)] {});
}

} // namespace shallot
