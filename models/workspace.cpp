#include "models/workspace.h"

#include "core/assess/proposals.h"
#include "core/base/hash.h"
#include "core/formats/format.h"
#include "core/formats/self_check/chosen_roles.h"
#include "core/gate/checklist.h"
#include "core/gate/stamp.h"
#include "core/project/traceability.h"
#include "core/review/own_reports.h"
#include "core/text/diff.h"
#include "models/commands.h"
#include "models/preferences.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QThreadPool>

namespace shallot {

namespace {

// Freeing a large review takes as long as several frames.
void freeInBackground(std::shared_ptr<const void> old)
{
    QThreadPool::globalInstance()->start([old = std::move(old)] {});
}

Error whyEmpty(const Review& review)
{
    QList<Error> causes = review.settings().warnings;
    causes.removeIf([](const Error& warning) { return qstrcmp(warning.cause.id, "file.ownReport") != 0; });
    for (const SkippedFile& skipped : review.settings().skipped)
        causes.append({skipped.reason, skipped.file});
    return (review.errors() + causes)
        .value(0, Error{Message{"open.nothingFound", {readableSuffixes().join(u", ")}}, review.settings().root});
}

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

Workspace::Workspace()
{
    m_typingPause.setInterval(std::chrono::milliseconds(120));
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { analyse(affordable(Reach::Documents)); });
    m_quiet.setInterval(std::chrono::milliseconds(600));
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, [this] { analyse(Reach::Project); });
    connect(this, &Workspace::modifiedChanged, this, [this] { m_unsaved.keepSoon(m_session->buffers()); });
    connect(&m_disk, &DiskWatcher::touched, this, &Workspace::checkDisk);
}

void Workspace::open(OpenOptions options)
{
    // An assessor who comes back must not find the project writable.
    const QString root = projectRoot(options.paths);
    if (options.assessmentFolder.isEmpty())
        options.assessmentFolder = preferences::ofProject(root, "assessments");
    else
        preferences::setOfProject(root, "assessments", QDir(options.assessmentFolder).absolutePath());
    const auto load = [options](const Progress& progress, const std::function<void(Opened)>& deliver) {
        const auto sessionOf = [&](const Loaded& loaded) { return std::make_shared<Session>(options, loaded); };
        const auto session =
            loadProject(options, progress, [&](const Loaded& part) { deliver({sessionOf(part)}); }).map(sessionOf);
        return Opened{session};
    };
    const auto finish = [this](const Opened& result) {
        if (!result.session) {
            emit openingFailed(result.session.error());
            return;
        }
        // With nothing to show but why not, the start page is the better place.
        const Review& review = *(*result.session)->review();
        if (review.project().documents().size() == review.errors().size() && featuresOf(review.project()).isEmpty()) {
            emit openingFailed(whyEmpty(review));
            return;
        }
        show(*result.session);
        m_disk.watch(m_session->buffers().paths()
                         << m_session->settings().configPath() << m_session->settings().tickets.inputs().keys(),
                     m_session->discovery().folders);
        emit openingFinished();
        recoverTexts();
    };
    close();
    m_opening.stream(
        load, finish, [this](int percent) { emit openingProgressed(percent); },
        [this](const Opened& part) { show(*part.session); });
    emit openingStarted();
}

void Workspace::show(std::shared_ptr<Session> session)
{
    m_session.swap(session);
    if (session)
        emit reviewChanged();
    else
        emit opened();
    freeInBackground(std::move(session));
}

void Workspace::recoverTexts()
{
    QStringList files;
    for (const UnsavedTexts::Text& text :
         m_unsaved.open(m_session->settings().root, isAssessing() ? QStringList() : m_session->buffers().paths())) {
        const SourceText onDisk = m_session->buffers().text(text.path);
        if (onDisk.text() == text.text)
            continue;
        type(text.path, difference(onDisk.text(), text.text));
        if (!m_session->buffers().isModified(text.path)) {
            succeeded(failure(Message{"recovery.keptIn", {m_unsaved.setAside(text)}}, text.path));
            continue;
        }
        files << fileOf(text.path);
        if (sha256(onDisk.text().toUtf8()) != text.base)
            emit conflictsWithDisk(text.path, false);
    }
    m_unsaved.keepNow(m_session->buffers());
    if (!files.isEmpty())
        emit recovered(files);
}

void Workspace::stopOpening()
{
    close();
    emit openingFailed({Message{"open.cancelled"}});
}

void Workspace::close()
{
    m_opening.cancel();
    if (!isOpen())
        return;
    m_unsaved.close();
    m_quiet.stop();
    m_typingPause.stop();
    m_analysis.cancel();
    m_disk.watch({}, {});
    m_session.reset();
    m_frsRun = {};
    m_isUpToDate = true;
    emit closed();
    m_undoStack.clear();
    m_pathsInUndo.clear();
}

