#pragma once

#include "core/base/result.h"

namespace shallot {

// Word, Excel and LibreOffice each put a lock file beside a document that they have open.
bool isOpenInOffice(const QString& path);

// Keeps the file's content under .shallot/backups, unless it is what Shallot wrote last.
[[nodiscard]] Result<void> keepBackup(const QString& root, const QString& path, const QByteArray& before);
void noteWritten(const QString& root, const QString& path, const QByteArray& after);

} // namespace shallot
