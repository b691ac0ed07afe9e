#pragma once

#include "core/review/disk_state.h"
#include "core/review/review_service.h"
#include "core/servers/lsp/edited_file.h"

namespace shallot::lsp {

// One project behind an editor. It is reviewed as in the window, with the editor's text for each open file, and
// follows what other programs write into its documents, settings and logs.
class ServedProject {
public:
    // `changed` is called whenever there may be new diagnostics.
    ServedProject(OpenOptions options, const Client& client, const OpenFiles& openFiles,
                  std::function<void(ServedProject&)> changed);

    const QString& root() const { return m_root; }
    // A file of its folder, or else the one that it was opened for.
    bool covers(const QString& path) const;
    // Why it could not be opened.
    const std::optional<Error>& failure() const { return m_failure; }
    // Its review shows every change so far.
    bool isReady() const { return m_failure || (m_isLoaded && m_service.isUpToDate()); }
    // The task runs then, or at once.
    void whenReady(std::function<void()> task);
    // Nothing if the file is not open, or no document of the project.
    std::optional<EditedFile> file(const QString& path);
    QList<Error> warnings() const;

    // The file was opened, changed or closed in the editor.
    void takeText(const QString& path);
    void checkDisk();
    // For a verdict that changes no file.
    [[nodiscard]] Result<void> decide(const Request& request);

private:
    void open();
    void finishOpening();
    bool setBuffer(const QString& path);
    void takeIn(const DiskState::Changes& changes);
    void announce();

    OpenOptions m_options;
    QString m_root;
    const Client& m_client;
    const OpenFiles& m_openFiles;
    std::function<void(ServedProject&)> m_changed;
    ReviewService m_service;
    bool m_isLoaded = false;
    std::optional<Error> m_failure;
    QList<std::function<void()>> m_waiting;
    DiskState m_disk;
    QTimer m_poll;
    BackgroundJob<std::pair<DiskState, DiskState::Changes>> m_comparing;
};

} // namespace shallot::lsp
