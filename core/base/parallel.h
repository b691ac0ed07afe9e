#pragma once

#include <QtGlobal>

#include <functional>

namespace shallot {

// How long work reports to whoever waits for it. Both may be called from any thread.
struct Progress {
    std::function<void(qsizetype done, qsizetype total)> report = [](qsizetype, qsizetype) {};
    // For work that must end in order, such as a request to a server.
    std::function<bool()> isCancelled = [] { return false; };
};

// Calls `work` once for each index, on all cores. If the thread's work is cancelled, it throws Cancelled.
void parallelFor(qsizetype count, const std::function<void(qsizetype)>& work, const Progress& progress = {});

// The same for work that is too brief to hand out one by one: each call gets a run of indexes.
void parallelForRuns(qsizetype count, qsizetype runLength,
                     const std::function<void(qsizetype first, qsizetype end)>& work);

} // namespace shallot
