#pragma once

#include "core/project/config_editor.h"
#include "core/review/buffers.h"
#include "core/review/loader.h"
#include "core/review/review_log.h"

namespace shallot {

struct Tickets;

// The project's, and then an assessor's own.
QStringList logFolders(const Settings& settings);

// An open project: its buffers, its latest review, and the decisions made on it. The window and the command line
// both decide through this, so they write the same bytes. A copy is cheap, and writes to the same log.
class Session {
public:
    static Result<std::shared_ptr<Session>> open(const OpenOptions& options, const Progress& progress = {});
    Session(OpenOptions options, const Loaded& loaded);

    // While a project loads, a session of more files takes the place of the last.
    void continueFrom(const Session& earlier);
    // A copy to stage steps in, which reads these files as FRS documents, with the profile as it is on disk now.
    [[nodiscard]] Result<std::shared_ptr<Session>> branch(const QStringList& forcedFrs) const;

    const OpenOptions& options() const { return m_options; }
    const Discovery& discovery() const { return m_discovery; }
    const Settings& settings() const { return *m_settings; }
    Buffers& buffers() { return m_buffers; }
    const Buffers& buffers() const { return m_buffers; }

    // It lags behind the buffers until refresh() or adopt().
    const ReviewPtr& review() const { return m_review; }
    // A job that any thread may run. It checks again only what has changed.
    std::function<ReviewPtr()> nextReview(ReviewScope scope = ReviewScope::WholeProject) const;
    void adopt(ReviewPtr review);
    void refresh(ReviewScope scope = ReviewScope::WholeProject) { adopt(nextReview(scope)()); }

    const QString& reviewer();
    // Later decisions are theirs, in a log of their own.
    void setReviewer(const QString& name);
    QString ownLogFolder();
    // Empty until it has decided something.
    QString ownLogFile() const;
    [[nodiscard]] Result<Step> plan(const Request& request);
    [[nodiscard]] Result<Step> plan(const Request& request, IdMint& ids);
    // Works out the bytes of the step's office files, which keep them, so that applying it is quick. Writes no file.
    void writeAhead(const Step& step);
    // Logs the intent, writes and saves the files, and logs that it is done.
    [[nodiscard]] Result<void> apply(Step& step);
    [[nodiscard]] Result<void> revert(const Step& step);
    [[nodiscard]] Result<void> canRevert(const Step& step) const;
    // These change the buffers and the findings' states, and write nothing until writeStaged().
    [[nodiscard]] Result<void> stage(Step& step);
    void unstage(const Step& step);
    [[nodiscard]] Result<void> writeStaged(const QList<Step>& steps);
    // Takes in what another session has decided.
    void reloadLog() { setHistory(loggedHistory()); }
    History loggedHistory() const;
    void setHistory(History history) { m_history = std::move(history); }

    // For this sitting only.
    void setAuthoring(bool isAuthoring);
    [[nodiscard]] Result<void> configure(const QList<ConfigEntry>& entries);
    // Nothing changes if shallot.yaml and the tickets' files are as they were read.
    [[nodiscard]] Result<void> reloadConfig();
    // From a copy that has been configured. False if they are the same.
    bool takeSettingsOf(const Session& copy);

private:
    [[nodiscard]] Result<void> transact(const QString& id, const QList<FileChange>& changes,
                                        const QList<Decision>& decisions, const QString& undone);
    void takeConfigurationFrom(const Settings& fresh, const Tickets& tickets);
    ReviewLog& log();
    Error relative(Error error) const;

    OpenOptions m_options;
    Discovery m_discovery;
    std::shared_ptr<const Settings> m_settings;
    QByteArray m_configBytes;
    ReviewPtr m_review;
    History m_history;
    Buffers m_buffers;
    // Made with the first decision, since asking git for a name takes time.
    std::shared_ptr<std::optional<ReviewLog>> m_log = std::make_shared<std::optional<ReviewLog>>();
};

} // namespace shallot
