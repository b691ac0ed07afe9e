#pragma once

#include "core/review/session.h"
#include "core/servers/json_rpc.h"

namespace shallot::mcp {

// One call of a tool, whose arguments fit its schema in resources/servers/tools.json.
struct ToolCall {
    Session& session;
    const rpc::Params& arguments;
    Language language;

    const Review& review() const { return *session.review(); }
    // Empty if it is not given.
    QString text(const char* name) const;
    Result<ItemRef> requirement() const;
    // The entries that `offset` and `limit` ask for, under that name, with the number of all.
    Json page(const char* name, qsizetype total, const std::function<Json(qsizetype)>& entry) const;
};

// An answer with the member "refused" is a failure that has more to say than an error does.
using Tool = Result<Json> (*)(const ToolCall&);

Result<Json> describeProject(const ToolCall& call);
Result<Json> listRequirements(const ToolCall& call);
Result<Json> getRequirement(const ToolCall& call);
Result<Json> listFindings(const ToolCall& call);
Result<Json> getFinding(const ToolCall& call);
Result<Json> listQuestions(const ToolCall& call);
Result<Json> listProposals(const ToolCall& call);

Result<Json> checkDraft(const ToolCall& call);
Result<Json> proposeRewrite(const ToolCall& call);
Result<Json> proposeAnswer(const ToolCall& call);
Result<Json> proposeFinding(const ToolCall& call);

// What a finding says, in the call's language alone.
Json briefJson(const Finding& finding, Language language);

} // namespace shallot::mcp
