#include "core/gitlab/connection.h"

#include "core/base/files.h"
#include "core/project/config.h"
#include "core/text/source_text.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

#include <qt6keychain/keychain.h>

namespace shallot {

namespace {

QString keychainService()
{
    return u"Shallot GitLab"_s;
}

} // namespace

Connection Connection::saved()
{
    const QSettings settings;
    return {settings.value("gitlab/instance").toString(), settings.value("gitlab/project").toString(),
            settings.value("gitlab/ca").toString(), settings.value("gitlab/proxy").toString(),
            settings.value("gitlab/http").toBool()};
}

void Connection::save() const
{
    QSettings settings;
    settings.setValue("gitlab/instance", base());
    settings.setValue("gitlab/project", project);
    settings.setValue("gitlab/ca", caFile);
    settings.setValue("gitlab/proxy",
                      proxy.isEmpty() ? proxy : QUrl::fromUserInput(proxy).toString(QUrl::RemovePassword));
    settings.setValue("gitlab/http", allowsPlainHttp);
}

QString Connection::base() const
{
    const QUrl url(instance.contains(u"://") ? instance.trimmed() : u"https://"_s + instance.trimmed());
    if (url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        return {};
    QString text = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment
                                | QUrl::NormalizePathSegments | QUrl::FullyEncoded);
    while (text.endsWith(u'/'))
        text.chop(1);
    return text;
}

std::optional<Message> Connection::objection() const
{
    const QUrl url(base());
    if (url.isEmpty())
        return Message{"gitlab.noInstance"};
    const bool isLoopback = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    if (url.scheme() == u"http" && (!isLoopback || !proxy.isEmpty()) && !allowsPlainHttp)
        return Message{"gitlab.plainHttp", {base()}};
    return std::nullopt;
}

void findToken(const Connection& connection, QObject* context, const std::function<void(const QString&)>& found)
{
    if (const QString token = qEnvironmentVariable("GITLAB_TOKEN").trimmed(); !token.isEmpty()) {
        QMetaObject::invokeMethod(
            context, [found, token] { found(token); }, Qt::QueuedConnection);
        return;
    }
    auto* job = new QKeychain::ReadPasswordJob(keychainService());
    job->setKey(connection.base());
    QObject::connect(job, &QKeychain::Job::finished, context, [job, found] { found(job->textData()); });
    job->start();
}

void storeToken(const Connection& connection, QObject* context, const std::function<void(const Result<void>&)>& done)
{
    auto* job = new QKeychain::WritePasswordJob(keychainService());
    job->setKey(connection.base());
    job->setTextData(connection.token);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        if (job->error() == QKeychain::NoError)
            done({});
        else
            done(failure(Message{"gitlab.noKeychain", {job->errorString()}}));
    });
    job->start();
}

QString gitlabProjectIn(const QString& folder)
{
    static const QRegularExpression setting(uR"(gitlab_project_id[*`"'\s]*[:=|][*`"'\s]*([\w./-]*\w))"_s);
    const auto config = readConfig(findUpwards(folder, u"shallot.yaml"_s));
    if (config && !config->frs.gitlabProject.isEmpty())
        return config->frs.gitlabProject;
    const auto notes = readSource(findUpwards(folder, u"CLAUDE.md"_s));
    return notes ? setting.match(notes->text()).captured(1) : QString();
}

} // namespace shallot
