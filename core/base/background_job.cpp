#include "core/base/background_job.h"

#include <QCoreApplication>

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

void freeInBackground(std::shared_ptr<const void> value)
{
    jobPool().start([value = std::move(value)] {});
}

} // namespace shallot
