#pragma once

#include "core/base/cancellation.h"
#include "core/base/parallel.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace shallot {

QThreadPool& jobPool();
void startInPool(std::function<void()> work);
void freeInBackground(std::shared_ptr<const void> value);

// Runs one piece of work at a time on another thread. Starting another cancels the last and drops its result.
// The work owns copies of what it needs and touches no QObject.
template<class T>
class BackgroundJob {
public:
    using Work = std::function<T(const Progress&)>;

    BackgroundJob() = default;
    Q_DISABLE_COPY_MOVE(BackgroundJob)
    ~BackgroundJob() { cancel(); }

    // `deliver` hands over a result before the last.
    using StreamingWork = std::function<T(const Progress&, const std::function<void(T)>& deliver)>;

    void start(Work work, std::function<void(const T&)> finished,
               const std::function<void(int percent)>& progressed = {})
    {
        stream([work = std::move(work)](const Progress& progress, const auto&) { return work(progress); },
               std::move(finished), progressed, {});
    }

    void stream(StreamingWork work, std::function<void(const T&)> finished,
                const std::function<void(int percent)>& progressed, const std::function<void(const T&)>& delivered)
    {
        cancel();
        m_finished = std::move(finished);
        auto* watcher = m_watcher = new QFutureWatcher<Delivery>;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this] { finish(); });
        if (progressed)
            QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, watcher, progressed);
        QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, watcher, [watcher, delivered](int index) {
            if (const Delivery delivery = watcher->resultAt(index); !delivery.isLast)
                delivered(delivery.take());
        });
        const auto promise = std::make_shared<QPromise<Delivery>>();
        promise->start();
        watcher->setFuture(promise->future());
        startInPool([promise, work = std::move(work)] {
            carryOut(work, *promise);
            promise->finish();
        });
    }

    // Waits for the work, if there is any, and hands over its result.
    void finish()
    {
        if (!m_watcher)
            return;
        QFutureWatcher<Delivery>* watcher = std::exchange(m_watcher, nullptr);
        watcher->disconnect();
        watcher->waitForFinished();
        watcher->deleteLater();
        std::exchange(m_finished, {})(watcher->future().results().last().take());
    }

    void cancel()
    {
        if (!m_watcher)
            return;
        m_watcher->cancel();
        freeInBackground(std::make_shared<QFuture<Delivery>>(m_watcher->future()));
        delete std::exchange(m_watcher, nullptr);
    }

    bool isRunning() const { return m_watcher != nullptr; }

private:
    // A future keeps all its results, so each is moved out of it.
    struct Delivery {
        std::shared_ptr<T> result;
        bool isLast = false;

        T take() const { return std::move(*result); }
    };

    static void carryOut(const StreamingWork& work, QPromise<Delivery>& promise)
    {
        promise.setProgressRange(0, 100);
        const Progress progress{
            [&](qsizetype done, qsizetype total) { promise.setProgressValue(static_cast<int>(done * 100 / total)); },
            [&] { return promise.isCanceled(); }};
        const auto deliver = [&](T result, bool isLast = false) {
            promise.addResult(Delivery{std::make_shared<T>(std::move(result)), isLast});
        };
        const CancellationScope scope(&progress.isCancelled);
        try {
            deliver(work(progress, deliver), true);
        } catch (const Cancelled&) {
            return;
        }
    }

    QFutureWatcher<Delivery>* m_watcher = nullptr;
    std::function<void(const T&)> m_finished;
};

} // namespace shallot
