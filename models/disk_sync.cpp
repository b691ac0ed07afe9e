#include "models/disk_sync.h"

#include "core/base/hash.h"
#include "core/formats/format.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/text/diff.h"
#include "models/workspace.h"

#include <QFileInfo>

namespace shallot {

DiskSync::DiskSync(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::modifiedChanged, this,
            [this] { m_unsaved.keepSoon(m_workspace.session().buffers()); });
    connect(&m_watcher, &DiskWatcher::touched, this, [this](const QStringList& paths, bool folderChanged) {
        compareFiles(paths);
        if (folderChanged)
            checkFolders();
    });
    connect(&workspace, &Workspace::reviewChanged, this, [this] {
        if (m_logPoll.isActive() && m_watchedProfiles != m_workspace.session().settings().profilePaths())
            watchFiles();
    });
    // A log's folder need not exist yet, and so cannot be watched.
    m_logPoll.setInterval(std::chrono::seconds(2));
    m_logPoll.callOnTimeout(this, &DiskSync::checkLogs);
}

void DiskSync::start()
{
    watchFiles();
    m_logs = stampsOfLogs(m_workspace.session());
    m_logPoll.start();
    recoverTexts();
}

void DiskSync::watchFiles()
{
    const Session& session = m_workspace.session();
    m_watchedProfiles = session.settings().profilePaths();
    m_watcher.watch(session.buffers().paths() << session.settings().configPath() << m_watchedProfiles
                                              << scenarioInputsOf(session.settings()).tickets.inputs().keys(),
                    session.discovery().folders);
}

// An assistant, an editor or the command line may have written one.
void DiskSync::checkLogs()
{
    // A task may be opening the window's own log on another thread.
    if (m_stamping.isRunning() || m_workspace.service().hasTasks())
        return;
    m_stamping.start([session = m_workspace.session()](const Progress&) { return stampsOfLogs(session); },
                     [this](FileStamps logs) {
                         if (m_workspace.service().hasTasks())
                             return;
                         const QString own = m_workspace.session().ownLogFile();
                         logs.remove(own);
                         m_logs.remove(own);
                         if (std::exchange(m_logs, logs) != logs)
                             m_workspace.reloadLog();
                     });
}

void DiskSync::stop()
{
    m_unsaved.close();
    m_watcher.watch({}, {});
    m_touched.clear();
    m_comparing.cancel();
    m_discovering.cancel();
    m_logPoll.stop();
    m_stamping.cancel();
}

void DiskSync::recoverTexts()
{
    const Buffers& buffers = m_workspace.session().buffers();
    const QStringList typedWhileLoading = buffers.modifiedPaths();
    QStringList files;
    for (const UnsavedTexts::Text& text : m_unsaved.open(m_workspace.session().settings().root,
                                                         m_workspace.isAssessing() ? QStringList() : buffers.paths())) {
        const SourceText onDisk = buffers.text(text.path);
        if (onDisk.text() == text.text)
            continue;
        if (!typedWhileLoading.contains(text.path))
            m_workspace.type(text.path, difference(onDisk.text(), text.text));
        if (typedWhileLoading.contains(text.path) || !buffers.isModified(text.path)) {
            m_workspace.succeeded(failure(Message{"recovery.keptIn", {m_unsaved.setAside(text)}}, text.path));
            continue;
        }
        files << m_workspace.fileOf(text.path);
        if (sha256(onDisk.text().toUtf8()) != text.base)
            emit conflicts(text.path, false);
    }
    m_unsaved.keepNow(buffers);
    if (!files.isEmpty())
        emit recovered(files);
}

void DiskSync::keepDraft(const QString& path, const QString& text)
{
    // An assessor's edit is a proposal, and must never come back as the file's text.
    if (!m_workspace.isOpen() || m_workspace.isAssessing())
        return;
    m_unsaved.setDraft(path, text);
    m_unsaved.keepSoon(m_workspace.session().buffers());
}

void DiskSync::reload(const QString& path, bool keepsTypedText)
{
    if (!m_workspace.succeeded(m_workspace.service().session().buffers().reload(
            path, keepsTypedText, m_workspace.review().settings().lexicon())))
        return;
    if (!keepsTypedText)
        m_workspace.noteReplacedText(path);
    emit m_workspace.modifiedChanged();
}

// One write touches a folder, and with it every file there.
void DiskSync::compareFiles(const QStringList& paths)
{
    m_touched += paths;
    m_touched.removeDuplicates();
    const auto changedOnes = [touched = m_touched, buffers = m_workspace.session().buffers()](const Progress&) {
        QStringList changed = touched;
        changed.removeIf([&](const QString& path) { return buffers.contains(path) && !buffers.isChangedOnDisk(path); });
        return changed;
    };
    m_comparing.start(changedOnes, [this](const QStringList& changed) {
        m_touched.clear();
        // In turn, so that a task's write is not taken for another program's.
        m_workspace.service().when(Freshness::Any, this, [this, changed] { takeIn(changed); });
    });
}

void DiskSync::takeIn(const QStringList& paths)
{
    const Buffers& buffers = m_workspace.session().buffers();
    for (const QString& path : paths) {
        if (!buffers.contains(path) || !buffers.isChangedOnDisk(path))
            continue;
        if (buffers.isModified(path) || !openSource(path, m_workspace.review().settings().lexicon())) {
            emit conflicts(path, !QFileInfo::exists(path));
        } else {
            reload(path, false);
            emit reloaded(path);
        }
    }
    if (std::ranges::any_of(paths, [&](const QString& path) { return !buffers.contains(path); }))
        m_workspace.reloadSettings();
}

void DiskSync::checkFolders()
{
    const Session& session = m_workspace.session();
    m_discovering.start([known = session.discovery(), paths = session.options().paths, settings = session.settings()](
                            const Progress&) { return haveSameDocuments(known, discover(paths, settings)); },
                        [this](bool areSame) {
                            if (!areSame)
                                emit filesAddedOrRemoved();
                        });
}

} // namespace shallot
