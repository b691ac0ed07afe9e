#include "core/base/paths.h"

#include "core/base/windows_files.h"

namespace shallot {

bool isLink(const QFileInfo& file)
{
    return file.isSymLink() || file.isJunction();
}

QString realPathOf(const QString& path)
{
#ifdef Q_OS_WIN
    // Qt does not follow junctions.
    if (const auto followed = path.isEmpty() ? std::nullopt : windows::finalPathOf(path))
        return *followed;
#endif
    return QFileInfo(path).canonicalFilePath();
}

bool isBelow(const QString& path, const QString& folder)
{
    return path != folder && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

bool climb(QDir& folder)
{
    return !folder.isRoot() && folder.cdUp() && (!folder.isRoot() || folder.path().endsWith(u":/"));
}

} // namespace shallot
