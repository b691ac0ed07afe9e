#include "models/workspace.h"

#include "core/formats/packaged/packaged_file.h"
#include "core/text/diff.h"
#include "models/commands.h"
#include "models/preferences.h"

#include <QDir>
#include <QScopedValueRollback>

namespace shallot {

namespace {

// A reviewer's own finding or score shows only in a review of the whole project.
ReviewScope scopeShowing(const Step& step)
{
    const auto showsAtOnce = [](const Decision& decision) {
        return !decision.is<ScoreOverride, OverrideWithdrawal, Justification, PairAnswer>();
    };
    return std::ranges::all_of(step.decisions, showsAtOnce) ? ReviewScope::ChangedDocuments : ReviewScope::WholeProject;
}

} // namespace

Workspace::Workspace()
    : m_service({.progressed = [this](int percent) { emit openingProgressed(percent); },
                 .failedToOpen =
                     [this](const Error& error) {
                         close();
                         emit openingFailed(error);
                     },
                 .opened = [this] { emit opened(); },
                 .loaded =
                     [this] {
                         emit openingFinished();
                         m_disk.start();
                     },
                 .reviewChanged = [this] { emit reviewChanged(); },
                 .busyChanged = [this](bool isBusy) { emit busyChanged(isBusy); }}),
      m_disk(*this)
{
}

void Workspace::open(OpenOptions options)
{
    // An assessor who comes back must not find the project writable.
    const QString root = projectRoot(options.paths);
    if (options.assessmentFolder.isEmpty())
        options.assessmentFolder = preferences::ofProject(root, "assessments");
    else
        preferences::setOfProject(root, "assessments", QDir(options.assessmentFolder).absolutePath());
    close();
    m_service.open(options);
    emit openingStarted();
}

void Workspace::stopOpening()
{
    close();
    emit openingFailed({Message{"open.cancelled"}});
}

void Workspace::close()
{
    const bool wasOpen = isOpen();
    m_disk.stop();
    m_service.close();
    m_frsRun = {};
    m_isFinishingStep = false;
    if (wasOpen)
        emit closed();
    m_undoStack.clear();
    m_pathsInUndo.clear();
}

QString Workspace::fileOf(const QString& path) const
{
    return QDir(session().settings().root).relativeFilePath(path);
}

bool Workspace::knowsReviewer()
{
    if (!isOpen() || !m_askName || !session().options().reviewer.isEmpty())
        return true;
    const QString name = m_askName();
    if (!name.isEmpty() && isOpen())
        m_service.session().setReviewer(name);
    return !name.isEmpty() && isOpen();
}

QStringList Workspace::modifiedFiles() const
{
    QStringList files = isOpen() ? session().buffers().modifiedPaths() : QStringList();
    for (QString& file : files)
        file = fileOf(file);
    return files;
}

bool Workspace::succeeded(const Result<void>& result)
{
    if (!result) {
        Error error = result.error();
        error.file = QFileInfo(error.file).isAbsolute() ? fileOf(error.file) : error.file;
        emit failed(error);
    }
    return result.has_value();
}

bool Workspace::wrote(const Result<void>& result)
{
    if (result)
        emit written();
    return succeeded(result);
}

bool Workspace::mayWrite()
{
    return !isAssessing() || succeeded(failure(Message{"assess.writesNothing"}));
}

void Workspace::type(const QString& path, const TextEdit& edit)
{
    if (!mayWrite())
        return;
    const SourceText text = session().buffers().text(path);
    const SourceText typed = text.edited({edit});
    if (const auto allowed = typed.package() ? typed.package()->allows(typed) : Result<void>(); !allowed) {
        succeeded(failure(allowed.error(), path));
        // The editor has the text already, and is still handling the key.
        QTimer::singleShot(0, this, [this, path] { emit bufferChanged(path); });
        return;
    }
    m_pathsInUndo.insert(path);
    m_undoStack.push(new TypeCommand(*this, path, text.spliceTo(typed)));
}

bool Workspace::splice(const QString& path, const Splice& change)
{
    const SourceText before = session().buffers().text(path);
    const auto after = before.spliced(change);
    if (!after)
        return succeeded(failure(Message{"decide.changedSince"}, path));
    m_service.session().buffers().setText(path, *after);
    m_service.reviewAfterTypingPause();
    emit bufferChanged(path);
    emit modifiedChanged();
    if (m_isReplaying) {
        const TextEdit edit = difference(before.text(), after->text());
        emit textRevisited(path, edit.span.begin + edit.replacement.size());
    }
    return true;
}

void Workspace::noteReplacedText(const QString& path)
{
    // The steps on the stack were made for the old text, and undoing them would overwrite somebody's work.
    if (m_pathsInUndo.contains(path)) {
        m_undoStack.clear();
        m_pathsInUndo.clear();
    }
    m_service.reviewAfterTypingPause();
    emit bufferChanged(path);
}

void Workspace::decide(const Request& request, const QString& title, const QObject* context, const StepDone& done)
{
    makeStep(
        Freshness::Edits,
        [request](Session& session) {
            return session.plan(request).map([&](const Step& step) {
                session.writeAhead(step);
                return step;
            });
        },
        title, context, done);
}

void Workspace::makeStep(Freshness freshness, const StepPlanner& planner, const QString& title, const QObject* context,
                         const StepDone& done)
{
    // The step is made even if its dialog has been closed meanwhile.
    const StepDone tell = [done, context = QPointer<const QObject>(context)](const Step* step) {
        if (done && context)
            done(step);
    };
    if (!knowsReviewer()) {
        tell(nullptr);
        return;
    }
    m_service.when(freshness, this, [this, freshness, planner, title, tell] {
        const auto make = [=, this, plannedAt = m_service.revision()](const Result<Step>& step) {
            // Typing goes on while a step is planned, and moves the places that the step changes.
            if (m_service.revision() != plannedAt)
                return makeStep(freshness, planner, title, this, tell);
            if (!succeeded(step.map([](const Step&) {})) || step->decisions.isEmpty() || !push(*step, title))
                return tell(nullptr);
            whenStepShows([tell, step] { tell(&*step); });
        };
        m_service.compute(freshness, this, planner, make);
    });
}

void Workspace::whenStepShows(const ReviewService::Task& task)
{
    m_isFinishingStep = true;
    m_service.when(Freshness::Edits, this, [this, task] {
        m_isFinishingStep = false;
        task();
        emit stepFinished();
    });
}

bool Workspace::push(const Step& step, const QString& title)
{
    for (const FileChange& change : step.changes)
        m_pathsInUndo.insert(change.path);
    const int before = m_undoStack.index();
    m_undoStack.push(new DecideCommand(*this, step, title));
    return m_undoStack.index() > before;
}

bool Workspace::run(Step& step, bool backwards)
{
    Session& session = m_service.session();
    if (!wrote(backwards ? session.revert(step) : session.apply(step)))
        return false;
    m_service.reviewNow(scopeShowing(step));
    for (const FileChange& change : std::as_const(step.changes))
        emit bufferChanged(change.path);
    emit modifiedChanged();
    // An earlier text brings back findings, which another folder's log may have decided under other ids.
    if (!step.changes.isEmpty() && (backwards || step.decisions.first().is<Reopening>())
        && !review().record().otherFolders().isEmpty())
        reloadLog();
    if (m_isReplaying) {
        whenStepShows([this, id = step.decisions.first().findingId()] {
            if (review().find(id))
                emit findingRevisited(id);
        });
    }
    return true;
}

void Workspace::undo()
{
    m_service.when(Freshness::Any, this, [this] {
        // A command that fails in undo() is dropped from the stack, so what can be foreseen is checked first.
        const auto* decision = dynamic_cast<const DecideCommand*>(m_undoStack.command(m_undoStack.index() - 1));
        if (decision && !succeeded(session().canRevert(decision->step())))
            return;
        const QScopedValueRollback replaying(m_isReplaying, true);
        m_undoStack.undo();
    });
}

void Workspace::redo()
{
    m_service.when(Freshness::Any, this, [this] {
        const QScopedValueRollback replaying(m_isReplaying, true);
        m_undoStack.redo();
    });
}

void Workspace::saveAll(const Done& done)
{
    // Word's tracked changes carry the reviewer's name.
    const auto isSigned = [this](const QString& path) {
        const SourceText text = session().buffers().text(path);
        return text.package() && packageOf(text).unpacked().tracksChanges;
    };
    if (isOpen() && std::ranges::any_of(session().buffers().modifiedPaths(), isSigned) && !knowsReviewer()) {
        if (done)
            done(false);
        return;
    }
    const auto askName = [](Session& session) { return session.reviewer(); };
    m_service.compute(Freshness::Any, this, askName, [this, done](const QString& reviewer) {
        Buffers& buffers = m_service.session().buffers();
        bool savedAll = true;
        for (const QString& path : buffers.modifiedPaths())
            savedAll = succeeded(buffers.save(path, reviewer)) && savedAll;
        emit modifiedChanged();
        if (savedAll)
            emit written();
        if (done)
            done(savedAll);
    });
}

void Workspace::changeSettings(const std::function<Result<void>(Session&)>& change,
                               const std::function<void(const Result<void>&)>& done)
{
    const auto work = [change](Session& copy) {
        const Result<void> result = change(copy);
        return std::pair(result, copy);
    };
    m_service.compute(Freshness::Loaded, this, work, [this, done](const std::pair<Result<void>, Session>& changed) {
        // Even a refusal may have brought in what somebody else has set.
        if (m_service.session().takeSettingsOf(changed.second))
            m_service.reviewNow(ReviewScope::WholeProject);
        done(changed.first);
    });
}

void Workspace::configure(const QList<ConfigEntry>& entries, const QObject* context, const Done& done)
{
    changeSettings([entries](Session& session) { return session.configure(entries); },
                   [this, done, context = QPointer<const QObject>(context)](const Result<void>& result) {
                       if (const bool isWritten = wrote(result); done && context)
                           done(isWritten);
                   });
}

void Workspace::reloadSettings(const Done& done)
{
    changeSettings([](Session& session) { return session.reloadConfig(); },
                   [this, done](const Result<void>& result) {
                       if (const bool isRead = succeeded(result); done)
                           done(isRead);
                   });
}

void Workspace::reloadLog()
{
    m_service.compute(
        Freshness::Edits, this, [](const Session& session) { return session.loggedHistory(); },
        [this](const History& history) {
            m_service.session().setHistory(history);
            m_service.reviewNow(ReviewScope::WholeProject);
        });
}

} // namespace shallot
