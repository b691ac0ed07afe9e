#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace shallot {

// Says which files may have changed. An atomic save ends a file's watch and an in-place write leaves its folder
// alone, so both are watched.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    void watch(const QStringList& files, const QStringList& folders);

signals:
    void touched(const QStringList& files, bool folderChanged);

private:
    void report();

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QStringList m_files;
    QSet<QString> m_touchedFiles;
    QSet<QString> m_touchedFolders;
};

} // namespace shallot
