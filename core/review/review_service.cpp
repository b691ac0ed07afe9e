#include "core/review/review_service.h"

#include "core/formats/format.h"

namespace shallot {

namespace {

// Freeing a large review takes as long as several frames, whoever lets go of it last.
ReviewPtr freedInBackground(const ReviewPtr& review)
{
    return {review.get(), [owner = review](const Review*) mutable { freeInBackground(std::move(owner)); }};
}

// With nothing to show but why not, the project does not open.
std::optional<Error> whyEmpty(const Review& review)
{
    const auto isReadable = [](const DocumentPtr& document) {
        return !document->error || document->kind->holdsScenarios;
    };
    if (std::ranges::any_of(review.project().documents(), isReadable))
        return std::nullopt;
    QList<Error> causes = review.settings().warnings;
    causes.removeIf([](const Error& warning) { return warning.cause.id != MessageId("file.ownReport"); });
    for (const SkippedFile& skipped : review.settings().skipped)
        causes.append({skipped.reason, skipped.file});
    return (review.errors() + causes)
        .value(0, Error{Message{"open.nothingFound", {readableSuffixes().join(u", ")}}, review.settings().root});
}

bool isQuicklyReviewed(const Project& project)
{
    constexpr qsizetype mostItems = 2000;
    qsizetype items = 0;
    for (const DocumentPtr& document : project.documents())
        items += document->items.size();
    return items <= mostItems;
}

} // namespace

ReviewService::ReviewService(Events events) : m_events(std::move(events))
{
    m_typingPause.setInterval(std::chrono::milliseconds(120));
    m_typingPause.setSingleShot(true);
    m_typingPause.callOnTimeout([this] { startReview(m_neededScope); });
    m_wholeProjectPause.setInterval(std::chrono::milliseconds(600));
    m_wholeProjectPause.setSingleShot(true);
    m_wholeProjectPause.callOnTimeout([this] { startReview(ReviewScope::WholeProject); });
}

void ReviewService::open(const OpenOptions& options)
{
    using Opened = Result<std::shared_ptr<Session>>;
    const auto load = [options](const Progress& progress, const std::function<void(Opened)>& deliver) {
        const auto sessionOf = [&](Loaded loaded) {
            loaded.review = freedInBackground(loaded.review);
            return std::make_shared<Session>(options, loaded);
        };
        return loadProject(options, progress, [&](const Loaded& part) { deliver(sessionOf(part)); })
            .and_then([&](const Loaded& loaded) -> Opened {
                if (const auto cause = whyEmpty(*loaded.review))
                    return tl::unexpected(*cause);
                return sessionOf(loaded);
            });
    };
    const auto finish = [this](const Opened& session) {
        if (!session) {
            m_events.failedToOpen(session.error());
            return;
        }
        run([&] {
            show(*session);
            if (!m_isUpToDate)
                startReview(m_neededScope);
            m_events.loaded();
        });
        runTasks();
    };
    close();
    m_loading.stream(load, finish, m_events.progressed, [this](const Opened& part) { show(*part); });
}

void ReviewService::show(const std::shared_ptr<Session>& session)
{
    std::shared_ptr<Session> earlier = std::exchange(m_session, session);
    if (earlier)
        m_session->continueFrom(*earlier);
    (earlier ? m_events.reviewChanged : m_events.opened)();
    freeInBackground(std::move(earlier));
}

void ReviewService::close()
{
    m_loading.cancel();
    m_reviewing.cancel();
    m_computing.cancel();
    m_typingPause.stop();
    m_wholeProjectPause.stop();
    m_tasks.clear();
    if (m_nextPlace)
        m_nextPlace = 0;
    m_isUpToDate = true;
    m_neededScope = ReviewScope::ChangedDocuments;
    freeInBackground(std::move(m_session));
    reportBusy();
}

void ReviewService::noteChange()
{
    ++m_revision;
    m_isUpToDate = false;
    m_reviewing.cancel();
    m_wholeProjectPause.stop();
}

void ReviewService::reviewAfterTypingPause()
{
    noteChange();
    m_typingPause.start();
}

void ReviewService::reviewNow(ReviewScope scope)
{
    noteChange();
    m_neededScope = std::max(m_neededScope, scope);
    startReview(m_neededScope);
}

void ReviewService::startReview(ReviewScope scope)
{
    m_typingPause.stop();
    m_wholeProjectPause.stop();
    // The end of the load starts it.
    if (isLoading())
        return;
    const bool isSmall = isQuicklyReviewed(m_session->review()->project());
    const auto job = m_session->nextReview(isSmall ? ReviewScope::WholeProject : scope);
    m_reviewing.start([job](const Progress&) { return freedInBackground(job()); },
                      [this](const ReviewPtr& review) { adopt(review); });
}

void ReviewService::adopt(const ReviewPtr& review)
{
    // Whoever has not heard of the change yet may still point into it.
    const ReviewPtr earlier = m_session->review();
    m_session->adopt(review);
    m_isUpToDate = true;
    m_neededScope = ReviewScope::ChangedDocuments;
    if (!review->isComplete())
        m_wholeProjectPause.start();
    // No task may run before everybody has heard of it.
    run(m_events.reviewChanged);
    runTasks();
}

bool ReviewService::has(Freshness freshness) const
{
    if (freshness == Freshness::Any || isLoading())
        return freshness == Freshness::Any;
    if (freshness == Freshness::Loaded || !m_isUpToDate)
        return freshness == Freshness::Loaded;
    return freshness == Freshness::Edits || m_session->review()->isComplete();
}

void ReviewService::when(Freshness freshness, const QObject* context, Task task)
{
    if (!isOpen())
        return;
    m_tasks.insert(m_nextPlace ? m_tasks.begin() + (*m_nextPlace)++ : m_tasks.end(),
                   {freshness, context, std::move(task)});
    runTasks();
}

void ReviewService::startWhen(Freshness freshness, const QObject* context, const std::function<Task(Session&)>& work)
{
    const auto finish = [this, context = QPointer<const QObject>(context)](const Task& done) {
        if (context)
            run(done);
        runTasks();
    };
    when(freshness, context, [this, work, finish] {
        m_computing.start([work, copy = std::make_shared<Session>(*m_session)](const Progress&) { return work(*copy); },
                          finish);
    });
}

void ReviewService::run(const Task& task)
{
    m_nextPlace = 0;
    task();
    m_nextPlace.reset();
}

void ReviewService::runTasks()
{
    while (!m_nextPlace && !m_computing.isRunning() && !m_tasks.empty()) {
        if (const Freshness wanted = m_tasks.front().freshness; !has(wanted)) {
            if (!m_reviewing.isRunning())
                startReview(wanted == Freshness::WholeProject ? ReviewScope::WholeProject : m_neededScope);
            break;
        }
        const WaitingTask task = std::move(m_tasks.front());
        m_tasks.pop_front();
        if (task.context)
            run(task.run);
    }
    reportBusy();
}

void ReviewService::reportBusy()
{
    if (!m_nextPlace && std::exchange(m_wasBusy, hasTasks()) != hasTasks())
        m_events.busyChanged(m_wasBusy);
}

void ReviewService::finishTasks()
{
    while (hasTasks() && !m_nextPlace) {
        if (m_computing.isRunning())
            m_computing.finish();
        else if (isLoading())
            m_loading.finish();
        else if (m_reviewing.isRunning())
            m_reviewing.finish();
        else
            runTasks();
    }
}

} // namespace shallot
