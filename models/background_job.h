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

    void start(Work work, std::function<void(const T&)> finished,
               const std::function<void(int percent)>& progressed = {})
    {
        cancel();
        auto* watcher = m_watcher = new QFutureWatcher<T>;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                         [this, watcher, finished = std::move(finished)] {
                             m_watcher = nullptr;
                             watcher->deleteLater();
                             finished(watcher->result());
                         });
        if (progressed)
            QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, watcher, progressed);
        watcher->setFuture(QtConcurrent::run([work = std::move(work)](QPromise<T>& promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(work({[&](qsizetype done, qsizetype total) {
                                        promise.setProgressValue(static_cast<int>(done * 100 / total));
                                    },
                                    [&] { return promise.isCanceled(); }}));
        }));
    }

    void cancel()
    {
        if (m_watcher)
            m_watcher->cancel();
        delete std::exchange(m_watcher, nullptr);
    }

    bool isRunning() const { return m_watcher != nullptr; }

private:
    QFutureWatcher<T>* m_watcher = nullptr;
};

} // namespace shallot
