#pragma once

#include <QDir>
#include <QFileInfo>

namespace shallot {

// A symbolic link, or one of Windows' junctions, which Qt does not count as one.
bool isLink(const QFileInfo& file);

// With every link followed; empty if there is no such file.
QString realPathOf(const QString& path);

// Whether the path lies below the folder, by their spelling alone.
bool isBelow(const QString& path, const QString& folder);

// Goes to the folder above, unless a project cannot lie there: the root of a Unix system, or a server's list of
// shares. A drive or a share can be one project.
bool climb(QDir& folder);

} // namespace shallot
