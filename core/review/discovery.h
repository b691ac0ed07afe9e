#pragma once

#include "core/project/settings.h"

namespace shallot {

// What lies in the paths that the user gave. All paths are absolute.
struct Discovery {
    QStringList sources;
    QStringList named;        // those among them that were given by name
    QStringList jsonFiles;    // which may be needs.json exports
    QStringList declarations; // conf.py and the like
    QStringList folders;
    QStringList unreadableFolders;
    QList<SkippedFile> skipped;
    QStringList foreignFiles; // in no format that is read; a few of them may hold requirements
};

bool isExcluded(const QString& path, const Config& config);

// The folder given; for a file its folder; for several paths the folder that holds them all.
QString projectRoot(const QStringList& paths);

// Hidden, generated and third-party folders are left out, and links to folders are not followed.
Discovery discover(const QStringList& paths, const Settings& settings);

} // namespace shallot
