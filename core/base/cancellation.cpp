#include "core/base/cancellation.h"

#include <utility>

namespace shallot {

namespace {

const CancellationCheck*& checkOfThisThread()
{
    thread_local const CancellationCheck* check = nullptr;
    return check;
}

} // namespace

CancellationScope::CancellationScope(const CancellationCheck* check)
    : m_outer(std::exchange(checkOfThisThread(), check))
{
}

CancellationScope::~CancellationScope()
{
    checkOfThisThread() = m_outer;
}

const CancellationCheck* CancellationScope::current()
{
    return checkOfThisThread();
}

void throwIfCancelled()
{
    if (const CancellationCheck* isCancelled = checkOfThisThread(); isCancelled && (*isCancelled)())
        throw Cancelled();
}

} // namespace shallot
