#pragma once

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/gitlab/connection.h"

#include <QNetworkAccessManager>

class QEventLoop;

namespace shallot {

struct CallFailure {
    Error error;
    QString call; // "PUT /projects/7/issues/42"
    int status = 0;
    bool isTransient = false;
    std::chrono::seconds retryAfter{};
};

template<class T>
using CallResult = tl::expected<T, CallFailure>;

// GitLab's REST API. Each call waits for its answer, so the window uses it from a worker thread.
class Client {
public:
    static constexpr int mostAttempts = 3;

    Client(Connection connection, Progress progress);

    // `path` is encoded already, and may have a query.
    CallResult<Json> get(const QString& path);
    // Every page.
    CallResult<Json> list(const QString& path);
    // One attempt only: whether to repeat an update depends on what has become of it.
    CallResult<Json> put(const QString& path, const Json& body);

    // Waits as long as the failure asks for. False if there is to be no further attempt.
    bool pausesAfter(const CallFailure& failure, int attempt) const;

private:
    struct Answer {
        Json json;
        QString nextPage;
    };

    CallResult<Answer> attempt(const QByteArray& method, const QString& path, const QByteArray& body);
    CallResult<Answer> getWithRetries(const QString& path);
    std::unique_ptr<QNetworkReply> send(const QByteArray& method, const QUrl& url, const QByteArray& body);
    CallFailure failureOf(QNetworkReply& reply, const Json& json, const QString& call) const;
    void wait(QEventLoop& loop) const;

    Connection m_connection;
    Progress m_progress;
    QString m_api;
    QNetworkAccessManager m_network;
};

QString encodedForUrl(const QString& text);

} // namespace shallot
