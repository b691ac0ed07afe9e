#include "app/cli/call.h"
#include "core/kinds/frs/frs_inputs.h"

#include "core/gitlab/issues.h"
#include "core/report/frs_report.h"

#include <QDir>
#include <QEventLoop>

namespace shallot::cli {

Connection connectionFor(const Call& call)
{
    Connection connection = Connection::saved();
    // What was allowed for the saved instance does not hold for another.
    if (call.has("gitlab") && Connection{call.value("gitlab")}.base() != connection.base())
        connection = {call.value("gitlab")};
    const QString named = gitlabProjectIn(QDir::currentPath());
    connection.project = call.value("project", named.isEmpty() ? connection.project : named);
    connection.caFile = call.value("ca", connection.caFile);
    connection.proxy = call.value("proxy", connection.proxy);
    connection.allowsPlainHttp = connection.allowsPlainHttp || call.has("allow-http");
    if (connection.objection())
        return connection;
    QEventLoop loop;
    findToken(connection, &loop, [&](const QString& token) {
        connection.token = token;
        loop.quit();
    });
    loop.exec();
    return connection;
}

Exit fetch(const Call& call)
{
    if (call.arguments().size() != 1 || !call.has("into"))
        return call.wrongCall();
    const auto count = fetchIssues(connectionFor(call), call.arguments().first(), call.value("into"));
    if (!count)
        return call.fail(count.error());
    print(say("cli.fetched", call.language(), {QString::number(*count), call.value("into")}));
    return Exit::Success;
}

Exit sync(const Call& call)
{
    if (call.arguments().size() != 1)
        return call.wrongCall();
    const auto settings = loadSettings(call.openOptions(call.arguments()));
    if (!settings)
        return call.fail(settings.error());
    if (frsInputsOf(*settings).issues.instance.isEmpty())
        return call.fail(settings->warnings.value(0, {Message{"cli.notFetched"}, call.arguments().first()}));
    const auto run = FrsRun::read(settings->root).and_then([&](const FrsRun& recorded) {
        return syncIssues(connectionFor(call), settings->root, recorded, settings->config.frs.labels);
    });
    if (!run)
        return call.fail(run.error());
    print(frsReportOf(*run, call.language()));
    return run->halt || std::ranges::count(run->results, SyncState::Refused, &FrsResult::sync) > 0 ? Exit::Failure
                                                                                                   : Exit::Success;
}

} // namespace shallot::cli
