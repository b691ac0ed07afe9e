#include "models/disk_sync.h"

#include "core/base/hash.h"
#include "core/formats/format.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/review/own_reports.h"
#include "core/text/diff.h"
#include "models/workspace.h"

#include <QFileInfo>

namespace shallot {

namespace {

// A report that was exported into the project is no new document.
bool haveSameDocuments(const Discovery& before, const Discovery& now)
{
    const QSet<QString> known(before.sources.begin(), before.sources.end());
    QStringList sources = now.sources;
    sources.removeIf(
        [&](const QString& path) { return !known.contains(path) && provenanceOfFile(path) != Provenance::Foreign; });
    return sources == before.sources;
}

} // namespace

DiskSync::DiskSync(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::modifiedChanged, this,
            [this] { m_unsaved.keepSoon(m_workspace.session().buffers()); });
    connect(&m_watcher, &DiskWatcher::touched, this, [this](const QStringList& paths, bool folderChanged) {
        compareFiles(paths);
        if (folderChanged)
            checkFolders();
    });
}

void DiskSync::start()
{
    const Session& session = m_workspace.session();
    m_watcher.watch(session.buffers().paths() << session.settings().configPath()
                                              << scenarioInputsOf(session.settings()).tickets.inputs().keys(),
                    session.discovery().folders);
    recoverTexts();
}

void DiskSync::stop()
{
    m_unsaved.close();
    m_watcher.watch({}, {});
    m_touched.clear();
    m_comparing.cancel();
    m_discovering.cancel();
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
