#include "app/cli/call.h"
#include "core/servers/lsp/language_server.h"
#include "core/servers/mcp/assistant_server.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSemaphore>
#include <iostream>
#include <thread>

namespace shallot::cli {

namespace {

Result<OpenOptions> serverOptions(const Call& call, const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path))
            return failure(Message{"file.missing"}, path);
    }
    return call.openOptions(paths);
}

} // namespace

Exit languageServer(const Call& call)
{
    const auto options = serverOptions(call, call.arguments());
    if (!options)
        return call.fail(options.error());
    const auto send = [](const Json& message) {
        const QByteArray body = dumped(message);
        print(QByteArray("Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body));
    };
    // The reader may still be waiting for input when the process ends, so neither of these is ever freed.
    static auto* const server = new lsp::LanguageServer(
        *options, call.has("lang") ? std::optional(call.language()) : std::nullopt, send, QCoreApplication::exit);
    static auto* const room = new QSemaphore(16);
    std::thread([] {
        while (auto request = rpc::readFramed(std::cin)) {
            room->acquire();
            QMetaObject::invokeMethod(qApp, [read = std::move(*request)] {
                server->handle(read);
                room->release();
            });
        }
        QMetaObject::invokeMethod(qApp, [] { server->handle({.method = "exit"}); });
    }).detach();
    return QCoreApplication::exec() == 0 ? Exit::Success : Exit::Findings;
}

Exit assistantServer(const Call& call)
{
    if (call.arguments().size() > 1)
        return call.wrongCall();
    const auto options = serverOptions(call, {call.arguments().value(0, u"."_s)});
    if (!options)
        return call.fail(options.error());
    mcp::AssistantServer server(*options, call.language());
    while (const auto request = rpc::readLine(std::cin)) {
        if (const auto answer = server.answer(*request))
            print(QByteArray(dumped(*answer) + '\n'));
    }
    return Exit::Success;
}

} // namespace shallot::cli
