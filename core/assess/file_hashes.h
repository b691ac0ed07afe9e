#pragma once

#include "core/project/project.h"

namespace shallot {

// The name of the configuration among the files, wherever it lies.
inline constexpr QStringView configAmongFiles = u"shallot.yaml";

struct FileHash {
    QString bytes;            // what sha256sum gives
    QString content;          // the same, but with LF line ends if the file is text
    bool isAsReviewed = true; // false if the review has edits that the file lacks, or the other way round
};

QString contentHashOf(const QByteArray& bytes);
// Of the files that hold items and the configuration, as they are on disk, by their paths in the project.
QMap<QString, FileHash> fileHashesOf(const Project& project);

} // namespace shallot
