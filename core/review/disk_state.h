#pragma once

#include "core/review/session.h"

namespace shallot {

// When each file was last written, and how long it was.
using FileStamps = QHash<QString, std::pair<qint64, qint64>>;

FileStamps stampsOfLogs(const Session& session);
// A report that was exported into the project is no new document.
bool haveSameDocuments(const Discovery& before, const Discovery& now);

// The files that a session has read, at one moment. The servers compare these, since they have no watcher.
class DiskState {
public:
    struct Changes {
        bool needReopening = false; // the settings have changed, or documents have come or gone
        bool haveLogs = false;
        QStringList documents;

        bool areNone() const { return !needReopening && !haveLogs && documents.isEmpty(); }
    };

    DiskState() = default;
    // Any thread may take it, from a copy of the session.
    explicit DiskState(const Session& session);

    Changes since(const DiskState& earlier, const Session& session) const;

private:
    FileStamps m_settings;
    FileStamps m_documents;
    FileStamps m_folders;
    FileStamps m_logs;
};

} // namespace shallot
