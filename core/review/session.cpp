#include "core/review/session.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/write_lock.h"
#include "core/formats/format.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/review/assessor_settings.h"
#include "core/review/id_translation.h"
#include "core/review/project_logs.h"
#include "core/review/settings_change.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace shallot {

namespace {

// The change was tried in memory, and only its record is kept.
Step asProposal(Step step, const Review& review)
{
    step.changes.clear();
    for (Decision& decision : step.decisions) {
        // It asks for no change of a file.
        if (decision.is<ThreadEntry>())
            continue;
        const Item* item = review.itemOf(*review.find(decision.subjectId));
        decision.itemKey = item ? item->key : QString();
        if (auto* change = std::get_if<TextChange>(&decision.payload))
            change->secondaryIds.clear();
        if (auto* deferral = std::get_if<Deferral>(&decision.payload))
            deferral->hasMarker = false;
        decision.isProposal = true;
    }
    return step;
}

QList<FileChange> invertedChanges(const Step& step)
{
    QList<FileChange> changes;
    for (const auto& [path, splice] : step.changes)
        changes.append({path, splice.inverted()});
    return changes;
}

QByteArray profileBytesOf(const Settings& settings)
{
    QByteArray bytes;
    for (const QString& path : settings.profilePaths())
        bytes += readFile(path).value_or(QByteArray());
    return bytes;
}

QByteArray configBytesOf(const Settings& settings)
{
    const auto own = settings.isAssessing() ? readFile(assessorSettingsPath(settings.assessmentFolder)) : QByteArray();
    return readFile(settings.configPath()).value_or(QByteArray()) + own.value_or(QByteArray())
           + profileBytesOf(settings);
}

CheckedPtr upToDate(const CheckedPtr& checked, const Buffers& buffers, const Settings& settings,
                    const SettingsChange& change, Rereading extent)
{
    const Document& document = *checked->document;
    QList<Part> parts = document.parts;
    bool textChanged = false;
    for (Part& part : parts) {
        const SourceText text = buffers.text(part.path);
        textChanged = textChanged || text != part.source;
        part.source = text;
    }
    if (!parts.isEmpty() && change.affects(document))
        return checkDocument(readDocument(document.file, document.format, parts, settings), settings);
    const bool isDue = textChanged || (document.isPartlyRead && extent == Rereading::Whole);
    return isDue ? recheck(*checked, parts, settings, extent) : checked;
}

} // namespace

