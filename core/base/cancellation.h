#pragma once

#include <functional>

namespace shallot {

// Unwinds work whose result nobody wants any more. It is no std::exception, so that no reader takes it for a fault of
// its file. Only BackgroundJob and parallelFor catch it.
struct Cancelled {};

using CancellationCheck = std::function<bool()>;

// While one lives, its thread's work can be cancelled. A null check leaves the work to run to its end.
class CancellationScope {
public:
    explicit CancellationScope(const CancellationCheck* check);
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;
    CancellationScope(CancellationScope&&) = delete;
    CancellationScope& operator=(CancellationScope&&) = delete;
    ~CancellationScope();

    // For handing on to a thread that helps.
    static const CancellationCheck* current();

private:
    const CancellationCheck* m_outer;
};

// Long loops call this. It must not be reached between two writes that belong together.
void throwIfCancelled();

} // namespace shallot
