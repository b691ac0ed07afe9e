#include "core/gitlab/client.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslConfiguration>
#include <QTimer>
#include <QUrl>

namespace shallot {

namespace {

using namespace std::chrono_literals;

constexpr auto longestWait = 60s;

QNetworkProxy proxyFor(const Connection& connection)
{
    if (connection.proxy.isEmpty()) {
        const QUrl url(connection.base());
        const bool isLoopback = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
        return isLoopback ? QNetworkProxy(QNetworkProxy::NoProxy)
                          : QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0);
    }
    constexpr int usualPort = 8080;
    const QUrl url = QUrl::fromUserInput(connection.proxy);
    return {url.scheme().startsWith(u"socks") ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port(usualPort)), url.userName(), url.password()};
}

QString reasonIn(const Json& json)
{
    constexpr qsizetype longestReason = 300;
    const Json reason = json.is_object() ? json.value("message", json.value("error", Json(""))) : Json("");
    return (reason.is_string() ? reason.get<QString>() : QString::fromUtf8(dumped(reason)))
        .simplified()
        .left(longestReason);
}

// Qt sends a request again by itself when the connection closes before the answer, unless its body cannot be read
// twice.
class OneTimeBody : public QIODevice {
public:
    explicit OneTimeBody(QByteArray bytes) : m_rest(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_rest.size(); }
    bool reset() override { return false; }

protected:
    qint64 readData(char* data, qint64 room) override
    {
        const qint64 size = std::min<qint64>(room, m_rest.size());
        std::copy_n(m_rest.constData(), size, data);
        m_rest.remove(0, size);
        return size == 0 && room > 0 ? -1 : size;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_rest;
};

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace

QString encodedForUrl(const QString& text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

Client::Client(Connection connection, Progress progress)
    : m_connection(std::move(connection)), m_progress(std::move(progress)), m_api(m_connection.base() + u"/api/v4"_s)
{
    m_network.setProxy(proxyFor(m_connection));
    // Qt would copy the token into a request to wherever it is redirected.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

void Client::wait(QEventLoop& loop) const
{
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (m_progress.isCancelled())
            loop.quit();
    });
    poll.start(50ms);
    loop.exec();
}

std::unique_ptr<QNetworkReply> Client::send(const QByteArray& method, const QUrl& url, const QByteArray& body)
{
    QNetworkRequest request(url);
    request.setTransferTimeout(static_cast<int>(m_connection.timeout.count()));
    request.setRawHeader("PRIVATE-TOKEN", m_connection.token.toUtf8());
    request.setRawHeader("Accept", "application/json");
    if (!m_connection.caFile.isEmpty()) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.addCaCertificates(QSslCertificate::fromPath(m_connection.caFile));
        request.setSslConfiguration(tls);
    }
    if (method == "PUT") {
        request.setHeader(QNetworkRequest::ContentTypeHeader, QByteArrayLiteral("application/json"));
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        request.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
        // A connection that has lain idle may be closed already, and the update is not sent twice.
        m_network.clearConnectionCache();
    }
    auto* upload = new OneTimeBody(body);
    std::unique_ptr<QNetworkReply> reply(method == "PUT" ? m_network.put(request, upload) : m_network.get(request));
    upload->setParent(reply.get());
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    wait(loop);
    if (!reply->isFinished())
        reply->abort();
    return reply;
}

CallFailure Client::failureOf(QNetworkReply& reply, const Json& json, const QString& call) const
{
    static const QMap<int, MessageId> byStatus{{401, MessageId("gitlab.unauthorised")},
                                               {403, MessageId("gitlab.forbidden")},
                                               {404, MessageId("gitlab.notFound")},
                                               {429, MessageId("gitlab.rateLimit")}};
    const int status = statusOf(reply);
    const bool isCutOff = status == 0 || (status == 200 && reply.error() != QNetworkReply::NoError);
    QString reason = isCutOff ? reply.errorString() : reasonIn(json);
    MessageId id = byStatus.value(status, "gitlab.status");
    if (isCutOff) {
        id = reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError
                 ? MessageId("gitlab.timeout")
                 : "gitlab.unreachable";
    } else if (status / 100 == 3) {
        id = "gitlab.redirected";
        reason = reply.url().resolved(reply.header(QNetworkRequest::LocationHeader).toUrl()).host();
    } else if (status == 200) {
        id = "gitlab.noJson";
    }
    if (!m_connection.token.isEmpty())
        reason.replace(m_connection.token, u"…"_s);
    const bool isTransient =
        (isCutOff && reply.error() != QNetworkReply::SslHandshakeFailedError) || status == 429 || status >= 500;
    const std::chrono::seconds retryAfter(reply.rawHeader("Retry-After").toInt());
    return {{Message{id, {call, QString::number(status), reason, QString::number(retryAfter.count())}}},
            call,
            status,
            isTransient,
            retryAfter};
}

