#include "core/servers/lsp/served_project.h"

#include "core/formats/format.h"

#include <QDir>

namespace shallot::lsp {

ServedProject::ServedProject(OpenOptions options, const Client& client, const OpenFiles& openFiles,
                             std::function<void(ServedProject&)> changed)
    : m_options(std::move(options)), m_root(projectRoot(m_options.paths)), m_client(client), m_openFiles(openFiles),
      m_changed(std::move(changed)), m_service({.progressed = [](int) {},
                                                .failedToOpen =
                                                    [this](const Error& error) {
                                                        m_failure = error;
                                                        m_poll.start(std::chrono::seconds(3));
                                                        announce();
                                                    },
                                                .opened = [] {},
                                                .loaded = [this] { finishOpening(); },
                                                .reviewChanged = [this] { announce(); },
                                                .busyChanged = [](bool) {}})
{
    m_poll.callOnTimeout([this] { checkDisk(); });
    open();
}

bool ServedProject::covers(const QString& path) const
{
    const QString& opened = m_options.paths.first();
    return path == opened || path.startsWith(opened.endsWith(u'/') ? opened : opened + u'/');
}

void ServedProject::open()
{
    m_isLoaded = false;
    m_failure.reset();
    m_poll.stop();
    m_comparing.cancel();
    m_service.open(m_options);
}

void ServedProject::finishOpening()
{
    m_isLoaded = true;
    m_disk = DiskState(m_service.session());
    m_poll.start(std::chrono::seconds(1));
    bool differs = false;
    for (auto open = m_openFiles.keyBegin(); open != m_openFiles.keyEnd(); ++open)
        differs = setBuffer(*open) || differs;
    if (differs)
        m_service.reviewNow(ReviewScope::WholeProject);
    announce();
}

void ServedProject::announce()
{
    if (!isReady())
        return;
    m_changed(*this);
    for (const std::function<void()>& task : std::exchange(m_waiting, {}))
        whenReady(task);
}

void ServedProject::whenReady(std::function<void()> task)
{
    if (isReady())
        task();
    else
        m_waiting << std::move(task);
}

std::optional<EditedFile> ServedProject::file(const QString& path)
{
    const auto open = m_openFiles.constFind(path);
    if (!m_isLoaded || open == m_openFiles.cend())
        return std::nullopt;
    Session& session = m_service.session();
    const Project& project = session.review()->project();
    const qsizetype index = project.indexOfFile(QDir(m_root).relativeFilePath(path));
    if (index < 0 || (project.document(index).format && project.document(index).format->isRendered()))
        return std::nullopt;
    return EditedFile{session, m_client, m_openFiles, *open, index, Positions(open->text, m_client.unit)};
}

QList<Error> ServedProject::warnings() const
{
    if (!m_isLoaded)
        return {};
    const Settings& settings = m_service.session().settings();
    return settings.config.warnings + settings.warnings;
}

bool ServedProject::setBuffer(const QString& path)
{
    Buffers& buffers = m_service.session().buffers();
    const SourceText before = buffers.text(path);
    const QString text = m_openFiles.contains(path) ? m_openFiles[path].text : buffers.savedText(path);
    if (!buffers.contains(path) || before.package() || before.text() == text)
        return false;
    buffers.setText(path, SourceText(text, before.encoding()));
    return true;
}

void ServedProject::takeText(const QString& path)
{
    if (m_isLoaded && setBuffer(path))
        m_service.reviewNow(ReviewScope::ChangedDocuments);
    announce();
}

void ServedProject::checkDisk()
{
    if (m_failure)
        open();
    if (!m_isLoaded || m_comparing.isRunning())
        return;
    const auto compare = [session = m_service.session(), earlier = m_disk](const Progress&) {
        const DiskState now(session);
        return std::pair(now, now.since(earlier, session));
    };
    m_comparing.start(compare, [this](const std::pair<DiskState, DiskState::Changes>& found) {
        m_disk = found.first;
        takeIn(found.second);
    });
}

void ServedProject::takeIn(const DiskState::Changes& changes)
{
    if (changes.areNone())
        return;
    Session& session = m_service.session();
    const auto reload = [&](const QString& path) {
        return session.buffers().reload(path, m_openFiles.contains(path), session.settings().lexicon()).has_value();
    };
    if (changes.needReopening || !std::ranges::all_of(changes.documents, reload)) {
        open();
        return;
    }
    if (changes.haveLogs)
        session.reloadLog();
    m_service.reviewNow(changes.haveLogs ? ReviewScope::WholeProject : ReviewScope::ChangedDocuments);
}

Result<void> ServedProject::decide(const Request& request)
{
    if (!m_isLoaded)
        return tl::unexpected(m_failure.value_or(Error{Message{"decide.nothingChosen"}}));
    Session& session = m_service.session();
    return session.plan(request)
        .and_then([&](Step step) {
            // The editor has the file, so a marker stays until the author removes it there.
            step.changes.clear();
            return session.apply(step);
        })
        .map([this] { m_service.reviewNow(ReviewScope::ChangedDocuments); });
}

} // namespace shallot::lsp
