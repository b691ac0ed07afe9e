#pragma once

#include "core/base/result.h"

namespace shallot {

// Notes the hash of a log's last record beside it, since no later record vouches for that one.
[[nodiscard]] Result<void> sealLog(const QString& path, const QString& lastHash);

struct ChainCheck {
    qsizetype files = 0;
    qsizetype records = 0;
    QList<Error> breaks;

    // An empty record proves nothing.
    bool holds() const { return breaks.isEmpty() && records > 0; }
    QStringList lines(Language language) const;
};

// Finds records that were changed, removed or damaged. Whoever rewrites all later hashes too is not found out.
// A log is named by its path from `root`, or else from its folder.
ChainCheck verifyLogs(const QStringList& folders, const QString& root = {});

} // namespace shallot
