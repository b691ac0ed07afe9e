#include "models/disk_watcher.h"

#include <QFileInfo>

namespace shallot {

DiskWatcher::DiskWatcher()
{
    // Long enough for an editor that deletes a file and writes it anew.
    m_settling.setInterval(std::chrono::milliseconds(200));
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::report);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_touchedFiles.insert(path);
        m_settling.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this](const QString& path) {
        m_touchedFolders.insert(path);
        m_settling.start();
    });
}

void DiskWatcher::watch(const QStringList& files, const QStringList& folders)
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_settling.stop();
    m_files = files;
    QStringList paths = files + folders;
    for (const QString& file : files)
        paths.append(QFileInfo(file).path());
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void DiskWatcher::report()
{
    QStringList files = m_files;
    files.removeIf([this](const QString& file) {
        return !m_touchedFiles.contains(file) && !m_touchedFolders.contains(QFileInfo(file).path());
    });
    // A file that was replaced, or deleted and written again, is no longer watched.
    const QStringList watchedList = m_watcher.files();
    const QSet<QString> watched(watchedList.begin(), watchedList.end());
    for (const QString& file : std::as_const(files)) {
        if (watched.contains(file) && m_touchedFiles.contains(file))
            m_watcher.removePath(file);
        if ((!watched.contains(file) || m_touchedFiles.contains(file)) && QFileInfo::exists(file))
            m_watcher.addPath(file);
    }
    const bool folderChanged = !m_touchedFolders.isEmpty();
    m_touchedFiles.clear();
    m_touchedFolders.clear();
    emit touched(files, folderChanged);
}

} // namespace shallot