QString Workspace::fileOf(const QString& path) const
{
    return QDir(m_session->settings().root).relativeFilePath(path);
}

QStringList Workspace::modifiedFiles() const
{
    QStringList files = isOpen() ? m_session->buffers().modifiedPaths() : QStringList();
    for (QString& file : files)
        file = fileOf(file);
    return files;
}

// A small project is always reviewed whole.
Reach Workspace::affordable(Reach reach) const
{
    constexpr qsizetype mostItemsAtOnce = 2000;
    qsizetype items = 0;
    for (const DocumentPtr& document : review().project().documents())
        items += document->items.size();
    return items > mostItemsAtOnce ? reach : Reach::Project;
}

void Workspace::analyseSoon()
{
    m_isUpToDate = false;
    m_analysis.cancel();
    m_quiet.stop();
    m_typingPause.start();
}

void Workspace::analyse(Reach reach)
{
    m_analysis.start([job = m_session->nextReview(reach)](const Progress&) { return job(); },
                     [this](const ReviewPtr& review) { adopt(review); });
}

void Workspace::adopt(const ReviewPtr& review)
{
    ReviewPtr old = m_session->review();
    m_session->adopt(review);
    m_isUpToDate = true;
    if (!review->isComplete())
        m_quiet.start();
    emit reviewChanged();
    freeInBackground(std::move(old));
}

