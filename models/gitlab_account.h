#pragma once

#include "core/gitlab/connection.h"

#include <QObject>

namespace shallot {

// The user's saved connection with its token: the one typed in this sitting, or else the environment's or the
// keychain's.
void withConnection(QObject* context, const std::function<void(const Connection&)>& use);

// Saves all but the token, which is kept in memory for this instance only.
void confirmConnection(const Connection& connection);

} // namespace shallot