CallResult<Client::Answer> Client::attempt(const QByteArray& method, const QString& path, const QByteArray& body)
{
    static const QRegularExpression nextLink(uR"(<[^>]*[?&]page=(\d+)[^>]*>;\s*rel="next")"_s);
    const QString call = QString::fromLatin1(method) + u' ' + path.section(u'?', 0, 0);
    if (const auto objection = m_connection.objection())
        return tl::unexpected(CallFailure{{*objection}, call});
    if (m_connection.token.isEmpty())
        return tl::unexpected(CallFailure{{Message{"gitlab.noToken"}}, call});
    if (!m_connection.caFile.isEmpty() && QSslCertificate::fromPath(m_connection.caFile).isEmpty())
        return tl::unexpected(CallFailure{{Message{"gitlab.badCa"}, m_connection.caFile}, call});
    auto reply = send(method, QUrl::fromEncoded((m_api + path).toUtf8()), body);
    // A renamed project redirects within the instance.
    for (int hops = 0; method == "GET" && statusOf(*reply) / 100 == 3 && hops < mostAttempts; ++hops) {
        const QUrl target = reply->url()
                                .resolved(QUrl::fromEncoded(reply->rawHeader("Location")))
                                .adjusted(QUrl::NormalizePathSegments);
        if (!target.toEncoded().startsWith(m_api.toUtf8() + '/'))
            break;
        reply = send(method, target, body);
    }
    const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
    const Json json = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
    if (statusOf(*reply) != 200 || reply->error() != QNetworkReply::NoError || !json.is_structured())
        return tl::unexpected(failureOf(*reply, json, call));
    // Only the page's number is taken from a link, never its address.
    const QString next = QString::fromLatin1(reply->rawHeader("x-next-page"));
    return Answer{json,
                  next.isEmpty() ? nextLink.match(QString::fromLatin1(reply->rawHeader("Link"))).captured(1) : next};
}

bool Client::pausesAfter(const CallFailure& failure, int attempt) const
{
    if (!failure.isTransient || attempt >= mostAttempts || failure.retryAfter > longestWait || m_progress.isCancelled())
        return false;
    QEventLoop loop;
    QTimer::singleShot(
        std::max<std::chrono::milliseconds>(failure.retryAfter, m_connection.firstPause * attempt * attempt), &loop,
        &QEventLoop::quit);
    wait(loop);
    return !m_progress.isCancelled();
}

CallResult<Client::Answer> Client::getWithRetries(const QString& path)
{
    for (int number = 1;; ++number) {
        auto answer = attempt("GET", path, {});
        if (answer || !pausesAfter(answer.error(), number))
            return answer;
    }
}

CallResult<Json> Client::get(const QString& path)
{
    return getWithRetries(path).map([](const Answer& answer) { return answer.json; });
}

CallResult<Json> Client::put(const QString& path, const Json& body)
{
    return attempt("PUT", path, dumped(body)).map([](const Answer& answer) { return answer.json; });
}

CallResult<Json> Client::list(const QString& path)
{
    Json all = Json::array();
    for (int page = 1; page > 0;) {
        const auto answer = getWithRetries(path + u"&per_page=100&page="_s + QString::number(page));
        if (!answer)
            return tl::unexpected(answer.error());
        for (const Json& entry : answer->json) {
            if (entry.is_object())
                all.push_back(entry);
        }
        page = answer->nextPage.toInt() > page && !answer->json.empty() ? answer->nextPage.toInt() : 0;
    }
    return all;
}

} // namespace shallot