QStringList logFolders(const Settings& settings)
{
    QStringList folders{ReviewLog::folderIn(settings.root), settings.assessmentFolder};
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

Result<std::shared_ptr<Session>> Session::open(const OpenOptions& options, const Progress& progress)
{
    return loadProject(options, progress).map([&](const Loaded& loaded) {
        return std::make_shared<Session>(options, loaded);
    });
}

Session::Session(OpenOptions options, const Loaded& loaded)
    : m_options(std::move(options)), m_discovery(loaded.discovery),
      m_settings(loaded.review->project().sharedSettings()), m_configBytes(configBytesOf(*m_settings)),
      m_review(loaded.review), m_history(loaded.history), m_buffers(m_review->project())
{
}

void Session::continueFrom(const Session& earlier)
{
    m_options.reviewer = earlier.m_options.reviewer;
    m_buffers.keepEditsOf(earlier.m_buffers);
    m_log = earlier.m_log;
}

Result<std::shared_ptr<Session>> Session::branch(const QStringList& forcedFrs) const
{
    auto branch = std::make_shared<Session>(*this);
    branch->m_options.forcedFrs = forcedFrs;
    return loadSettings(branch->m_options).map([&](const Settings& fresh) {
        branch->takeConfigurationFrom(fresh, scenarioInputsOf(*m_settings).tickets);
        branch->refresh();
        return branch;
    });
}

std::function<ReviewPtr()> Session::nextReview(ReviewScope scope) const
{
    return [scope, settings = m_settings, last = m_review, buffers = m_buffers, history = m_history] {
        QList<CheckedPtr> checked = last->checked();
        const auto update = [&](const Settings& before, const Settings& current) {
            const SettingsChange change(before, current);
            // With other settings the review is a whole one.
            const bool isQuick = scope == ReviewScope::ChangedDocuments && &before == &current;
            parallelFor(checked.size(), [&, results = checked.data()](qsizetype i) {
                results[i] =
                    upToDate(results[i], buffers, current, change, isQuick ? Rereading::AroundEdit : Rereading::Whole);
            });
        };
        update(last->settings(), *settings);
        // A glossary's terms count in every document.
        Glossary documented;
        for (const CheckedPtr& one : std::as_const(checked))
            documented += one->document->glossary;
        const auto withTerms = std::make_shared<Settings>(*settings);
        const bool termsChanged = withTerms->setDocumentedTerms(documented);
        if (termsChanged)
            update(*settings, *withTerms);
        return std::make_shared<const Review>(
            termsChanged ? withTerms : settings, checked,
            withConfiguredExports(last->project().references(), last->settings(), *settings), history, last.get(),
            scope);
    };
}

void Session::adopt(ReviewPtr review)
{
    m_review = std::move(review);
    if (m_review->settings().configRevision == m_settings->configRevision)
        m_settings = m_review->project().sharedSettings();
}

Error Session::relative(Error error) const
{
    if (QFileInfo(error.file).isAbsolute())
        error.file = QDir(m_settings->root).relativeFilePath(error.file);
    return error;
}

ReviewLog& Session::log()
{
    std::optional<ReviewLog>& log = *m_log;
    if (log)
        return *log;
    return log.emplace(m_settings->root, logFolders(*m_settings).last(),
                       m_options.reviewer.isEmpty() ? defaultReviewer(m_settings->root) : m_options.reviewer);
}

void Session::setReviewer(const QString& name)
{
    m_options.reviewer = name;
    m_log = std::make_shared<std::optional<ReviewLog>>();
}

const QString& Session::reviewer()
{
    return log().reviewer();
}

QString Session::ownLogFolder()
{
    return log().ownFolder();
}

QString Session::ownLogFile() const
{
    const std::optional<ReviewLog>& log = *m_log;
    return log ? log->path() : QString();
}

Result<Step> Session::plan(const Request& request)
{
    IdMint ids(m_review->project());
    return plan(request, ids);
}

Result<Step> Session::plan(const Request& request, IdMint& ids)
{
    return shallot::plan(*m_review, request, reviewer(), ids).map([this](const Step& step) {
        return m_settings->isAssessing() ? asProposal(step, *m_review) : step;
    });
}

void Session::writeAhead(const Step& step)
{
    for (const auto& [path, splice] : step.changes) {
        if (const auto changed = m_buffers.text(path).spliced(splice); changed && changed->package())
            std::ignore = changed->bytes(reviewer());
    }
}

Result<void> Session::transact(const QString& id, const QList<FileChange>& changes, const QList<Decision>& decisions,
                               const QString& undone)
{
    if (m_settings->isAssessing() && !changes.isEmpty())
        return failure(Message{"assess.writesNothing"});
    const QString author = reviewer();
    QStringList paths;
    for (const FileChange& change : changes)
        paths << change.path;
    const auto lock = WriteLock::on(paths);
    const auto writes = lock.and_then([&](const WriteLock&) { return m_buffers.prepare(changes, author); });
    if (!writes)
        return tl::unexpected(relative(writes.error()));
    for (const QString& folder : {ownLogFolder(), QDir(m_settings->root).filePath(u".shallot/backups"_s)}) {
        if (const auto allowed = m_settings->boundary.allowsWriting(folder); !allowed && !m_settings->isAssessing())
            return tl::unexpected(relative(allowed.error()));
    }
    QStringList hashes(2 * writes->size());
    parallelFor(hashes.size(), [&, results = hashes.data()](qsizetype i) {
        const Buffers::Write& write = writes->at(i / 2);
        results[i] = sha256(i % 2 == 0 ? write.before : write.after);
    });
    QList<ReviewLog::Write> intents;
    for (qsizetype i = 0; i < writes->size(); ++i)
        intents.append({QDir(m_settings->root).relativeFilePath(writes->at(i).path), hashes[2 * i], hashes[2 * i + 1]});
    if (auto begun = log().begin(id, decisions, undone, intents); !begun)
        return begun;
    const auto written = m_buffers.commit(*writes);
    // If this last record cannot be written, the next start reads the outcome from the files' hashes.
    std::ignore = log().end(id, written.has_value());
    return written.map_error([this](const Error& error) { return relative(error); });
}

Result<void> Session::apply(Step& step)
{
    step.id = ReviewLog::newStepId();
    // A step that is done again after an undo counts from now.
    const QString now = timestampNow();
    for (Decision& decision : step.decisions)
        decision.time = now;
    return transact(step.id, step.changes, step.decisions, {}).map([&] { m_history.add(step.id, step.decisions); });
}

Result<void> Session::stage(Step& step)
{
    for (const auto& [path, splice] : std::as_const(step.changes)) {
        const auto changed = m_buffers.text(path).spliced(splice);
        if (!changed)
            return failure(Message{"decide.changedSince"}, path);
        m_buffers.setText(path, *changed);
    }
    step.id = ReviewLog::newStepId();
    m_history.add(step.id, step.decisions);
    return {};
}

void Session::unstage(const Step& step)
{
    for (const auto& [path, splice] : invertedChanges(step))
        m_buffers.setText(path, m_buffers.text(path).spliced(splice).value_or(m_buffers.text(path)));
    m_history.remove(step.id);
}

Result<void> Session::writeStaged(const QList<Step>& steps)
{
    QList<Decision> decisions;
    QList<FileChange> files;
    for (const Step& step : steps) {
        decisions += step.decisions;
        for (const FileChange& change : step.changes) {
            if (std::ranges::find(files, change.path, &FileChange::path) == files.end())
                files.append({change.path, {}});
        }
    }
    return steps.isEmpty() ? Result<void>() : transact(ReviewLog::newStepId(), files, decisions, {});
}

History Session::loggedHistory() const
{
    const History logged = readProjectLogs(*m_settings, m_discovery).history;
    return withIdsOf(*m_review, logged).value_or(logged);
}

Result<void> Session::revert(const Step& step)
{
    return transact(ReviewLog::newStepId(), invertedChanges(step), {}, step.id).map([&] { m_history.remove(step.id); });
}

Result<void> Session::canRevert(const Step& step) const
{
    const auto writes = m_buffers.prepare(invertedChanges(step), {});
    return writes ? Result<void>() : tl::unexpected(relative(writes.error()));
}

void Session::takeConfigurationFrom(const Settings& fresh, const Tickets& tickets)
{
    auto settings = std::make_shared<Settings>(*m_settings);
    settings->frsInputs = fresh.frsInputs;
    settings->scenarioInputs = fresh.scenarioInputs;
    setTickets(*settings, {tickets.bySource, scenarioInputsOf(*m_settings).tickets.ledgers});
    settings->setConfig(fresh.config);
    m_settings = std::move(settings);
}

void Session::setAuthoring(bool isAuthoring)
{
    auto settings = std::make_shared<Settings>(*m_settings);
    settings->isAuthoring = isAuthoring;
    ++settings->configRevision;
    m_settings = std::move(settings);
}

bool Session::takeSettingsOf(const Session& copy)
{
    m_configBytes = copy.m_configBytes;
    if (copy.m_settings->configRevision == m_settings->configRevision)
        return false;
    m_settings = copy.m_settings;
    return true;
}

Result<void> Session::configure(const QList<ConfigEntry>& entries)
{
    if (!m_options.signedConfig.isEmpty())
        return failure(Message{"assess.signedSettingsStay"});
    const bool isAssessing = m_settings->isAssessing();
    const QString path = isAssessing ? assessorSettingsPath(m_settings->assessmentFolder) : m_settings->configPath();
    if (isAssessing)
        QDir().mkpath(m_settings->assessmentFolder);
    const auto lock = WriteLock::on({path});
    if (!lock)
        return failureOf(lock);
    // An entry may be a whole list, made from the settings as they were read.
    if (configBytesOf(*m_settings) != m_configBytes)
        return reloadConfig().and_then([&]() -> Result<void> { return failure(Message{"config.changed"}, path); });
    return (isAssessing ? addAssessorSettings(m_settings->config, entries, m_settings->assessmentFolder)
                        : writeEntries(path, entries))
        .and_then([this] { return reloadConfig(); });
}

Result<void> Session::reloadConfig()
{
    const QByteArray bytes = configBytesOf(*m_settings);
    const auto ticketsBy = [this](const Lexicon& lexicon) {
        return findTickets(m_discovery.sources + scenarioInputsOf(*m_settings).tickets.ledgers, {}, lexicon);
    };
    if (bytes == m_configBytes
        && ticketsBy(m_settings->lexicon()).inputs() == scenarioInputsOf(*m_settings).tickets.inputs())
        return {};
    m_configBytes = bytes;
    return loadSettings(m_options).map([&](const Settings& fresh) {
        if (fresh.profilePaths() != m_settings->profilePaths())
            m_configBytes = configBytesOf(fresh);
        takeConfigurationFrom(fresh, ticketsBy(fresh.lexicon()));
    });
}

} // namespace shallot
