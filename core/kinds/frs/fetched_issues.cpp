#include "core/kinds/frs/fetched_issues.h"

#include "core/base/stored_json.h"

namespace shallot {

QString FetchedIssues::pathIn(const QString& root)
{
    return root + u"/.shallot/gitlab.json"_s;
}

Result<FetchedIssues> FetchedIssues::read(const QString& root)
{
    FetchedIssues all;
    const auto use = [&all](const Json& json) {
        all = {json.at("instance"), json.at("project"), json.at("frs_ids").get<QStringList>(), {}};
        for (const Json& issue : json.at("issues")) {
            FetchedIssue& fetched = all.byFile[issue.at("file")];
            fetched = {issue.at("number"),
                       issue.at("project_id"),
                       issue.at("title"),
                       issue.at("description"),
                       issue.at("labels").get<QStringList>(),
                       std::nullopt,
                       issue.at("wants_discussion")};
            if (!issue.at("queued").is_null())
                fetched.queued = issue.at("queued").get<QString>();
        }
    };
    return readStoredJson(pathIn(root), formatVersion, use).map([&] { return all; });
}

Result<void> FetchedIssues::write(const QString& root) const
{
    Json issues = Json::array();
    for (auto issue = byFile.cbegin(); issue != byFile.cend(); ++issue) {
        issues.push_back({{"file", issue.key()},
                          {"number", issue->number},
                          {"project_id", issue->projectId},
                          {"title", issue->title},
                          {"labels", jsonList(issue->labels)},
                          {"description", issue->description},
                          {"queued", issue->queued ? Json(issue->queued.value_or(QString())) : Json()},
                          {"wants_discussion", issue->wantsDiscussion}});
    }
    return writeStoredJson(pathIn(root), {{"version", formatVersion},
                                          {"instance", instance},
                                          {"project", project},
                                          {"frs_ids", jsonList(frsIds)},
                                          {"issues", issues}});
}

QStringList FetchedIssues::queuedFiles() const
{
    QStringList files = byFile.keys();
    files.removeIf([this](const QString& file) { return !byFile.value(file).queued; });
    return files;
}

} // namespace shallot
