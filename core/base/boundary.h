#pragma once

#include "core/base/result.h"

#include <QString>

namespace shallot {

// How far a project reaches: its git repository, or else its folder. What a project's own files and links lead to
// beyond that is neither read nor written.
class Boundary {
public:
    // With no folder, everything is inside.
    Boundary() = default;
    explicit Boundary(const QString& folder);

    // The path need not exist yet.
    [[nodiscard]] Result<void> allowsReading(const QString& path) const { return allows(path, "file.outside"); }
    [[nodiscard]] Result<void> allowsWriting(const QString& path) const { return allows(path, "write.outside"); }

private:
    Result<void> allows(const QString& path, MessageId refusal) const;

    QString m_top;
};

} // namespace shallot
