#include "core/base/parallel.h"

#include <QtConcurrent/QtConcurrentMap>

#include <atomic>
#include <numeric>

namespace shallot {

void parallelFor(qsizetype count, const std::function<void(qsizetype)>& work, const Progress& progress)
{
    std::vector<qsizetype> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    std::atomic<qsizetype> done = 0;
    QtConcurrent::blockingMap(indexes, [&](qsizetype index) {
        if (progress.isCancelled())
            return;
        work(index);
        progress.report(++done, count);
    });
}

} // namespace shallot
