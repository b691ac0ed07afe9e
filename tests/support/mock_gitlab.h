#pragma once

#include "core/base/json.h"
#include "core/gitlab/connection.h"

#include <QMap>
#include <QThread>
#include <QUrl>

#include <functional>
#include <mutex>
#include <optional>

namespace shallot::test {

// GitLab's issue API as its documentation and source describe it, on loopback, under a sub-path, in its own thread.
class MockGitLab {
public:
    struct Issue {
        QString title;
        QString description;
        QStringList labels;
        QString milestone = "C++ Homes";
        bool isClosed = false;
        int updates = 0;
    };
    struct Call {
        QByteArray method;
        QUrl url;
        QByteArray token;
        QByteArray body;
    };
    struct Answer {
        int status = 200;
        QByteArray body;
        QByteArray headers;
    };
    // In place of a status.
    static constexpr int silence = -1;
    static constexpr int doneButLost = -2;

    struct State {
        QMap<int, Issue> issues;
        QList<Call> calls;
        bool mayEditLabels = true;
        // What it returns is sent in place of GitLab's answer.
        std::function<std::optional<Answer>(const Call&)> fault;
    };

    MockGitLab();
    ~MockGitLab();
    Q_DISABLE_COPY_MOVE(MockGitLab)

    Connection connection() const;
    State state() const;
    void change(const std::function<void(State&)>& edit);
    // The next `times` calls with this method whose path ends so.
    void fail(const QByteArray& method, const QString& pathEnd, int times, const Answer& answer);

private:
    Answer answerTo(const Call& call);
    Answer page(const Call& call) const;
    Answer update(int number, const Json& body);

    mutable std::mutex m_mutex;
    State m_state;
    QThread m_thread;
    quint16 m_port = 0;
};

} // namespace shallot::test
