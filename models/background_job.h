#pragma once

#include "core/base/parallel.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace shallot {

// Runs one piece of work at a time off the GUI thread. Starting another cancels the last and drops its result.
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
        watcher->setFuture(QtConcurrent::run([work = std::move(work)](QPromise<Delivery>& promise) {
            promise.setProgressRange(0, 100);
            const Progress progress{[&](qsizetype done, qsizetype total) {
                                        promise.setProgressValue(static_cast<int>(done * 100 / total));
                                    },
                                    [&] { return promise.isCanceled(); }};
            const auto deliver = [&](T result) {
                promise.addResult(Delivery{std::make_shared<T>(std::move(result)), false});
            };
            promise.addResult(Delivery{std::make_shared<T>(work(progress, deliver)), true});
        }));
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
        if (m_watcher)
            m_watcher->cancel();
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

    QFutureWatcher<Delivery>* m_watcher = nullptr;
    std::function<void(const T&)> m_finished;
};

} // namespace shallot
