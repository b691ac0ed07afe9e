#pragma once

#include "core/frs/frs_run.h"
#include "core/review/review_service.h"
#include "models/disk_sync.h"

#include <QUndoStack>

namespace shallot {

// The open project as the window changes it: typing, decisions and settings, on one undo stack.
// A change waits its turn in the service and never holds up the caller. If it fails, failed() says why and nothing has
// changed. Its `done` is called afterwards, unless its context is gone by then.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(bool succeeded)>;
    // It runs on another thread, with a copy of the session.
    using StepPlanner = std::function<Result<Step>(Session&)>;
    // With the step that was made, once the review shows it; with null if none was.
    using StepDone = std::function<void(const Step*)>;

    Workspace();

    void open(OpenOptions options);
    void stopOpening();
    void close();
    bool isOpen() const { return m_service.isOpen(); }
    // A large project is shown before all of it is read.
    bool isOpening() const { return m_service.isLoading(); }
    bool isAssessing() const { return isOpen() && session().settings().isAssessing(); }
    bool isUpToDate() const { return m_service.isUpToDate(); }
    // A step is written, and the review that shows it has yet to be handed to whoever asked for the step.
    bool isFinishingStep() const { return m_isFinishingStep; }

    ReviewService& service() { return m_service; }
    DiskSync& disk() { return m_disk; }
    // These need an open project.
    const Session& session() const { return m_service.session(); }
    const Review& review() const { return *session().review(); }
    QString fileOf(const QString& path) const;
    // Of this sitting's guided review, for the report; with no results if there was none.
    const FrsRun& frsRun() const { return m_frsRun; }
    void setFrsRun(const FrsRun& run) { m_frsRun = run; }

    // Asked before the first thing that bears the reviewer's name, unless the project was opened with one. An empty
    // answer calls that thing off.
    void setNameQuestion(std::function<QString()> question) { m_askName = std::move(question); }
    bool knowsReviewer();

    QStringList modifiedFiles() const;
    void type(const QString& path, const TextEdit& edit);
    // After a file was read again from disk.
    void noteReplacedText(const QString& path);

    void makeStep(Freshness freshness, const StepPlanner& planner, const QString& title, const QObject* context,
                  const StepDone& done = {});
    void decide(const Request& request, const QString& title, const QObject* context, const StepDone& done = {});
    void saveAll(const Done& done = {});
    void configure(const QList<ConfigEntry>& entries, const QObject* context = nullptr, const Done& done = {});
    // Takes in a change of shallot.yaml or of a ticket that was made elsewhere.
    void reloadSettings(const Done& done = {});
    // Takes in decisions that were logged elsewhere.
    void reloadLog();

    const QUndoStack& undoStack() const { return m_undoStack; }
    void undo();
    void redo();

    // These emit failed() for an error. The second is for something that the user asked to be written.
    bool succeeded(const Result<void>& result);
    bool wrote(const Result<void>& result);
    bool mayWrite();

signals:
    void openingStarted();
    void openingProgressed(int percent);
    void openingFailed(const shallot::Error& error);
    void opened();
    void openingFinished();
    void closed();
    void reviewChanged();
    void stepFinished();
    // Something that the user asked for is waiting or under way.
    void busyChanged(bool isBusy);
    void bufferChanged(const QString& path);
    void modifiedChanged();
    // Undo and redo show what they changed.
    void textRevisited(const QString& path, qsizetype offset);
    void findingRevisited(const QString& id);
    void failed(const shallot::Error& error);
    // Something that the user asked for was written, so an earlier failure is over.
    void written();

private:
    friend class TypeCommand;
    friend class DecideCommand;

    void whenStepShows(const ReviewService::Task& task);
    bool push(const Step& step, const QString& title);
    bool splice(const QString& path, const Splice& change);
    bool run(Step& step, bool backwards);
    void changeSettings(const std::function<Result<void>(Session&)>& change,
                        const std::function<void(const Result<void>&)>& done);

    ReviewService m_service;
    DiskSync m_disk;
    FrsRun m_frsRun;
    std::function<QString()> m_askName;
    QUndoStack m_undoStack;
    QSet<QString> m_pathsInUndo;
    bool m_isReplaying = false;
    bool m_isFinishingStep = false;
};

} // namespace shallot