void Workspace::catchUp(Reach reach)
{
    if (reach == Reach::Project || !m_isUpToDate)
        m_opening.finish();
    if (!isOpen() || (m_isUpToDate && (reach == Reach::Documents || review().isComplete())))
        return;
    m_typingPause.stop();
    m_quiet.stop();
    m_analysis.cancel();
    adopt(m_session->nextReview(affordable(reach))());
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

void Workspace::type(const QString& path, const TextEdit& edit)
{
    if (!mayWrite())
        return;
    const SourceText text = m_session->buffers().text(path);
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

void Workspace::keepDraft(const QString& path, const QString& text)
{
    // An assessor's edit is a proposal, and must never come back as the file's text.
    if (!isOpen() || isAssessing())
        return;
    m_unsaved.setDraft(path, text);
    m_unsaved.keepSoon(m_session->buffers());
}

bool Workspace::splice(const QString& path, const Splice& change)
{
    const SourceText before = m_session->buffers().text(path);
    const auto after = before.spliced(change);
    if (!after)
        return succeeded(failure(Message{"decide.changedSince"}, path));
    m_session->buffers().setText(path, *after);
    analyseSoon();
    emit bufferChanged(path);
    emit modifiedChanged();
    if (m_isReplaying) {
        const TextEdit edit = difference(before.text(), after->text());
        emit textRevisited(path, edit.span.begin + edit.replacement.size());
    }
    return true;
}

bool Workspace::decide(const Request& request, const QString& title, QList<SkippedFix>* skipped)
{
    m_opening.finish();
    catchUp(Reach::Documents);
    const auto step = m_session->plan(request);
    if (step && skipped)
        *skipped = step->skipped;
    return step ? push(*step, title) : succeeded(failureOf(step));
}

bool Workspace::answer(const Question& question, const QString& file, std::optional<Response> response,
                       const QString& reason)
{
    return push(answerTo(question, file, response, reason, reviewer()), tr("Answer"));
}

bool Workspace::record(const Result<Step>& step, const QString& title)
{
    return step ? !step->decisions.isEmpty() && push(*step, title) : succeeded(failureOf(step));
}

bool Workspace::signOff(Conclusion conclusion, const QString& reason)
{
    catchUp();
    return saveAll() && record(planSignOff(*m_session, conclusion, reason), tr("Sign-off"));
}

bool Workspace::importLogs(const QString& folder)
{
    if (!mayWrite() || !wrote(shallot::importLogs(folder, m_session->settings().root).map([](qsizetype) {})))
        return false;
    m_session->reloadLog();
    analyseSoon();
    catchUp();
    return true;
}

bool Workspace::mayWrite()
{
    m_opening.finish();
    return !isAssessing() || succeeded(failure(Message{"assess.writesNothing"}));
}

bool Workspace::approve(const QString& file, const QString& author)
{
    // The stamp must describe what is on disk.
    if (!mayWrite() || !saveAll() || !succeeded(m_session->reloadConfig().map([this](bool) { analyseSoon(); })))
        return false;
    catchUp();
    return wrote(
        writeStamp(Gate(review(), review().project().indexOfFile(file)), author, reviewer()).map([](const Stamp&) {}));
}

void Workspace::setAuthoring(bool isAuthoring)
{
    m_opening.finish();
    m_session->setAuthoring(isAuthoring);
    analyseSoon();
    catchUp();
}

bool Workspace::push(const Step& step, const QString& title)
{
    m_opening.finish();
    for (const FileChange& change : step.changes)
        m_pathsInUndo.insert(change.path);
    const int before = m_undoStack.index();
    m_undoStack.push(new DecideCommand(*this, step, title));
    return m_undoStack.index() > before;
}

bool Workspace::run(Step& step, bool backwards)
{
    if (!wrote(backwards ? m_session->revert(step) : m_session->apply(step)))
        return false;
    m_isUpToDate = false;
    for (const FileChange& change : std::as_const(step.changes))
        emit bufferChanged(change.path);
    emit modifiedChanged();
    const auto isOnFinding = [](const Decision& decision) { return decision.finding() != nullptr; };
    catchUp(std::ranges::all_of(step.decisions, isOnFinding) ? Reach::Documents : Reach::Project);
    // An earlier text brings back findings, which another folder's log may have decided under other ids.
    if (!step.changes.isEmpty() && (backwards || step.decisions.first().is<Reopening>())
        && !review().record().otherFolders().isEmpty()) {
        m_session->reloadLog();
        m_isUpToDate = false;
        catchUp(Reach::Documents);
    }
    if (m_isReplaying && review().find(step.decisions.first().subjectId))
        emit findingRevisited(step.decisions.first().subjectId);
    return true;
}

void Workspace::undo()
{
    // A command that fails in undo() is dropped from the stack, so what can be foreseen is checked first.
    const auto* decision = dynamic_cast<const DecideCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    if (decision && !succeeded(m_session->canRevert(decision->step())))
        return;
    const QScopedValueRollback replaying(m_isReplaying, true);
    m_undoStack.undo();
}

void Workspace::redo()
{
    const QScopedValueRollback replaying(m_isReplaying, true);
    m_undoStack.redo();
}

bool Workspace::saveAll()
{
    bool savedAll = true;
    for (const QString& path : m_session->buffers().modifiedPaths())
        savedAll = succeeded(m_session->buffers().save(path, reviewer())) && savedAll;
    emit modifiedChanged();
    if (savedAll)
        emit written();
    return savedAll;
}

bool Workspace::configure(const QList<ConfigEntry>& entries)
{
    m_opening.finish();
    const bool isWritten = wrote(m_session->configure(entries));
    // A refusal may have brought in what somebody else has set.
    analyseSoon();
    return isWritten;
}

void Workspace::adoptFrsRun(const FrsRun& run)
{
    m_frsRun = run;
    m_session->reloadLog();
    for (const FrsResult& result : run.results) {
        const QString path = QDir(m_session->settings().root).filePath(result.file);
        if (result.output == result.file && !m_session->buffers().isModified(path)
            && m_session->buffers().isChangedOnDisk(path))
            reload(path, false);
    }
    analyseSoon();
}

bool Workspace::chooseRole(const QString& file, const QString& name, std::optional<Role> role)
{
    const QString key = (m_session->settings().configName(file) + u'#' + name).normalized(QString::NormalizationForm_C);
    return configure({{u"roles"_s, key, role ? roleNames.nameOf(*role) : u"none"_s}});
}

void Workspace::markAsRequirement(const QString& file, qsizetype offset)
{
    catchUp();
    const Document& document = review().project().document(review().project().indexOfFile(file));
    const auto edit = document.error ? std::nullopt : document.format->markAsRequirement(document, offset);
    if (edit)
        type(document.parts.first().path, *edit);
    else if (const auto names = namesAt(document, offset, m_session->settings().lexicon()))
        chooseRole(file, names->own, Role::Obligation);
    else
        emit failed({Message{"decide.notMarkable"}, file});
}

void Workspace::reload(const QString& path, bool keepsTypedText)
{
    if (!succeeded(m_session->buffers().reload(path, keepsTypedText, m_session->settings().lexicon())))
        return;
    if (!keepsTypedText) {
        // The steps on the stack were made for the old text, and undoing them would overwrite somebody's work.
        if (m_pathsInUndo.contains(path)) {
            m_undoStack.clear();
            m_pathsInUndo.clear();
        }
        analyseSoon();
        emit bufferChanged(path);
    }
    emit modifiedChanged();
}

void Workspace::checkDisk(const QStringList& paths, bool folderChanged)
{
    const Buffers& buffers = m_session->buffers();
    for (const QString& path : paths) {
        if (!buffers.contains(path)) {
            const auto reloaded = m_session->reloadConfig();
            if (succeeded(reloaded.map([](bool) {})) && *reloaded)
                analyseSoon();
        } else if (buffers.isChangedOnDisk(path)
                   && (buffers.isModified(path) || !openSource(path, m_session->settings().lexicon()))) {
            emit conflictsWithDisk(path, !QFileInfo::exists(path));
        } else if (buffers.isChangedOnDisk(path)) {
            reload(path, false);
            emit reloadedFromDisk(path);
        }
    }
    if (folderChanged
        && !haveSameDocuments(m_session->discovery(), discover(m_session->options().paths, m_session->settings().root,
                                                               m_session->settings().config)))
        emit filesAddedOrRemoved();
}

} // namespace shallot
