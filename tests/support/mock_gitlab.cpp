#include "tests/support/mock_gitlab.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace shallot::test {

namespace {

Json jsonOf(int number, const MockGitLab::Issue& issue)
{
    return {{"id", 9000 + number},
            {"iid", number},
            {"project_id", 7},
            {"title", issue.title},
            {"description", issue.description.isEmpty() ? Json() : Json(issue.description)},
            {"labels", issue.labels}};
}

// Nothing while it is incomplete.
std::optional<MockGitLab::Call> callIn(const QByteArray& bytes)
{
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    const QString head = QString::fromLatin1(bytes.left(end));
    const auto header = [&](const QString& name) {
        return QRegularExpression("(?im)^" + name + R"(: (\S*))").match(head).captured(1);
    };
    if (end < 0 || bytes.size() - end - 4 < header("content-length").toInt())
        return std::nullopt;
    return MockGitLab::Call{head.section(' ', 0, 0).toLatin1(), QUrl::fromEncoded(head.section(' ', 1, 1).toLatin1()),
                            header("private-token").toLatin1(), bytes.mid(end + 4)};
}

QString parameter(const MockGitLab::Call& call, const QString& name)
{
    return QUrlQuery(call.url.query(QUrl::FullyEncoded).replace('+', "%20")).queryItemValue(name, QUrl::FullyDecoded);
}

void reply(QTcpSocket& socket, const MockGitLab::Answer& answer)
{
    if (answer.status > 0) {
        socket.write("HTTP/1.1 " + QByteArray::number(answer.status)
                     + " Status\r\nConnection: close\r\nContent-Length: " + QByteArray::number(answer.body.size())
                     + "\r\n" + answer.headers + "\r\n" + answer.body);
    }
    if (answer.status != MockGitLab::silence)
        socket.disconnectFromHost();
}

} // namespace

MockGitLab::MockGitLab()
{
    auto* server = new QTcpServer;
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
            const auto call = callIn(bytes += socket->readAll());
            if (!call)
                return;
            const std::scoped_lock lock(m_mutex);
            m_state.calls << *call;
            const std::optional<Answer> fault = m_state.fault ? m_state.fault(*call) : std::nullopt;
            if (fault && fault->status == doneButLost)
                answerTo(*call);
            reply(*socket, fault ? *fault : answerTo(*call));
        });
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        server,
        [this, server] {
            server->listen(QHostAddress::LocalHost);
            m_port = server->serverPort();
        },
        Qt::BlockingQueuedConnection);
}

MockGitLab::~MockGitLab()
{
    m_thread.quit();
    m_thread.wait();
}

Connection MockGitLab::connection() const
{
    return {.instance = QString("http://127.0.0.1:%1/tools/git").arg(m_port),
            .project = "homes/app",
            .token = "made-up-token",
            .firstPause = std::chrono::milliseconds(1)};
}

MockGitLab::State MockGitLab::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void MockGitLab::change(const std::function<void(State&)>& edit)
{
    const std::scoped_lock lock(m_mutex);
    edit(m_state);
}

void MockGitLab::fail(const QByteArray& method, const QString& pathEnd, int times, const Answer& answer)
{
    const std::scoped_lock lock(m_mutex);
    m_state.calls.clear();
    m_state.fault = [=](const Call& call) mutable {
        return call.method == method && call.url.path().endsWith(pathEnd) && times-- > 0 ? std::optional(answer)
                                                                                         : std::nullopt;
    };
}

MockGitLab::Answer MockGitLab::answerTo(const Call& call)
{
    const auto route =
        QRegularExpression(R"(^/tools/git/api/v4/projects/(7|homes%2Fapp)/(issues|milestones)(?:/(\d+))?$)")
            .match(call.url.path(QUrl::FullyEncoded));
    const int number = route.captured(3).toInt();
    if (call.token != connection().token.toUtf8())
        return {401, R"({"message":"401 Unauthorized"})"};
    if (!route.hasMatch() || (number > 0 && !m_state.issues.contains(number)))
        return {404, R"({"message":"404 Not found"})"};
    if (route.captured(2) == "milestones") {
        const bool isKnown =
            parameter(call, "title") == Issue().milestone || call.url.query(QUrl::FullyDecoded).contains("iids[]=3&");
        return {200, isKnown ? dumped(Json::array({{{"id", 503}, {"iid", 3}, {"title", Issue().milestone}}})) : "[]"};
    }
    if (call.method == "PUT")
        return update(number, Json::parse(call.body.toStdString()));
    return number > 0 ? Answer{200, dumped(jsonOf(number, m_state.issues[number]))} : page(call);
}

MockGitLab::Answer MockGitLab::page(const Call& call) const
{
    QList<int> numbers = m_state.issues.keys();
    numbers.removeIf([&](int number) {
        const Issue issue = m_state.issues[number];
        const QString milestone = parameter(call, "milestone");
        return (issue.isClosed && parameter(call, "state") == "opened")
               || (!milestone.isEmpty() && milestone != issue.milestone);
    });
    if (parameter(call, "sort") != "asc")
        std::reverse(numbers.begin(), numbers.end());
    const qsizetype size = std::clamp(parameter(call, "per_page").toInt(), 20, 100);
    const qsizetype wanted = std::max(1, parameter(call, "page").toInt());
    Json list = Json::array();
    for (const int number : numbers.mid((wanted - 1) * size, size))
        list.push_back(jsonOf(number, m_state.issues[number]));
    return {200, dumped(list),
            "X-Next-Page: " + (wanted * size < numbers.size() ? QByteArray::number(wanted + 1) : "") + "\r\n"};
}

MockGitLab::Answer MockGitLab::update(int number, const Json& body)
{
    Issue& issue = m_state.issues[number];
    ++issue.updates;
    const QRegularExpression command("(?im)^/close(?: .*)?$\n?");
    issue.description = body.value("description", issue.description).remove('\r');
    issue.isClosed = issue.isClosed || issue.description.contains(command);
    issue.description.remove(command).remove(QRegularExpression(R"(\s+\z)"));
    if (m_state.mayEditLabels) {
        issue.labels = body.contains("labels") ? body.value("labels", QString()).split(',') : issue.labels;
        issue.labels << body.value("add_labels", QString()).split(',', Qt::SkipEmptyParts);
        issue.labels.removeAll(body.value("remove_labels", QString()));
    }
    return {200, dumped(jsonOf(number, issue))};
}

} // namespace shallot::test
