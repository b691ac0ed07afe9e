#include "models/gitlab_account.h"

namespace shallot {

namespace {

Connection& confirmed()
{
    static Connection connection;
    return connection;
}

} // namespace

void withConnection(QObject* context, const std::function<void(const Connection&)>& use)
{
    Connection connection = Connection::saved();
    // A proxy's password is not saved either.
    if (confirmed().base() == connection.base())
        connection = confirmed();
    if (!connection.token.isEmpty() || connection.objection()) {
        use(connection);
        return;
    }
    findToken(connection, context, [connection, use](const QString& token) {
        Connection complete = connection;
        complete.token = token;
        use(complete);
    });
}

void confirmConnection(const Connection& connection)
{
    const QString earlier = confirmed().base() == connection.base() ? confirmed().token : QString();
    confirmed() = connection;
    confirmed().token = connection.token.isEmpty() ? earlier : connection.token;
    connection.save();
}

} // namespace shallot
