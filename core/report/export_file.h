#pragma once

#include "core/base/result.h"

#include <functional>

namespace shallot {

// Tells an earlier export that is no report by its content.
using ExportTest = std::function<bool(const QByteArray&)>;

// An export may make a file, replace an empty one or an earlier export, or go into a pipe or a device.
[[nodiscard]] Result<void> mayExportTo(const QString& path, const ExportTest& isEarlier = {});
[[nodiscard]] Result<void> writeExport(const QString& path, const QByteArray& bytes, const ExportTest& isEarlier = {});

} // namespace shallot
