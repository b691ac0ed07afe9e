#include "core/servers/mcp/assistant_server.h"

#include "core/assist/suggestions.h"
#include "core/base/files.h"
#include "core/base/version.h"
#include "core/servers/mcp/tools.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace shallot::mcp {

namespace {

constexpr const char* statelessVersion = "2026-07-28";
constexpr std::array handshakeVersions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};

const Json& described()
{
    static const Json server = Json::parse(readFile(u":/servers/tools.json"_s).value().toStdString());
    return server;
}

Tool toolNamed(const std::string& name)
{
    static const std::map<std::string, Tool> tools{
        {"describe_project", describeProject}, {"list_requirements", listRequirements},
        {"get_requirement", getRequirement},   {"list_findings", listFindings},
        {"get_finding", getFinding},           {"list_questions", listQuestions},
        {"list_proposals", listProposals},     {"check_draft", checkDraft},
        {"propose_rewrite", proposeRewrite},   {"propose_answer", proposeAnswer},
        {"propose_finding", proposeFinding}};
    return tools.at(name);
}

Result<void> checkArguments(const rpc::Params& schemaJson, const rpc::Params& arguments)
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);
    valijson::ValidationResults results;
    if (valijson::Validator().validate(schema, Adapter(arguments), &results))
        return {};
    const auto& first = *results.begin();
    const QString place = first.context.size() > 1 ? QString::fromStdString(first.context[1]) + u' ' : QString();
    return failure(Message{"assist.badArguments", {(place + QString::fromStdString(first.description)).left(300)}});
}

Json serverInfo()
{
    return {{"name", "shallot"}, {"title", "Shallot"}, {"version", version()}};
}

Json capabilities()
{
    return {{"tools", Json::object()}};
}

Json greeting(const rpc::Params& params)
{
    const auto* const asked = std::ranges::find(handshakeVersions, params.at("protocolVersion").get<std::string>());
    return {{"protocolVersion", asked == handshakeVersions.end() ? handshakeVersions.front() : *asked},
            {"capabilities", capabilities()},
            {"serverInfo", serverInfo()},
            {"instructions", described().at("instructions")}};
}

Json supportedVersions()
{
    Json versions = handshakeVersions;
    versions.insert(versions.begin(), statelessVersion);
    return versions;
}

Json cacheable(Json result)
{
    result["ttlMs"] = 0;
    result["cacheScope"] = "private";
    return result;
}

} // namespace

std::optional<Json> AssistantServer::answer(const rpc::Request& request)
{
    if (!request.id)
        return std::nullopt;
    if (request.failure)
        return rpc::response(*request.id, tl::unexpected(*request.failure));
    return rpc::response(*request.id, rpc::withCheckedParams([&]() -> rpc::Outcome<Json> {
        const rpc::Params meta = request.params.value("_meta", rpc::Params::object());
        const std::string asked = meta.value("io.modelcontextprotocol/protocolVersion", "");
        if (asked.empty() && request.method != "server/discover")
            return resultOf(request);
        if (!asked.empty() && asked != statelessVersion)
            return tl::unexpected(rpc::Failure{rpc::Code::UnsupportedVersion,
                                               u"Unsupported protocol version."_s,
                                               {{"supported", supportedVersions()}, {"requested", asked}}});
        m_clientName = meta.value("io.modelcontextprotocol/clientInfo", rpc::Params::object()).value("name", QString());
        return resultOf(request).map([&](Json result) {
            result["resultType"] = "complete";
            result["_meta"]["io.modelcontextprotocol/serverInfo"] = serverInfo();
            return request.method == "tools/call" ? result : cacheable(result);
        });
    }));
}

rpc::Outcome<Json> AssistantServer::resultOf(const rpc::Request& request)
{
    if (request.method == "initialize") {
        m_clientName = request.params.at("clientInfo").at("name").get<QString>();
        return greeting(request.params);
    }
    if (request.method == "server/discover")
        return Json{{"supportedVersions", supportedVersions()},
                    {"capabilities", capabilities()},
                    {"instructions", described().at("instructions")}};
    if (request.method == "ping")
        return Json::object();
    if (request.method == "tools/list")
        return Json{{"tools", described().at("tools")}};
    if (request.method == "tools/call")
        return call(request.params);
    return tl::unexpected(rpc::Failure{rpc::Code::MethodNotFound, u"There is no such method."_s});
}

rpc::Outcome<Json> AssistantServer::call(const rpc::Params& params)
{
    const auto name = params.at("name").get<std::string>();
    const Json& tools = described().at("tools");
    const auto tool = std::find_if(tools.begin(), tools.end(), [&](const Json& one) { return one.at("name") == name; });
    if (tool == tools.end())
        return tl::unexpected(rpc::Failure{rpc::Code::InvalidParams, u"There is no such tool."_s});
    const rpc::Params given = params.value("arguments", rpc::Params());
    const rpc::Params arguments = given.is_null() ? rpc::Params::object() : given;
    const auto result = checkArguments(rpc::Params(tool->at("inputSchema")), arguments)
                            .and_then([this] { return currentSession(); })
                            .and_then([&](const std::shared_ptr<Session>& session) {
                                return toolNamed(name)({*session, arguments, m_language});
                            });
    const QString text = result ? QString::fromUtf8(dumped(*result)) : result.error().in(m_language);
    Json answer{{"content", Json::array({Json{{"type", "text"}, {"text", text}}})},
                {"isError", !result || result->contains("refused")}};
    if (result)
        answer["structuredContent"] = *result;
    return answer;
}

Result<std::shared_ptr<Session>> AssistantServer::currentSession()
{
    OpenOptions options = m_options;
    options.reviewer = assistantName(options.reviewer.isEmpty() ? m_clientName : options.reviewer);
    if (m_session) {
        const DiskState now(*m_session);
        const DiskState::Changes changes = now.since(std::exchange(m_disk, now), *m_session);
        if (!changes.needReopening && changes.documents.isEmpty()
            && m_session->options().reviewer == options.reviewer) {
            if (changes.haveLogs) {
                m_session->reloadLog();
                m_session->refresh();
            }
            return m_session;
        }
    }
    const std::shared_ptr<Session> earlier = std::exchange(m_session, nullptr);
    return Session::open(options).map([&](const std::shared_ptr<Session>& session) {
        // One log serves the whole sitting.
        if (earlier && earlier->options().reviewer == options.reviewer)
            session->continueFrom(*earlier);
        m_disk = DiskState(*session);
        return m_session = session;
    });
}

} // namespace shallot::mcp
