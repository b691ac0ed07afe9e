#include "core/review/disk_state.h"

#include "core/review/own_reports.h"

#include <QDateTime>
#include <QFileInfo>

namespace shallot {

namespace {

FileStamps stampsOf(const QStringList& paths)
{
    FileStamps stamps;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.exists())
            stamps.insert(path, {file.lastModified().toMSecsSinceEpoch(), file.size()});
    }
    return stamps;
}

} // namespace

FileStamps stampsOfLogs(const Session& session)
{
    QStringList folders = logFolders(session.settings());
    for (const QString& folder : session.discovery().folders + session.review()->record().otherFolders())
        folders << ReviewLog::folderIn(folder);
    folders.removeDuplicates();
    QStringList paths;
    for (const QString& folder : std::as_const(folders))
        paths += ReviewLog::filesIn(folder, {u"*.jsonl"_s});
    return stampsOf(paths);
}

bool haveSameDocuments(const Discovery& before, const Discovery& now)
{
    const QSet<QString> known(before.sources.begin(), before.sources.end());
    QStringList sources = now.sources;
    sources.removeIf(
        [&](const QString& path) { return !known.contains(path) && provenanceOfFile(path) != Provenance::Foreign; });
    return sources == before.sources;
}

DiskState::DiskState(const Session& session)
    : m_settings(stampsOf(session.settings().profilePaths() << session.settings().configPath())),
      m_documents(stampsOf(session.buffers().paths())), m_folders(stampsOf(session.discovery().folders)),
      m_logs(stampsOfLogs(session))
{
}

DiskState::Changes DiskState::since(const DiskState& earlier, const Session& session) const
{
    Changes changes{m_settings != earlier.m_settings || m_documents.size() != earlier.m_documents.size(),
                    m_logs != earlier.m_logs};
    if (!changes.needReopening && m_folders != earlier.m_folders)
        changes.needReopening =
            !haveSameDocuments(session.discovery(), discover(session.options().paths, session.settings()));
    for (auto document = m_documents.cbegin(); document != m_documents.cend(); ++document) {
        if (*document != earlier.m_documents.value(document.key()))
            changes.documents << document.key();
    }
    return changes;
}

} // namespace shallot
