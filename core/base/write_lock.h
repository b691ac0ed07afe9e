#pragma once

#include "core/base/result.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace shallot {

// Keeps other Shallots from writing beside these files while it lives, so that what was checked is what is replaced.
class WriteLock {
public:
    // Waits a few seconds for its turn. The files need not exist yet.
    static Result<WriteLock> on(const QStringList& paths);

private:
    std::vector<std::shared_ptr<QLockFile>> m_locks;
};

} // namespace shallot
