#pragma once

#include "core/base/result.h"

// An archive from Korean Windows, unpacked on Linux, leaves names in CP949, which Qt neither lists nor opens. Such a
// file goes by its decoded path everywhere else.
namespace shallot {

struct LegacyNames {
    QStringList files;
    QStringList undecodable; // in some other encoding, and spelt as well as may be
};

// Of the folder's own files, and of all below its subfolders that have such a name.
LegacyNames legacyNamesIn(const QString& folder);
// Of a path that does not exist as it is spelt.
bool hasLegacyName(const QString& path);
Result<QByteArray> readLegacyFile(const QString& path, qint64 largestMiB);

} // namespace shallot
