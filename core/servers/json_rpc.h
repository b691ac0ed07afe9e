#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <functional>
#include <istream>

namespace shallot::rpc {

// What comes in is kept sorted by key, since a huge object in the order of writing takes minutes to read.
using Params = nlohmann::json;

enum class Code : int {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    NotInitialized = -32002,
    UnsupportedVersion = -32022,
    ContentModified = -32801,
    RequestFailed = -32803,
};

struct Failure {
    Code code = Code::InvalidRequest;
    QString message;
    Json data;
};

template<class T>
using Outcome = tl::expected<T, Failure>;

struct Request {            // NOLINT(bugprone-exception-escape): making a null JSON value throws nothing
    std::optional<Json> id; // nothing in a notification
    std::string method;     // empty in a response to the server, which asks nothing
    Params params;
    std::optional<Failure> failure; // it could not be read
};

// Both return nothing at the end of the input. A message that is too long is passed over without being kept.
// After headers that give its length, as LSP has it.
std::optional<Request> readFramed(std::istream& input);
// On a line of its own, as MCP has it.
std::optional<Request> readLine(std::istream& input);

Json response(const Json& id, const Outcome<Json>& outcome);
Json notification(const char* method, const Json& params);
// A member that is missing or of another type is the caller's fault.
Outcome<Json> withCheckedParams(const std::function<Outcome<Json>()>& answer);

using Sender = std::function<void(const Json&)>;

} // namespace shallot::rpc
