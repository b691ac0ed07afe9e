#pragma once

#include "core/project/config_editor.h"
#include "core/review/buffers.h"
#include "core/review/loader.h"
#include "core/review/review_log.h"

namespace shallot {

// The project's, and then an assessor's own.
QStringList logFolders(const Settings& settings);

// An open project: its buffers, its latest review, and the decisions made on it. The window and the command line
// both decide through this, so they write the same bytes.
class Session {
public:
    static Result<std::shared_ptr<Session>> open(const OpenOptions& options, const Progress& progress = {});
    Session(OpenOptions options, const Loaded& loaded);

    const OpenOptions& options() const { return m_options; }
    const Discovery& discovery() const { return m_discovery; }
    const Settings& settings() const { return *m_settings; }
    Buffers& buffers() { return m_buffers; }
    const Buffers& buffers() const { return m_buffers; }

    // It lags behind the buffers until refresh() or adopt().
    const ReviewPtr& review() const { return m_review; }
    // A job that any thread may run. It checks again only what has changed.
    std::function<ReviewPtr()> nextReview(Reach reach = Reach::Project) const;
    void adopt(ReviewPtr review);
    void refresh(Reach reach = Reach::Project) { adopt(nextReview(reach)()); }

    const QString& reviewer();
    QString ownLogFolder();
    [[nodiscard]] Result<Step> plan(const Request& request);
    // Logs the intent, writes and saves the files, and logs that it is done.
    [[nodiscard]] Result<void> apply(Step& step);
    [[nodiscard]] Result<void> revert(const Step& step);
    [[nodiscard]] Result<void> canRevert(const Step& step) const;
    // These change the buffers and the findings' states, and write nothing until writeStaged().
    [[nodiscard]] Result<void> stage(Step& step);
    void unstage(const Step& step);
    [[nodiscard]] Result<void> writeStaged(const QList<Step>& steps);
    // Takes in what another session has decided.
    void reloadLog();

    // For this sitting only.
    void setAuthoring(bool isAuthoring);
    [[nodiscard]] Result<void> configure(const QList<ConfigEntry>& entries);
    // True if shallot.yaml or a ticket's file is no longer as it was read.
    [[nodiscard]] Result<bool> reloadConfig();

private:
    [[nodiscard]] Result<void> transact(const QString& id, const QList<FileChange>& changes,
                                        const QList<Decision>& decisions, const QString& undone);
    void setConfig(const Config& config);
    Error relative(Error error) const;

    OpenOptions m_options;
    Discovery m_discovery;
    std::shared_ptr<const Settings> m_settings;
    QByteArray m_configBytes;
    ReviewPtr m_review;
    History m_history;
    Buffers m_buffers;
    std::optional<ReviewLog> m_log; // made with the first decision, since asking git for a name takes time
};

} // namespace shallot
