#include "core/base/write_lock.h"
#include "core/gitlab/issues.h"

#include "core/frs/issue_text.h"
#include "core/gitlab/client.h"
#include "core/gitlab/issue_json.h"

namespace shallot {

namespace {

constexpr QLatin1String discussionLabel("Discussion");

struct SyncOutcome {
    SyncState state;
    std::optional<Message> note;
};

// Only what differs. `labels` would replace them all, so it is never sent.
Json changesTo(const FetchedIssue& remote, const FetchedIssue& wanted, bool mayAddLabel)
{
    Json body = Json::object();
    if (const QString text = wanted.queued.value_or(QString()); asStored(remote.description) != text)
        body["description"] = text;
    const bool hasLabel = remote.labels.contains(discussionLabel);
    if (hasLabel != wanted.wantsDiscussion && (hasLabel || mayAddLabel))
        body[hasLabel ? "remove_labels" : "add_labels"] = QString(discussionLabel);
    return body;
}

// GitLab's update has no precondition, so the issue is read again before each attempt.
CallResult<SyncOutcome> syncOne(Client& client, FetchedIssue& issue, bool mayAddLabel)
{
    constexpr qsizetype mostBytes = 1'048'576;
    const QString path = u"/projects/%1/issues/%2"_s.arg(issue.projectId).arg(issue.number);
    const QString text = issue.queued.value_or(QString());
    if (text.toUtf8().size() > mostBytes)
        return SyncOutcome{SyncState::Refused, Message{"gitlab.tooLong"}};
    const auto asIssue = [&path](const Json& json) -> CallResult<FetchedIssue> {
        if (auto parsed = issueFrom(json))
            return *parsed;
        return tl::unexpected(CallFailure{{Message{"gitlab.noJson", {path}}}, path});
    };
    for (int attempt = 1;; ++attempt) {
        auto remote = client.get(path).and_then(asIssue);
        if (!remote)
            return tl::unexpected(remote.error());
        const QString stored = asStored(remote->description);
        if (stored != text && (stored != asStored(issue.description) || remote->title != issue.title))
            return SyncOutcome{SyncState::Refused, Message{"gitlab.changedMeanwhile"}};
        if (const Json body = changesTo(*remote, issue, mayAddLabel); !body.empty())
            remote = client.put(path, body).and_then(asIssue);
        if (!remote && client.pausesAfter(remote.error(), attempt))
            continue;
        if (!remote)
            return tl::unexpected(remote.error());
        // One who may edit the text but not the labels gets 200 all the same.
        const Json left = changesTo(*remote, issue, mayAddLabel);
        issue = *remote;
        SyncOutcome outcome{SyncState::Synced};
        if (!left.empty())
            outcome.note =
                Message{left.contains("description") ? MessageId("gitlab.storedOtherwise") : "gitlab.labelUnchanged"};
        return outcome;
    }
}

// These concern one issue, and hold up no other.
bool isRefusalOfOne(const CallFailure& failed)
{
    return failed.status == 400 || failed.status == 404 || failed.status == 422;
}

} // namespace

Result<FrsRun> syncIssues(const Connection& connection, const QString& folder, FrsRun run, const QStringList& labels,
                          const Progress& progress)
{
    const auto lock = WriteLock::on({FetchedIssues::pathIn(folder)});
    auto issues = lock.and_then([&](const WriteLock&) { return FetchedIssues::read(folder); });
    if (!issues)
        return failureOf(issues);
    if (const auto objection = connection.objection())
        return failure(*objection);
    if (issues->instance != connection.base())
        return failure(Message{"gitlab.otherInstance", {issues->instance, connection.base()}});
    Client client(connection, progress);
    run.halt.reset();
    for (const QString& file : issues->queuedFiles()) {
        auto outcome = syncOne(client, issues->byFile[file], labels.contains(discussionLabel));
        if (!outcome && !isRefusalOfOne(outcome.error())) {
            run.halt = Halt{file, issues->project, outcome.error().call, bothOf(outcome.error().error)};
            break;
        }
        if (!outcome)
            outcome = SyncOutcome{SyncState::Refused, outcome.error().error.cause};
        if (const auto result = std::ranges::find(run.results, file, &FrsResult::file); result != run.results.end()) {
            result->sync = outcome->state;
            result->syncNote = bothOf({outcome->note.value_or(Message())});
        }
        if (auto saved = run.write(folder).and_then([&] { return issues->write(folder); }); !saved)
            return failureOf(saved);
    }
    return run.write(folder).map([&] { return run; });
}

} // namespace shallot
