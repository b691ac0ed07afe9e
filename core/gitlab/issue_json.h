#pragma once

#include "core/base/json.h"
#include "core/kinds/frs/fetched_issues.h"

namespace shallot {

// Nothing if the answer is no issue.
inline std::optional<FetchedIssue> issueFrom(const Json& json)
{
    try {
        const Json& description = json.at("description");
        return FetchedIssue{json.at("iid"), json.at("project_id"), json.at("title"),
                            description.is_null() ? QString() : description.get<QString>(),
                            json.at("labels").get<QStringList>()};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace shallot
