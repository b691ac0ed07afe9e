#include "core/servers/json_rpc.h"

#include <QRegularExpression>

namespace shallot::rpc {

namespace {

constexpr std::size_t longestMessage = 32U << 20U;

Request unreadable(Code code, const QString& cause)
{
    return {.id = Json(), .failure = Failure{code, cause}};
}

Request tooLong()
{
    return unreadable(Code::InvalidRequest,
                      u"The message is longer than %1 MiB, and was passed over."_s.arg(longestMessage >> 20U));
}

// Copying a value goes as deep as the value does.
bool isTooDeep(std::string_view text)
{
    constexpr int deepest = 64;
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size() && depth <= deepest; ++at) {
        const char c = text[at];
        if (c == '"')
            isInString = !isInString;
        else if (isInString)
            at += c == '\\' ? 1 : 0;
        else
            depth += int{c == '[' || c == '{'} - int{c == ']' || c == '}'};
    }
    return depth > deepest;
}

Request requestIn(std::string_view text)
{
    if (isTooDeep(text))
        return unreadable(Code::ParseError, u"The message is nested too deeply."_s);
    Params message = Params::parse(text, nullptr, false);
    if (message.is_discarded())
        return unreadable(Code::ParseError, u"The message is not JSON in UTF-8."_s);
    if (!message.is_object())
        return unreadable(Code::InvalidRequest, u"The message is no JSON-RPC request."_s);
    if (!message.contains("method") && (message.contains("result") || message.contains("error")))
        return {};
    Request request;
    const bool hasId = message.contains("id");
    if (const Params& id = message["id"]; hasId)
        request.id = id.is_string() || id.is_number() ? Json(id) : Json();
    if (message["jsonrpc"] != "2.0" || !message["method"].is_string() || request.id == Json()) {
        request.id = request.id.value_or(Json());
        request.failure = {Code::InvalidRequest, u"The message is no JSON-RPC 2.0 request."_s};
        return request;
    }
    request.method = message["method"];
    request.params = message["params"].is_null() ? Params::object() : std::move(message["params"]);
    return request;
}

// Of a longer line, one character more than `most` is kept.
std::optional<std::string> lineFrom(std::istream& input, std::size_t most)
{
    std::string line;
    for (int c = input.rdbuf()->sbumpc(); c != '\n'; c = input.rdbuf()->sbumpc()) {
        if (c == std::char_traits<char>::eof())
            return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() <= most && c != '\r')
            line += static_cast<char>(c);
    }
    return line;
}

std::optional<Request> bodyFrom(std::istream& input, std::size_t length)
{
    std::string body(std::min(length, longestMessage), '\0');
    for (std::size_t left = length; left > 0; left -= static_cast<std::size_t>(input.gcount())) {
        if (!input.read(body.data(), static_cast<std::streamsize>(std::min(left, body.size()))))
            return std::nullopt;
    }
    return length > longestMessage ? tooLong() : requestIn(body);
}

} // namespace

std::optional<Request> readFramed(std::istream& input)
{
    // Not only at the start of a line: after a body with no length, that is where the next message is found.
    static const QRegularExpression header(uR"((?i)content-length:\s*(\d{1,15})\s*$)"_s);
    std::optional<std::size_t> length;
    for (bool hasHeaders = false;;) {
        const auto line = lineFrom(input, longestMessage);
        if (!line)
            return std::nullopt;
        if (line->empty() && hasHeaders)
            return length ? bodyFrom(input, *length)
                          : unreadable(Code::ParseError, u"The message has no Content-Length."_s);
        hasHeaders = hasHeaders || !line->empty();
        if (const auto match = header.match(QString::fromLatin1(line->c_str())); match.hasMatch())
            length = match.captured(1).toULongLong();
    }
}

std::optional<Request> readLine(std::istream& input)
{
    while (const auto line = lineFrom(input, longestMessage)) {
        if (line->find_first_not_of(" \t") != std::string::npos)
            return line->size() > longestMessage ? tooLong() : requestIn(*line);
    }
    return std::nullopt;
}

Json response(const Json& id, const Outcome<Json>& outcome)
{
    Json message{{"jsonrpc", "2.0"}, {"id", id}};
    if (outcome) {
        message["result"] = *outcome;
        return message;
    }
    message["error"] = {{"code", static_cast<int>(outcome.error().code)}, {"message", outcome.error().message}};
    if (!outcome.error().data.is_null())
        message["error"]["data"] = outcome.error().data;
    return message;
}

Json notification(const char* method, const Json& params)
{
    return {{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
}

Outcome<Json> withCheckedParams(const std::function<Outcome<Json>()>& answer)
{
    try {
        return answer();
    } catch (const Params::exception& error) {
        return tl::unexpected(Failure{Code::InvalidParams, QString::fromUtf8(error.what())});
    }
}

} // namespace shallot::rpc
