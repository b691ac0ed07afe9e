#pragma once

#include "core/base/background_job.h"
#include "core/review/disk_state.h"
#include "models/disk_watcher.h"
#include "models/unsaved_texts.h"

#include <QTimer>

namespace shallot {

class Workspace;

// Keeps the open project and the disk in step: takes in what other programs change, and keeps a copy of typed text in
// case of a crash.
class DiskSync : public QObject {
    Q_OBJECT

public:
    explicit DiskSync(Workspace& workspace);

    // Once the project is loaded. It brings back the text that a crash has left.
    void start();
    void stop();

    // So that an edit that is not decided yet outlives a crash too. An empty path ends it.
    void keepDraft(const QString& path, const QString& text);
    // Settles a change on disk: takes the file, or keeps the typed text to be saved over it.
    void reload(const QString& path, bool keepsTypedText);

signals:
    void reloaded(const QString& path);
    void conflicts(const QString& path, bool isDeleted);
    void filesAddedOrRemoved();
    void recovered(const QStringList& files);

private:
    void watchFiles();
    void checkLogs();
    void recoverTexts();
    void compareFiles(const QStringList& paths);
    void takeIn(const QStringList& paths);
    void checkFolders();

    Workspace& m_workspace;
    UnsavedTexts m_unsaved;
    DiskWatcher m_watcher;
    QStringList m_touched; // and not compared yet
    BackgroundJob<QStringList> m_comparing;
    BackgroundJob<bool> m_discovering;
    QStringList m_watchedProfiles;
    QTimer m_logPoll;
    FileStamps m_logs;
    BackgroundJob<FileStamps> m_stamping;
};

} // namespace shallot
