#include "core/base/write_lock.h"

#include "core/base/paths.h"

#include <QDir>

namespace shallot {

Result<WriteLock> WriteLock::on(const QStringList& paths)
{
    constexpr std::chrono::seconds patience(5);
    // By the real folder, which is the same for every user and link. All take them in one order, so none wait in a
    // ring.
    QMap<QString, QString> byFolder;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = file.exists() ? QFileInfo(realPathOf(path)).path() : realPathOf(file.path());
        if (!path.isEmpty() && !folder.isEmpty())
            byFolder.insert(folder, path);
    }
    WriteLock all;
    for (const auto& [folder, path] : byFolder.asKeyValueRange()) {
        const QString name = QDir(folder).filePath(u".shallot.lock"_s);
        const auto& lock = all.m_locks.emplace_back(std::make_shared<QLockFile>(name));
        // Where no lock can be made nobody holds one, and the write that follows gives the better reason.
        if (!lock->tryLock(patience) && lock->error() == QLockFile::LockFailedError)
            return failure(Message{"file.locked", {QDir::toNativeSeparators(name)}}, path);
    }
    return all;
}

} // namespace shallot
