#pragma once

#include "core/review/disk_state.h"
#include "core/servers/json_rpc.h"

namespace shallot::mcp {

// The Model Context Protocol, with its handshake (2024-11-05 to 2025-11-25) and without (2026-07-28). No tool takes a
// path, and none writes anything but a proposal into the assistant's own log.
class AssistantServer {
public:
    // The options' reviewer names the assistant, in place of the name that the client gives.
    AssistantServer(OpenOptions options, Language language) : m_options(std::move(options)), m_language(language) {}

    // Nothing for a notification.
    std::optional<Json> answer(const rpc::Request& request);

private:
    rpc::Outcome<Json> resultOf(const rpc::Request& request);
    rpc::Outcome<Json> call(const rpc::Params& params);
    // As it is on disk now.
    Result<std::shared_ptr<Session>> currentSession();

    OpenOptions m_options;
    Language m_language;
    QString m_clientName;
    std::shared_ptr<Session> m_session;
    DiskState m_disk;
};

} // namespace shallot::mcp
