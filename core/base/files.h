#pragma once

#include "core/base/result.h"

class QFile;
class QFileDevice;

namespace shallot {

// Reading, writing and appending wait a little for a file that another program holds.
[[nodiscard]] Result<QByteArray> readFile(const QString& path);

// Replaces the file whole or not at all, keeping its permissions and any symlink to it.
[[nodiscard]] Result<void> writeFile(const QString& path, const QByteArray& bytes);

// Unbuffered. After a failure the file's errorString() has the cause.
[[nodiscard]] bool openToAppend(QFile& file);

// To an unbuffered file. After a failure its errorString() has the cause, which Qt leaves out for a partial write.
[[nodiscard]] bool writeAll(QFileDevice& file, QByteArrayView bytes);

// The nearest file or folder of that name, in the folder or above it; empty if there is none.
QString findUpwards(const QString& folder, const QString& name);

} // namespace shallot
