#pragma once

#include "core/base/result.h"

#include <chrono>
#include <functional>

class QObject;

namespace shallot {

// The GitLab instance that the user has confirmed. It is the user's setting, and never a project's.
struct Connection {
    QString instance; // its base address, with any path
    QString project;
    QString caFile;
    QString proxy; // empty for the system's
    bool allowsPlainHttp = false;
    QString token; // never stored with the rest
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    std::chrono::milliseconds firstPause = std::chrono::milliseconds(500);

    static Connection saved();
    void save() const;

    // With no closing slash, and with scheme and host in lower case; empty if it is no web address.
    QString base() const;
    // Why the token must not be sent there; nothing if it may.
    std::optional<Message> objection() const;
};

// From GITLAB_TOKEN, or else the system keychain's entry for this instance; empty if neither has one. On the main
// thread only.
void findToken(const Connection& connection, QObject* context, const std::function<void(const QString&)>& found);
void storeToken(const Connection& connection, QObject* context, const std::function<void(const Result<void>&)>& done);

// The project that shallot.yaml or a CLAUDE.md names; empty if neither does.
QString gitlabProjectIn(const QString& folder);

} // namespace shallot
