#pragma once

#include "core/assess/sign_off.h"
#include "core/frs/frs_run.h"
#include "core/review/session.h"
#include "models/background_job.h"
#include "models/disk_watcher.h"
#include "models/unsaved_texts.h"

#include <QUndoStack>

namespace shallot {

struct Question;

// The open project as the window sees it: a session, its one undo stack, and the analysis that follows each edit.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    void open(OpenOptions options);
    void stopOpening();
    void close();

    bool isOpen() const { return m_session != nullptr; }
    // A large project is shown before all of it is read. Whatever would change it waits for the rest.
    bool isOpening() const { return m_opening.isRunning(); }
    bool isAssessing() const { return isOpen() && m_session->settings().isAssessing(); }
    // These need an open project.
    const Session& session() const { return *m_session; }
    const Review& review() const { return *m_session->review(); }
    // Of this sitting's guided review; with no results if there was none.
    const FrsRun& frsRun() const { return m_frsRun; }
    // Takes in what a guided review has written and decided.
    void adoptFrsRun(const FrsRun& run);
    QString fileOf(const QString& path) const;

    // False from an edit until its analysis has arrived.
    bool isUpToDate() const { return m_isUpToDate; }
    // Analyses at once whatever is still waiting.
    void catchUp(Reach reach = Reach::Project);
    QStringList modifiedFiles() const;

    void type(const QString& path, const TextEdit& edit);
    // So that an edit that is not decided yet outlives a crash too. An empty path ends it.
    void keepDraft(const QString& path, const QString& text);
    // These report a failure through failed(), and change nothing then.
    bool decide(const Request& request, const QString& title, QList<SkippedFix>* skipped = nullptr);
    bool answer(const Question& question, const QString& file, std::optional<Response> response, const QString& reason);
    // A step that changes no file: an answer, a comment, an override, a finding of one's own.
    bool record(const Result<Step>& step, const QString& title);
    bool signOff(Conclusion conclusion, const QString& reason);
    bool importLogs(const QString& folder);
    bool approve(const QString& file, const QString& author);
    bool saveAll();
    bool configure(const QList<ConfigEntry>& entries);
    // Of what has that name in the file. With no role, it is no requirement.
    bool chooseRole(const QString& file, const QString& name, std::optional<Role> role);
    // In the file, if its format has a mark for that, and otherwise in the configuration.
    void markAsRequirement(const QString& file, qsizetype offset);
    void setAuthoring(bool isAuthoring);
    const QString& reviewer() { return m_session->reviewer(); }
    // Settles a change on disk: takes the file, or keeps the typed text to be saved over it.
    void reload(const QString& path, bool keepsTypedText);

    const QUndoStack& undoStack() const { return m_undoStack; }
    void undo();
    void redo();

signals:
    void openingStarted();
    void openingProgressed(int percent);
    void openingFailed(const shallot::Error& error);
    void opened();
    void openingFinished();
    void closed();

    void reviewChanged();
    void bufferChanged(const QString& path);
    void modifiedChanged();
    // Undo and redo show what they changed.
    void textRevisited(const QString& path, qsizetype offset);
    void findingRevisited(const QString& id);
    void failed(const shallot::Error& error);
    // Something that the user asked for was written, so an earlier failure is over.
    void written();

    void reloadedFromDisk(const QString& path);
    void conflictsWithDisk(const QString& path, bool isDeleted);
    void filesAddedOrRemoved();
    void recovered(const QStringList& files);

private:
    friend class TypeCommand;
    friend class DecideCommand;

    bool succeeded(const Result<void>& result);
    bool wrote(const Result<void>& result);
    bool mayWrite();
    bool push(const Step& step, const QString& title);
    bool splice(const QString& path, const Splice& change);
    bool run(Step& step, bool backwards);
    void analyseSoon();
    void analyse(Reach reach);
    Reach affordable(Reach reach) const;
    void show(std::shared_ptr<Session> session);
    void adopt(const ReviewPtr& review);
    void recoverTexts();
    void checkDisk(const QStringList& paths, bool folderChanged);

    std::shared_ptr<Session> m_session;
    FrsRun m_frsRun;
    QUndoStack m_undoStack;
    QSet<QString> m_pathsInUndo;
    bool m_isUpToDate = true;
    bool m_isReplaying = false;
    QTimer m_typingPause;
    QTimer m_quiet; // before the rules on the whole set run again
    UnsavedTexts m_unsaved;
    DiskWatcher m_disk;

    struct Opened {
        Result<std::shared_ptr<Session>> session;
    };
    BackgroundJob<Opened> m_opening;
    BackgroundJob<ReviewPtr> m_analysis;
};

} // namespace shallot
