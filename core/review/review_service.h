#pragma once

#include "core/base/background_job.h"
#include "core/review/session.h"

#include <QPointer>
#include <QTimer>
#include <deque>

namespace shallot {

// What a task waits for. Each includes those before it.
enum class Freshness : quint8 {
    Any,
    Loaded,       // all of the project has been read
    Edits,        // the review shows every change so far, but may have older findings on the whole set
    WholeProject, // those are new too
};

// Decides when a project is read and reviewed, does that on other threads, and cancels what is no longer wanted.
// It is used from one thread with an event loop, and calls back on that thread.
class ReviewService {
public:
    struct Events {
        std::function<void(int percent)> progressed;
        std::function<void(const Error&)> failedToOpen;
        std::function<void()> opened; // a large project opens with its first files
        std::function<void()> loaded;
        std::function<void()> reviewChanged;
        std::function<void(bool hasTasks)> busyChanged;
    };
    using Task = std::function<void()>;

    explicit ReviewService(Events events);

    void open(const OpenOptions& options);
    // Drops the tasks that are waiting.
    void close();

    bool isOpen() const { return m_session != nullptr; }
    bool isLoading() const { return m_loading.isRunning(); }
    // False from a change until a review shows it.
    bool isUpToDate() const { return m_isUpToDate; }
    bool hasTasks() const { return !m_tasks.empty() || m_computing.isRunning(); }
    // Counts the changes, so that a result can be known to be of an older text.
    quint64 revision() const { return m_revision; }
    // These need an open project.
    Session& session() { return *m_session; }
    const Session& session() const { return *m_session; }

    // Whoever changes the session calls one of these.
    void reviewAfterTypingPause();
    void reviewNow(ReviewScope scope);

    // Tasks run in the order in which they were asked for; what a task asks for comes before all that is waiting. A
    // task runs at once if nothing is in its way, and never if its context is gone.
    void when(Freshness freshness, const QObject* context, Task task);

    // A task in two parts. `work` gets a copy of the session on another thread, and `done` gets its result.
    template<class Work, class Done>
    void compute(Freshness freshness, const QObject* context, Work work, Done done)
    {
        startWhen(freshness, context, [work, done](Session& copy) -> Task {
            return [done, result = std::make_shared<decltype(work(copy))>(work(copy))] { done(std::move(*result)); };
        });
    }

    // Blocks until no task is left. This is for leaving a project.
    void finishTasks();

private:
    struct WaitingTask {
        Freshness freshness;
        QPointer<const QObject> context;
        Task run;
    };

    void show(const std::shared_ptr<Session>& session);
    void noteChange();
    void startReview(ReviewScope scope);
    void adopt(const ReviewPtr& review);
    bool has(Freshness freshness) const;
    void startWhen(Freshness freshness, const QObject* context, const std::function<Task(Session&)>& work);
    void run(const Task& task);
    void runTasks();
    void reportBusy();

    Events m_events;
    std::shared_ptr<Session> m_session;
    quint64 m_revision = 0;
    bool m_isUpToDate = true;
    bool m_wasBusy = false;
    ReviewScope m_neededScope = ReviewScope::ChangedDocuments;
    std::deque<WaitingTask> m_tasks;
    std::optional<std::ptrdiff_t> m_nextPlace; // while a task runs: where those that it asks for go
    QTimer m_typingPause;
    QTimer m_wholeProjectPause;
    BackgroundJob<Result<std::shared_ptr<Session>>> m_loading;
    BackgroundJob<ReviewPtr> m_reviewing;
    BackgroundJob<Task> m_computing;
};

} // namespace shallot
