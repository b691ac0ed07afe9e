#include "core/gitlab/issues.h"

#include "core/base/files.h"
#include "core/gitlab/client.h"
#include "core/gitlab/issue_json.h"
#include "core/kinds/frs/frs.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace shallot {

namespace {

struct Reference {
    QString project;
    QString issue;
    QString milestoneNumber;
    QString milestoneTitle;
};

Result<Reference> referenceIn(const QString& written, const Connection& connection)
{
    static const QRegularExpression number(uR"(^(?:([\w./-]*)#)?(\d+)$)"_s);
    static const QRegularExpression milestone(uR"re(^([\w./-]*)%(?:(\d+)|["“](.+)["”])$)re"_s);
    static const QRegularExpression address(uR"(^/(.+?)(?:/-)?/(issues|work_items|milestones)/(\d+)/?(?:[?#].*)?$)"_s);
    const QString text = written.trimmed();
    Reference reference{connection.project.trimmed()};
    if (text.contains(u"://")) {
        if (!text.startsWith(connection.base() + u'/', Qt::CaseInsensitive))
            return failure(Message{"gitlab.otherInstance", {QUrl(text).host(), connection.base()}});
        const auto match = address.match(text.mid(connection.base().size()));
        if (!match.hasMatch())
            return failure(Message{"gitlab.badReference", {text}});
        const bool isOfGroup = match.captured(1).startsWith(u"groups/");
        if (isOfGroup)
            return failure(Message{"gitlab.groupAddress"});
        reference.project = match.captured(1);
        (match.captured(2) == u"milestones" ? reference.milestoneNumber : reference.issue) = match.captured(3);
    } else if (const auto match = number.match(text); match.hasMatch()) {
        reference = {match.captured(1).isEmpty() ? reference.project : match.captured(1), match.captured(2)};
    } else if (const auto named = milestone.match(text); named.hasMatch()) {
        reference = {named.captured(1).isEmpty() ? reference.project : named.captured(1),
                     {},
                     named.captured(2),
                     named.captured(3)};
    } else {
        reference.milestoneTitle = text.mid(text.startsWith(u'%') ? 1 : 0);
    }
    if (text.isEmpty())
        return failure(Message{"gitlab.badReference", {text}});
    if (reference.project.isEmpty())
        return failure(Message{"gitlab.noProject"});
    return reference;
}

Error errorOf(const CallFailure& failed)
{
    return failed.error;
}

// The oldest first, so that a new issue does not shift the pages.
Result<QList<FetchedIssue>> frsIssuesAt(Client& client, const QString& path)
{
    static const QRegularExpression title(uR"(^\s*FRS(-[A-Z]+)*-\d+: .)"_s);
    return client.list(path + u"&order_by=created_at&sort=asc"_s).map_error(errorOf).map([](const Json& all) {
        QMap<qint64, FetchedIssue> byNumber;
        for (const Json& json : all) {
            if (const auto issue = issueFrom(json); issue && title.match(issue->title).hasMatch())
                byNumber.insert(issue->number, *issue);
        }
        return byNumber.values();
    });
}

Result<QList<FetchedIssue>> issuesOf(Client& client, const QString& project, const Reference& reference)
{
    if (!reference.issue.isEmpty()) {
        const auto json = client.get(project + u"/issues/"_s + reference.issue).map_error(errorOf);
        if (!json)
            return failureOf(json);
        if (const auto issue = issueFrom(*json))
            return QList{*issue};
        return failure(Message{"gitlab.noJson", {u"GET "_s + project + u"/issues/"_s + reference.issue}});
    }
    // A filter by title alone could not tell a misspelt milestone from an empty one.
    const QString query = reference.milestoneNumber.isEmpty()
                              ? u"include_ancestors=true&title="_s + encodedForUrl(reference.milestoneTitle)
                              : u"iids%5B%5D="_s + reference.milestoneNumber;
    const auto milestones = client.list(project + u"/milestones?"_s + query).map_error(errorOf);
    if (!milestones)
        return failureOf(milestones);
    const Json title = milestones->empty() ? Json() : milestones->front().value("title", Json());
    if (!title.is_string())
        return failure(Message{"gitlab.noMilestone", {reference.milestoneTitle + reference.milestoneNumber}});
    auto issues =
        frsIssuesAt(client, project + u"/issues?state=opened&milestone="_s + encodedForUrl(title.get<QString>()));
    if (issues && issues->isEmpty())
        return failure(Message{"gitlab.emptyMilestone", {title.get<QString>()}});
    return issues;
}

} // namespace

Result<qsizetype> fetchIssues(const Connection& connection, const QString& reference, const QString& folder,
                              const Progress& progress)
{
    if (const auto objection = connection.objection())
        return failure(*objection);
    if (QDir(folder).exists() && !QDir(folder).isEmpty())
        return failure(Message{"gitlab.folderInUse"}, folder);
    const auto wanted = referenceIn(reference, connection);
    if (!wanted)
        return failureOf(wanted);
    Client client(connection, progress);
    const QString project = u"/projects/"_s + encodedForUrl(wanted->project);
    const auto issues = issuesOf(client, project, *wanted);
    const auto all =
        issues.and_then([&](const auto&) { return frsIssuesAt(client, project + u"/issues?in=title&search=FRS-"_s); });
    if (!all)
        return failureOf(all);
    FetchedIssues fetched{connection.base(), wanted->project};
    for (const FetchedIssue& issue : *all)
        fetched.frsIds << frsIdsIn(issue.title).value(0);
    QDir().mkpath(folder);
    for (const FetchedIssue& issue : *issues) {
        const QString file = u"issue-%1.md"_s.arg(issue.number, 4, 10, QChar(u'0'));
        fetched.byFile.insert(file, issue);
        if (auto written = writeFile(QDir(folder).filePath(file), issue.description.toUtf8() + '\n'); !written)
            return failureOf(written);
    }
    return fetched.write(folder).map([&] { return issues->size(); });
}

} // namespace shallot
