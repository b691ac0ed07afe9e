#pragma once

#include "core/base/result.h"

namespace shallot {

// Notes the hash of a log's last record beside it, since no later record vouches for that one.
[[nodiscard]] Result<void> sealLog(const QString& path, const QString& lastHash);

struct ChainCheck {
    qsizetype files = 0;
    qsizetype records = 0;
    QList<Error> breaks;

    QStringList lines(Language language) const;
};

// Finds records that were changed, removed or damaged. Whoever rewrites all later hashes too is not found out.
ChainCheck verifyLogs(const QStringList& folders);

} // namespace shallot
